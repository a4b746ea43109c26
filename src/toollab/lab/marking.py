"""Marks submissions from their files alone: no model is asked and no student's code is run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from toollab.agent import Run, read_calls, read_runs
from toollab.agent.log import DEFAULT_LOG
from toollab.errors import ToollabError
from toollab.evals import Case
from toollab.lab.exercises import EXERCISES, Exercise
from toollab.lab.exercises.chains import log_problem
from toollab.lab.exercises.contracts import contract_checks
from toollab.lab.handins import HandIn, check_size, fingerprint, read_hand_in, read_text
from toollab.lab.submissions import find, submissions
from toollab.lab.tasks import CHAINS, SINGLE_STEPS, SUPPORT, TaskResult, read_tasks, shortfall
from toollab.spreadsheets import to_csv

Verdict = Literal["pass", "fail", "missing", "review"]  # review: only a person can tell
_TASK_FILES = {3: SINGLE_STEPS, 5: CHAINS, 7: SUPPORT}
MOST_REASONS = 3  # for one exercise


@dataclass
class Marks:
    student: str
    verdicts: dict[int, Verdict] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)
    checksums: set[str] = field(default_factory=set)  # of the hand-ins that a model had a part in

    @property
    def passed(self) -> int:
        return list(self.verdicts.values()).count("pass")


def mark_folder(folder: str | Path, tasks: Path | None = None) -> list[Marks]:
    """One entry a student. `tasks` is a folder with the teacher's own task files."""
    if tasks and not any((tasks / name).is_file() for name in _TASK_FILES.values()):
        raise ToollabError(f"{tasks} has none of {', '.join(_TASK_FILES.values())}. Check --tasks.")
    cases = {number: read_tasks(name, tasks) for number, name in _TASK_FILES.items()}
    everyone = []
    for student, root in submissions(Path(folder).expanduser()):
        marks = Marks(student)
        for exercise in EXERCISES:
            if isinstance(root, str):
                marks.verdicts[exercise.number], marks.reasons = "review", [root]
                continue
            verdict, reasons = _mark(exercise, root, cases.get(exercise.number, []), marks)
            marks.verdicts[exercise.number] = verdict
            if more := reasons[MOST_REASONS:]:
                reasons = [*reasons[:MOST_REASONS], f"And {len(more)} more."]
            marks.reasons += [f"{exercise.number}: {' '.join(reasons)}"] if reasons else []
        everyone.append(marks)
    _note_copies(everyone)
    return everyone


def as_csv(everyone: Sequence[Marks]) -> str:
    titles = [f"{exercise.number} {exercise.title}" for exercise in EXERCISES]
    rows: list[list[object]] = [["student", "passed", "out_of", *titles, "reasons"]]
    for marks in everyone:
        reasons = " | ".join(marks.reasons)
        rows += [[marks.student, marks.passed, len(EXERCISES), *marks.verdicts.values(), reasons]]
    return to_csv(rows)


def _mark(
    exercise: Exercise, root: Path, cases: list[Case], marks: Marks
) -> tuple[Verdict, list[str]]:
    try:
        path, code = find(root, exercise.hand_in), find(root, exercise.code)
        if not path:
            return "missing", [f"There is no {exercise.hand_in}."]
        hand_in = read_hand_in(path)
        if not (label := hand_in.label):
            return "review", [f"{exercise.hand_in} lacks the label that toollab lab gives it."]
        if label.solution == "reference":
            return "fail", ["It comes from the reference solution, not from the student's code."]
        if not code:
            return "missing", [f"There is no {exercise.code}."]
        if label.model:
            marks.checksums.add(label.checksum)
        problems = list(_problems(exercise.number, hand_in, root, cases))
        code_now = fingerprint(read_text(code))
    except ToollabError as error:
        return "review", [str(error)]
    except (OSError, ValueError, RecursionError):
        return "review", [f"{exercise.hand_in}, or the log behind it, cannot be read."]

    if problems := problems or [f"Failed: {claim}." for claim in label.failed]:
        return "fail", problems
    if not hand_in.untouched:
        return "review", [f"{exercise.hand_in} was edited after toollab lab wrote it."]
    if label.code != code_now:
        return "pass", [f"{exercise.code} has changed since this was run."]
    return "pass", []


def _problems(number: int, hand_in: HandIn, root: Path, cases: list[Case]) -> Iterator[str]:
    """Where the evidence can be judged again, it is, against the teacher's copy of the tasks."""
    content: Any = hand_in.content
    if number == 1:
        checks = contract_checks(content.get("tools"), content.get("call_format"))
        yield from (problem for _, problem in checks if problem)
    elif number == 5:
        if not (log := find(root, DEFAULT_LOG.as_posix())):
            yield f"There is no {DEFAULT_LOG.as_posix()}."
            return
        for file in log.parent.glob("*.jsonl"):
            check_size(file)
        yield from filter(None, [log_problem(read_calls(log))])
        if runs := read_runs(log):  # without the transcripts, the report's own checks must do
            yield from _undone(cases, runs)
    elif cases:
        results = content.get("results")
        listed = results if isinstance(results, list) else []
        yield from _undone(cases, [TaskResult.model_validate(r).as_run() for r in listed])


def _undone(cases: list[Case], runs: list[Run]) -> Iterator[str]:
    for case in cases:
        reasons = [shortfall(case, run) for run in runs if run.question == case.input]
        if all(reasons):
            yield f"Task {case.id}: {reasons[-1] if reasons else 'It was not run.'}"


def _note_copies(everyone: list[Marks]) -> None:
    """Such a hand-in holds its time, and most hold random run ids, so two that match are one."""
    holders = defaultdict(list)
    for marks in everyone:
        for checksum in marks.checksums:
            holders[checksum].append(marks.student)
    for marks in everyone:
        if others := {s for c in marks.checksums for s in holders[c]} - {marks.student}:
            marks.reasons.append(f"Has the same hand-in as {', '.join(sorted(others)[:5])}.")
