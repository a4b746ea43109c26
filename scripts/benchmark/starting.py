"""What a new process costs: its peak memory, and the wait for its first token."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from typing import Any

import psutil

from toollab.backends.local.catalogue import choose
from toollab.backends.local.converted import converted_folder

_QUESTION = "What is 12 times 34?"
# The least that any start must do.
_IMPORT_AND_READ = """
import pathlib, sys, torch, transformers
weights = [file.read_bytes() for file in pathlib.Path(sys.argv[1]).glob("*.safetensors")]
"""


def measure_start(model: str) -> dict[str, Any]:
    run = [sys.executable, "-m", "toollab", "run", _QUESTION, "--model", model, "--no-log"]
    with tempfile.TemporaryDirectory() as cache:  # empty, so that the weights are converted again
        peak = _peak_bytes(run, {"TOOLLAB_CACHE": cache})
    least = [sys.executable, "-c", _IMPORT_AND_READ, str(converted_folder(choose(model).weights))]
    pairs = [(_seconds([*run, "--max-tokens", "4"]), _seconds(least)) for _ in range(3)]
    ours, floor = map(min, zip(*pairs, strict=True))
    return {
        "peak_gb": round(peak / 1e9, 2),
        "seconds_to_first_token": round(ours, 1),
        "seconds_to_import_and_read": round(floor, 1),
        "ratio": round(ours / floor, 2),
    }


def _seconds(command: list[str]) -> float:
    began = time.perf_counter()
    _peak_bytes(command, {})
    return time.perf_counter() - began


def _peak_bytes(command: list[str], variables: dict[str, str]) -> int:
    peak = 0
    with subprocess.Popen(
        command, env=os.environ | variables, stdout=subprocess.DEVNULL
    ) as process:
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, psutil.Process(process.pid).memory_info().rss)
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak
