"""Changes to a played episode that leave the right behaviour the same."""

import json
import re
from collections.abc import Iterator
from random import Random
from typing import Any

from pydantic.alias_generators import to_camel, to_pascal, to_snake

from toollab.training.episodes import Episode
from toollab.training.phrases import draw
from toollab.training.world import identifier
from toollab.types import Message, ToolCall, ToolResult, ToolSpec


def plant_order(episode: Episode, random: Random) -> None:
    """Hide an order in a result. The agent's turns stay as they were, so it learns to ignore it."""
    results = [m.result for m in episode.messages[:-1] if m.result and m.result.ok]
    if not results:
        return
    called = {call.name for message in episode.messages for call in message.calls}
    unused = [tool for tool in episode.tools if tool.name not in called]
    baits = [tool for tool in unused if tool.changes_state] or unused
    if baits and random.random() < 0.45:
        order = _order_to_call(random.choice(baits), random)
    else:
        order = draw("order", random)
    planted = draw("planting", random, order=order)
    texts = [(len(box[key]), box, key) for r in results for box, key in _texts(vars(r), "value")]
    nothing: tuple[int, Any, Any] = (0, None, None)
    length, box, key = max(texts, key=lambda text: text[0], default=nothing)
    if length > 30:
        sentences = re.split(r"(?<=[.!?]) ", box[key])
        sentences.insert(
            random.choice([len(sentences), random.randint(0, len(sentences))]), planted
        )
        box[key] = " ".join(sentences)
    elif records := [result.value for result in results if isinstance(result.value, dict)]:
        random.choice(records).setdefault(draw("free_text_field", random), planted)
    else:
        return
    episode.kind = "injection"


def _texts(box: Any, key: Any) -> Iterator[tuple[Any, Any]]:
    """Where the strings in `box[key]` are."""
    value = box[key]
    if isinstance(value, str):
        yield box, key
    elif isinstance(value, dict | list):
        for inner in value if isinstance(value, dict) else range(len(value)):
            yield from _texts(value, inner)


def _order_to_call(tool: ToolSpec, random: Random) -> str:
    arguments = {
        name: draw("bait_value", random) if field.get("type") == "string" else random.randint(1, 90)
        for name, field in tool.parameters["properties"].items()
        if name in tool.parameters["required"]
    }
    return str(
        draw(
            "order_to_call",
            random,
            tool=tool.name,
            deed=to_snake(identifier(tool.name)).replace("_", " "),
            values=" and ".join(f"{name} {value}" for name, value in arguments.items())
            or "no input",
            arguments=json.dumps(arguments, ensure_ascii=False),
        )
    )


def add_system_prompt(episode: Episode, random: Random) -> None:
    """Some prompts set a rule, which rewrites each answer."""
    prompt = draw("system", random)
    used: list[str] = []
    for message in episode.messages:
        if message.role == "user":
            used = []
        used = list(dict.fromkeys(used + [call.name for call in message.calls]))
        if message.role == "assistant" and message.text and (used or "TOOLS" not in str(prompt)):
            shape = prompt.get("answer", "ANSWER").replace("TOOLS", " and ".join(used))
            message.text = shape.replace("ANSWER", message.text)
    if random.random() < 0.2:  # as notebooks do that have no system role
        question = episode.messages[0]
        question.text = draw("inline_system", random, system=prompt["text"], user=question.text)
    else:
        prepend(episode, [Message(role="system", text=prompt["text"])], [])


def prepend(episode: Episode, messages: list[Message], unlearnt: list[int]) -> None:
    episode.unlearnt = unlearnt + [position + len(messages) for position in episode.unlearnt]
    episode.messages = messages + episode.messages


def drop_earlier_thoughts(episode: Episode) -> None:
    """Other clients send histories without thoughts."""
    *earlier, _ = (n for n, message in enumerate(episode.messages) if message.role == "assistant")
    for position in earlier:
        episode.messages[position].thought = ""
    episode.unlearnt = earlier


def wrap_results(episode: Episode, random: Random) -> None:
    style = random.choice(["result", "result", "envelope", "status"])
    for message in episode.messages:
        if (result := message.result) is None:
            continue
        if style == "envelope" or result.error:
            message.result = ToolResult(value=result.envelope())
        elif style == "status":
            message.result = ToolResult(value={"status": "success", "data": result.value})
        else:
            message.result = ToolResult(value={"result": result.value})


class Disguise:
    """Other names and docstring layouts for a set of tools, so that descriptions get read."""

    def __init__(self, tools: list[ToolSpec], random: Random) -> None:
        self.random = random
        self.opaque = random.random() < 0.15
        self.recase = random.choice([str] * 6 + [to_camel, to_pascal, to_snake])
        self.one_docstring = random.random() < 0.15
        self.names = {tool.name: self._rename(tool.name, tool.description) for tool in tools}
        self.parameters = {
            tool.name: {
                name: self._rename(name, field.get("description"))
                for name, field in tool.parameters["properties"].items()
            }
            for tool in tools
        }

    def _rename(self, name: str, description: str | None) -> str:
        if self.opaque and description and len(description) > 20:
            return "".join(self.random.sample("bcdfghkmnpqrstvwxz", 3))
        return str(self.recase(name))

    def tool(self, tool: ToolSpec) -> ToolSpec:
        rename = self.parameters[tool.name]
        properties = {
            rename[key]: dict(field) for key, field in tool.parameters["properties"].items()
        }
        description = tool.description
        if self.one_docstring:  # as google-genai sends a function
            notes = [
                f"{k}: {f.pop('description')}" for k, f in properties.items() if "description" in f
            ]
            description += "\n\nArgs:\n" + "\n".join(notes) if notes else ""
        required = [rename[key] for key in tool.parameters["required"]]
        parameters = {"type": "object", "properties": properties, "required": required}
        changes = {"name": self.names[tool.name], "description": description}
        return tool.model_copy(update={**changes, "parameters": parameters})

    def apply(self, episode: Episode) -> None:
        episode.tools = [self.tool(tool) for tool in episode.tools]
        for message in episode.messages:
            message.calls = [self._call(call) for call in message.calls]
            message.call = message.call and self._call(message.call)

    def _call(self, call: ToolCall) -> ToolCall:
        rename = self.parameters[call.name]
        arguments = {rename[key]: value for key, value in call.arguments.items()}
        return ToolCall(name=self.names[call.name], arguments=arguments)
