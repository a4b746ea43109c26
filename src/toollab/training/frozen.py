"""The base model's layers in int8, forward and backward, which makes training on a CPU bearable."""

from typing import Any

import torch
from torch import Tensor, nn

from toollab.backends.local.int8 import quantize
from toollab.backends.local.kernels import Linear, pack


class FrozenLinear(nn.Linear):
    """Still an `nn.Linear`, so that peft puts its adapter beside it."""

    def __init__(self, linear: nn.Linear) -> None:
        super().__init__(linear.in_features, linear.out_features, bias=False, device="meta")
        self.weight, self.bias = linear.weight, linear.bias
        self.product = pack(*quantize(linear.weight.detach()))
        self.transposed: Linear | None = None  # made when a gradient first passes through

    def forward(self, inputs: Tensor) -> Tensor:
        if inputs.requires_grad and self.transposed is None:
            self.transposed = pack(*quantize(self.weight.detach().T))
        outputs: Tensor = _Product.apply(inputs, self)
        return outputs if self.bias is None else outputs + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: FrozenLinear) -> Tensor:
        context.layer = layer
        return layer.product(inputs.flatten(end_dim=-2)).unflatten(0, inputs.shape[:-1])

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = context.layer.transposed(gradient.flatten(end_dim=-2))
        return rows.unflatten(0, gradient.shape[:-1]), None


def freeze_in_int8(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear):
            setattr(module, name, FrozenLinear(child))
        else:
            freeze_in_int8(child)
