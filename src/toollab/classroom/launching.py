"""Runs toollab in a virtual environment, for a checkout's start.py and a bundle's.

Both import this before anything is installed, so it uses only the standard library.
"""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

TORCH_CPU_INDEX = "https://download.pytorch.org/whl/cpu"
DEMONSTRATION = (
    "A hotel in Tokyo costs 18000 JPY a night. Convert that to USD, "
    "then work out what 4 nights cost in USD."
)
_NEXT_STEPS = """
Now try your own:
  {start} chat
  {start} run "your question" --tools your_functions.py"""
_TAKE_A_MODEL = ("run", "chat", "serve", "eval", "lab", "notebook", "doctor")


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run_toollab(venv: Path, arguments: Sequence[str], start: str, model: str = "local") -> int:
    """Run `toollab ARGUMENTS`, or with no command a demonstration. `start` is what was typed."""
    is_demonstration = not arguments or arguments[0].startswith("--model")
    command = ["run", DEMONSTRATION, *arguments] if is_demonstration else arguments
    status = run_in(venv, "toollab", *with_model(command, model))
    if status == 0 and is_demonstration:
        say(_NEXT_STEPS.format(start=start))
    return status


def with_model(arguments: Sequence[str], model: str) -> list[str]:
    """Name the model, unless it is the commands' own default or the user named one."""
    command, *rest = arguments
    is_named = any(argument.partition("=")[0] == "--model" for argument in rest)
    if model == "local" or is_named or command not in _TAKE_A_MODEL:
        return list(arguments)
    return [command, "--model", model, *rest]


def run_in(venv: Path, *arguments: str, folder: Path | None = None) -> int:
    """Run `python -m ...` in the environment and give its exit status."""
    python = python_in(venv)
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", "")])
    return run_module(python, *arguments, folder=folder)


def run_module(python: Path, *arguments: str, folder: Path | None = None) -> int:
    # -P keeps a student's own json.py or random.py from replacing the library of that name.
    with subprocess.Popen([str(python), "-P", "-m", *arguments], cwd=folder) as child:
        while True:
            try:
                return child.wait()
            except KeyboardInterrupt:
                continue  # the terminal sent it to the child too, which decides what it means


def can_write_here() -> bool:
    """By trying, since on Windows os.access says yes to any folder."""
    probe = Path(f".toollab-{os.getpid()}")
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)  # stdout is kept for `toollab run --json`
