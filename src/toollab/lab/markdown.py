"""Pieces of a report. What a model, a tool or a student wrote goes in as code, so it stays text."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from toollab.agent import CallRecord, Run
from toollab.text import as_text, printable, shorten

CELL_CHARACTERS = 600


def code(value: Any) -> str:
    """A value on one line."""
    text = " ".join(printable(shorten(as_text(value), CELL_CHARACTERS)).split()) or "(nothing)"
    ticks = _more_backticks_than(text, 1)
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`"


def block(text: str, language: str = "text") -> str:
    fence = _more_backticks_than(text, 3)
    return f"{fence}{language}\n{printable(text).rstrip()}\n{fence}"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(str(cell).replace("|", "\\|") for cell in line) + " |" for line in lines
    )


def page(*parts: str) -> str:
    return "\n\n".join(parts)


def call_text(call: CallRecord) -> str:
    return f"{call.name} {as_text(call.arguments)}"


def trace(run: Run) -> str:
    """A run from its question to its answer."""
    rows = [("Question", run.question)]
    for step in run.steps:
        rows.append((f"Step {step.number}", ""))
        if step.thought:
            rows.append(("  Thought", step.thought))
        if step.problem and not run.notices:  # toollab's own loop gives it as a notice
            rows.append(("  Not run", step.problem))
        for call in (call for call in run.calls if call.step == step.number):
            rows += [("  Action", call_text(call)), ("  Observation", as_text(call.result))]
        rows += [("  Notice", n.message) for n in run.notices if n.step == step.number]
    rows.append(("  Answer", run.answer.replace("\n", "\n" + " " * 14)))
    return block("\n".join(f"{label:<14}{shorten(text, 2000)}".rstrip() for label, text in rows))


def _more_backticks_than(text: str, at_least: int) -> str:
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
