"""Bundles with a tiny model, and a toollab with no dependencies that tells how it was started."""

import ensurepip
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from classroom_helpers import flip_a_byte, toollab
from hub_stand_in import MODEL, REPO, go_offline

import toollab as package
from toollab.backends.local.catalogue import Weights, choose
from toollab.backends.local.download import base_folder
from toollab.backends.local.loading import load_network, prepare
from toollab.checksums import damaged_files
from toollab.classroom import bundling, launching, unpacking, wheels
from toollab.classroom.launching import with_model
from toollab.errors import ToollabError

STICK = Path("clé USB")
FOR_STARTING = ["__init__", "errors", "checksums"]
FOR_STARTING += ["classroom/__init__", "classroom/launching", "classroom/unpacking"]
TELL = "import json, os, sys; print(json.dumps([sys.argv[1:], os.environ['TOOLLAB_BUNDLE']]))"
PIP = next(Path(ensurepip.__file__).parent.glob("_bundled/pip-*.whl"), None)


def small_wheel(folder):
    wheel = folder / "toollab-0-py3-none-any.whl"
    metadata = "Metadata-Version: 2.1\nName: toollab\nVersion: 0\nRequires-Dist: torch==2.13.0; "
    with ZipFile(wheel, "w") as archive:
        for name in FOR_STARTING:
            archive.write(Path(package.__file__).parent / f"{name}.py", f"toollab/{name}.py")
        archive.writestr("toollab/__main__.py", TELL)
        archive.writestr("toollab-0.dist-info/METADATA", metadata + "python_version < '3'\n")
        archive.writestr("toollab-0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr("toollab-0.dist-info/RECORD", "")
    return wheel


@pytest.fixture
def bundle(hub, monkeypatch):
    def download(wheel, target):
        if PIP:
            shutil.copy(PIP, wheel.parent)
        (wheel.parent / f"for-{target.python}.txt").write_text("wheels")

    monkeypatch.setattr(bundling, "own_wheel", small_wheel)
    monkeypatch.setattr(bundling, "download_wheels", download)
    monkeypatch.setattr(wheels, "find_spec", lambda name: True)
    return lambda *arguments: toollab("bundle", STICK, "--model", MODEL, *arguments)


def start(*arguments):
    command = [sys.executable, "-S", STICK / "start.py", *arguments]
    variables = os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=variables)


