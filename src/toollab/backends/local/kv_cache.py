"""What attention remembers of the tokens read so far, and its reuse between requests."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor

_GROWTH = 256  # tokens
_KEPT_BYTES = 400_000_000
_SPARE_TOKENS = 24  # a tail this short is not worth a copy to keep


@dataclass(eq=False)
class KVCache:
    store: Tensor  # [block, key or value, head, position, head width]
    tokens: list[int] = field(default_factory=list)
    foreign: Any = None  # transformers' own cache, for a model that runs on its own forward pass

    def reserve(self, length: int) -> None:
        """Make room for `length` tokens."""
        if length > self.store.shape[3]:
            self.store = self.prefix(len(self.tokens), room=length + length // 8).store

    def prefix(self, length: int, room: int) -> "KVCache":
        """A copy of the first `length` tokens."""
        *outer, _, width = self.store.shape
        store = self.store.new_empty(*outer, room + _GROWTH, width)
        store[..., :length, :] = self.store[..., :length, :]
        return KVCache(store, self.tokens[:length])


def common_length(first: list[int], second: list[int]) -> int:
    return len(os.path.commonprefix([first, second]))


class CachePool:
    """Keeps several finished conversations, so that a nested model call evicts nobody's."""

    def __init__(self, shape: tuple[int, int, int], dtype: torch.dtype, device: str) -> None:
        blocks, heads, width = shape
        self.empty = KVCache(torch.empty(blocks, 2, heads, 0, width, dtype=dtype, device=device))
        self.kept: list[KVCache] = []  # the one used longest ago first

    def take(self, prompt: list[int], in_use: Iterable[KVCache]) -> KVCache:
        """A cache of the longest known start of the prompt. Its last token is left to be read."""
        known = [self.empty, *reversed(self.kept), *in_use]
        best = max(known, key=lambda cache: common_length(cache.tokens, prompt))
        length = min(common_length(best.tokens, prompt), len(prompt) - 1)
        if best in self.kept and len(best.tokens) - length <= _SPARE_TOKENS:
            self.kept.remove(best)
            del best.tokens[length:]
            return best
        cache = best.prefix(length, room=len(prompt))
        if cache.store.nbytes > _KEPT_BYTES / 2:  # two long conversations might not fit
            self._evict(spared=0)
        return cache

    def keep(self, cache: KVCache) -> None:
        self.kept.append(cache)
        self._evict(spared=1)

    def _evict(self, spared: int) -> None:
        while len(self.kept) > spared and sum(c.store.nbytes for c in self.kept) > _KEPT_BYTES:
            del self.kept[0]
