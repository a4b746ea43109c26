"""The call format, `{"tool": NAME, "arguments": {...}}`, and a call's check against its tool."""

import json
import re
from collections.abc import Iterable, Sequence

from jsonschema import Draft202012Validator
from jsonschema.exceptions import UnknownType, best_match
from referencing.exceptions import Unresolvable

from toollab.text import first_line
from toollab.types import ToolCall, ToolSpec


def format_call(call: ToolCall) -> str:
    return json.dumps({"tool": call.name, "arguments": call.arguments}, ensure_ascii=False)


def no_such_tool(name: str, known: Iterable[str]) -> str:
    return f"There is no tool called {name!r:.100}. The tools are: {', '.join(known) or 'none'}."


def call_problem(call: ToolCall, tools: Sequence[ToolSpec]) -> str | None:
    """Why the call is not valid for these tools, in words that a model can act on."""
    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        return no_such_tool(call.name, (tool.name for tool in tools))
    try:
        error = best_match(Draft202012Validator(tool.parameters).iter_errors(call.arguments))
    except re.error:
        return None  # a pattern in another language's dialect, which the tool itself will check
    except (Unresolvable, UnknownType, RecursionError, OverflowError) as cause:
        return f"The arguments could not be checked against the schema: {first_line(cause)}"
    if error is None:
        return None
    place = ".".join(map(str, error.absolute_path))
    return f"{place}: {error.message}" if place else error.message
