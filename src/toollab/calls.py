"""The call format, `{"tool": NAME, "arguments": {...}}`, and a call's check against its tool."""

import json
from collections.abc import Sequence

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from toollab.types import ToolCall, ToolSpec


def format_call(call: ToolCall) -> str:
    return json.dumps({"tool": call.name, "arguments": call.arguments}, ensure_ascii=False)


def call_problem(call: ToolCall, tools: Sequence[ToolSpec]) -> str | None:
    """Why the call is not valid for these tools, in words that a model can act on."""
    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        names = ", ".join(tool.name for tool in tools) or "none"
        return f"There is no tool called {call.name!r}. The tools are: {names}."
    error = best_match(Draft202012Validator(tool.parameters).iter_errors(call.arguments))
    if error is None:
        return None
    place = ".".join(map(str, error.absolute_path))
    return f"{place}: {error.message}" if place else error.message
