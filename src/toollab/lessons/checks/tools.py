"""Exercises in which a student writes or describes a tool."""

from toollab.lessons.checks.hints import Function, exercise, gives, need, refusal, well_described
from toollab.toolbox import tool_spec


@exercise
def get_room(tool: Function) -> None:
    well_described(tool)
    gives(tool, ("art",), "B12", "Look the subject up in ROOMS.")
    gives(tool, ("Music",), "C7", "subject.lower() takes care of capital letters.")
    refusal(tool, "juggling")


@exercise
def metres_to_feet(tool: Function) -> None:
    gives(tool, (100,), 328.1, "Multiply by 3.281, and use round(number, 1).")
    gives(tool, (2,), 6.6, "round(number, 1) keeps one decimal place.")
    well_described(tool)


@exercise
def docstrings(*tools: Function) -> None:
    topics = [("mail",), ("song", "track", "music"), ("birth", "born")]
    for tool, words in zip(tools, topics, strict=True):
        need(
            any(word in tool_spec(tool).description.lower() for word in words),
            f"The docstring of {tool.__name__} does not say what it gets. "
            "Find its question in QUIZ, and use the same words.",
        )


@exercise
def search_news(tool: Function) -> None:
    otters = [{"story_id": 1, "headline": "Otters return to the river"}]
    robot = [{"story_id": 2, "headline": "School robot wins cup"}]
    gives(tool, ("river",), otters, "Split the headline into words, and look for the topic's.")
    gives(tool, ("otters",), otters, "Make the headline lower case first.")
    gives(tool, ("ROBOT news",), robot, "Split the topic too, in lower case. One word is enough.")
    gives(tool, ("school robot",), robot, "Add a story once, even if two words match.")
    gives(tool, ("volcano",), [], "With no match, the list stays empty.")


@exercise
def helpful_error(tool: Function) -> None:
    gives(tool, ("Ruler",), 1.35, "item.lower() takes care of capital letters.")
    message = refusal(tool, "stapler")
    need(
        all(item in message for item in ("notebook", "pencil", "ruler")),
        "List what the shop sells in your message. ', '.join(PRICES) makes such a list.",
    )
    well_described(tool)


@exercise
def project_tools(registry: dict[str, Function]) -> None:
    need("get_example" not in registry, "Replace get_example with a tool of your own.")
    need(len(registry) >= 2, "Write at least two tools, each with @register above it.")
    for tool in registry.values():
        well_described(tool)
    descriptions = {tool_spec(tool).description for tool in registry.values()}
    need(len(descriptions) == len(registry), "Two tools have the same docstring. Change one.")
