"""The lab's tasks, and whether a run did one."""

from collections import Counter
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel

from toollab.agent import CallRecord, Run, StopReason
from toollab.evals import Case, read_cases, score
from toollab.paths import shipped

SINGLE_STEPS, CHAINS, SUPPORT = "tool_tasks.json", "agent_tasks.json", "support_tasks.json"
_WRITERS = ("add_task", "create_ticket")


def read_tasks(name: str, folder: Path | None = None) -> list[Case]:
    """The folder's own file of that name if it has one, or else the course's."""
    own = folder and folder / name
    return read_cases(own if own and own.is_file() else shipped("data") / name)


def shortfall(case: Case, run: Run) -> str:
    """Why the run did not do the task, or nothing if it did. Only calls that worked count."""
    worked = [call for call in run.calls if call.ok]
    if not run.answered:
        return f"The run stopped with {run.stop_reason}."
    made, wanted = Counter(c.name for c in worked), Counter(c.tool for c in case.calls)
    for name in _WRITERS:
        if case.calls and wanted[name] < made[name]:
            times = "once" if made[name] == 1 else f"{made[name]} times"
            return f"{name} took effect {times}, and the task needs {wanted[name]}."
    return score(case, run.model_copy(update={"calls": worked})).reason


class ShownCall(BaseModel):
    tool: str
    arguments: dict[str, Any]
    ok: bool
    result: Any


class TaskResult(BaseModel):
    """One run as a JSON hand-in holds it."""

    id: str
    question: str
    calls: list[ShownCall]
    answer: str
    stop_reason: StopReason
    passed: bool
    reason: str
    run_id: str  # finds the run in the log

    @classmethod
    def of(cls, case: Case, run: Run) -> Self:
        reason = shortfall(case, run)
        return cls(
            id=case.id,
            calls=[
                ShownCall(tool=c.name, arguments=c.arguments, ok=c.ok, result=c.result)
                for c in run.calls
            ],
            passed=not reason,
            reason=reason,
            **run.model_dump(include={"question", "answer", "stop_reason", "run_id"}),
        )

    def as_run(self) -> Run:
        """Enough of the run to judge it again."""
        calls = [CallRecord(name=c.tool, arguments=c.arguments) for c in self.calls if c.ok]
        return Run(calls=calls, **self.model_dump(include={"question", "answer", "stop_reason"}))
