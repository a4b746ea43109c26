"""scripts/lessons.py, with real kernels."""

import os
import subprocess
import sys
from pathlib import Path

import nbformat
from lesson_helpers import eager, model_server

from toollab import ToolCall

ROOT = Path(__file__).parents[2]
TINY = "hf:HuggingFaceTB/SmolLM2-135M-Instruct"


def lessons(*arguments):
    command = [sys.executable, str(ROOT / "scripts" / "lessons.py"), *map(str, arguments)]
    environment = os.environ | {"OMP_NUM_THREADS": "1"}
    return subprocess.run(command, capture_output=True, text=True, timeout=900, env=environment)


def good_at_lesson_one(request):
    last = request.messages[-1]
    if last.result:
        return last.result.value or "I could not find that."
    if "room" in last.text:
        return ToolCall(name="get_room", arguments={"subject": "music"})
    return ToolCall(name="get_weather", arguments={"city": last.text.split()[-1].rstrip("?")})


def test_a_lesson_passes_when_the_model_does_what_it_says_and_is_kept():
    with model_server(good_at_lesson_one) as url:
        done = lessons("1", "--server", url)
    assert done.returncode == 0 and "1 of 1 passed" in done.stdout, done.stdout + done.stderr
    kept = nbformat.read("lesson-runs/01_first_tool.ipynb", as_version=4)
    assert "sunny, 26 C" in str([cell.get("outputs") for cell in kept.cells])


def test_every_broken_promise_is_named():
    with model_server(lambda request: "It is 20 C.") as url:
        done = lessons("first_tool", "--server", url)
    assert done.returncode == 1 and "FAILED 01_first_tool" in done.stdout
    assert "It looks up Nairobi: It is 20 C." in done.stdout and "after own_tool" in done.stdout


def test_notebooks_for_googles_sdk_run_through_toollab_serve_unchanged():
    for path in (ROOT / "tests" / "notebooks").glob("*.ipynb"):
        assert "toollab" not in path.read_text(encoding="utf-8")
    with model_server(eager) as url:
        done = lessons(ROOT / "tests/notebooks", "--no-claims", "--model", f"openai:local@{url}")
    assert done.returncode == 0 and "2 of 2 passed" in done.stdout, done.stdout + done.stderr


def test_a_lesson_runs_on_a_real_model():
    done = lessons("modes", "--model", TINY, "--no-claims")
    assert done.returncode == 0 and "1 of 1 passed" in done.stdout, done.stdout + done.stderr


def test_an_unknown_lesson_is_refused():
    done = lessons("juggling")
    assert done.returncode == 1 and "There is no lesson 'juggling'" in done.stderr
