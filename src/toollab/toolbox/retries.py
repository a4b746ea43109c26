"""Tries a call again after a passing fault, but only where that cannot do the work twice."""

from collections import deque
from uuid import uuid4

from tenacity import (
    Retrying,
    retry_if_result,
    stop_after_attempt,
    stop_after_delay,
    wait_exponential,
)

from toollab.errors import InvalidRequest
from toollab.toolbox.failures import NOT_STARTED, OUTCOME_UNKNOWN, TRANSIENT
from toollab.toolbox.ledger import MAX_REMEMBERED, key_of
from toollab.toolbox.sources import Tools, as_source
from toollab.types import ToolCall, ToolError, ToolResult, ToolSpec

MAX_RETRIES = 2
GIVE_UP_AFTER_SECONDS = 30  # a tool that hangs is not waited for three times


def with_retries(tools: Tools, retries: int = MAX_RETRIES, *, wait: float = 0.2) -> "Retried":
    """These tools, retried after `wait` seconds and then after twice that."""
    return Retried(tools, retries, wait)


class Retried:
    def __init__(self, tools: Tools, retries: int, wait: float) -> None:
        if retries not in range(MAX_RETRIES + 1):
            raise InvalidRequest(f"retries is {retries!r}. Give 0 to {MAX_RETRIES}.")
        self._source = as_source(tools)
        self._retries = retries
        self._wait = wait
        self._safe: set[str] = set()
        self._unconfirmed: deque[str | None] = deque(maxlen=MAX_REMEMBERED)
        self.list_tools()

    def list_tools(self) -> list[ToolSpec]:
        tools = self._source.list_tools()
        self._safe = {tool.name for tool in tools if tool.safe_to_retry}
        return tools

    def call(self, call: ToolCall) -> ToolResult:
        call = call if call.id else call.model_copy(update={"id": uuid4().hex})
        if key_of(call) in self._unconfirmed:
            message = (
                "Not sent again: the first attempt may have taken effect. Check whether it did."
            )
            return ToolResult.failure("LOST_REPLY", message)
        safe = call.name in self._safe
        *earlier, last = self._attempts(call, TRANSIENT if safe else NOT_STARTED)
        retried = [result.error for result in earlier if result.error]
        error = last.error
        if error and not safe and error.code in OUTCOME_UNKNOWN:
            self._unconfirmed.append(key_of(call))
            advice = "Not retried, because the call may have taken effect."
            error = ToolError(code=error.code, message=f"{error.message} {advice}")
        elif error and error.code in NOT_STARTED:
            # "Nothing was done" would be a guess if an earlier attempt may have got through.
            error = next((e for e in retried if e.code in OUTCOME_UNKNOWN), error)
        return ToolResult(value=last.value, error=error, retried=retried + last.retried)

    def _attempts(self, call: ToolCall, worth_retrying: frozenset[str]) -> list[ToolResult]:
        results: list[ToolResult] = []

        def attempt() -> bool:
            results.append(result := self._source.call(call))
            # If a wrapper further in has retried already, the limit is spent.
            return bool(result.error and result.error.code in worth_retrying and not result.retried)

        Retrying(
            retry=retry_if_result(bool),
            stop=stop_after_attempt(1 + self._retries) | stop_after_delay(GIVE_UP_AFTER_SECONDS),
            wait=wait_exponential(multiplier=self._wait),
            retry_error_callback=lambda state: None,
        )(attempt)
        return results
