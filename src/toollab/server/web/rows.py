"""A run as the rows that the page shows, the same for one under way and one from the log.

Values become text here, because JavaScript would round a long number.
"""

from collections.abc import Callable, Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel

from toollab.agent import events
from toollab.agent.records import CallRecord, Notice, Run, Step, bounded
from toollab.server.web.token_view import trace_html
from toollab.text import as_text, printable
from toollab.types import ToolCall

Clean = Callable[[Any], Any]
Printable = Annotated[str, AfterValidator(printable)]


class Row(BaseModel):
    kind: Literal[
        "status",  # replaces the line under the run
        "question",
        "step",
        "thought",
        "output",  # what the model wrote, where that was no call and no answer
        "action",
        "observation",
        "notice",
        "answer",
        "end",
    ]
    text: Printable = ""
    note: Printable = ""
    failed: bool = False
    draft: bool = False  # a piece of a reply, shown until its step comes
    token_view: str = ""  # the only field that holds markup


def rows_of_event(event: events.Event, clean: Clean) -> Iterator[Row]:
    match event:
        case events.Started(question=question):
            yield Row(kind="question", text=question)
        case events.Streamed(delta=delta) if delta.kind != "waiting":
            is_thought = delta.kind == "thought"
            yield Row(kind="thought" if is_thought else "answer", text=delta.text, draft=True)
        case events.Replied(step=step):
            yield from _step(step)
        case events.CallStarted(call=call):
            yield _action(call, clean)
        case events.CallFinished(call=record):
            yield _observation(record, clean)
        case events.Noticed(notice=notice):
            yield _notice(notice, clean)
        case events.Finished(run=run):
            yield from _ending(run)


def status_of(event: events.Event) -> str | None:
    """What the run is waiting for, if this event tells."""
    match event:
        case events.Streamed(delta=delta) if delta.place:
            return f"Number {delta.place} in the queue."
        case events.Started() | events.Streamed() | events.CallFinished():
            return "The model is working…"
        case events.CallStarted(call=call):
            return f"Running {call.name}…"
    return None


def rows_of_run(run: Run) -> Iterator[Row]:
    """A logged run. Its secrets were taken out as it was written."""
    yield Row(kind="question", text=run.question, note=run.model)
    # A run that was killed has calls but no steps.
    numbered = [(step.number, row) for step in run.steps for row in _step(step)]
    for call in run.calls:
        numbered += [(call.step, _action(call, _as_it_is))]
        numbered += [(call.step, _observation(call, _as_it_is))]
    numbered += [(notice.step, _notice(notice, _as_it_is)) for notice in run.notices]
    yield from (row for _, row in sorted(numbered, key=lambda pair: pair[0]))
    yield from _ending(run)


def _step(step: Step) -> Iterator[Row]:
    note = f"{step.latency_ms / 1000:.1f} s"
    if step.usage.output_tokens:
        note += f", {step.usage.prompt_tokens:,} tokens in, {step.usage.output_tokens:,} out"
    view = trace_html(step.trace) if step.trace else ""
    yield Row(kind="step", text=f"Step {step.number}", note=note, token_view=view)
    if thought := step.thought or (step.text if step.calls else ""):
        yield Row(kind="thought", text=thought)
    if step.finish != "stop" and step.raw:
        yield Row(kind="output", text=step.raw, failed=True)


def _action(call: ToolCall | CallRecord, clean: Clean) -> Row:
    return Row(kind="action", text=f"{call.name} {as_text(clean(call.arguments))}")


def _observation(record: CallRecord, clean: Clean) -> Row:
    note = f"{record.latency_ms:,.0f} ms"
    if record.retried:
        note += f", retried after {' and '.join(error.code for error in record.retried)}"
    error = record.error
    value = f"{error.code}: {error.message}" if error else record.result
    return Row(
        kind="observation", text=as_text(bounded(clean(value))), note=note, failed=bool(error)
    )


def _notice(notice: Notice, clean: Clean) -> Row:
    return Row(kind="notice", text=clean(notice.message), note=notice.kind)


def _ending(run: Run) -> Iterator[Row]:
    if run.answer:
        yield Row(kind="answer", text=run.answer, failed=not run.answered)
    counts = f"steps: {len(run.steps)}, calls: {len(run.calls)}, {run.seconds:.1f} s"
    yield Row(kind="end", text=f"Stop reason: {run.stop_reason} ({counts})")


def _as_it_is(value: Any) -> Any:
    return value
