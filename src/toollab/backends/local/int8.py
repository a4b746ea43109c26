"""Weights and activations in 8 bits.

A few activations are far larger than the rest, and 8 bits cannot hold both. So weights and
activations are first turned by the same Hadamard rotation, which spreads each large value over 64
places and leaves their product as it was.
"""

import math
from functools import cache

import torch
from torch import Tensor

_ROTATION_WIDTH = 64


@cache
def _hadamard(width: int, dtype: torch.dtype) -> Tensor:
    with torch.inference_mode(False):  # the trainer shares this matrix
        matrix = torch.ones(1, 1)
        while len(matrix) < width:
            matrix = torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]), matrix)
        return (matrix / math.sqrt(width)).to(dtype)


def rotate(rows: Tensor) -> Tensor:
    """The rotation is its own inverse."""
    width = math.gcd(rows.shape[-1], _ROTATION_WIDTH)
    return (rows.reshape(-1, width) @ _hadamard(width, rows.dtype)).view(rows.shape)


def to_steps(rows: Tensor, steps: int) -> tuple[Tensor, Tensor]:
    """Rotated rows as whole numbers within +-steps, and each row's scale."""
    rows = rotate(rows)
    scales = rows.abs().amax(dim=-1, keepdim=True).div_(steps).clamp_(min=1e-30)
    return rows.div_(scales).round_(), scales


def quantize(weight: Tensor) -> tuple[Tensor, Tensor]:
    """A weight matrix as portable int8 values and one scale a row."""
    values = torch.empty(weight.shape, dtype=torch.int8)
    scales = torch.empty(len(weight))
    for start in range(0, len(weight), 1024):  # in slices, to keep the float copies small
        rows = slice(start, start + 1024)
        steps, row_scales = to_steps(weight[rows].float(), 127)
        values[rows], scales[rows] = steps, row_scales[:, 0]
    return values, scales


def dequantize(values: Tensor, scales: Tensor) -> Tensor:
    return rotate(values * scales[:, None])
