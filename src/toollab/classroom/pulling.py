"""Makes a model ready for use with no network: fetched, verified and converted."""

import shutil
from pathlib import Path

from huggingface_hub import get_cached_repo_tree, try_to_load_from_cache
from huggingface_hub.errors import CachedRepoTreeNotFoundError, HFValidationError
from huggingface_hub.hf_api import RepoFile
from safetensors import SafetensorError

from toollab.backends import is_local
from toollab.backends.local.catalogue import Choice, Weights, choose
from toollab.backends.local.download import base_folder, bundle_path, download, wanted
from toollab.backends.local.hub_files import matches
from toollab.checksums import damaged_files
from toollab.classroom.launching import say
from toollab.errors import ModelUnavailable
from toollab.paths import bundled
from toollab.text import first_line


def local_choice(name: str) -> Choice:
    if not is_local(name):
        raise ModelUnavailable(
            f"{name!r} is not a model that runs on this machine. Use local, local:small, "
            "local:base or hf:ORG/NAME."
        )
    return choose(name.strip())


def pull(name: str) -> Path:
    """The folder that the model will be loaded from. Whatever is missing or damaged is mended."""
    weights = local_choice(name).weights

    from transformers import AutoConfig  # slow, so a wrong name is refused first

    from toollab.backends.local.converted import convert, converted_folder
    from toollab.backends.local.network import is_llama_like

    folder = converted_folder(weights)
    if bundled("converted", folder.name):
        if damaged := damaged_files(folder):
            raise ModelUnavailable(f"{folder / damaged[0]} is damaged. Copy the bundle again.")
        return folder
    try:
        if _remove_damaged(weights):
            shutil.rmtree(folder, ignore_errors=True)  # it may have been made from those files
        base = fetch(weights)
        is_convertible = is_llama_like(AutoConfig.from_pretrained(base))
        return convert(weights, verify=True) if is_convertible else base
    except (OSError, ValueError, SafetensorError) as error:
        raise ModelUnavailable(
            f"{name} could not be made ready: {first_line(error)} Check that it is a chat model, "
            "and that the cache has room and can be written to."
        ) from error


def fetch(weights: Weights) -> Path:
    """The base model's folder. If anything had to be downloaded, that is verified."""
    if is_fetched(weights):
        return base_folder(weights)
    folder = base_folder(weights)
    if not _listed(weights):  # cached by a client that kept no hashes
        folder = download(weights)
    if _remove_damaged(weights):
        raise ModelUnavailable(f"The download of {weights.base} arrived damaged. Try again.")
    return folder


def is_fetched(weights: Weights) -> bool:
    if Path(weights.base).is_dir() or bundled(*bundle_path(weights)):
        return True
    listed = _listed(weights)
    return bool(listed) and all(_cached(weights, file) for file in listed)


def _remove_damaged(weights: Weights) -> bool:
    found = False
    for file in _listed(weights):
        if (path := _cached(weights, file)) and not matches(path, file):
            say(f"{file.path} is damaged, and must be fetched again.")
            path.resolve().unlink()  # the cache's files are links to its blobs
            path.unlink(missing_ok=True)
            found = True
    return found


def _listed(weights: Weights) -> list[RepoFile]:
    """The hub's hashes, as its client stored them during the download."""
    try:
        return wanted(get_cached_repo_tree(weights.base, revision=weights.revision))
    except (CachedRepoTreeNotFoundError, HFValidationError):
        return []


def _cached(weights: Weights, file: RepoFile) -> Path | None:
    path = try_to_load_from_cache(weights.base, file.path, revision=weights.revision)
    return Path(path) if isinstance(path, str) else None
