"""Gathers the wheels of toollab and all that it needs, for this kind of machine or another."""

import os
import platform
import subprocess
import sys
from dataclasses import dataclass
from importlib.metadata import distribution, distributions
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from toollab.classroom.launching import TORCH_CPU_INDEX, say
from toollab.classroom.unpacking import EXTRAS, this_platform
from toollab.errors import ToollabError, how_to_install
from toollab.paths import shipped

PYTHONS = ("3.11", "3.12", "3.13")
_MACOS = 14  # the oldest that torch runs on
# Up to glibc 2.31, the oldest that llguidance runs on.
_GLIBC = ["manylinux2014", "manylinux2010", *(f"manylinux_2_{minor}" for minor in range(5, 32))]
# What uv calls each platform, and the tags of the wheels that run on it.
PLATFORMS = {
    "windows": ("x86_64-pc-windows-msvc", ["win_amd64"]),
    "macos": ("aarch64-apple-darwin", [f"macosx_{_MACOS}_0_arm64"]),
    "linux": ("x86_64-manylinux_2_31", [f"{glibc}_x86_64" for glibc in _GLIBC]),
    "linux-arm": ("aarch64-manylinux_2_31", [f"{glibc}_aarch64" for glibc in _GLIBC]),
}


@dataclass(frozen=True)
class Target:
    platform: str
    python: str

    def __str__(self) -> str:
        return f"{self.platform} with Python {self.python}"


def this_machine() -> Target:
    return Target(this_platform(), ".".join(platform.python_version_tuple()[:2]))


def targets(platforms: list[str], pythons: list[str]) -> list[Target]:
    """Every pairing of the two. What is not given is this machine's."""
    here = this_machine()
    platforms = [name.strip().lower() for name in platforms or [here.platform]]
    pythons = [".".join(name.strip().split(".")[:2]) for name in pythons or [here.python]]
    for option, given, known in ("platform", platforms, PLATFORMS), ("python", pythons, PYTHONS):
        if unknown := set(given) - set(known):
            raise ToollabError(f"--{option} cannot be {min(unknown)!r}. Use {', '.join(known)}.")
    chosen = list(dict.fromkeys(Target(name, python) for name in platforms for python in pythons))
    if chosen != [here] and not find_spec("uv"):
        raise ToollabError(f"A bundle for another kind of machine needs uv. {how_to_install('uv')}")
    return chosen


def own_wheel(folder: Path) -> Path:
    """A wheel of the toollab that is running, written into an empty folder."""
    checkout = shipped("models").parent
    if (checkout / "pyproject.toml").is_file():
        _need("pip", "wheel", "--no-deps", "--wheel-dir", str(folder), str(checkout))
        return next(folder.glob("toollab-*.whl"))
    installed = distribution("toollab")
    info = f"toollab-{installed.version}.dist-info"
    wheel = folder / f"toollab-{installed.version}-py3-none-any.whl"
    by_installer = ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json")
    files = [
        file
        for file in installed.files or []
        if file.parts[0] == "toollab" or (file.parts[0] == info and file.name not in by_installer)
    ]
    with ZipFile(wheel, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        record = ""
        for file in files:
            if file.hash and file.suffix != ".pyc":
                archive.write(file.locate(), file.as_posix())
                record += f"{file.as_posix()},{file.hash.mode}={file.hash.value},{file.size}\n"
        archive.writestr(f"{info}/RECORD", f"{record}{info}/RECORD,,\n")
    return wheel


def download_wheels(wheel: Path, target: Target) -> None:
    """Put beside toollab's wheel all that it needs on the target, and pip to install it."""
    say(f"Gathering the wheels for {target}.")
    folder = str(wheel.parent)
    tags = [f"--platform={tag}" for tag in PLATFORMS[target.platform][1]]
    download = ["pip", "download", "--only-binary=:all:", "--dest", folder, *tags]
    download += ["--python-version", target.python, "--find-links", folder]
    needs = [f"{wheel}[{EXTRAS}]", "pip"]
    if target.platform.startswith("linux"):  # there, the usual torch brings gigabytes of CUDA
        (ours,) = distributions(name="toollab", path=[str(wheel)])
        torch = next(need for need in ours.requires or [] if need.startswith("torch==")) + "+cpu"
        needs.append(torch)
        if _run(*download, "--no-deps", torch).returncode:
            _need(*download, "--no-deps", torch, "--index-url", TORCH_CPU_INDEX)
    if target == this_machine():
        _need(*download, *needs)
        return
    # pip would choose dependencies by this machine's system, and so leave out Windows' own.
    resolve = ["uv", "pip", "compile", "-", "--no-header", "--no-annotate", "--only-binary=:all:"]
    resolve += ["--python-platform", PLATFORMS[target.platform][0], "--find-links", folder]
    resolve += ["--python-version", target.python, "--no-emit-package", "toollab"]
    needs[0] = f"toollab[{EXTRAS}] @ {wheel.as_uri()}"
    pins = _need(*resolve, "--python", sys.executable, given="\n".join(needs))
    _need(*download, "--no-deps", *(line for line in pins.splitlines() if "==" in line))


def _need(*arguments: str, given: str = "") -> str:
    done = _run(*arguments, given=given)
    if done.returncode:
        raise ToollabError(
            f"The wheels could not be gathered. {arguments[0]} said:\n{done.stderr[-1500:].strip()}"
            "\nCheck the network and the free disk space, then run the same command again."
        )
    return done.stdout


def _run(*arguments: str, given: str = "") -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-P", "-X", "utf8", "-m", *arguments]
    variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": f"{_MACOS}.0"}  # uv assumes an older one
    return subprocess.run(
        command, input=given, env=variables, capture_output=True, encoding="utf-8", errors="replace"
    )
