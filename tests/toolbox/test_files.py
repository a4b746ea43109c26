import sys

import pytest
from tool_calls import value

from toollab.toolbox import BadTools, ToolHint, as_source
from toollab.toolbox.files import functions_in

MINE = '''\
from __future__ import annotations
import functools
from dataclasses import dataclass
from os.path import join

from lab_helpers import FACTOR, helper

@dataclass
class Box:
    size: int

def logged(function):
    @functools.wraps(function)
    def wrapper(*args, **kwargs):
        return function(*args, **kwargs)
    return wrapper

@logged
def scale(box: Box) -> int:
    """Scale a box ✓."""
    return box.size * FACTOR

@functools.cache
def late() -> int:
    """Import when called."""
    import lab_helpers
    return lab_helpers.FACTOR

alias = scale
def _private(): ...
def main(): raise SystemExit

if __name__ == "__main__":
    main()
'''


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))


def project(folder, factor, name="mine.py", **how):
    folder.mkdir()
    (folder / "lab_helpers.py").write_text(f"FACTOR = {factor}\ndef helper(): ...")
    (folder / name).write_text(MINE, **{"encoding": "utf-8"} | how)
    return folder / name


@pytest.mark.parametrize("name", ["mine.py", "json.py", "my tools.PY"])
def test_a_file_offers_its_own_public_functions(tmp_path, name):
    file = project(tmp_path / "Zoë's lab", 2, name, encoding="utf-8-sig", newline="\r\n")
    source = as_source(str(file))
    described = [(tool.name, tool.description) for tool in source.list_tools()]
    assert described == [("scale", "Scale a box ✓."), ("late", "Import when called.")]
    assert (value(source, "scale", box={"size": 4}), value(source, "late")) == (8, 2)


def test_each_file_gets_its_own_siblings(tmp_path):
    sources = [as_source(project(tmp_path / str(factor), factor)) for factor in (2, 3)]
    assert [value(source, "scale", box={"size": 1}) for source in sources] == [2, 3]


def test_each_load_starts_afresh_and_all_chooses_the_tools(tmp_path):
    (tmp_path / "lab_store.py").write_text(
        'seen = []\ndef tick():\n "Tick."\n seen.append(1)\n return len(seen)'
    )
    file = tmp_path / "mine.py"
    file.write_text('from lab_store import tick\n__all__ = ["tick"]\ndef other(): ...')
    assert [value(file, "tick"), value(file, "tick")] == [1, 1]
    assert len(as_source(file).list_tools()) == 1


def test_a_function_that_has_lost_its_name_is_not_dropped_in_silence(tmp_path):
    (tmp_path / "mine.py").write_text('double = lambda n: 2 * n\ndef ping():\n "Ping."')
    with pytest.warns(ToolHint, match="double is not offered"):
        assert len(as_source(tmp_path / "mine.py").list_tools()) == 1


def test_files_and_functions_mix(tmp_path):
    def extra():
        """Extra."""

    source = as_source([project(tmp_path / "a", 2), extra])
    assert [tool.name for tool in source.list_tools()] == ["scale", "late", "extra"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b"x = 1\ndef broken(:\n", r"Syntax error in .*mine.py, line 2"),
        (b"x = 'caf\xe9'", "Syntax error in .*utf-8"),
        ("def f(): ...".encode("utf-16"), "UTF-8"),
        (b"", "has no tools"),
        (b"from os import getcwd\ndef _hidden(): ...", "has no tools"),
        (b"\nimport no_such_package", "line 2: ModuleNotFoundError.*Install"),
        (b"from . import x", "plain name"),
        (b"1 / 0", "line 1: ZeroDivisionError"),
        (b"raise SystemExit(2)", "SystemExit.*__main__"),
        (None, "no tools file at .*mine.py"),
    ],
)
def test_a_broken_file_gets_one_line(tmp_path, text, words):
    if text is not None:
        (tmp_path / "mine.py").write_bytes(text)
    with pytest.raises(BadTools, match=words) as raised:
        as_source(tmp_path / "mine.py")
    assert "\n" not in str(raised.value)


def test_loading_never_shifts_a_path_that_another_thread_is_searching(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    (tmp_path / "mine.py").write_text(
        "import sys\nSEEN, THEN = sys.path, list(sys.path)\n"
        "def is_unchanged() -> bool:\n    'Say so.'\n    return SEEN == THEN\n"
    )
    (is_unchanged,) = functions_in(tmp_path / "mine.py")
    assert is_unchanged()
