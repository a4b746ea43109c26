"""Finds a base model on disk, and goes to the network only when a file is missing."""

import json
import shutil
import sys
from pathlib import Path

import httpx2
from huggingface_hub import constants, snapshot_download
from huggingface_hub.errors import (
    HfHubHTTPError,
    HFValidationError,
    LocalEntryNotFoundError,
    OfflineModeIsEnabled,
    RepositoryNotFoundError,
)

from toollab.backends.local.catalogue import Weights
from toollab.errors import ModelUnavailable

_WANTED = ["*.json", "*.safetensors", "*.jinja", "tokenizer.model"]
_UNWANTED = ["*/*", "consolidated*"]  # copies of the weights in other formats


def base_folder(weights: Weights) -> Path:
    """The folder of the base model's files, downloaded if need be."""
    if (folder := Path(weights.base)).is_dir():
        if missing := _missing_file(folder):
            raise ModelUnavailable(
                f"The folder {folder} has no {missing}. Give a chat model as save_pretrained "
                "writes it, with its tokenizer."
            )
        return folder
    try:
        cached = _snapshot(weights, offline=True)
        if not _missing_file(cached):
            return cached
    except HFValidationError:
        raise ModelUnavailable(
            f"{weights.base!r} is neither a folder nor a name like ORG/NAME. Check the spelling."
        ) from None
    except LocalEntryNotFoundError:
        pass
    return _download(weights)


def require_disk(folder: Path, gigabytes: float, purpose: str, variable: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if (free := shutil.disk_usage(folder).free / 1e9) < gigabytes:
        raise ModelUnavailable(
            f"Too little disk space: {purpose} needs {gigabytes:.1f} GB and {folder} has "
            f"{free:.1f} GB free. Free some space, or set {variable} to a folder on another disk."
        )


def _snapshot(weights: Weights, offline: bool) -> Path:
    return Path(
        snapshot_download(
            weights.base,
            revision=weights.revision,
            allow_patterns=_WANTED,
            ignore_patterns=_UNWANTED,
            local_files_only=offline,
        )
    )


def _missing_file(folder: Path) -> str | None:
    names = ["config.json", "tokenizer_config.json"]
    if not (folder / "tokenizer.model").is_file():
        names.append("tokenizer.json")
    index = folder / "model.safetensors.index.json"
    if index.is_file():
        names += json.loads(index.read_bytes())["weight_map"].values()
    else:
        names.append("model.safetensors")
    return next((name for name in names if not (folder / name).is_file()), None)


def _download(weights: Weights) -> Path:
    size = ""
    if weights.download_gb:
        size = f" ({weights.download_gb} GB)"
        hub = Path(constants.HF_HUB_CACHE)
        blobs = hub / f"models--{weights.base.replace('/', '--')}" / "blobs"
        fetched_gb = sum(blob.stat().st_size for blob in blobs.glob("*")) / 1e9
        require_disk(hub, weights.download_gb - fetched_gb, weights.base, "HF_HOME")
    print(f"Downloading {weights.base}{size}. This happens once.", file=sys.stderr)
    try:
        folder = _snapshot(weights, offline=False)
    except RepositoryNotFoundError:
        raise ModelUnavailable(
            f"Hugging Face has no public model called {weights.base}. Check the spelling."
        ) from None
    except (LocalEntryNotFoundError, OfflineModeIsEnabled, httpx2.TransportError):
        raise _unreachable(weights, "its files") from None
    except (HfHubHTTPError, OSError) as error:
        reason = str(error).strip().splitlines()[0]
        raise ModelUnavailable(
            f"The download of {weights.base} failed: {reason} Check the name and try again."
        ) from None
    if missing := _missing_file(folder):  # with no network, the hub client returns what it has
        raise _unreachable(weights, missing)
    return folder


def _unreachable(weights: Weights, what: str) -> ModelUnavailable:
    return ModelUnavailable(
        f"{weights.base} is not complete on this machine, and {what} could not be downloaded. "
        f"Connect to the internet once and run `toollab pull hf:{weights.base}`."
    )
