"""Makes .venv and installs toollab in it, for start.py and test.py. Standard library only."""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import sys
import venv
from pathlib import Path

if not (3, 11) <= sys.version_info[:2] <= (3, 13):
    sys.exit(
        f"toollab needs Python 3.11, 3.12 or 3.13, and this is {sys.version.split()[0]}. "
        "Install one of those from python.org and run this script with it."
    )

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "src"))

import tomllib  # new in 3.11, so it comes after the check

from toollab.classroom.launching import TORCH_CPU_INDEX, python_in, run_in, run_toollab, say

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = python_in(VENV)
STAMP = VENV / "toollab-installed.json"

PYPROJECT = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
PROJECT = tomllib.loads(PYPROJECT)["project"]


def set_up(extras: set[str]) -> None:
    """Install toollab with these extras, once for each pyproject.toml and folder."""
    fingerprint = hashlib.sha256(f"{ROOT}\n{PYPROJECT}".encode()).hexdigest()
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        stamp = {"fingerprint": None, "extras": []}
    extras = (extras | set(stamp["extras"])) & PROJECT["optional-dependencies"].keys()
    if PYTHON.exists() and stamp == {"fingerprint": fingerprint, "extras": sorted(extras)}:
        return
    say(f"Installing toollab in {VENV}. The first time takes a few minutes and about 1.5 GB.")
    try:
        STAMP.unlink(missing_ok=True)
        _make_venv()
        _install_cpu_torch()
        _install("--editable", f".[{','.join(sorted(extras))}]" if extras else ".")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to go on.")
    stamp = {"fingerprint": fingerprint, "extras": sorted(extras)}
    STAMP.write_text(json.dumps(stamp), encoding="utf-8")


def start(arguments: list[str]) -> int:
    return run_toollab(VENV, arguments, "python scripts/start.py")


def run_tests(arguments: list[str]) -> int:
    return run_in(VENV, "pytest", *arguments, folder=ROOT)


def _make_venv() -> None:
    if PYTHON.exists() and _pip("--version", quiet=True):
        return
    try:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(
            f"Could not make {VENV}: {error}\nCheck that you can write there. On Debian and "
            "Ubuntu, also run: sudo apt install python3-venv"
        )


def _install_cpu_torch() -> None:
    """On Linux the usual torch brings gigabytes of CUDA. Elsewhere it is a CPU build already."""
    if sys.platform == "linux":
        pin = next(need for need in PROJECT["dependencies"] if need.startswith("torch=="))
        say("Installing the CPU build of torch.")
        if not _pip("install", "--no-deps", f"{pin}+cpu", quiet=True):
            _install("--no-deps", f"{pin}+cpu", "--index-url", TORCH_CPU_INDEX)


def _install(*arguments: str) -> None:
    if not _pip("install", *arguments):
        sys.exit(
            "The installation failed, for the reason above. Check the network and the free disk "
            "space, then run the same command again."
        )


def _pip(*arguments: str, quiet: bool = False) -> bool:
    command = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", *arguments]
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output).returncode == 0
