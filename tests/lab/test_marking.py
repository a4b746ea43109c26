"""`toollab mark`."""

import csv
import json
import shutil

import pytest
from part_a_helpers import edit, lab
from typer.testing import CliRunner

from toollab import ScriptedModel
from toollab.cli import app
from toollab.errors import ToollabError
from toollab.lab import handins
from toollab.lab.marking import mark_folder

RESULTS, REPORT = "outputs/single_step_results.json", "reports/tool_validation.md"


def not_passed(folder, **options):
    (marks,) = mark_folder(folder, **options)
    return {n: v for n, v in marks.verdicts.items() if v != "pass"}, " ".join(marks.reasons)


def test_a_class_gets_a_row_each_and_no_code_is_run(submit, tmp_path):
    trap = f"open({str(tmp_path / 'ran')!r}, 'w')"
    (submit("class/Zoë") / "src/agent.py").write_text(trap, encoding="utf-8")
    submit("class/copied/unzipped/lab")
    (tmp_path / "class/=1+1").mkdir()
    (tmp_path / "class/__MACOSX").mkdir()
    (tmp_path / "class/packed.zip").touch()
    assert "Zoë: 7 of 7" in CliRunner().invoke(app, ["mark", "class"]).output
    with (tmp_path / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    passed = {name: row["passed"] for name, row in rows.items()}
    assert passed == {"'=1+1": "0", "copied": "7", "packed": "0", "Zoë": "7"}
    assert rows["'=1+1"]["3 One step"] == "missing"
    assert rows["packed"]["reasons"] == "Unpack packed.zip first."
    assert "same hand-in as Zoë" in rows["copied"]["reasons"]
    assert "src/agent.py has changed" in rows["Zoë"]["reasons"]
    assert not (tmp_path / "ran").exists()


def test_earlier_marks_are_kept_and_one_student_sees_the_reasons(submit, tmp_path):
    (submit("lab") / REPORT).unlink()
    (tmp_path / "marks.csv").write_text("mine")
    assert f"4: There is no {REPORT}" in CliRunner().invoke(app, ["mark", "lab"]).output
    refused = CliRunner().invoke(app, ["mark", "lab", "--out", "marks.csv"])
    assert "exists already" in str(refused.exception)
    assert (tmp_path / "marks.csv").read_text() == "mine"
    assert len(list(tmp_path.glob("marks-*.csv"))) == 1


def test_files_as_other_editors_save_them_get_the_same_marks(submit):
    folder = submit("lab")
    results = json.loads((folder / RESULTS).read_text(encoding="utf-8"))
    (folder / RESULTS).write_text(json.dumps(results, sort_keys=True))
    edit(folder / REPORT, "Write here.", "My notes.")
    for file in folder.glob("*/*.*"):
        if file.is_file():
            file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    (folder / "outputs").rename(folder / "Outputs")
    assert not_passed(folder) == ({}, "")


@pytest.mark.parametrize(
    ("file", "old", "new", "verdicts", "reason"),
    [
        (RESULTS, "33,600 PKR", "5 PKR", {3: "fail"}, "usd-to-pkr: The answer lacks 33600"),
        (RESULTS, '"results"', "results", {3: "review"}, "not valid JSON"),
        (RESULTS, '"calls"', '"x"', {3: "review"}, "cannot be read"),
        (RESULTS, '"format_version": 1', '"format_version": 2', {3: "review"}, "the label"),
        (REPORT, "| 400 |", "| 422 |", {4: "review"}, "was edited"),
        (REPORT, "<!-- toollab", "<!--", {4: "review"}, "the label"),
        ("outputs/tool_schemas.json", '"from"', '"src"', {1: "fail"}, 'exactly "from"'),
        ("logs/agent_runs.jsonl", '"latency_ms"', '"ms"', {5: "fail"}, "has 0 runs"),
    ],
)
def test_a_changed_hand_in_is_judged_again(submit, file, old, new, verdicts, reason):
    folder = submit("lab")
    edit(folder / file, old, new)
    found, reasons = not_passed(folder)
    assert found == verdicts and reason in reasons


def test_the_reference_solutions_hand_in_earns_nothing(submit, tmp_path):
    lab(tmp_path / "elsewhere", 1)
    folder = submit("lab")
    shutil.copy(tmp_path / "elsewhere/outputs/tool_schemas.json", folder / "outputs")
    found, reasons = not_passed(folder)
    assert found == {1: "fail"} and "reference solution" in reasons


def test_tasks_are_the_teachers_and_not_the_students(submit):
    folder = submit("lab")
    easy = [{"input": "Hello?", "expected_keywords": ["hi"]}]
    (folder / "data/tool_tasks.json").write_text(json.dumps(easy))
    assert lab(folder, 3, model=ScriptedModel(["Hi."]))[0] == {3: True}
    found, reasons = not_passed(folder)
    assert found == {3: "fail"} and "It was not run" in reasons
    assert not_passed(folder, tasks=folder / "data") == ({}, "")


def test_what_cannot_be_marked_is_named(submit, tmp_path, monkeypatch):
    with pytest.raises(ToollabError, match="no folder"):
        mark_folder("nowhere")
    with pytest.raises(ToollabError, match="no submissions"):
        mark_folder(tmp_path)
    old = submit("class/twice/old")
    submit("class/twice/new")
    assert "work in both new and old" in not_passed("class")[1]
    with pytest.raises(ToollabError, match="Check --tasks"):
        mark_folder("class", tmp_path)
    monkeypatch.setattr(handins, "MAX_BYTES", 100)
    assert "is larger than" in not_passed(old)[1]
