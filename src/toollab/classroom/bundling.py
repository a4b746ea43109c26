"""Writes a bundle: a folder from which toollab runs on a machine with only Python."""

import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from toollab.backends.local.catalogue import TUNING_MODEL
from toollab.backends.local.download import bundle_path
from toollab.checksums import SUMS, sha256, write_sums
from toollab.classroom.launching import say
from toollab.classroom.pulling import fetch, local_choice, pull
from toollab.classroom.unpacking import FORMAT, MANIFEST
from toollab.classroom.wheels import Target, download_wheels, own_wheel
from toollab.errors import ToollabError
from toollab.paths import shipped

LARGEST_FILE = 2**32 - 1  # FAT32
_README = """\
toollab, ready to run with no network

It needs {machines}, and no admin rights.

On Windows, double-click start.bat. It makes a folder called toollab in your home folder, with
the lessons in it, and opens Jupyter there. On any system, from a folder of your own:

    python PATH/TO/start.py run "What is 120 USD in PKR?"
    python PATH/TO/start.py init
    python PATH/TO/start.py notebook
    python PATH/TO/start.py doctor
    python PATH/TO/start.py verify      (checks every file against SHA256SUMS)

The first start installs the libraries for your account, which takes a few minutes. The models
are read from this folder, so leave it plugged in, or copy the whole folder to the machine.

Models: {models}
"""
_LAUNCHER = r"""@echo off
setlocal
set "PYTHON=python"
for %%V in ({pythons}) do py -%%V -c "" >nul 2>&1 && set "PYTHON=py -%%V"
if not "%~1"=="" goto given
if not exist "%USERPROFILE%\toollab" mkdir "%USERPROFILE%\toollab"
cd /d "%USERPROFILE%\toollab"
%PYTHON% "%~dp0start.py" init && %PYTHON% "%~dp0start.py" notebook
if errorlevel 1 pause
exit /b
:given
%PYTHON% "%~dp0start.py" %*
"""

Files = dict[str, Path]  # by their place in the bundle


def write_bundle(folder: Path, models: list[str], machines: list[Target]) -> int:
    """Write the bundle, or bring an earlier one up to date, and give its size in bytes."""
    folder = folder.expanduser().resolve()
    models = list(dict.fromkeys(map(_portable_name, models)))
    try:
        earlier = _earlier_files(folder)
        files = _model_files(models) | _lessons()
        with TemporaryDirectory() as staging:
            wheel = own_wheel(Path(staging))
            for machine in machines:
                download_wheels(wheel, machine)
            files |= _inside(wheel.parent, "wheels")
            files |= _starters(wheel.parent, models, machines)
            sizes = {name: file.stat().st_size for name, file in sorted(files.items())}
            _check_room(folder, sizes, earlier)
            # Until the last line, the manifest says only which files are ours to replace.
            _write_manifest(folder, unfinished=sorted({*earlier, *sizes}))
            for name in earlier - files.keys():
                _remove(folder / name)
            say(f"Copying to {folder}.")
            for name, file in files.items():
                _copy(file, folder / name)
        write_sums(folder, [folder / name for name in files])
        described = {"models": models, "machines": list(map(str, machines)), "sizes": sizes}
        _write_manifest(folder, **described, checksum=sha256(folder / SUMS))
    except OSError as error:
        raise ToollabError(
            f"The bundle could not be written to {folder}: {error.strerror or error}. Check that "
            "the drive has room and is not read-only, then run the same command again."
        ) from error
    return sum(sizes.values())


def _portable_name(name: str) -> str:
    choice = local_choice(name)
    adapter = choice.weights.adapter
    if Path(choice.weights.base).is_dir() or (adapter and shipped("models") not in adapter.parents):
        raise ToollabError(
            f"{name} is a folder of this machine, which others would not find by that name. "
            "Bundle local, local:small, local:base or hf:ORG/NAME."
        )
    return choice.name


def _earlier_files(folder: Path) -> set[str]:
    """What an earlier run put there. Nothing else is ever replaced or removed."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        names = manifest.get("unfinished") or manifest["sizes"]
        return {name for name in names if folder in (folder / name).resolve().parents}
    except (FileNotFoundError, ValueError, KeyError, AttributeError):
        folder.mkdir(parents=True, exist_ok=True)
    of_the_system = ("System Volume Information", "$RECYCLE.BIN", "lost+found")
    if any(path.name not in of_the_system for path in folder.glob("[!.]*")):
        raise ToollabError(
            f"{folder} holds other files. Name a new folder, such as {folder / 'toollab'}."
        )
    return set()


def _model_files(models: list[str]) -> Files:
    files: Files = {}
    for name in models:
        weights, ready = local_choice(name).weights, pull(name)
        is_converted = (ready / SUMS).is_file()
        if is_converted:
            files |= _inside(ready, f"converted/{ready.name}")
        if name == TUNING_MODEL or not is_converted:  # training reads the original weights
            files |= _inside(fetch(weights), "/".join(bundle_path(weights)))
    return files


def _lessons() -> Files:
    """To read. Students get copies to work in from `init`."""
    return {f"lessons/{file.name}": file for file in shipped("labs").glob("*.ipynb")}


def _inside(source: Path, place: str) -> Files:
    return {f"{place}/{file.name}": file for file in source.glob("[!.]*") if file.is_file()}


def _starters(staging: Path, models: list[str], machines: list[Target]) -> Files:
    pythons = " ".join(sorted({machine.python for machine in machines}))
    texts = {
        "README.txt": _README.format(
            machines=" or ".join(map(str, machines)), models=", ".join(models)
        ),
        "start.bat": _LAUNCHER.format(pythons=pythons),
    }
    for name, text in texts.items():
        (staging / name).write_text(text, encoding="utf-8", newline="\r\n")
    script = Path(__file__).with_name("bundle_start.py")
    return {"start.py": script} | {name: staging / name for name in texts}


def _check_room(folder: Path, sizes: dict[str, int], earlier: set[str]) -> None:
    for name, size in sizes.items():
        if size > LARGEST_FILE:
            raise ToollabError(
                f"{name} is over 4 GB, which a FAT32 stick cannot hold. Bundle another model."
            )
    freed = sum((folder / name).stat().st_size for name in earlier if (folder / name).is_file())
    needed, free = sum(sizes.values()), shutil.disk_usage(folder).free + freed
    if free < needed:
        raise ToollabError(
            f"Too little disk space: the bundle needs {needed / 1e9:.1f} GB and {folder} has "
            f"{free / 1e9:.1f} GB free. Use a larger drive, or fewer models or platforms."
        )


def _copy(source: Path, target: Path) -> None:
    """A stick is slow to write, so a file that is there already stays."""
    checksum = sha256(source)
    if target.is_file() and sha256(target) == checksum:
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)  # without its permissions: every account must read it
    if sha256(target) != checksum:
        raise OSError(f"{target.name} reads back differently")


def _remove(file: Path) -> None:
    file.unlink(missing_ok=True)
    if file.parent.is_dir() and not any(file.parent.iterdir()):
        file.parent.rmdir()


def _write_manifest(folder: Path, **fields: object) -> None:
    manifest = json.dumps({"format": FORMAT, **fields}, indent=1)
    (folder / MANIFEST).write_text(manifest, encoding="utf-8")
