"""What a bundle's start.py does: check the bundle, install it for this account, run toollab.

It is imported straight from the bundle's wheel, so it uses only the standard library.
"""

import json
import os
import platform
import shutil
import sqlite3
import subprocess
import sys
import venv
from contextlib import closing
from pathlib import Path
from typing import Any

from toollab.checksums import damaged_files, sha256
from toollab.classroom.launching import can_write_here, python_in, run_toollab, say

FORMAT = 1
MANIFEST = "bundle.json"
EXTRAS = "notebook,mcp"
_INSTALLED_GB = 2.5


def this_platform() -> str:
    system, machine = platform.system().lower(), platform.machine().lower()
    known = {
        ("windows", "amd64"): "windows",
        ("darwin", "arm64"): "macos",
        ("linux", "x86_64"): "linux",
        ("linux", "aarch64"): "linux-arm",
    }
    return known.get((system, machine), f"{system}-{machine}")


def main(bundle: Path, arguments: list[str]) -> int:
    manifest = _read_manifest(bundle)
    if arguments == ["verify"]:
        _refuse_damage(bundle, damaged_files(bundle))
        say("Every file matches its checksum.")
        return 0
    _check_machine(manifest)
    _refuse_damage(bundle, _wrong_sizes(bundle, manifest["sizes"]))
    # The bundle's drive letter may change from day to day, so it has no part in this name.
    name = f"env-{sha256(bundle / MANIFEST)[:8]}-{sys.version_info[1]}"
    environment = _own_folder() / name
    # With these, a notebook's `pip install` ends at once and does not wait for a network.
    os.environ.update(PIP_NO_INDEX="1", PIP_FIND_LINKS=(bundle / "wheels").as_uri())
    os.environ.update(PIP_DISABLE_PIP_VERSION_CHECK="1", TOOLLAB_BUNDLE=str(bundle))
    os.environ.setdefault("TOOLLAB_DEVICE", "cpu")  # a GPU would need the unconverted weights
    try:
        _install_once(bundle, environment)
        _go_somewhere_writable()
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again.")
    except (OSError, sqlite3.Error) as error:
        sys.exit(f"Could not set up: {error}\nSet TOOLLAB_CACHE to a folder that you can write to.")
    start = f'python "{bundle / "start.py"}"'
    return run_toollab(environment, arguments, start, manifest["models"][0])


def _read_manifest(bundle: Path) -> Any:
    try:
        manifest = json.loads((bundle / MANIFEST).read_bytes())
    except (OSError, ValueError):
        manifest = {}
    if "sizes" not in manifest:
        sys.exit(f"The bundle is unfinished or damaged: {MANIFEST}. Copy or make it again.")
    if manifest.get("format") != FORMAT:
        sys.exit("The bundle mixes two versions of toollab. Copy it again, into an empty folder.")
    return manifest


def _check_machine(manifest: Any) -> None:
    here = f"{this_platform()} with Python {sys.version_info[0]}.{sys.version_info[1]}"
    if sys.maxsize < 2**32:
        here += " (32-bit)"
    if here not in manifest["machines"]:
        sys.exit(
            f"This bundle is for {' or '.join(manifest['machines'])}, and this is {here}. "
            "Start it with that Python, or make a bundle with --platform and --python."
        )


def _wrong_sizes(bundle: Path, sizes: dict[str, int]) -> list[str]:
    """Finds a copy that was cut short, at no cost. Checksums take minutes on a slow stick."""
    return [
        name
        for name, size in sizes.items()
        if not (bundle / name).is_file() or (bundle / name).stat().st_size != size
    ]


def _refuse_damage(bundle: Path, damaged: list[str]) -> None:
    if damaged:
        more = f" and {len(damaged) - 3} more" if len(damaged) > 3 else ""
        sys.exit(
            f"The bundle is unfinished or damaged: {', '.join(damaged[:3])}{more}. "
            f"Copy it to {bundle} again."
        )


def _own_folder() -> Path:
    """Where this account keeps caches. platformdirs, which knows, is not installed yet."""
    if chosen := os.environ.get("TOOLLAB_CACHE"):
        return Path(chosen).absolute()
    if os.name == "nt":
        return Path(os.environ.get("LOCALAPPDATA") or Path.home() / "AppData/Local", "toollab")
    if this_platform() == "macos":
        return Path.home() / "Library/Caches/toollab"
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "toollab")


def _install_once(bundle: Path, environment: Path) -> None:
    done = environment / "installed"
    if done.exists() and python_in(environment).exists():
        return
    environment.parent.mkdir(parents=True, exist_ok=True)
    # A second double-click waits here. Of the standard library's locks, only SQLite's is portable.
    with closing(sqlite3.connect(f"{environment}.lock", timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not (done.exists() and python_in(environment).exists()):
            _install(bundle, environment)
            done.touch()


def _install(bundle: Path, environment: Path) -> None:
    shutil.rmtree(environment, ignore_errors=True)  # what an interrupted start left
    if (free := shutil.disk_usage(environment.parent).free / 1e9) < _INSTALLED_GB:
        sys.exit(
            f"Too little disk space: toollab needs {_INSTALLED_GB} GB and {environment.parent} has "
            f"{free:.1f} GB free. Free some, or set TOOLLAB_CACHE to a folder on another disk."
        )
    say(f"Checking the bundle and installing toollab in {environment}. This happens once.")
    _refuse_damage(bundle, damaged_files(bundle))
    # pip comes from the bundle: on Debian, Python's own copy is a package that needs admin rights.
    venv.create(environment, symlinks=os.name != "nt")
    pip, toollab = (max((bundle / "wheels").glob(f"{name}-*.whl")) for name in ("pip", "toollab"))
    command = [str(python_in(environment)), "-P", "-m", "pip", "--isolated", "install", "--quiet"]
    command += ["--no-index", "--find-links", pip.parent.as_uri(), "--ignore-installed"]
    command += ["--no-compile", "--no-warn-script-location", "--disable-pip-version-check"]
    variables = os.environ | {"PYTHONPATH": str(pip), "PIP_CONFIG_FILE": os.devnull}
    installed = subprocess.run(
        [*command, f"{toollab}[{EXTRAS}]", str(pip)], env=variables, stdout=sys.stderr
    )
    if installed.returncode:
        sys.exit("The installation failed, for the reason above. Run the same command again.")


def _go_somewhere_writable() -> None:
    """Runs write logs and state into the current folder, which may be the read-only stick."""
    if not can_write_here():
        workspace = Path.home() / "toollab"
        workspace.mkdir(exist_ok=True)
        say(f"{Path.cwd()} cannot be written to, so toollab works in {workspace}.")
        os.chdir(workspace)
