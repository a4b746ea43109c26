"""A stand-in for a competent model, and workspaces to run the lab in."""

import io
import shutil

from rich.console import Console

from toollab import ScriptedModel, ToolCall
from toollab.lab.runner import run_lab
from toollab.lab.tasks import CHAINS, SINGLE_STEPS, SUPPORT, read_tasks
from toollab.lab.workspace import make_workspace
from toollab.paths import shipped

CASES = {case.input: case for name in (SINGLE_STEPS, CHAINS, SUPPORT) for case in read_tasks(name)}
TO_EUROS = ToolCall(name="convert_currency", arguments={"amount": 75, "from": "USD", "to": "EUR"})


def competent(request):
    """Plays each task's own solution, a call a turn."""
    question = next(turn.text for turn in request.messages if turn.role == "user")
    calls, answer = [TO_EUROS], "That is 69 euros."
    if case := CASES.get(question):
        calls = [ToolCall(name=c.tool, arguments=c.args) for c in case.solution or case.calls]
        answer = case.reference_answer
    done = sum(bool(turn.result and turn.result.ok) for turn in request.messages)
    return calls[done] if done < len(calls) else answer


def lab(folder, *only, model=None):
    """What passed, and what was printed."""
    screen = io.StringIO()
    passed = run_lab(folder, model or ScriptedModel(competent), only, Console(file=screen))
    return passed, screen.getvalue()


def solved_workspace(folder):
    make_workspace(folder)
    shutil.copytree(shipped("labs") / "teachers" / "part_a", folder, dirs_exist_ok=True)
    return folder


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
