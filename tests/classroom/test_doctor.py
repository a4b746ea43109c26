import json
import shutil
import socket
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from classroom_helpers import toollab
from hub_stand_in import MODEL

from toollab import ScriptedModel, ToolCall
from toollab.classroom import checks, pace
from toollab.classroom.pulling import pull
from toollab.errors import ModelUnavailable


def have_memory(monkeypatch, gigabytes):
    memory = SimpleNamespace(total=gigabytes * 1e9, available=gigabytes * 5e8)
    monkeypatch.setattr(psutil, "virtual_memory", lambda: memory)


def doctor(*arguments):
    result = toollab("doctor", "--json", *arguments)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ready"] else 1)
    return report | {finding["topic"]: finding for finding in report["findings"]}


@pytest.mark.parametrize(("gigabytes", "suits"), [(7.6, "local"), (3.9, "local:small"), (2, None)])
def test_the_memory_decides_the_model_and_nothing_is_downloaded(hub, monkeypatch, gigabytes, suits):
    have_memory(monkeypatch, gigabytes)
    report = doctor()
    assert report["suits"] == suits
    assert report["Memory"]["status"] == ("ok" if suits else "problem")
    assert report["Models"]["text"].endswith(f"toollab pull {suits or 'local:small'}")
    assert not report["ready"]
    assert "Speed" not in report
    assert not Path("hf").exists()


def test_a_ready_machine_gets_a_timed_task(hub, monkeypatch):
    pull(MODEL)
    have_memory(monkeypatch, 8)
    call = ToolCall(name="convert_currency", arguments={"amount": 120, "from": "USD", "to": "PKR"})
    monkeypatch.setattr(pace, "load_model", lambda name: ScriptedModel([call, "Done."]))
    report = doctor("--model", MODEL)
    assert report["ready"]
    assert "a task of 2 turns" in report["Speed"]["text"]
    assert "Speed" not in doctor("--model", MODEL, "--no-timing")
    assert not Path("logs").exists()


def test_a_model_that_cannot_load_is_a_finding(hub, monkeypatch):
    def fail(name):
        raise ModelUnavailable("Too little memory")

    pull(MODEL)
    monkeypatch.setattr(pace, "load_model", fail)
    assert "problem Speed       Too little memory" in toollab("doctor", "--model", MODEL).stdout


def test_a_lesson_is_the_load_and_thirty_turns():
    slow = pace.Pace(load_seconds=60, task_seconds=80, turns=2).finding("local")
    assert "about 21 min" in slow.text
    assert "local:small" in slow.text


def test_a_full_disk_a_taken_port_and_a_key_are_reported_but_not_the_key_itself(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=7e9))
    monkeypatch.setenv("GEMINI_API_KEY", "made-up-secret")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(checks, "_PORTS", {port: "toollab serve"})
        report = doctor("--model", "local")
    assert "needs 9.5 GB more" in report["Disk"]["text"]
    assert report["Ports"]["text"].startswith(f"{port} is taken")
    assert report["Gemini key"]["text"].startswith("Found")
    assert "made-up-secret" not in str(report)
