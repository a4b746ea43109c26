"""Keeps a model's int8 weights on disk, so that only its first start converts them."""

import shutil
from pathlib import Path

from filelock import FileLock
from rich.console import Console
from rich.progress import track
from safetensors.torch import save_file
from transformers import AutoConfig

from toollab.backends.local.catalogue import Weights
from toollab.backends.local.download import base_folder, require_disk
from toollab.backends.local.int8 import quantize
from toollab.backends.local.merging import MergedWeights, Tensors
from toollab.backends.local.sizes import parameter_count
from toollab.paths import cache_folder

FORMAT = 1
_CONTENTS = "contents.txt"


def converted_folder(weights: Weights) -> Path:
    """Where the converted model is or will be. It holds the tokenizer too, so it needs no base."""
    return cache_folder() / "converted" / f"{Path(weights.base).name}-{weights.digest()}-v{FORMAT}"


def is_converted(weights: Weights) -> bool:
    folder = converted_folder(weights)
    if not (folder / _CONTENTS).is_file():
        return False
    return (folder / _CONTENTS).read_text(encoding="utf-8") == _contents(folder)


def _contents(folder: Path) -> str:
    files = sorted(file for file in folder.iterdir() if file.suffix in (".json", ".safetensors"))
    return "".join(f"{file.name} {file.stat().st_size}\n" for file in files)


def convert(weights: Weights) -> Path:
    """The folder of converted weights, made now unless it is there and whole."""
    folder = converted_folder(weights)
    if is_converted(weights):
        return folder
    base = base_folder(weights)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):  # two programs may start at once
        if not is_converted(weights):
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted start left
            _write(base, weights, folder)
    return folder


def _write(base: Path, weights: Weights, folder: Path) -> None:
    config = AutoConfig.from_pretrained(base)
    require_disk(folder, parameter_count(config) * 1.05e-9, "the converted model", "TOOLLAB_CACHE")
    merged = MergedWeights(base, weights.adapter, config)
    console = Console(stderr=True)
    for name in track(merged.part_names(), "Converting to int8 (once)", console=console):
        save_file(_quantized(merged.part(name)), folder / f"{name}.safetensors")
    for file in base.iterdir():
        if file.suffix in (".json", ".jinja", ".model") and not file.name.startswith("model"):
            shutil.copyfile(file, folder / file.name)
    # Written last: until this list matches the files, the folder does not count.
    (folder / _CONTENTS).write_text(_contents(folder), encoding="utf-8")


def _quantized(part: Tensors) -> Tensors:
    stored = {}
    for name, tensor in part.items():
        if tensor.dim() == 2:
            stored[name], stored[f"{name}.scales"] = quantize(tensor)
        else:
            stored[name] = tensor.float()
    return stored
