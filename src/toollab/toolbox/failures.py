"""The ways in which offering or calling a tool goes wrong."""

from collections.abc import Iterable

from toollab.calls import no_such_tool
from toollab.errors import ToollabError
from toollab.types import ToolResult

# Every error code, with the HTTP status that the tool server gives it.
STATUS = {
    "INVALID_INPUT": 400,
    "UNAUTHORIZED": 401,
    "DENIED": 403,
    "NOT_FOUND": 404,
    "UNKNOWN_TOOL": 404,
    "METHOD_NOT_ALLOWED": 405,
    "CONFLICT": 409,
    "TOO_LARGE": 413,
    "TOOL_ERROR": 500,
    "SERVER_ERROR": 500,
    "BAD_REPLY": 502,
    "LOST_REPLY": 502,
    "UNAVAILABLE": 503,
    "TIMEOUT": 504,
}

NOT_STARTED = frozenset({"UNAVAILABLE"})  # the tool did nothing, so it can always be tried again
OUTCOME_UNKNOWN = frozenset({"SERVER_ERROR", "TIMEOUT", "BAD_REPLY", "LOST_REPLY"})
TRANSIENT = NOT_STARTED | OUTCOME_UNKNOWN


class BadTools(ToollabError):
    """These tools cannot be offered: a broken file, an unusable function, a server that is down."""


class ToolFailure(Exception):
    """Raise this in a tool to choose the error's code."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.result = ToolResult.failure(code, message)


def code_for_status(status: int) -> str:
    """The error code for a failed HTTP reply that names none."""
    if status == 429:
        return "UNAVAILABLE"
    if status >= 500:
        return {503: "UNAVAILABLE", 504: "TIMEOUT"}.get(status, "SERVER_ERROR")
    return next((code for code in STATUS if STATUS[code] == status), "INVALID_INPUT")


def unknown_tool(name: str, known: Iterable[str]) -> ToolResult:
    return ToolResult.failure("UNKNOWN_TOOL", no_such_tool(name, known))
