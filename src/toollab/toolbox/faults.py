"""Makes any source fail on purpose, the same way for the same seed."""

import random
import threading
from collections.abc import Iterable
from typing import NamedTuple

from toollab.errors import InvalidRequest
from toollab.toolbox.sources import Tools, as_source
from toollab.types import ToolCall, ToolResult, ToolSpec


class Fault(NamedTuple):
    tool_runs: bool  # whether the work is done before the fault strikes
    code: str
    message: str


FAULTS = {
    "http_500": Fault(False, "SERVER_ERROR", "HTTP 500 Internal Server Error."),
    "error_body": Fault(False, "UNAVAILABLE", "The service is busy."),
    "timeout": Fault(False, "TIMEOUT", "The server did not answer in time."),
    "malformed": Fault(True, "BAD_REPLY", "The reply is not the JSON expected."),
    "lost_reply": Fault(True, "LOST_REPLY", "The connection closed before the reply came."),
}


class Injected(NamedTuple):
    kind: str
    call: ToolCall


def with_faults(
    tools: Tools, rate: float = 0.2, *, seed: int = 0, kinds: Iterable[str] = FAULTS
) -> "Faulty":
    """These tools, with that share of calls failing in one of those ways."""
    return Faulty(tools, rate, seed, [kinds] if isinstance(kinds, str) else list(kinds))


class Faulty:
    def __init__(self, tools: Tools, rate: float, seed: int, kinds: list[str]) -> None:
        if not 0 <= rate <= 1:
            raise InvalidRequest(f"The fault rate is {rate}. Give 0 to 1, such as 0.2 for 20%.")
        if not kinds or set(kinds) - FAULTS.keys():
            raise InvalidRequest(f"The fault kinds are {kinds}. Choose from: {', '.join(FAULTS)}.")
        self.injected: list[Injected] = []
        self._source = as_source(tools)
        self._rate = rate
        self._kinds = sorted(kinds)  # a set's order would differ from run to run
        self._random = random.Random(seed)
        self._lock = threading.Lock()

    def list_tools(self) -> list[ToolSpec]:
        return self._source.list_tools()

    def call(self, call: ToolCall) -> ToolResult:
        with self._lock:
            strikes, kind = self._random.random() < self._rate, self._random.choice(self._kinds)
        if not strikes:
            return self._source.call(call)
        self.injected.append(Injected(kind, call))
        fault = FAULTS[kind]
        if fault.tool_runs:
            self._source.call(call)
        return ToolResult.failure(fault.code, fault.message)
