"""An evaluation in the terminal: its progress, then its tables."""

import itertools
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn
from rich.table import Table
from rich.text import Text

from toollab.evals import tables
from toollab.evals.evaluation import Evaluation
from toollab.evals.results import Result
from toollab.text import printable, shorten

_COLOURS = {"passed": "green", "failed": "red", "unscored": "yellow"}


@contextmanager
def showing_progress(total: int, shown: bool) -> Iterator[Callable[[Result], None]]:
    """A line for each case as it ends, above a bar if this is a terminal."""
    console = Console(stderr=True, force_jupyter=False, quiet=not shown)
    columns = BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    numbers = itertools.count(1)
    without_bar = not (shown and sys.stderr.isatty())
    with Progress(*columns, console=console, transient=True, disable=without_bar) as bar:
        task = bar.add_task("", total=total)

        def show(result: Result) -> None:
            bar.advance(task)
            why = f" {result.failure}: {shorten(result.reason, 160)}" if result.failure else ""
            line = Text.assemble(
                _one_line(f"[{next(numbers)}/{total}] {result.model} {result.id} "),
                (result.outcome, _COLOURS[result.outcome]),
                (_one_line(why) + (" (saved)" if result.reused else ""), "dim"),
            )
            console.print(line, soft_wrap=True)

        yield show


def show_evaluation(evaluation: Evaluation, console: Console) -> None:
    models = evaluation.models
    table = Table(caption="In brackets: the 95% interval", caption_justify="left")
    table.add_column(no_wrap=True)
    for model in models:
        table.add_column(Text(_one_line(model.model)), justify="right", overflow="fold")
    sections = {
        "": tables.headline_rows(models) + tables.cost_rows(models),
        "Passed, by kind": tables.kind_rows(models),
        "Failures": tables.failure_rows(models),
    }
    for heading, rows in sections.items():
        if heading and rows:
            table.add_section()
            table.add_row(Text(heading, "bold"))
        for name, cells in rows:
            table.add_row(Text(shorten(_one_line(name), 40)), *map(Text, cells))
    console.print(table)
    notes = [f"{pair.verdict} {pair.evidence}" for pair in evaluation.comparisons]
    if reused := sum(model.reused for model in models):
        notes.append(f"{reused} results came from saved replies. --fresh asks the models again.")
    for note in notes:
        console.print(Text(_one_line(note)), soft_wrap=True)


def _one_line(text: str) -> str:
    return printable(text).replace("\n", " ")
