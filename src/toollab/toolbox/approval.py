"""Asks a person before a tool that changes something is run."""

from collections import deque
from collections.abc import Callable, Iterable

from toollab.calls import format_call
from toollab.text import printable
from toollab.toolbox.failures import BadTools
from toollab.toolbox.ledger import MAX_REMEMBERED, key_of
from toollab.toolbox.sources import Tools, as_source
from toollab.types import ToolCall, ToolResult, ToolSpec

Approve = Callable[[ToolCall], bool]


def ask_at_keyboard(call: ToolCall) -> bool:
    """Anything but a yes is a no, and so is having nobody to ask."""
    try:
        answer = input(f"Run {printable(format_call(call))}? [y/N] ")
    except (EOFError, OSError, NotImplementedError):  # the last: a notebook run with no front end
        return False
    return answer.strip().lower() in ("y", "yes")


def with_approval(
    tools: Tools, approve: Approve = ask_at_keyboard, *, also: Iterable[str] = ()
) -> "Approved":
    """These tools, with `approve` asked about those that change state and those named in `also`."""
    return Approved(tools, approve, {also} if isinstance(also, str) else set(also))


class Approved:
    def __init__(self, tools: Tools, approve: Approve, also: set[str]) -> None:
        self._source = as_source(tools)
        self._approve = approve
        self._also = also
        self._free: set[str] = set()
        self._granted: deque[str] = deque(maxlen=MAX_REMEMBERED)  # a retry does not ask again
        names = [tool.name for tool in self.list_tools()]
        if unknown := also - set(names):
            raise BadTools(f"There is no {min(unknown)} to approve. The tools: {', '.join(names)}.")

    def list_tools(self) -> list[ToolSpec]:
        tools = self._source.list_tools()
        self._free = {tool.name for tool in tools if not tool.changes_state} - self._also
        return tools

    def call(self, call: ToolCall) -> ToolResult:
        key = key_of(call)
        if call.name not in self._free and key not in self._granted:
            if self._approve(call) is not True:  # the text "no" is truthy
                return ToolResult.failure("DENIED", "The user did not approve it. It was not run.")
            if key:
                self._granted.append(key)
        return self._source.call(call)
