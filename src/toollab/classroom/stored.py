"""The converted models in the cache, and which of them nothing uses any more."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from toollab.backends.local.catalogue import Weights, choose
from toollab.backends.local.converted import converted_folder, is_converted, origin_file
from toollab.classroom.names import catalogue_names
from toollab.errors import ModelUnavailable, ToollabError
from toollab.paths import cache_folder


@dataclass(frozen=True)
class Stored:
    folder: Path
    names: list[str]  # the models that load it; none if it is out of date or unfinished

    @property
    def gigabytes(self) -> float:
        return sum(file.stat().st_size for file in self.folder.iterdir()) / 1e9


def stored_models() -> list[Stored]:
    folders = (cache_folder() / "converted").glob(f"*-{'[0-9a-f]' * 16}-v*/")
    return [Stored(folder, _users(folder)) for folder in sorted(folders) if folder.is_dir()]


def remove(folder: Path) -> None:
    try:
        with FileLock(f"{folder}.lock", blocking=False):
            shutil.rmtree(folder)
            origin_file(folder).unlink(missing_ok=True)
    except Timeout:
        raise ToollabError(f"{folder} is being converted. Try again when that is done.") from None
    except OSError as error:
        raise ToollabError(
            f"{folder} cannot be removed: {error.strerror}. Close the programs that use it."
        ) from None


def _users(folder: Path) -> list[str]:
    named = [name for name in catalogue_names() if _loads(choose(name).weights, folder)]
    return named or [name for name in _made_for(folder) if _still_loads(name, folder)]


def _made_for(folder: Path) -> list[str]:
    try:
        origin = json.loads(origin_file(folder).read_bytes())
        return [f"local:{origin['adapter']}" if origin["adapter"] else f"hf:{origin['base']}"]
    except (OSError, ValueError, KeyError):
        return []


def _still_loads(name: str, folder: Path) -> bool:
    try:
        return _loads(choose(name).weights, folder)
    except ModelUnavailable:  # the adapter's folder has gone
        return False


def _loads(weights: Weights, folder: Path) -> bool:
    return converted_folder(weights).name == folder.name and is_converted(weights)
