"""Any other architecture, on transformers' own forward pass in float."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM

from toollab.backends.local.kv_cache import CachePool
from toollab.backends.local.network import Feed


class StockNetwork:
    can_rewind = False  # sliding windows and recurrent states cannot forget their last tokens

    def __init__(self, folder: Path, device: str, dtype: torch.dtype) -> None:
        self.model: Any = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype)
        self.model.to(device)
        self.caches = CachePool((0, 0, 0), dtype, device)

    def forward(self, feeds: list[Feed]) -> list[Tensor]:
        return [self._read(feed) for feed in feeds]

    def _read(self, feed: Feed) -> Tensor:
        output = self.model(
            input_ids=torch.tensor([feed.tokens], device=self.model.device),
            past_key_values=feed.cache.foreign,
            use_cache=True,
            logits_to_keep=1,
        )
        feed.cache.foreign = output.past_key_values
        feed.cache.tokens += feed.tokens
        scores: Tensor = output.logits[0, -1:][: feed.scored].float().cpu()
        return scores
