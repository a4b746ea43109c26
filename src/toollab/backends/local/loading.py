"""Builds the network for some weights: int8 on a CPU, or float on a GPU that has room."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import psutil
import torch
from safetensors.torch import load_file
from torch import Tensor
from torch.nn.functional import linear
from transformers import AutoConfig

from toollab.backends.local.catalogue import Choice, Weights
from toollab.backends.local.converted import convert, converted_folder, is_converted
from toollab.backends.local.download import base_folder
from toollab.backends.local.int8 import dequantize
from toollab.backends.local.kernels import Linear, pack, quickest_float
from toollab.backends.local.merging import MergedWeights, Tensors
from toollab.backends.local.network import Block, FastNetwork, Layers, Network, is_llama_like
from toollab.backends.local.sizes import parameter_count, require_memory
from toollab.errors import ModelUnavailable

_FLOATS = {"float32": torch.float32, "bfloat16": torch.bfloat16}
_HEAD_SLICE = 16384  # rows; matrices of one shape pack far more quickly than one large one


def model_folder(weights: Weights) -> Path:
    """A folder with the model's configuration and tokenizer."""
    return converted_folder(weights) if is_converted(weights) else base_folder(weights)


def prepare(choice: Choice) -> None:
    """Do the slow work of a first start, on the caller's thread so that Ctrl-C stops it."""
    if gigabytes := choice.weights.download_gb:  # before a long download; int8 takes half
        require_memory(choice.name, 0.5e9 * gigabytes)
    config = AutoConfig.from_pretrained(model_folder(choice.weights))
    if is_llama_like(config):
        device, dtype = _placement(config)
        if device == "cpu":
            require_memory(choice.name, parameter_count(config) * (dtype.itemsize if dtype else 1))
        if dtype is None:
            convert(choice.weights)


def load_network(choice: Choice) -> Network:
    folder = model_folder(choice.weights)
    config = AutoConfig.from_pretrained(folder)
    if not is_llama_like(config):
        return _stock_network(choice, folder)
    device, dtype = _placement(config)
    return float_network(choice.weights, dtype, device) if dtype else _int8_network(folder, config)


def _placement(config: Any) -> tuple[str, torch.dtype | None]:
    """The device, and the float type unless the weights are to be int8."""
    device = _device(2 * parameter_count(config))
    return device, _float_asked_for() or (None if device == "cpu" else torch.bfloat16)


def _float_asked_for() -> torch.dtype | None:
    precision = os.environ.get("TOOLLAB_PRECISION", "int8").lower()
    if precision not in ("int8", *_FLOATS):
        raise ModelUnavailable(
            f"TOOLLAB_PRECISION is {precision!r}. Use int8, bfloat16 or float32."
        )
    return _FLOATS.get(precision)


def _device(weight_bytes: int) -> str:
    has = {"cpu": True, "cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available()}
    if asked := os.environ.get("TOOLLAB_DEVICE", "").lower():
        if not has.get(asked):
            usable = " or ".join(device for device in has if has[device])
            raise ModelUnavailable(f"TOOLLAB_DEVICE is {asked!r}. This torch can use {usable}.")
        return asked
    if has["cuda"] and torch.cuda.mem_get_info()[0] > 1.25 * weight_bytes:
        return "cuda"
    # A Mac's GPU shares the memory, and with 8 GB only the int8 weights fit beside a browser.
    if has["mps"] and psutil.virtual_memory().total > 2.5 * weight_bytes:
        return "mps"
    return "cpu"


def _stock_network(choice: Choice, folder: Path) -> Network:
    from toollab.backends.local.stock_network import StockNetwork  # slow to import

    if choice.weights.adapter:
        raise ModelUnavailable(
            f"{choice.weights.base} cannot take an adapter. Train a SmolLM model."
        )
    stored_bytes = sum(file.stat().st_size for file in folder.glob("model*.safetensors"))
    device = _device(stored_bytes)
    if device == "cpu":
        require_memory(choice.name, stored_bytes)
    return StockNetwork(folder, device, _float_asked_for() or torch.bfloat16)


def _int8_network(folder: Path, config: Any) -> FastNetwork:
    def read(name: str) -> Tensors:
        return load_file(folder / f"{name}.safetensors")

    def packed(part: Tensors, name: str) -> Linear:
        values, scales = part[name], part[f"{name}.scales"]
        if len(values) < 2 * _HEAD_SLICE:
            return pack(values, scales)
        slices = list(map(pack, values.split(_HEAD_SLICE), scales.split(_HEAD_SLICE)))
        return lambda rows: torch.cat([product(rows) for product in slices], dim=1)

    mapped = read("ends")  # stays on disk but for the rows that get looked up

    def embed(tokens: Tensor) -> Tensor:
        return dequantize(mapped["embedding"][tokens], mapped["embedding.scales"][tokens])

    return FastNetwork(
        config, _layers(config, read, packed, embed), quickest_float(), torch.bfloat16
    )


def float_network(weights: Weights, dtype: torch.dtype, device: str = "cpu") -> FastNetwork:
    base = base_folder(weights)
    config = AutoConfig.from_pretrained(base)
    merged = MergedWeights(base, weights.adapter, config)
    ends = {name: tensor.to(device, dtype) for name, tensor in merged.part("ends").items()}

    def read(name: str) -> Tensors:
        part = ends if name == "ends" else merged.part(name)
        return {key: tensor.to(device, dtype) for key, tensor in part.items()}

    def plain(part: Tensors, name: str) -> Linear:
        return partial(linear, weight=part[name])

    return FastNetwork(
        config, _layers(config, read, plain, ends["embedding"].__getitem__), dtype, dtype
    )


def _layers(
    config: Any,
    read: Callable[[str], Tensors],
    to_linear: Callable[[Tensors, str], Linear],
    embed: Callable[[Tensor], Tensor],
) -> Layers:
    def block(part: Tensors) -> Block:
        qkv, out, gate_up, down = (to_linear(part, n) for n in ("qkv", "out", "gate_up", "down"))
        return Block(
            part["attention_norm"].clone(), qkv, out, part["mlp_norm"].clone(), gate_up, down
        )

    ends = read("ends")
    norm, head = ends["norm"].clone(), to_linear(ends, "head" if "head" in ends else "embedding")
    del ends  # a mapped file counts as memory until nothing points into it
    blocks = [block(read(f"block-{number}")) for number in range(config.num_hidden_layers)]
    return Layers(embed, blocks, norm, head)
