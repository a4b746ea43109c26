"""The state of one run, and the four moves that the loop makes on it."""

import time
from collections.abc import Generator, Iterator
from contextlib import closing
from uuid import uuid4

from toollab.agent import recovery
from toollab.agent.effects import only_reads
from toollab.agent.events import CallFinished, CallStarted, Event, Noticed, Replied, Streamed
from toollab.agent.guards import Guard
from toollab.agent.records import (
    MAX_RESULT_CHARACTERS,
    CallRecord,
    Notice,
    NoticeKind,
    Run,
    Step,
    StopReason,
    bounded,
)
from toollab.agent.repeats import Repeats, same_call
from toollab.agent.streaming import stream_reply
from toollab.calls import call_problem, format_call
from toollab.parser import find_calls
from toollab.text import as_text
from toollab.toolbox.failures import TRANSIENT
from toollab.types import Message, Mode, Model, Reply, Request, ToolCall, ToolResult, ToolSource


class Task:
    def __init__(
        self,
        run: Run,
        model: Model,
        source: ToolSource,
        request: Request,
        guard: Guard,
        deltas: bool,
    ) -> None:
        """`request` holds what every turn shares: the system prompt, the tools and the limits."""
        self.run = run
        self._model = model
        self._source = source
        self._request = request
        self._guard = guard
        self._deltas = deltas
        self._repeats = Repeats(run.question, request.tools)
        self._tried: list[CallRecord] = []  # the calls that ran, and those refused beforehand

    def ask_model(self, mode: Mode) -> Generator[Event, None, Reply]:
        messages = [*self._request.messages, *self.run.messages]
        request = self._request.model_copy(update={"messages": messages, "mode": mode})
        number, began = len(self.run.steps) + 1, time.perf_counter()
        if self._deltas:
            with closing(stream_reply(self._model, request)) as stream:
                for item in self._guard.check_stream(stream):
                    if isinstance(item, Reply):
                        reply = item
                    else:
                        yield Streamed(step=number, delta=item)
        else:
            reply = self._model.generate(request)
        reply = _keep_to_offer(reply, request)

        shown, notices = self._guard.check_reply(reply)
        step = Step(**dict(shown), number=number, latency_ms=milliseconds_since(began))
        self.run.steps.append(step)
        yield Replied(step=step)
        known = {notice.message for notice in self.run.notices}
        notices += [Notice(kind="cut", message=cut) for cut in reply.cuts if cut not in known]
        yield from self._tell(notices)
        return reply.model_copy(update={"text": shown.text})

    def run_calls(self, reply: Reply) -> Generator[Event, None, bool]:
        """Run the calls in order, except for idle repeats. Says whether any was worth running."""
        made_before = len(self.run.calls)
        turns = [reply.message()]
        for call in reply.calls:
            key = self._idempotency_key(call, [*self.run.messages, *turns])
            if record := self._repeats.earlier(call, len(self.run.steps), self.run.calls):
                message = f"Not run again: {format_call(call)}"
                yield from self._notice("repeated_call", message, call)
            else:
                record = yield from self._run_call(call, key)
            result = yield from self._result_for_model(call, record)
            turns.append(Message(role="tool", call=call, result=result, idempotency_key=key))
        if anything_new := len(self.run.calls) > made_before:
            self.run.messages += turns
        return anything_new

    def hand_back(self, reply: Reply) -> Iterator[Event]:
        """Tell the model why its call could not run, so that it can mend the call or explain."""
        problem = reply.problem or "The call could not be read."
        calls = reply.calls or find_calls(reply.raw)
        if not isinstance(calls, list):
            advice = f"Nothing was run. {problem} Mend the call, or tell me why you cannot."
            attempt = Message(role="assistant", text=reply.raw or reply.text or "(a broken call)")
            self.run.messages += [attempt, Message(role="user", text=advice)]
            unread = ToolResult.failure("INVALID_INPUT", problem)
            self._tried.append(self._record(ToolCall(name=recovery.UNREADABLE), unread))
            yield from self._notice("invalid_call", problem)
            return
        self.run.messages.append(reply.message().model_copy(update={"calls": calls}))
        tools = [t for t in self._request.tools if t.name in (self._request.allowed or [t.name])]
        problems = [call_problem(call, tools) for call in calls]
        # Calls that all pass were bent into shape by the grammar: their arguments were never meant.
        bent = not any(problems)
        for call, own in zip(calls, [problem] * len(calls) if bent else problems, strict=True):
            code = "INVALID_INPUT" if call.name in {t.name for t in tools} else "UNKNOWN_TOOL"
            result = ToolResult.failure(code, own or "Not run, as another call was invalid.")
            self.run.messages.append(Message(role="tool", call=call, result=result))
            refused = ToolCall(name=call.name) if bent else call
            self._tried.append(self._record(refused, result))
            if own:
                yield from self._notice("invalid_call", own, refused)

    def stop(self, reason: StopReason, text: str = "") -> Iterator[Event]:
        """End the run with the model's text if the records bear it out, or else with a report."""
        text = text.strip()
        if reason is StopReason.OUT_OF_TOKENS and text:
            text += "... [cut: out of tokens]"
        if reason is StopReason.ANSWERED and not text:
            reason = StopReason.EMPTY_REPLY
        failures = recovery.unresolved(self._tried)
        if reason is StopReason.REPEATED_CALL and failures:
            reason = recovery.failure_reason(failures)

        if text and self._guard.switches.honesty:
            readers = {tool.name for tool in self._request.tools if only_reads(tool)}
            verdict = recovery.check_answer(text, self._tried, readers)
            if not verdict.answer:
                message = f"A call failed, so this answer was withheld: {text}"
                yield from self._notice("answer_withheld", message)
            reason, text = verdict.reason or reason, verdict.answer

        self.run.stop_reason = reason
        self.run.answer = text or self._guard.clean(recovery.report(reason, self._tried))
        last_turn = self.run.steps[-1].message()
        if last_turn.calls or last_turn.text.strip() != self.run.answer:
            # A report quotes results, and the model must not take an order there for its own words.
            last_turn = Message(role="assistant", text=text or recovery.report(reason, []))
        self.run.messages.append(last_turn)

    def _idempotency_key(self, call: ToolCall, history: list[Message]) -> str:
        """A new key, since a provider's ids may recur, unless the same change's fate is unknown.

        With the old key, "yes, try again" after a lost reply does the work only once. A tool that
        knows nothing of keys is never sent one twice, so only the user can ask for another go.
        """
        tool = next(tool for tool in self._request.tools if tool.name == call.name)
        is_in_this_run = any(same_call(call, record) for record in self.run.calls)
        if not only_reads(tool) and (tool.safe_to_retry or is_in_this_run):
            tries = [t for t in history if t.call and t.idempotency_key and same_call(t.call, call)]
            result = tries[-1].result if tries else None
            if result and result.error and result.error.code in TRANSIENT:
                return str(tries[-1].idempotency_key)
        return uuid4().hex

    def _run_call(self, call: ToolCall, key: str) -> Generator[Event, None, CallRecord]:
        yield CallStarted(step=len(self.run.steps), call=call)
        began = time.perf_counter()
        result = self._source.call(call.model_copy(update={"id": key}))
        record = self._record(call, result, milliseconds_since(began))
        self.run.calls.append(record)
        self._tried.append(record)
        yield CallFinished(call=record)
        return record

    def _result_for_model(
        self, call: ToolCall, record: CallRecord
    ) -> Generator[Event, None, ToolResult]:
        whole = record.error.message if record.error else record.result
        if (value := bounded(whole)) is not whole:
            kept = f"{MAX_RESULT_CHARACTERS:,} of {len(as_text(whole)):,} characters"
            yield from self._notice("cut", f"The result of {call.name} was cut to {kept}.")
        result = (
            ToolResult.failure(record.error.code, value)
            if record.error
            else ToolResult(value=value)
        )
        result, notices = self._guard.check_result(call, result)
        yield from self._tell(notices)
        return result

    def _record(self, call: ToolCall, result: ToolResult, latency_ms: float = 0) -> CallRecord:
        return CallRecord.of(call, result, len(self.run.steps), latency_ms)

    def _notice(
        self, kind: NoticeKind, message: str, call: ToolCall | None = None
    ) -> Iterator[Event]:
        return self._tell([Notice(kind=kind, message=message, call=call)])

    def _tell(self, notices: list[Notice]) -> Iterator[Event]:
        for notice in notices:
            notice.step = len(self.run.steps)
            self.run.notices.append(notice)
            yield Noticed(notice=notice)


def _keep_to_offer(reply: Reply, request: Request) -> Reply:
    """A backend with no grammar can name a tool that this turn did not offer. It must not run."""
    offered = request.callable_tools()
    for call in reply.calls:
        if call.name not in {tool.name for tool in offered}:
            problem = call_problem(call, offered)
            return reply.model_copy(update={"finish": "invalid", "problem": problem, "text": ""})
    return reply


def milliseconds_since(began: float) -> float:
    return round((time.perf_counter() - began) * 1000, 1)
