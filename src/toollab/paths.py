"""Where toollab's shipped files and its cache are."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path

_PACKAGE = Path(__file__).parent


def shipped(folder: Literal["models", "tools", "data", "labs"]) -> Path:
    """One of the top-level folders, which a wheel carries inside the package."""
    in_wheel = _PACKAGE / "shipped"
    return (in_wheel if in_wheel.is_dir() else _PACKAGE.parents[1]) / folder


def bundled(*parts: str) -> Path | None:
    """A folder of the read-only bundle that toollab was started from, if it has that one."""
    bundle = os.environ.get("TOOLLAB_BUNDLE")
    return Path(bundle, *parts) if bundle and Path(bundle, *parts).is_dir() else None


def cache_folder() -> Path:
    """Holds what can be made again, such as converted weights."""
    return Path(os.environ.get("TOOLLAB_CACHE") or user_cache_path("toollab", appauthor=False))
