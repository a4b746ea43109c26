"""Lays int8 weights out for oneDNN, several times quicker than oneDNN does it itself.

Packing is most of a model's load time. The first matrix of each shape is packed by oneDNN. If its
bytes are what we would have written, later matrices are written straight into copies of it.
"""

import ctypes
from weakref import WeakValueDictionary

import torch
from torch import Tensor

_BLOCK_ROWS = 64
_examples: WeakValueDictionary[torch.Size, Tensor] = WeakValueDictionary()


def prepack(values: Tensor) -> Tensor:
    if (example := _examples.get(values.shape)) is not None:
        copy = example.clone()
        _lay_out(values, _memory(copy))
        return copy
    # The hint of many rows picks a layout that is quick for prompts too.
    packed: Tensor = torch.ops.onednn.qlinear_prepack(values, [256, values.shape[1]])
    if _is_our_layout(values, _memory(packed)):
        _examples[values.shape] = packed
    return packed


def _memory(packed: Tensor) -> Tensor:
    """The opaque tensor's own bytes, four at a time."""
    size, address = torch.ops.mkldnn._nbytes(packed), torch.ops.mkldnn.data_ptr(packed)
    return torch.frombuffer((ctypes.c_byte * size).from_address(address), dtype=torch.int32)


def _is_our_layout(values: Tensor, theirs: Tensor) -> bool:
    rows, columns = values.shape
    if rows % _BLOCK_ROWS or columns % 4 or len(theirs) != rows * columns // 4 + rows:
        return False
    return torch.equal(_lay_out(values, torch.empty_like(theirs)), theirs)


def _lay_out(values: Tensor, memory: Tensor) -> Tensor:
    """Blocks of 64 rows, interleaved in runs of four columns; then minus each row's sum."""
    rows, columns = values.shape
    blocks = values.view(torch.int32).view(-1, _BLOCK_ROWS, columns // 4).transpose(1, 2)
    memory[:-rows].view(blocks.shape).copy_(blocks)
    memory[-rows:] = torch._int_mm(values, torch.full((columns, 1), -1, dtype=torch.int8))[:, 0]
    return memory
