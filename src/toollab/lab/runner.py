"""Runs exercises on the solution in a folder, and writes their hand-ins there."""

import json
import traceback
from collections.abc import Collection
from contextlib import nullcontext
from datetime import datetime
from pathlib import Path
from typing import Any

from rich.console import Console

from toollab.errors import ToollabError
from toollab.lab import markdown
from toollab.lab.bench import Bench, LabModel, without_secrets
from toollab.lab.exercises import EXERCISES, Exercise
from toollab.lab.handins import HandIn, Label, fingerprint, write_hand_in
from toollab.lab.solutions import importing, solution_in
from toollab.lab.watching import Runaway
from toollab.types import Model

_WHOSE = {"reference": "the reference solution", "student": "the code in this workspace"}


def run_lab(
    folder: str | Path = ".",
    model: str | Model = "local",
    only: Collection[int] = (),
    console: Console | None = None,
) -> dict[int, bool]:
    """Whether each exercise passed, by its number."""
    if unknown := set(only) - {exercise.number for exercise in EXERCISES}:
        raise ToollabError(f"There is no exercise {min(unknown)}. Choose from 1 to 7.")
    folder = Path(folder).resolve()
    solution, console = solution_in(folder), console or Console()
    console.print(f"Running {_WHOSE[solution.author]}.")
    passed = {}
    for exercise in EXERCISES:
        if not only or exercise.number in only:
            bench = Bench(folder, solution, LabModel(model), console)
            bench.say(f"\n{exercise.number}. {exercise.title}", "bold")
            passed[exercise.number] = _do(exercise, bench)
    left = ", ".join(str(number) for number in passed if not passed[number])
    summary = f"\n{sum(passed.values())} of {len(passed)} exercises pass."
    console.print(f"{summary} Not yet: {left}." if left else summary, highlight=False)
    return passed


def _do(exercise: Exercise, bench: Bench) -> bool:
    try:
        with importing(bench.folder) if bench.solution.author == "student" else nullcontext():
            content = exercise.run(bench)
        hand_in = _hand_in(exercise, bench, content)
    except (Exception, SystemExit, Runaway) as error:
        if bench.model.outage:  # no fault of the solution's, and every later exercise would meet it
            raise bench.model.outage from None
        if bench.solution.author == "reference" and not isinstance(error, ToollabError):
            raise
        bench.say(f"  {_hint(error, exercise, bench.folder)}", "yellow")
        return False
    wanted = bench.folder / exercise.hand_in
    written = write_hand_in(wanted, hand_in)
    bench.say(f"  Wrote {written.relative_to(bench.folder).as_posix()}")
    if written != wanted:
        note = (
            f"{exercise.hand_in} holds someone's own work, so it was kept. Delete it to renew it."
        )
        bench.say(f"  {note}", "yellow")
    return all(check.passed for check in bench.checks)


def _hint(error: BaseException, exercise: Exercise, folder: Path) -> str:
    """What went wrong, and where in the student's code."""
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
    own = [
        f"{Path(file).relative_to(folder).as_posix()}, line {line}"
        for file, line in places
        if Path(file).parent in (folder / "src", folder / "tools")
    ]
    place = own[-1] if own else exercise.code
    if isinstance(error, NotImplementedError):
        return f"Not written yet ({place}). {error}"
    if isinstance(error, Runaway):
        return f"The loop did not end ({place}). {error}"
    if isinstance(error, ToollabError) and not own:
        return str(error)
    message = error.msg if isinstance(error, SyntaxError) else error
    return f"{place}: {type(error).__name__}: {message}"


def _hand_in(exercise: Exercise, bench: Bench, content: str | dict[str, Any]) -> HandIn:
    author = bench.solution.author
    label = Label(
        solution=author,
        model=without_secrets(bench.model.name) if bench.model.used else None,
        written=datetime.now().astimezone().isoformat(timespec="seconds"),
        failed=[check.claim for check in bench.checks if not check.passed],
        code=fingerprint(bench.solution.code(exercise.code)) if author == "student" else None,
    )
    score = f"{len(bench.checks) - len(label.failed)} of {len(bench.checks)} checks pass."
    if not isinstance(content, str):
        checks = [check.model_dump(exclude_defaults=True) for check in bench.checks]
        as_read_back = json.loads(json.dumps({"summary": score} | content | {"checks": checks}))
        return HandIn(label, without_secrets(as_read_back))

    by = "the reference solution" if author == "reference" else f"the student's {exercise.code}"
    model = f", with the model {markdown.code(label.model)}" if label.model else ""
    rows = [
        (c.claim, "pass" if c.passed else f"**FAIL** {markdown.code(c.hint)}") for c in bench.checks
    ]
    report = markdown.page(
        f"# Exercise {exercise.number}: {exercise.title}",
        f"`toollab lab` wrote this on {label.written[:10]} from a run of {by}{model}. **{score}**",
        content,
        "## Checks",
        markdown.table(["Check", "Result"], rows),
    )
    return HandIn(label, without_secrets(report))