def everything_in(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.skipif(not PIP, reason="this Python carries no wheel of pip")
def test_start_installs_once_survives_a_move_and_never_writes_to_the_bundle(bundle):
    bundle()
    before = everything_in(STICK)
    first = start("run", "Hi")
    assert json.loads(first.stdout) == [["run", "--model", MODEL, "Hi"], str(STICK.resolve())]
    assert "This happens once" in first.stderr
    assert everything_in(STICK) == before
    moved = STICK.rename("another drive")
    again = subprocess.run([sys.executable, moved / "start.py", "init"], capture_output=True)
    assert (json.loads(again.stdout)[0], again.stderr) == (["init"], b"")


def test_the_bundled_models_load_with_empty_caches_and_no_network(bundle, monkeypatch):
    monkeypatch.setattr(bundling, "TUNING_MODEL", MODEL)
    bundle()
    for cache in ("hf", "cache"):
        shutil.rmtree(cache)
    go_offline(monkeypatch)
    monkeypatch.setenv("TOOLLAB_BUNDLE", str(STICK))
    prepare(choose(MODEL))
    load_network(choose(MODEL))
    assert STICK in base_folder(Weights(REPO)).parents  # for training
    assert "is ready" in toollab("pull", MODEL).stdout
    assert not Path("cache").exists()


def test_damage_is_named_before_anything_is_installed_and_bundling_again_mends_it(bundle):
    bundle()
    assert start("verify").returncode == 0
    weights = next(STICK.glob("converted/*/ends.safetensors"))
    flip_a_byte(weights)
    for arguments in (["verify"], ["run", "Hi"]):
        assert "unfinished or damaged: converted/tiny-chat" in start(*arguments).stderr
    (STICK / "start.bat").unlink()
    assert "damaged: start.bat" in start("run", "Hi").stderr
    untouched = weights.with_name("block-0.safetensors")
    written = untouched.stat().st_mtime_ns
    bundle()
    assert damaged_files(STICK) == []
    assert untouched.stat().st_mtime_ns == written
    next(STICK.glob("wheels/toollab*")).write_bytes(b"cut short")
    assert "damaged: toollab's wheel" in start().stderr


def test_an_interrupted_bundle_does_not_start_and_is_finished_next_time(bundle, monkeypatch):
    def interrupt(folder, files):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(ToollabError, match="No space left"):
        patch.setattr(bundling, "write_sums", interrupt)
        bundle()
    assert "unfinished" in start().stderr
    bundle()
    assert start("verify").returncode == 0


def test_a_bundle_for_another_machine_says_so_and_an_update_removes_only_its_own(bundle):
    other = "macos" if sys.platform == "win32" else "windows"
    bundle("--platform", other.title(), "--python", "3.12.4", "--python", "3.13")
    assert f"is for {other} with Python 3.12 or {other} with Python 3.13, and" in start().stderr
    assert b"in (3.12 3.13) do" in (STICK / "start.bat").read_bytes().split(b"\r\n")[3]
    (STICK / "wheels" / "mine.txt").write_text("the teacher's")
    bundle("--python", "3.11")
    assert sorted(path.name for path in STICK.glob("wheels/*.txt")) == ["for-3.11.txt", "mine.txt"]


def test_what_cannot_work_is_refused_with_nothing_written(bundle, monkeypatch):
    def refused(message, *arguments):
        before = everything_in(STICK)
        with pytest.raises(ToollabError, match=message):
            bundle(*arguments)
        assert everything_in(STICK) == before

    refused("--platform cannot be 'amiga'", "--platform", "amiga")
    refused("--python cannot be '3.9'", "--python", "3.9")
    refused("is a folder of this machine", "--model", "hf:.")
    with monkeypatch.context() as patch:
        patch.setattr(bundling, "LARGEST_FILE", 50_000)
        refused("FAT32")
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    refused("Too little disk space: the bundle")
    (STICK / "README.txt").write_text("the teacher's")
    refused("holds other files")


def test_a_stored_manifest_of_format_1_is_read(tmp_path):
    stored = {"format": 1, "models": ["local"], "machines": ["linux with Python 3.0"], "sizes": {}}
    (tmp_path / "bundle.json").write_text(json.dumps(stored | {"checksum": "0" * 64}))
    with pytest.raises(SystemExit, match="This bundle is for linux with Python 3.0"):
        unpacking.main(tmp_path, [])


@pytest.mark.parametrize(
    "arguments", [["run", "Hi", "--model", "x"], ["chat", "--model=x"], ["init"], ["--help"]]
)
def test_the_bundles_model_is_only_a_default(arguments):
    assert with_model(arguments, "local:small") == arguments


@pytest.mark.skipif(not PIP or not shutil.which("unshare"), reason="needs Linux and pip's wheel")
def test_start_works_from_a_read_only_stick_with_an_empty_home_and_no_network(bundle):
    if subprocess.run(["unshare", "-rnm", "true"], capture_output=True).returncode:
        pytest.skip("this system allows no namespaces")
    bundle()
    home = Path("home").resolve()
    home.mkdir()
    script = 'mount --bind -o ro "$1" "$1" && cd "$1" && "$2" start.py init'
    done = subprocess.run(
        ["unshare", "-rnm", "sh", "-c", script, "sh", STICK.resolve(), sys.executable],
        env={"HOME": str(home), "PATH": os.environ["PATH"], "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert json.loads(done.stdout)[0] == ["init"]
    assert f"toollab works in {home / 'toollab'}" in done.stderr


def test_a_model_alone_starts_the_demonstration_with_it(monkeypatch):
    started = []
    monkeypatch.setattr(launching, "run_in", lambda venv, *arguments: started.append(arguments))
    launching.run_toollab(Path(), ["--model", "local:small"], "start.py")
    assert started == [("toollab", "run", launching.DEMONSTRATION, "--model", "local:small")]
