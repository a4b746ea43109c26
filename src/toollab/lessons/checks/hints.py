"""The pieces that checks are made of."""

from collections.abc import Callable
from typing import Any

from toollab.agent import Agent
from toollab.backends.scripted import ScriptedModel
from toollab.toolbox import tool_spec
from toollab.types import Request

Function = Callable[..., Any]
CHECKS: dict[str, Function] = {}


class NotYet(Exception):
    """The message is a hint for the student."""


def exercise(check: Function) -> Function:
    """Make this the check of the exercise that has its name."""
    CHECKS[check.__name__] = check
    return check


def need(condition: object, hint: str) -> None:
    if not condition:
        raise NotYet(hint)


def gives(function: Function, arguments: tuple[Any, ...], expected: Any, tip: str) -> None:
    call = _written(function, arguments)
    try:
        got = function(*arguments)
    except Exception as error:
        raise NotYet(f"{call} raised {type(error).__name__}: {error}. {tip}") from None
    need(got == expected, f"{call} should give {expected!r}, but gave {got!r}. {tip}")


def refusal(function: Function, *arguments: Any) -> str:
    """The message, in lower case, of the LookupError that this call has to raise."""
    wanted = f'{_written(function, arguments)} should raise LookupError("a helpful message")'
    try:
        got = function(*arguments)
    except Exception as error:
        # A KeyError is a LookupError too, but its message explains nothing.
        need(type(error) is LookupError, f"{wanted}, but it raised {type(error).__name__}.")
        need(str(error), f"{wanted}. Yours has no message.")
        return str(error).lower()
    raise NotYet(f"{wanted}, but it returned {got!r}.")


def well_described(function: Function) -> None:
    spec = tool_spec(function)
    for name, schema in spec.parameters.get("properties", {}).items():
        typed = schema.keys() & {"type", "enum", "anyOf", "$ref"}
        need(typed, f"In {spec.name}, {name} needs a type hint, such as `{name}: str`.")
    need(
        len(spec.description.split()) >= 3,
        f'{spec.name} needs a docstring: a sentence in """triple quotes""" under the def line.',
    )


def first_request(make_agent: Function) -> Request:
    """What a student's agent would send to its model."""
    spy = ScriptedModel(["Hello."])
    agent = make_agent(spy)
    need(isinstance(agent, Agent), f"{make_agent.__name__} should return an Agent.")
    need(agent.model is spy, "Give the Agent the function's own parameter, `model` in lower case.")
    agent.show, agent.log = False, None
    agent.run("Hello?")
    return spy.requests[0]


def _written(function: Function, arguments: tuple[Any, ...]) -> str:
    return f"{function.__name__}({', '.join(map(repr, arguments))})"
