"""toollab installed from its wheel, away from the checkout, beside this environment's libraries."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from toollab import ScriptedModel, ToolCall
from toollab.server.app import create_app
from toollab.server.background import serving
from toollab.server.models import EnabledModels

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("dist"))
    return Path(next(WheelBuilder(str(ROOT)).build(directory=folder, versions=["standard"])))


@pytest.fixture(scope="module")
def python(wheel):
    site = wheel.parent / "site"
    install = ["pip", "install", "--no-deps", "--no-index", "--no-compile", "--target", site, wheel]
    subprocess.run([sys.executable, "-m", *install], check=True, capture_output=True)

    def run(*arguments, **variables):
        variables = os.environ | {"PYTHONPATH": str(site)} | variables
        done = subprocess.run([sys.executable, *arguments], env=variables, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    return run


def contents(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if "RECORD" not in name}


@pytest.mark.parametrize("folder", ["models", "tools", "data", "labs"])
def test_the_wheel_carries_the_top_level_folders(wheel, folder):
    if not (ROOT / ".git").exists():
        pytest.skip("only git knows which files belong")
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", folder]
    ours = subprocess.check_output(listing, cwd=ROOT).decode().split("\0")[:-1]
    carried = [name.removeprefix("toollab/shipped/") for name in contents(wheel)]
    assert {name for name in carried if name.startswith(f"{folder}/")} == set(ours)


def test_a_key_or_a_log_left_in_the_checkout_stays_out_of_the_wheel(tmp_path):
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, tmp_path)
    for name in ("labs/.env", "labs/logs/runs.jsonl", "labs/one.ipynb", "src/toollab/__init__.py"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    built = next(WheelBuilder(str(tmp_path)).build(directory=str(tmp_path), versions=["standard"]))
    carried = [name for name in contents(built) if "dist-info" not in name]
    assert sorted(carried) == ["toollab/__init__.py", "toollab/shipped/labs/one.ipynb"]


def test_run_answers_with_the_wheels_own_tools(python):
    assert str(ROOT).encode() not in python("-c", "import toollab; print(toollab.__file__)")
    model = ScriptedModel([ToolCall(name="search_faq", arguments={"query": "refund"}), "Found."])
    with serving(create_app([], models=EnabledModels({"local": model}))) as url:
        run = json.loads(python("-m", "toollab", "run", "Refunds?", "--json", TOOLLAB_SERVER=url))
    assert (run["answer"], run["calls"][0]["error"]) == ("Found.", None)
    assert "refund" in str(run["calls"][0]["result"]).lower()


def test_lab_finds_the_wheels_reference_solution(python):
    with serving(create_app([], models=EnabledModels({"local": ScriptedModel([])}))) as url:
        output = python("-m", "toollab", "lab", "--only", "1", TOOLLAB_SERVER=url)
    assert b"1 of 1 exercises pass" in output


def test_an_installed_toollab_can_make_its_wheel_again_for_a_bundle(wheel, python):
    python("-c", "from toollab.classroom.wheels import *; own_wheel(Path())")
    assert contents(Path(wheel.name)) == contents(wheel)
