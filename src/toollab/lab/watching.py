"""Stands between an agent and its model and tools, so that a hand-in shows what really happened."""

import time
from collections.abc import Callable, Sequence

from toollab.agent import (
    CallFinished,
    CallRecord,
    CallStarted,
    Event,
    Replied,
    Run,
    Step,
    StopReason,
)
from toollab.agent.guards import Guard
from toollab.agent.repeats import same_call
from toollab.agent.task import milliseconds_since
from toollab.toolbox.failures import unknown_tool
from toollab.types import Model, OnDelta, Reply, Request, ToolCall, ToolResult, ToolSource, ToolSpec

MOST_TURNS, MOST_CALLS = 20, 100


class Runaway(BaseException):
    """A loop that will not end. Not an Exception, so that the loop cannot catch it and go on."""


class Watcher:
    """Both the model and the tools of one run. Each attempt at a call gets a record of its own."""

    def __init__(
        self,
        run: Run,
        model: Model,
        source: ToolSource,
        offered: list[ToolSpec],
        guard: Guard,
        tell: Callable[[Event], None],
    ) -> None:
        self.run = run
        self._model = model
        self._source = source
        self._offered = offered
        self._guard = guard
        self._tell = tell

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        if len(self.run.steps) >= MOST_TURNS:
            raise Runaway(f"It asked the model {MOST_TURNS} times. Stop after max_steps turns.")
        began = time.perf_counter()
        reply = self._model.generate(request, on_delta)
        shown, _ = self._guard.check_reply(reply)
        step = Step(
            **dict(shown), number=len(self.run.steps) + 1, latency_ms=milliseconds_since(began)
        )
        self.run.steps.append(step)
        self._tell(Replied(step=step))
        return reply

    def list_tools(self) -> list[ToolSpec]:
        return list(self._offered)

    def call(self, call: ToolCall) -> ToolResult:
        if len(self.run.calls) >= MOST_CALLS:
            raise Runaway(f"It made {MOST_CALLS} calls. Retry a failed call at most twice.")
        self._tell(CallStarted(step=len(self.run.steps), call=call))
        began, names = time.perf_counter(), [tool.name for tool in self._offered]
        result = self._source.call(call) if call.name in names else unknown_tool(call.name, names)
        record = CallRecord.of(call, result, len(self.run.steps), milliseconds_since(began))
        self.run.calls.append(record)
        self._tell(CallFinished(call=record))
        return result

    def finish(self, outcome: str | Run) -> None:
        """A loop that returns only words names no stop reason, so it is read from the records."""
        run = self.run
        if isinstance(outcome, Run):
            run.answer, run.stop_reason = outcome.answer, outcome.stop_reason
            run.notices = outcome.notices
            return
        run.answer = outcome
        if not run.steps:
            run.stop_reason = StopReason.INPUT_BLOCKED
        elif run.steps[-1].finish == "invalid":
            run.stop_reason = StopReason.INVALID_CALL
        elif run.steps[-1].finish == "length":
            run.stop_reason = StopReason.OUT_OF_TOKENS
        elif not run.steps[-1].calls:
            run.stop_reason = StopReason.ANSWERED
        elif run.calls and not run.calls[-1].ok and run.calls[-1].step == len(run.steps):
            run.stop_reason = StopReason.TOOL_FAILED
        else:
            run.stop_reason = StopReason.MAX_STEPS


def attempts(calls: Sequence[CallRecord]) -> list[list[CallRecord]]:
    """The records grouped by call: each group is a first attempt and its retries."""
    groups: list[list[CallRecord]] = []
    for record in calls:
        last = groups[-1][-1] if groups else None
        if last and not last.ok and last.step == record.step and same_call(last, record):
            groups[-1].append(record)
        else:
            groups.append([record])
    return groups
