"""The set-up scripts, on a copy of the project, with pip's work recorded rather than done."""

import importlib.util
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    """Runs the set-up afresh, as a new start would, and gives what it asked pip to install."""
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)

    def run(*extras, works=lambda arguments: True):
        spec = importlib.util.spec_from_file_location("bootstrap", "scripts/bootstrap.py")
        bootstrap = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(bootstrap)
        bootstrap.PYTHON.parent.mkdir(parents=True, exist_ok=True)
        bootstrap.PYTHON.touch()
        installs = []

        def pip(command, *arguments, quiet=False):
            if command == "install":
                installs.append(" ".join(arguments))
            return works(arguments)

        monkeypatch.setattr(bootstrap, "_pip", pip)
        bootstrap.set_up(set(extras))
        return installs

    return run


def test_a_second_start_installs_nothing_unless_the_project_changed(set_up):
    assert set_up("run")[-1] == "--editable ."
    assert set_up("chat") == []
    assert set_up("dev")[-1] == "--editable .[dev]"
    assert set_up() == []
    with Path("pyproject.toml").open("a", encoding="utf-8") as file:
        file.write("# changed\n")
    assert set_up()[-1] == "--editable .[dev]"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a CUDA build by default")
def test_torchs_own_index_is_used_only_if_pip_knows_no_cpu_build(set_up):
    own, fallback, _ = set_up(
        works=lambda given: "--no-deps" not in given or "--index-url" in given
    )
    assert own.endswith("+cpu")
    assert fallback == f"{own} --index-url https://download.pytorch.org/whl/cpu"


def test_a_failed_installation_is_tried_again(set_up):
    with pytest.raises(SystemExit, match="The installation failed"):
        set_up(works=lambda arguments: "--editable" not in arguments)
    assert set_up()[-1] == "--editable ."


def test_the_scripts_need_only_the_standard_library_and_name_a_wrong_python():
    def python(code):
        command = [sys.executable, "-S", "-B", "-c", code]
        return subprocess.run(command, cwd=ROOT / "scripts", capture_output=True, text=True)

    assert python("import start, test").returncode == 0
    assert "needs Python 3.11" in python("import sys; sys.version_info = 3, 9; import start").stderr
