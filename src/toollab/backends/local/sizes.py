"""How much memory a model needs, and whether this machine has it."""

from typing import Any

import psutil

from toollab.errors import ModelUnavailable

_WORKING_GB = 0.5  # activations and a usual conversation's cache


def parameter_count(config: Any) -> int:
    """Of a Llama-like model."""
    width, heads = config.hidden_size, config.num_attention_heads
    head_width = getattr(config, "head_dim", None) or width // heads
    attention = 2 * width * head_width * (heads + config.num_key_value_heads)
    block = attention + 3 * width * config.intermediate_size
    tables = 1 if config.tie_word_embeddings else 2
    return int(config.num_hidden_layers * block + tables * width * config.vocab_size)


def require_memory(name: str, weight_bytes: float) -> None:
    needed = weight_bytes / 1e9 + _WORKING_GB
    # Idle programs can be moved to swap, so a laptop has more room than it reports as available.
    memory = psutil.virtual_memory()
    free = min(memory.available + psutil.swap_memory().free, memory.total) / 1e9
    if free < needed:
        smaller = "" if name == "local:small" else ", or use --model local:small"
        raise ModelUnavailable(
            f"Too little memory: {name} needs {needed:.1f} GB and {free:.1f} GB is free. "
            f"Close other programs{smaller}."
        )
