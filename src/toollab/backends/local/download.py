"""Finds a base model on disk, and goes to the network only when a file is missing."""

import json
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path
from urllib.request import getproxies

import httpx2
from huggingface_hub import HfApi, snapshot_download
from huggingface_hub.errors import (
    GatedRepoError,
    HfHubHTTPError,
    HFValidationError,
    LocalEntryNotFoundError,
    OfflineModeIsEnabled,
    RepositoryNotFoundError,
)
from huggingface_hub.hf_api import RepoFile, RepoFolder
from huggingface_hub.utils import filter_repo_objects  # type: ignore[attr-defined]

from toollab.backends.local.catalogue import Weights
from toollab.backends.local.hub_files import fetch_large, fetched_gb, repository_folder
from toollab.errors import ModelUnavailable
from toollab.paths import bundled
from toollab.text import first_line

_WANTED = ["*.json", "*.safetensors", "*.jinja", "tokenizer.model"]
_UNWANTED = ["*/*", "consolidated*"]  # copies of the weights in other formats
_PATIENCE_SECONDS = 10  # for the hub's first answer, since a firewall may drop packets in silence


def base_folder(weights: Weights) -> Path:
    """The folder of the base model's files, downloaded if need be."""
    if (folder := bundled(*bundle_path(weights)) or Path(weights.base)).is_dir():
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
    return download(weights)


def bundle_path(weights: Weights) -> tuple[str, str]:
    """Where a bundle keeps a base model that students are to tune."""
    return "bases", f"{Path(weights.base).name}-{Weights(weights.base, weights.revision).digest()}"


def wanted(listing: Iterable[RepoFile | RepoFolder]) -> list[RepoFile]:
    """Of a repository's files, those that toollab uses."""
    files = [entry for entry in listing if isinstance(entry, RepoFile)]
    return list(
        filter_repo_objects(
            files, allow_patterns=_WANTED, ignore_patterns=_UNWANTED, key=lambda file: file.path
        )
    )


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


def download(weights: Weights) -> Path:
    size = ""
    if weights.download_gb:
        size = f" ({weights.download_gb} GB)"
        to_fetch = weights.download_gb - fetched_gb(weights.base)
        require_disk(repository_folder(weights.base).parent, to_fetch, weights.base, "HF_HOME")
    print(f"Downloading {weights.base}{size}. This happens once.", file=sys.stderr)
    try:
        _fetch_large_files(weights)
        folder = _snapshot(weights, offline=False)
    except GatedRepoError:
        raise ModelUnavailable(
            f"{weights.base} is gated. Accept its terms on Hugging Face, then run `hf auth login`."
        ) from None
    except RepositoryNotFoundError:
        raise ModelUnavailable(
            f"Hugging Face has no public model called {weights.base}. Check the spelling."
        ) from None
    except (LocalEntryNotFoundError, OfflineModeIsEnabled, httpx2.TransportError) as error:
        raise _unreachable(weights, "its files", error) from None
    except (HfHubHTTPError, OSError) as error:
        raise ModelUnavailable(
            f"The download of {weights.base} failed: {first_line(error)} "
            "Check the name and try again."
        ) from None
    if missing := _missing_file(folder):  # with no network, the hub client returns what it has
        raise _unreachable(weights, missing)
    return folder


def _fetch_large_files(weights: Weights) -> None:
    hub = HfApi()
    commit = hub.model_info(weights.base, revision=weights.revision, timeout=_PATIENCE_SECONDS).sha
    files = wanted(hub.list_repo_tree(weights.base, revision=commit))
    if not any(file.path.endswith(".safetensors") for file in files):
        raise ModelUnavailable(
            f"{weights.base} has no .safetensors weights. Choose a model that has, or serve a GGUF "
            "file with llama.cpp or Ollama and use openai:NAME@URL."
        )
    for file in files:
        fetch_large(weights.base, str(commit), file)


def _unreachable(weights: Weights, what: str, error: Exception | None = None) -> ModelUnavailable:
    message = (
        f"{weights.base} is not complete on this machine, and {what} could not be downloaded. "
        f"Connect to the internet once and run `toollab pull hf:{weights.base}`."
    )
    if error:  # in a school it may be a certificate, not the cable
        message += f"\nThe cause: {first_line(error)}"
    if getproxies().keys() & {"http", "https", "all"}:
        message += "\nA proxy is set. Check HTTPS_PROXY, or the system's proxy settings."
    return ModelUnavailable(message)
