"""The stock wordings in phrases.yaml, which the generator mixes into every world."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import yaml

from toollab.training.expressions import fill, functions


@cache
def _phrases() -> dict[str, list[Any]]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()))


def draw(pool: str, random: Random, **names: Any) -> Any:
    """A random entry of a pool, with its templates filled in."""
    names |= functions(random) | {"draw": lambda other: draw(other, random, **names)}

    def filled(entry: Any) -> Any:
        if isinstance(entry, dict):
            return {key: filled(value) for key, value in entry.items()}
        return fill(entry, names) if isinstance(entry, str) else entry

    return filled(random.choice(_phrases()[pool]))
