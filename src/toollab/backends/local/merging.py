"""Reads a base model a matrix at a time, with the adapter merged in and sibling matrices joined."""

import json
from pathlib import Path
from typing import Any

import torch
from safetensors import safe_open
from safetensors.torch import load_file
from torch import Tensor

from toollab.backends.local.adapter import ADAPTER_CONFIG, ADAPTER_WEIGHTS

Tensors = dict[str, Tensor]

# Matrices that read the same input become one, since one wide product is quicker than several.
_JOINED = {
    "qkv": ["self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"],
    "out": ["self_attn.o_proj"],
    "gate_up": ["mlp.gate_proj", "mlp.up_proj"],
    "down": ["mlp.down_proj"],
}


class MergedWeights:
    """The model in parts: `ends` (embedding, last norm, head) and `block-0`, `block-1`, ..."""

    def __init__(self, base: Path, adapter: Path | None, config: Any) -> None:
        self.config = config
        self.files: dict[str, Path] = {}
        for file in sorted(base.glob("model*.safetensors")):
            with safe_open(file, "pt") as tensors:
                self.files |= dict.fromkeys(tensors.keys(), file)
        self.lora = load_file(adapter / ADAPTER_WEIGHTS) if adapter else {}
        if adapter:
            settings = json.loads((adapter / ADAPTER_CONFIG).read_bytes())
            self.lora_scale = settings["lora_alpha"] / settings["r"]

    def part_names(self) -> list[str]:
        return ["ends", *(f"block-{n}" for n in range(self.config.num_hidden_layers))]

    def part(self, name: str) -> Tensors:
        if name == "ends":
            ends = {
                "embedding": self.weight("model.embed_tokens"),
                "norm": self.weight("model.norm"),
            }
            return (
                ends if self.config.tie_word_embeddings else ends | {"head": self.weight("lm_head")}
            )
        block = f"model.layers.{name.removeprefix('block-')}"
        return {
            "attention_norm": self.weight(f"{block}.input_layernorm"),
            "mlp_norm": self.weight(f"{block}.post_attention_layernorm"),
        } | {
            joined: torch.cat([self.weight(f"{block}.{member}") for member in members])
            for joined, members in _JOINED.items()
        }

    def weight(self, module: str) -> Tensor:
        # Opened anew each time: pages of a file that stays mapped would count as our memory.
        with safe_open(self.files[f"{module}.weight"], "pt") as tensors:
            weight: Tensor = tensors.get_tensor(f"{module}.weight")
        down, up = (self.lora.get(f"base_model.model.{module}.lora_{ab}.weight") for ab in "AB")
        if down is None or up is None:
            return weight
        return torch.addmm(weight.float(), up.float(), down.float(), alpha=self.lora_scale).to(
            weight.dtype
        )
