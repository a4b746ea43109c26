"""What `toollab doctor` finds out about a machine without running a model."""

import os
import platform
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import Literal

import psutil
from transformers import AutoConfig

from toollab.backends.local.catalogue import LESSON_MODELS, Weights, choose
from toollab.backends.local.converted import is_converted
from toollab.backends.local.download import base_folder
from toollab.backends.local.hub_files import fetched_gb, repository_folder
from toollab.backends.local.kernels import kernel_name
from toollab.backends.local.network import is_llama_like
from toollab.classroom.launching import can_write_here
from toollab.classroom.pulling import is_fetched
from toollab.errors import ToollabError
from toollab.keys import TOKEN_PREFIX, find_keys
from toollab.paths import cache_folder
from toollab.server.background import listen

# A machine sold with 8 GB or 4 GB reports somewhat less, since its graphics take a share.
_LEAST_GB = {"local": 7.0, "local:small": 3.5}
_PORTS = {8000: "toollab serve", 8001: "the lab's tool server"}
_KERNELS = {"vnni": "VNNI, the quickest", "avx2": "AVX2", "portable": "portable, the slowest"}


@dataclass(frozen=True)
class Finding:
    topic: str
    status: Literal["ok", "note", "problem"]  # a class can start despite a note
    text: str


def suitable_model() -> str | None:
    total = psutil.virtual_memory().total / 1e9
    return next((name for name, least in _LEAST_GB.items() if total >= least), None)


def is_ready(name: str) -> bool:
    """Whether the model starts with no download and no conversion."""
    weights = choose(name).weights
    if is_converted(weights):
        return True
    try:  # other kinds of network run as they are
        config = is_fetched(weights) and AutoConfig.from_pretrained(base_folder(weights))
    except (OSError, ValueError):
        return False  # `toollab pull` mends the file, or says what is wrong with it
    return bool(config) and not is_llama_like(config)


def examine(model: str) -> Iterator[Finding]:
    yield Finding("Python", "ok", f"{platform.python_version()} at {sys.executable}")
    yield _memory()
    yield _disk(choose(model).weights)
    yield _processor()
    yield _models(model)
    yield _folder()
    yield _ports()
    yield _jupyter()
    yield _key()
    if os.environ.get("TOOLLAB_SERVER"):
        yield Finding("Server", "note", "TOOLLAB_SERVER is set, so local models run there.")


def _memory() -> Finding:
    memory = psutil.virtual_memory()
    text = f"{memory.total / 1e9:.1f} GB, of which {memory.available / 1e9:.1f} GB is free."
    if model := suitable_model():
        return Finding("Memory", "ok", f"{text} {model} suits this machine.")
    advice = "That is too little for local:small. Use a class server, or gemini."
    return Finding("Memory", "problem", f"{text} {advice}")


def _disk(weights: Weights) -> Finding:
    cache, repository = cache_folder(), repository_folder(weights.base)
    free = _free_gb(cache)
    text = f"{free:.1f} GB free for {cache}."
    if is_converted(weights) or not weights.download_gb:
        return Finding("Disk", "ok", text)
    to_convert = weights.download_gb * 0.53  # one byte a weight in place of two, and their scales
    to_fetch = max(0, weights.download_gb - fetched_gb(weights.base))
    one_disk = _nearest(cache).stat().st_dev == _nearest(repository).stat().st_dev
    if free >= to_convert + to_fetch * one_disk and _free_gb(repository) >= to_fetch:
        return Finding("Disk", "ok", text)
    return Finding(
        "Disk",
        "problem",
        f"{text} The model needs {to_fetch + to_convert:.1f} GB more. Free some space, or set "
        "HF_HOME and TOOLLAB_CACHE to folders on another disk.",
    )


def _nearest(folder: Path) -> Path:
    return next(path for path in (folder, *folder.absolute().parents) if path.exists())


def _free_gb(folder: Path) -> float:
    return shutil.disk_usage(_nearest(folder)).free / 1e9


def _processor() -> Finding:
    cores = psutil.cpu_count(logical=False) or os.cpu_count()
    kernel = kernel_name()
    text = f"{platform.machine()}, {cores} cores. Kernel: {_KERNELS.get(kernel, kernel)}."
    return Finding("Processor", "note" if kernel == "portable" else "ok", text)


def _models(model: str) -> Finding:
    names = dict.fromkeys([model, "local", "local:base", "local:small"])
    text = f"Ready with no network: {', '.join(filter(is_ready, names)) or 'none'}."
    if not is_ready(model):
        return Finding("Models", "problem", f"{text} While online, run: toollab pull {model}")
    if lacking := [name for name in LESSON_MODELS if not is_ready(name)]:
        mend = f"toollab pull {' '.join(lacking)}"
        return Finding("Models", "note", f"{text} For all twelve lessons, run: {mend}")
    return Finding("Models", "ok", text)


def _folder() -> Finding:
    if can_write_here():
        return Finding("Folder", "ok", f"Logs and results go to {Path.cwd()}.")
    return Finding("Folder", "problem", f"{Path.cwd()} is read-only. Work in a folder of your own.")


def _ports() -> Finding:
    taken = []
    for port, user in _PORTS.items():
        try:
            listen("127.0.0.1", port).close()
        except ToollabError:
            taken.append(f"{port} is taken, so {user} needs another --port.")
    free = f"{' and '.join(map(str, _PORTS))} are free."
    return Finding("Ports", "note" if taken else "ok", " ".join(taken) or free)


def _jupyter() -> Finding:
    if find_spec("jupyterlab"):
        return Finding("Jupyter", "ok", "Installed.")
    return Finding("Jupyter", "note", "Not installed. Lessons need toollab's `notebook` extra.")


def _key() -> Finding:
    try:
        keys = list(find_keys("GEMINI_API_KEY", "GOOGLE_API_KEY"))
    except ToollabError as error:
        return Finding("Gemini key", "problem", str(error))
    if any(not key.startswith(TOKEN_PREFIX) for key in keys):
        return Finding("Gemini key", "ok", "Found. It was not tried, which would use quota.")
    return Finding("Gemini key", "ok", "None. Local models need none.")
