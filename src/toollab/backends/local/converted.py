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
from toollab.checksums import damaged_files, write_sums
from toollab.paths import bundled, cache_folder

FORMAT = 1
_CONTENTS = "contents.txt"


def converted_folder(weights: Weights) -> Path:
    """Where the converted model is or will be. It holds the tokenizer too, so it needs no base."""
    name = f"{Path(weights.base).name}-{weights.digest()}-v{FORMAT}"
    return bundled("converted", name) or cache_folder() / "converted" / name


def is_converted(weights: Weights) -> bool:
    folder = converted_folder(weights)
    if not (folder / _CONTENTS).is_file():
        return False
    listed = set((folder / _CONTENTS).read_bytes().splitlines())
    return bool(listed) and listed <= set(_contents(folder).encode().splitlines())


def _contents(folder: Path) -> str:
    files = sorted(file for file in folder.iterdir() if file.name != _CONTENTS)
    return "".join(f"{file.name} {file.stat().st_size}\n" for file in files)


def convert(weights: Weights, verify: bool = False) -> Path:
    """The folder of converted weights, made now unless it is there and whole.

    Whole means that the files have the right sizes, and with `verify` the right checksums too.
    """
    folder = converted_folder(weights)

    def is_whole() -> bool:
        return is_converted(weights) and not (verify and damaged_files(folder))

    if is_whole():
        return folder
    base = base_folder(weights)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):  # two programs may start at once
        if not is_whole():
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted start left
            if weights.adapter:
                _replace_earlier(weights.adapter, folder)
            _write(base, weights, folder)
    return folder


def _replace_earlier(adapter: Path, folder: Path) -> None:
    """Or each round of training in one folder would leave gigabytes behind."""
    for note in folder.parent.glob("*.adapter"):
        if note.read_bytes() == bytes(adapter):
            shutil.rmtree(note.with_suffix(""), ignore_errors=True)
            note.unlink(missing_ok=True)
    Path(f"{folder}.adapter").write_bytes(bytes(adapter))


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
    for file in folder.glob("*.safetensors"):
        shutil.copymode(folder / "config.json", file)  # or only this account could read them
    write_sums(folder, folder.iterdir())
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
