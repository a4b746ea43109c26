"""The real command in a process of its own, with a real server. Only the model is scripted."""

import json
import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from toollab import read_runs

WITH_SCRIPTED_MODEL = """
import toollab.backends
from toollab import ScriptedModel, ToolCall
from toollab.cli import main

def script(request):
    last = request.messages[-1]
    if last.result:
        return f"Got {last.result.value} after {len(request.messages)} turns."
    return ToolCall(name=request.tools[0].name, arguments={"city": last.text})

toollab.backends._load = lambda *name: ScriptedModel(script)
main()
"""
NOISY_TOOLS = '''
import atexit, os, subprocess, sys, time
print("loading")
atexit.register(print, "leaving")

def get_sign(city: str) -> str:
    """Get a city's sign."""
    print("from print", flush=True)
    os.write(1, b"from the descriptor")
    subprocess.run([sys.executable, "-c", "print('from a child')"])
    if city == "Slow":
        time.sleep(60)
    return "✓ 東京"
'''
SCRIPTED = [sys.executable, "-c", WITH_SCRIPTED_MODEL]
REAL = [sys.executable, "-m", "toollab"]


@pytest.fixture(autouse=True)
def _tools_file(tmp_path, monkeypatch, _in_an_empty_folder):
    folder = tmp_path / "mes cours é"
    folder.mkdir()
    monkeypatch.chdir(folder)
    Path("mine.py").write_text(NOISY_TOOLS, encoding="utf-8")


def toollab(program, *arguments, typed="", **variables):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"} | variables
    return subprocess.run(
        [*program, *arguments],
        input=typed,
        capture_output=True,
        encoding="cp1252",
        env=environment,
        timeout=300,
    )


@pytest.fixture
def dead_url():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{unused.getsockname()[1]}"


def test_json_is_all_that_stdout_holds(dead_url):
    arguments = ["run", "Tokyo", "--tools", "mine.py", "--json"]
    done = toollab(SCRIPTED, *arguments, HTTP_PROXY=dead_url, NO_PROXY="", no_proxy="")
    run = json.loads(done.stdout)
    assert (done.returncode, run["stop_reason"]) == (0, "answered")
    assert run["answer"] == "Got ✓ 東京 after 3 turns."
    expected = {"name": "get_sign", "arguments": {"city": "Tokyo"}, "result": "✓ 東京"}
    assert run["calls"][0].items() >= expected.items()
    assert "from a child" in done.stderr


def test_a_narrow_encoding_does_not_break_the_trace_or_the_log():
    done = toollab(SCRIPTED, "run", "New", "York", "--tools", "mine.py")
    assert done.returncode == 0
    assert "served at http://127.0.0.1:" in done.stdout
    assert 'get_sign {"city": "New York"}' in done.stdout
    assert "✓ 東京" in Path("logs/agent_runs.jsonl").read_text(encoding="utf-8")


def test_the_courses_tools_are_the_default():
    done = toollab(SCRIPTED, "run", "Paris", "--no-log")
    assert "get_weather" in done.stdout
    assert not Path("logs").exists()


def test_chat_remembers_until_told_to_forget():
    done = toollab(SCRIPTED, "chat", "--tools", "mine.py", typed="Oslo\n\nRome\n/new\nLima\n")
    assert done.returncode == 0
    assert [run.answer.split()[-2] for run in read_runs()] == ["3", "7", "3"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["run", "Hi", "--tools", "absent.py"], "no tools file"),
        (["run", "Hi", "--tools", "broken.py", "--json"], "line 1"),
        (["run", "Hi", "--tools", "DEAD"], "toollab serve"),
        (["run", "Hi"], "no model called 'nonsense'"),
        (["chat"], "no model called 'nonsense'"),
    ],
)
def test_bad_input_gets_one_message_and_tools_are_checked_first(arguments, words, dead_url):
    Path("broken.py").write_text("def f(:", encoding="utf-8")
    arguments = [dead_url if argument == "DEAD" else argument for argument in arguments]
    done = toollab(REAL, *arguments, "--model", "nonsense")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert words in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="sends SIGINT")
def test_ctrl_c_leaves_quietly_with_a_readable_log():
    program = f"import signal; signal.signal(2, signal.default_int_handler)\n{WITH_SCRIPTED_MODEL}"
    command = [sys.executable, "-c", program, "run", "Slow", "--tools", "mine.py", "--json"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert any("from a child" in line for line in process.stderr)
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=50)[1]
    assert process.returncode == 130
    assert read_runs()[0].stop_reason == "interrupted"


def test_a_real_model_calls_a_students_function_over_http():
    model = ["--model", "hf:HuggingFaceTB/SmolLM2-135M-Instruct"]
    settings = ["--tools", "mine.py", "--mode", "any", "--max-steps", "1", "--json"]
    done = toollab(REAL, "run", "What is the sign of Tokyo?", *model, *settings)
    assert done.returncode == 0, done.stderr
    first = json.loads(done.stdout)["calls"][0]
    assert (first["name"], first["result"]) == ("get_sign", "✓ 東京")
