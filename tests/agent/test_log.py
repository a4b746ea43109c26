import json
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from agent_helpers import call, get_price, play

from toollab import ToollabError, read_runs
from toollab.agent import read_calls
from toollab.types import Reply

LOG = Path("logs/agent_runs.jsonl")
COURSE_FIELDS = {
    "timestamp",
    "run_id",
    "step",
    "tool_name",
    "args",
    "response",
    "latency_ms",
    "error",
}
PEN = call("get_price", item="pen")
PROGRAM = """
import os
from toollab import Agent, ScriptedModel, ToolCall
def get_text() -> str:
    "Get a text."
    return "東京" * 5000
def stop_dead() -> None:
    "Stop the process."
    os._exit(9)
def play(*names):
    script = [*(ToolCall(name=name) for name in names), "Done."]
    Agent([get_text, stop_dead], ScriptedModel(script)).run("Go.")
"""


def test_each_line_is_one_call_with_the_courses_fields():
    play([get_price], ["No call here."])
    run, _ = play([get_price], [[PEN, call("get_price", item="yak")], "No yak."])
    good, bad = map(json.loads, LOG.read_text("utf-8").splitlines())
    assert good.keys() == bad.keys() >= COURSE_FIELDS | {"format_version"}
    assert (good["run_id"], good["step"], good["tool_name"]) == (run.run_id, 1, "get_price")
    assert (good["args"], good["response"], good["error"]) == ({"item": "pen"}, 2.5, None)
    assert bad["error"]["code"] == "NOT_FOUND"
    assert datetime.fromisoformat(good["timestamp"]).tzinfo


def test_whole_runs_are_read_back_even_with_no_call():
    first, _ = play([], [Reply(thought="Easy.", text="Łódź\u2028🦊")], "Where?")
    second, _ = play([get_price], [PEN, "2.5"])
    assert [run.summary() for run in read_runs()] == [first.summary(), second.summary()]


def test_a_stored_log_of_format_1_opens():
    (run,) = read_runs(Path(__file__).parent / "samples/agent_runs.jsonl")
    assert (run.question, run.answer) == ("What is a pen?", "A pen is 2.5.")
    assert (run.steps[0].thought, run.calls[0].result) == ("I need the price.", 2.5)


def test_a_newer_format_is_named():
    Path("new.jsonl").write_text('{"format_version": 2, "run_id": "a"}', "utf-8")
    with pytest.raises(ToollabError, match="has format 2"):
        read_calls("new.jsonl")


def test_a_torn_line_costs_only_itself():
    play([get_price], [PEN, "2.5"])
    for file in LOG.parent.glob("*.jsonl"):
        file.write_bytes(file.read_bytes() + '{"run_id": "東'.encode()[:-1])
    play([get_price], [PEN, "2.5"])
    assert (len(read_calls()), [run.answer for run in read_runs()]) == (2, ["2.5", "2.5"])


def test_a_log_saved_by_an_editor_reads_the_same():
    play([get_price], [PEN, "2.5"])
    before = read_calls(), read_runs()
    for file in LOG.parent.glob("*.jsonl"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert (read_calls(), read_runs()) == before


def test_a_killed_run_keeps_its_calls():
    subprocess.run([sys.executable, "-c", f"{PROGRAM}play('get_text', 'stop_dead')"])
    (run,) = read_runs()
    assert (run.question, run.stop_reason) == ("Go.", "interrupted")
    assert [record.name for record in run.calls] == ["get_text"]


def test_processes_that_share_a_log_lose_nothing():
    command = [sys.executable, "-c", f"{PROGRAM}for _ in range(10): play('get_text')"]
    for process in [subprocess.Popen(command) for _ in range(3)]:
        assert process.wait() == 0
    lines = [json.loads(line) for line in LOG.read_text("utf-8").splitlines()]
    assert [line["response"] for line in lines] == ["東京" * 5000] * 30
    assert [run.answer for run in read_runs()] == ["Done."] * 30


def test_a_log_that_cannot_be_written_stops_the_run_before_it_acts():
    Path("logs").touch()
    with pytest.raises(ToollabError, match="cannot be written"):
        play([get_price], pytest.fail)


def test_the_log_can_be_moved_or_turned_off(tmp_path):
    play([get_price], [PEN, "2.5"], log=None)
    assert list(tmp_path.iterdir()) == []
    play([get_price], [PEN, "2.5"], log="mes cours/é.jsonl")
    assert read_runs("mes cours/é.jsonl")[0].answer == "2.5"
