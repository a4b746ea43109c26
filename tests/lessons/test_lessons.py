"""Every notebook, run in this process against a scripted model behind a real server."""

import io
import re
from contextlib import redirect_stdout

import nbformat
import pytest
from lesson_helpers import eager, model_server

from toollab import ToollabError
from toollab.lessons.checks import NOT_YET, PASSED, hint_for
from toollab.lessons.checks.hints import CHECKS
from toollab.lessons.solutions import model_of, read_lesson, tagged
from toollab.paths import shipped
from toollab.types import Message, Request

LESSONS = sorted(shipped("labs").glob("*.ipynb"))
each_lesson = pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)


@pytest.fixture(scope="module")
def url():
    with model_server(eager) as address:
        yield address


@pytest.fixture
def verdicts(url, monkeypatch):
    monkeypatch.setenv("TOOLLAB_SERVER", url)

    def play(notebook):
        names, printed = {"__name__": "__main__"}, []
        for cell in notebook.cells:
            if cell.cell_type == "code" and cell not in tagged(notebook, "trains"):
                with redirect_stdout(io.StringIO()) as output:
                    exec(cell.source, names)
                printed += [output.getvalue().strip()] * (cell in tagged(notebook, "check"))
        return printed

    return play


@each_lesson
def test_the_starter_runs_to_its_end_and_each_check_gives_a_hint(path, verdicts):
    printed = verdicts(read_lesson(path, solved=False, claims=False))
    assert len(printed) >= 2
    for verdict in printed:
        assert verdict.startswith(NOT_YET) and "Trying your work raised" not in verdict


@each_lesson
def test_each_check_passes_on_the_solution(path, verdicts):
    assert set(verdicts(read_lesson(path, claims=False))) == {PASSED}


@each_lesson
def test_a_lesson_has_all_its_parts(path):
    notebook = read_lesson(path, solved=False, claims=False)
    nbformat.validate(notebook)
    assert "**Goal:**" in notebook.cells[0].source and "**Time:**" in notebook.cells[0].source
    assert "## Talk about it" in notebook.cells[-1].source
    assert not any(cell.get("outputs") for cell in notebook.cells)
    code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
    assert code.count(f'"{model_of(notebook)}"') == 1  # so one line changes the model
    assert tagged(read_lesson(path), "claim")


def test_there_are_twelve_lessons_and_every_check_is_in_one():
    sources = [c.source for path in LESSONS for c in tagged(read_lesson(path), "check")]
    assert len(LESSONS) == 12
    assert sorted(re.match(r'check\("(\w+)"', source)[1] for source in sources) == sorted(CHECKS)


def endless_loop(question, model, tools, max_steps=4):
    history = [Message(role="user", text=question)]
    while (reply := model.generate(Request(messages=history))).calls:
        history.append(reply.message())
        history += [Message(role="tool", call=c, result=tools.call(c)) for c in reply.calls]
    return reply.text


def room_with_key_error(subject: str) -> str:
    """Get the room of a subject."""
    return {"art": "B12", "music": "C7"}[subject.lower()]


@pytest.mark.parametrize(
    ("exercise", "work", "hint"),
    [
        ("my_loop", endless_loop, "never stops"),
        ("get_room", room_with_key_error, "but it raised KeyError"),
        ("run_call", lambda call, tools: tools[call.name](*call.arguments.values()), "any order"),
        ("passes", lambda answer, words: all(w in answer for w in words), "Any one keyword"),
        ("three_bullets", {"type": "array", "minItems": 3}, "maxItems"),
        ("pick_modes", None, "raised AttributeError"),
    ],
)
def test_a_near_miss_gets_its_own_hint(exercise, work, hint):
    assert hint in hint_for(exercise, work)


def test_notes_that_name_a_missing_cell_are_refused(tmp_path):
    nbformat.write(nbformat.v4.new_notebook(), tmp_path / "mine.ipynb")
    (tmp_path / "teachers").mkdir()
    (tmp_path / "teachers" / "mine.md").write_text("```python after=gone\nassert True\n```\n")
    with pytest.raises(ToollabError, match="tag gone"):
        read_lesson(tmp_path / "mine.ipynb")
