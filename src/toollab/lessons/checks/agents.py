"""Exercises on the loop, the modes and the system prompt."""

from toollab.backends.scripted import ScriptedModel, Turn
from toollab.lessons.checks.hints import Function, exercise, first_request, need
from toollab.toolbox import as_source
from toollab.types import Mode, Request, ToolCall


def _double(number: int) -> int:
    """Double a number."""
    return 2 * number


@exercise
def run_call(run: Function) -> None:
    tools = {"double": _double, "greet": lambda name, word: f"{word}, {name}!"}
    got = run(ToolCall(name="double", arguments={"number": 4}), tools)
    need(
        got is not None, "Nothing came back. tools[call.name] is the function: call it and return."
    )
    need(got == 8, f"Doubling 4 gave {got!r}. Pass the arguments with **call.arguments.")
    got = run(ToolCall(name="greet", arguments={"word": "Hi", "name": "Sam"}), tools)
    need(got == "Hi, Sam!", "Arguments can come in any order. Pass them with **call.arguments.")


@exercise
def pick_modes(modes: dict[str, str]) -> None:
    for job, mode, nudge in [
        ("homework helper", "auto", "It needs a tool only some of the time."),
        ("stock checker", "any", "It must not be able to skip the tool."),
        ("poet", "none", "It must not be able to call a tool."),
    ]:
        need(str(modes.get(job)).strip().lower() == mode, f"Think about the {job}. {nudge}")


@exercise
def make_screen(make_agent: Function) -> None:
    request = first_request(make_agent)
    need(request.mode is Mode.ANY, "The screen must always look. Which mode forces a call?")
    names = [tool.name for tool in request.callable_tools()]
    need(names == ["get_lunch"], f"It may call {', '.join(names)}. Allow only get_lunch.")


@exercise
def my_loop(loop: Function) -> None:
    tools = as_source([_double])
    calls = [ToolCall(name="_double", arguments={"number": number}) for number in (3, 5)]

    model = _playing("Hello!")
    got = loop("Hi", model, tools)
    need(got == "Hello!" and len(model.requests) == 1, "Gap 1: with no calls, return reply.text.")

    model = _playing(calls, "6 and 10.")
    got = loop("Double 3 and 5.", model, tools)
    need(got == "6 and 10.", "After running the calls, go round again. Return only at gap 1.")
    history = model.requests[1].messages
    roles = [message.role for message in history]
    need("assistant" in roles, "Gap 2: append reply.message() to the history.")
    need("tool" in roles, 'Gap 3: append Message(role="tool", call=call, result=result).')
    need(
        roles == ["user", "assistant", "tool", "tool"],
        f"After two calls the history should be user, assistant, tool, tool. Yours is "
        f"{', '.join(roles)}. Check the order and the indentation.",
    )
    need(
        [(m.call, m.result and m.result.value) for m in history[2:]]
        == [(calls[0], 6), (calls[1], 10)],
        "Gap 3: each tool message needs call=call and result=tools.call(call).",
    )

    model = _playing(calls)
    loop("Go on for ever.", model, tools, max_steps=3)
    need(len(model.requests) == 3, "With max_steps=3, ask the model three times and then stop.")


def _playing(*turns: Turn) -> ScriptedModel:
    """Repeats its last turn, but breaks out of a loop that has lost its brake."""

    def next_turn(request: Request) -> Turn:
        need(len(model.requests) < 50, "Your loop never stops. Keep to max_steps.")
        return turns[min(len(model.requests), len(turns)) - 1]

    model = ScriptedModel(next_turn)
    return model


@exercise
def house_rules(system: str) -> None:
    text = system.lower()
    need("calculat" in text, "Add a sentence that tells it to use the calculator for sums.")
    need(
        any(word in text for word in ("say", "name", "cite", "mention", "tell", "state"))
        and any(word in text for word in ("tool", "source")),
        "Add a sentence that asks it to say which tool its facts came from.",
    )


@exercise
def make_till(make_agent: Function) -> None:
    request = first_request(make_agent)
    names = [tool.name for tool in request.tools]
    need("get_price" in names, "The till has no way to find a price. Put get_price in its list.")
    need(request.mode is Mode.ANY, "It could still skip the tool. Which mode forces a call?")
