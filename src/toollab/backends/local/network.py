"""The forward pass of a Llama-like model, over the new tokens of several sequences at once.

Linear layers take all the tokens together, which costs little more than one token alone. Attention
runs for each sequence on its own cache.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import torch
from torch import Tensor
from torch.nn.functional import rms_norm, scaled_dot_product_attention, silu
from transformers.modeling_rope_utils import ROPE_INIT_FUNCTIONS

from toollab.backends.local.kernels import Linear
from toollab.backends.local.kv_cache import CachePool, KVCache

_FEW_TOKENS = 24


class Feed(NamedTuple):
    """Tokens for one sequence to read, and for how many of the last ones it wants scores."""

    cache: KVCache
    tokens: list[int]
    scored: int


class Network(Protocol):
    caches: CachePool
    can_rewind: bool  # whether a cache may be cut short, as drafts and reuse need

    def forward(self, feeds: list[Feed]) -> list[Tensor]:
        """Add the tokens to their caches, and give each feed's scores for the next token."""


@dataclass
class Block:
    attention_norm: Tensor
    qkv: Linear
    out: Linear
    mlp_norm: Tensor
    gate_up: Linear
    down: Linear


@dataclass
class Layers:
    embed: Callable[[Tensor], Tensor]
    blocks: list[Block]
    norm: Tensor
    head: Linear


def is_llama_like(config: Any) -> bool:
    if config.model_type not in ("llama", "smollm3") or hasattr(config, "quantization_config"):
        return False
    is_plain = not (config.attention_bias or config.mlp_bias) and config.hidden_act == "silu"
    has_fixed_angles = config.rope_parameters["rope_type"] in ("default", "linear", "llama3")
    return is_plain and has_fixed_angles and not getattr(config, "use_sliding_window", False)


def _frequencies(config: Any, width: int) -> Tensor:
    """Of the rotary positions. transformers' own module for them takes seconds to import."""
    rope = config.rope_parameters
    frequencies: Tensor = rope["rope_theta"] ** -(torch.arange(0, width, 2) / width)
    if rope["rope_type"] != "default":
        frequencies, _ = ROPE_INIT_FUNCTIONS[rope["rope_type"]](config)
    return frequencies


class FastNetwork:
    can_rewind = True

    def __init__(
        self, config: Any, layers: Layers, dtype: torch.dtype, cache_dtype: torch.dtype
    ) -> None:
        """`dtype` is that of the activations inside a block."""
        self.layers, self.dtype, self.epsilon = layers, dtype, config.rms_norm_eps
        self.device = layers.norm.device
        self.heads, self.kv_heads = config.num_attention_heads, config.num_key_value_heads
        self.width = getattr(config, "head_dim", None) or config.hidden_size // self.heads
        self.frequencies = _frequencies(config, self.width).to(self.device)
        # SmolLM3 leaves positions out of every fourth block; in its list, 1 means "has them".
        self.has_positions = getattr(config, "no_rope_layers", None) or [1] * len(layers.blocks)
        shape = (len(layers.blocks), self.kv_heads, self.width)
        self.caches = CachePool(shape, cache_dtype, str(self.device))

    def forward(self, feeds: list[Feed]) -> list[Tensor]:
        spans = [range(len(f.cache.tokens), len(f.cache.tokens) + len(f.tokens)) for f in feeds]
        for feed, span in zip(feeds, spans, strict=True):
            feed.cache.reserve(span.stop)
        masks = [self._mask(span) for span in spans]
        hidden = self.layers.embed(self._tensor([token for feed in feeds for token in feed.tokens]))
        cos, sin = self._angles(hidden, [position for span in spans for position in span])
        is_scored = [n >= len(f.tokens) - f.scored for f in feeds for n in range(len(f.tokens))]

        for number, block in enumerate(self.layers.blocks):
            qkv = block.qkv(self._norm(hidden, block.attention_norm).to(self.dtype))
            qkv = qkv.to(hidden.dtype).unflatten(1, (-1, self.width))
            if self.has_positions[number]:
                qk = qkv[:, : -self.kv_heads]
                torch.addcmul(qk * cos, qk.roll(self.width // 2, -1), sin, out=qk)
            each = zip(feeds, qkv.split([len(span) for span in spans]), masks, strict=True)
            mixed = torch.cat([self._attend(f.cache, number, rows, mask) for f, rows, mask in each])
            if block is self.layers.blocks[-1]:  # from here on only the scored tokens matter
                hidden, mixed = hidden[self._tensor(is_scored)], mixed[self._tensor(is_scored)]
                if not any(is_scored):
                    break
            hidden += block.out(mixed.to(self.dtype))
            normed = self._norm(hidden, block.mlp_norm).to(self.dtype)
            gate, up = block.gate_up(normed).chunk(2, dim=1)
            hidden += block.down(silu(gate).mul_(up))

        for feed in feeds:
            feed.cache.tokens += feed.tokens
        scores = self.layers.head(self._norm(hidden, self.layers.norm)) if len(hidden) else hidden
        return list(scores.float().cpu().split([feed.scored for feed in feeds]))

    def _attend(self, cache: KVCache, block: int, qkv: Tensor, mask: Tensor | None) -> Tensor:
        start, count = len(cache.tokens), len(qkv)
        by_head = qkv.transpose(0, 1)
        store = cache.store[block, :, :, : start + count]
        store[:, :, start:] = by_head[self.heads :].unflatten(0, (2, -1))
        # Heads that share their keys are stacked as more queries, so the keys are read once.
        queries = by_head[: self.heads].reshape(self.kv_heads, -1, self.width)
        if mask is not None and mask.dtype != queries.dtype:
            keys, values = store
            scores = torch.baddbmm(mask, queries.to(keys.dtype), keys.mT, alpha=self.width**-0.5)
            mixed: Tensor = (scores.softmax(-1) @ values).to(queries.dtype)
        else:
            keys, values = store.to(queries.dtype)[:, None]
            mixed = scaled_dot_product_attention(queries[None], keys, values, attn_mask=mask)
        return mixed.reshape(self.heads, count, self.width).transpose(0, 1).flatten(1)

    def _mask(self, span: range) -> Tensor | None:
        """Hides later tokens from earlier ones. Its type is the one that attention will use."""
        if len(span) == 1:
            return None
        # On a CPU, torch's fused attention works in float32, which is quicker only for few tokens.
        dtype = self.dtype if len(span) > _FEW_TOKENS else self.layers.norm.dtype
        hidden = torch.full((len(span), span.stop), -torch.inf, dtype=dtype, device=self.device)
        return hidden.triu(span.start + 1).repeat(self.heads // self.kv_heads, 1)

    def _angles(self, like: Tensor, positions: list[int]) -> tuple[Tensor, Tensor]:
        angles = self._tensor(positions)[:, None, None] * self.frequencies
        cos, sin = angles.cos().to(like.dtype), angles.sin().to(like.dtype)
        return torch.cat([cos, cos], -1), torch.cat([-sin, sin], -1)  # signed for the roll

    def _norm(self, hidden: Tensor, weight: Tensor) -> Tensor:
        return rms_norm(hidden, weight.shape, weight, self.epsilon)

    def _tensor(self, values: list[Any]) -> Tensor:
        return torch.tensor(values, device=self.device)
