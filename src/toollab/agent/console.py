"""Draws a run's events as a numbered Thought, Action, Observation trace, here or in Jupyter."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.table import Table
from rich.text import Text

from toollab.agent import events
from toollab.agent.events import Event
from toollab.agent.records import CallRecord, Run
from toollab.text import as_text, printable, shorten

SHOWN_CHARACTERS = 600


class ConsoleTrace:
    """Call it with each event. `clean` takes secrets out of the values that it shows."""

    def __init__(
        self, console: Console | None = None, clean: Callable[[Any], Any] = lambda value: value
    ) -> None:
        self.console = console or Console()
        self._clean = clean
        self._live: Live | None = None
        self._draft = ""

    def __call__(self, event: Event) -> None:
        if isinstance(event, events.Streamed):
            self._show_draft(event.delta.text)
            return
        self.close()
        match event:
            case events.Started(question=question):
                self._row("Question", self._brief(question), "bold")
            case events.Replied(step=step):
                self.console.print(Text(f"Step {step.number}  ({_time(step.latency_ms)})", "dim"))
                if step.thought:
                    self._row("Thought", step.thought, "magenta")
            case events.CallStarted(call=call):
                self._row("Action", f"{call.name} {self._brief(call.arguments)}", "cyan")
            case events.CallFinished(call=record):
                self._observation(record)
            case events.Noticed(notice=notice):
                self._row("Notice", self._brief(notice.message), "yellow")
            case events.Finished(run=run):
                self._answer(run)

    def close(self) -> None:
        """Take down the line that shows the model at work."""
        if self._live:
            self._live.stop()
        self._live, self._draft = None, ""

    def _show_draft(self, more: str) -> None:
        # Jupyter would need widgets for this, and a file has no use for it.
        if self.console.is_jupyter or not self.console.is_terminal:
            return
        if self._live is None:
            self._spinner = Spinner("line", style="dim")
            self._live = Live(self._spinner, console=self.console, transient=True)
            self._live.start()
        self._draft += more
        tail = " ".join(printable(self._draft).split())[-3 * self.console.width :]
        self._spinner.update(text=Text(tail or "thinking", "dim"))

    def _observation(self, record: CallRecord) -> None:
        tries = f", {record.attempts} attempts" if record.attempts > 1 else ""
        note = f"  ({_time(record.latency_ms)}{tries})"
        if record.error:
            problem = self._brief(f"{record.error.code}: {record.error.message}")
            self._row("Observation", problem, "red", note)
        else:
            self._row("Observation", self._brief(record.result), "green", note)

    def _answer(self, run: Run) -> None:
        self._row("Answer", run.answer, "bold green" if run.answered else "bold yellow")
        counts = f"{_count(len(run.steps), 'step')}, {_count(len(run.calls), 'call')}"
        summary = f"Stop reason: {run.stop_reason} ({counts}, {_time(run.seconds * 1000)})"
        self.console.print(Text(summary, "dim"))

    def _brief(self, value: Any) -> str:
        return shorten(as_text(self._clean(value)), SHOWN_CHARACTERS)

    def _row(self, label: str, text: str, style: str, note: str = "") -> None:
        content = Text.assemble(printable(text), (note, "dim"))  # a Text is never read as markup
        if not (self.console.is_terminal or self.console.is_jupyter):
            self.console.print(Text(f"{label:<11}"), content, soft_wrap=True)
            return
        row = Table.grid(padding=(0, 1))
        row.add_column(width=11, no_wrap=True)
        row.add_column(overflow="fold")
        row.add_row(Text(label, style), content)
        self.console.print(row)


def show_events(
    stream: Generator[Event, None, None],
    console: Console | None = None,
    clean: Callable[[Any], Any] = lambda value: value,
) -> Generator[Event, None, None]:
    """Draw each event and pass it on."""
    with closing(stream), closing(ConsoleTrace(console, clean)) as draw:
        for event in stream:
            draw(event)
            yield event


def _time(milliseconds: float) -> str:
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.1f} s"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
