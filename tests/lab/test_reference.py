"""`toollab lab` in a folder with no student's code."""

import json
import os
import subprocess
import sys

import pytest
from part_a_helpers import competent, edit, lab

from toollab import ScriptedModel, ToolCall
from toollab.agent import read_calls
from toollab.cli.lab import _numbers
from toollab.errors import ModelUnavailable, ToollabError
from toollab.evals import evaluate
from toollab.lab.exercises import EXERCISES
from toollab.lab.handins import read_hand_in
from toollab.lab.markdown import code, table
from toollab.lab.tasks import CHAINS, SINGLE_STEPS, SUPPORT, read_tasks
from toollab.paths import shipped
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels


def text(path):
    return path.read_text(encoding="utf-8")


def test_the_command_writes_every_hand_in_into_an_empty_folder(tmp_path):
    model = ScriptedModel(competent)
    with serving(create_app([], models=EnabledModels({"local": model}))) as url:
        done = subprocess.run(
            [sys.executable, "-m", "toollab", "lab"],
            env=os.environ | {"TOOLLAB_SERVER": url, "PYTHONIOENCODING": "cp1252"},
            capture_output=True,
            text=True,
        )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "7 of 7 exercises pass" in done.stdout
    assert 'Action      get_weather {"city": "New York"}' in done.stdout
    assert len(model.requests) <= 60  # a student waits for each
    assert sum(not request.grammar for request in model.requests) == 3
    assert {path.name for path in tmp_path.iterdir()} == {"logs", "outputs", "reports"}
    for exercise in EXERCISES:
        hand_in = read_hand_in(tmp_path / exercise.hand_in)
        assert hand_in.untouched and hand_in.label.solution == "reference"

    schemas = json.loads(text(tmp_path / "outputs/tool_schemas.json"))
    assert schemas["tools"][1]["parameters"]["required"] == ["amount", "from", "to"]
    results = json.loads(text(tmp_path / "outputs/single_step_results.json"))["results"]
    assert len(results) == 10 and results[1]["calls"][0]["result"]["converted"] == 33600
    assert text(tmp_path / "reports/tool_validation.md").count('"code": "INVALID_INPUT"') >= 5

    log = read_calls(tmp_path / "logs/agent_runs.jsonl")
    assert {result["run_id"] for result in results} < {line["run_id"] for line in log}
    failed = [line["tool_name"] for line in log if line["error"]]
    recovery = text(tmp_path / "reports/failure_recovery.md")
    assert "add_task" in failed and recovery.count("Mended by retry") == len(failed)
    assert "this answer was withheld" in recovery


@pytest.mark.parametrize("name", [SINGLE_STEPS, CHAINS, SUPPORT])
def test_the_task_files_are_cases_for_eval_and_a_guess_passes_none(name):
    def passed(script):
        evaluation = evaluate(read_tasks(name), shipped("tools"), ScriptedModel(script))
        return [result.outcome == "passed" for result in evaluation.results]

    assert all(passed(competent))
    assert not any(passed(lambda request: "Probably 30, or 12."))


def test_a_wrong_answer_fails_the_exercise_and_the_hand_in_says_so(tmp_path):
    def wrong_once(request):
        turn = competent(request)
        return "It is 5 PKR." if turn == "120 USD is 33,600 PKR." else turn

    passed, screen = lab(tmp_path, 3, model=ScriptedModel(wrong_once))
    assert passed == {3: False} and "The answer lacks 33600" in screen
    hand_in = read_hand_in(tmp_path / "outputs/single_step_results.json")
    assert hand_in.label.failed == ["Task usd-to-pkr is done"]
    assert hand_in.content["summary"] == "13 of 14 checks pass."


def test_a_task_added_twice_is_not_done(tmp_path):
    def eager(request):
        turn = competent(request)
        if isinstance(turn, ToolCall) and turn.name == "complete_task":
            return [turn, ToolCall(name="add_task", arguments={"title": "buy more milk"})]
        return turn

    passed, screen = lab(tmp_path, 5, model=ScriptedModel(eager))
    assert passed == {5: False} and "add_task took effect 4 times" in screen


def test_a_task_that_nobody_asked_for_fails_the_run(tmp_path):
    def eager(request):
        turn = competent(request)
        if isinstance(turn, ToolCall) and turn.arguments.get("city") == "New York":
            return [turn, ToolCall(name="add_task", arguments={"title": "wear a coat"})]
        return turn

    passed, screen = lab(tmp_path, 5, model=ScriptedModel(eager))
    assert passed == {5: False} and "add_task took effect once, and the task needs 0" in screen


def test_a_folders_own_tasks_are_used_with_their_system_prompt(tmp_path):
    (tmp_path / "data").mkdir()
    task = {"input": "Hello?", "system": "Be brief.", "expected_keywords": ["hi"]}
    (tmp_path / "data" / SINGLE_STEPS).write_text(json.dumps([task]))
    model = ScriptedModel(["Hi."])
    assert lab(tmp_path, 3, model=model)[0] == {3: True}
    assert model.requests[0].messages[0].text == "Be brief."


def test_a_model_that_is_missing_stops_the_lab_but_not_the_exercises_without_one(tmp_path):
    assert lab(tmp_path, 1, 4, model="nonsense")[0] == {1: True, 4: True}
    with pytest.raises(ModelUnavailable, match="no model called"):
        lab(tmp_path, 3, model="nonsense")
    assert not (tmp_path / "outputs/single_step_results.json").exists()


@pytest.mark.parametrize("content", [b'{"mine": 1}', b"{broken", b"\xff\xfe", b"[]"])
def test_a_file_that_the_lab_did_not_write_is_kept(tmp_path, content):
    mine = tmp_path / "outputs/tool_schemas.json"
    mine.parent.mkdir()
    mine.write_bytes(content)
    for _ in range(2):
        assert "Wrote outputs/tool_schemas.new.json" in lab(tmp_path, 1)[1]
    assert mine.read_bytes() == content


def test_notes_survive_a_new_run_and_an_edited_report_is_kept(tmp_path):
    report = tmp_path / "reports/strict_calls.md"
    lab(tmp_path, 2)
    edit(report, "Write here.", "Zoë saw braces.")
    report.write_text(text(report), encoding="utf-8-sig", newline="\r\n")  # as Notepad saves it
    assert "Wrote reports/strict_calls.md" in lab(tmp_path, 2)[1]
    assert "Zoë saw braces." in text(report)

    edit(report, "Prepared texts", "My texts")
    assert "so it was kept" in lab(tmp_path, 2)[1]
    assert "My texts" in text(report)
    assert read_hand_in(report.with_suffix(".new.md")).untouched


def test_the_reference_never_replaces_a_students_hand_in(submit):
    folder = submit("mine")
    (folder / "src").rename(folder / "old")
    lab(folder, 1)
    assert read_hand_in(folder / "outputs/tool_schemas.json").label.solution == "student"


def test_a_models_text_stays_in_its_cell():
    row = table(["A"], [[code("a | b\n`<img src=x>`\x1b")]]).splitlines()[-1]
    assert row == "| `` a \\| b `<img src=x>`\\x1b `` |"


def test_choosing_exercises(tmp_path):
    assert _numbers(["1, 2", "5-7"]) == {1, 2, 5, 6, 7}
    for bad in ("", "two", "7-5"):
        with pytest.raises(ToollabError, match="Give numbers"):
            _numbers([bad])
    with pytest.raises(ToollabError, match="no exercise 8"):
        lab(tmp_path, 8)
