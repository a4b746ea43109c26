"""Lets several local models share a small machine, by unloading one before another loads."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import psutil

from toollab.backends import load_model, unload_models
from toollab.types import OnDelta, Reply, Request

_ROOM_FOR_ANOTHER = 6e9  # free bytes: the largest of our models, and some for the notebooks


class Memory:
    """Knows which models are loaded, and how many requests are in them."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._loaded: set[str] = set()
        self._busy = 0

    @contextmanager
    def keeping(self, name: str) -> Iterator[None]:
        """The model is loaded for as long as the block lasts."""
        with self._changed:
            if name not in self._loaded and psutil.virtual_memory().available < _ROOM_FOR_ANOTHER:
                self._changed.wait_for(lambda: not self._busy or name in self._loaded)
                if self._loaded and name not in self._loaded:
                    unload_models()
                    self._loaded.clear()
            load_model(name, here=True)
            self._loaded.add(name)
            self._busy += 1
        try:
            yield
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify_all()


@dataclass
class TakingTurns:
    """A local model that stays in memory until another needs the room."""

    name: str
    memory: Memory

    def generate(self, request: Request, on_delta: OnDelta | None = None) -> Reply:
        with self.memory.keeping(self.name):
            return load_model(self.name, here=True).generate(request, on_delta)

    def count_tokens(self, request: Request) -> int:
        with self.memory.keeping(self.name):
            model: Any = load_model(self.name, here=True)
            return int(model.count_tokens(request))
