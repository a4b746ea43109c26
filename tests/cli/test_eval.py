"""The real command in a process of its own, with Gemini played by the loopback stand-in."""

import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from eval_helpers import SHOP, shop_cases, shopper, write
from gemini_stand_in import KEY, gemini_stand_in, over_quota
from typer.testing import CliRunner

from toollab import ScriptedModel, ToollabError, backends
from toollab.backends import gemini
from toollab.cli import app

ARGUMENTS = ["eval", "cases.json", "--tools", "shop.py"]


@pytest.fixture
def google(monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", KEY)
    write("shop.py", SHOP + '\nprint("loading")')
    write("cases.json", json.dumps(shop_cases(4)))
    with gemini_stand_in(ScriptedModel(shopper)) as stand_in:
        monkeypatch.setattr(gemini, "GOOGLE", stand_in.url)
        backends.unload_models()
        yield stand_in
    backends.unload_models()
    assert stand_in.refusals == []


def invoke(*more):
    return CliRunner().invoke(app, [*ARGUMENTS, "--model", "gemini", *more], catch_exceptions=False)


def test_two_variants_side_by_side(google):
    result = invoke("--model", "gemini+faults=1")
    assert result.exit_code == 0
    assert "50% (15%-85%)" in result.stdout and "too small to call" in result.stdout
    assert "[8/8] gemini+faults=1 c3 failed tool_failed" in result.stderr
    assert sorted(file.suffix for file in Path("reports").iterdir()) == [".csv", ".html", ".jsonl"]


def test_the_pass_mark(google):
    codes = [invoke("--min-pass", mark).exit_code for mark in ("0.5", "50", "51%", "1")]
    assert codes == [0, 0, 1, 1]
    assert invoke("--min-pass", "1", "--limit", "1").exit_code == 0


def test_a_spent_quota_fails_nobody_and_the_next_run_finishes(google):
    invoke("--limit", "1")
    google.planned.append(over_quota("Day"))
    result = invoke("--min-pass", "50%")
    assert result.exit_code == 3
    assert "3 of 4 cases were not scored. The day's quota" in result.stderr
    assert (invoke("--min-pass", "50%").exit_code, len(google.bodies)) == (0, 8 + 1)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--min-pass", "3"], "--min-pass cannot be '3'"),
        (["--kind", "chain"], "No case is of the kind"),
        (["--sample", "3"], "--sample is for a BFCL folder"),
    ],
)
def test_bad_options(google, more, message):
    with pytest.raises(ToollabError, match=message):
        invoke(*more)
    assert google.bodies == []


def test_the_report_never_overwrites_the_cases(google):
    write("mine.csv", "input,keywords\nHi,x")
    with pytest.raises(ToollabError, match="would overwrite the cases"):
        CliRunner().invoke(app, ["eval", "mine.csv", "--out", "mine"], catch_exceptions=False)


def test_without_cases_it_runs_the_suite(google):
    google.model = ScriptedModel(lambda request: "Mars.")
    result = CliRunner().invoke(app, ["eval", "--model", "gemini", "--kind", "no_tool"])
    assert (result.exit_code, "2 of 5" in result.stdout) == (0, True)


@pytest.mark.skipif(os.name == "nt", reason="sends POSIX signals")
def test_it_resumes_after_ctrl_c_and_after_a_kill(google):
    command = [sys.executable, "-m", "toollab", *ARGUMENTS, "--model", google.model_name, "--json"]
    signals, ended = {3: signal.SIGINT, 6: signal.SIGKILL}, threading.Event()

    def interrupts(request):
        if len(google.bodies) in signals:
            process.send_signal(signals[len(google.bodies)])
            ended.wait(60)
        return shopper(request)

    google.model, endings = ScriptedModel(interrupts), []
    for _ in range(3):
        ended.clear()
        process = subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
        output, errors = process.communicate(timeout=120)
        ended.set()
        endings.append((process.returncode, "Traceback" in errors))
    assert endings == [(130, False), (-signal.SIGKILL, False), (0, False)]
    (model,) = json.loads(output)["models"]
    assert (model["model"], model["passed"], model["total"]) == (google.model_name, 2, 4)
    assert len(google.bodies) == 8 + 2  # only the two replies that never arrived were asked twice
