"""The base model's layers in int8, forward and backward, which makes training on a CPU bearable."""

from typing import Any

import torch
from torch import Tensor, nn

from toollab.backends.local.int8 import quantize
from toollab.backends.local.kernels import pack


class FrozenLinear(nn.Linear):
    """Still an `nn.Linear`, so that peft puts its adapter beside it."""

    def __init__(self, linear: nn.Linear, has_gradients: bool) -> None:
        super().__init__(linear.in_features, linear.out_features, bias=False, device="meta")
        weight, self.bias = linear.weight.detach(), linear.bias
        self.product = pack(*quantize(weight))
        if has_gradients:
            self.transposed = pack(*quantize(weight.T))
        # peft asks the weight for its type and shape only, so a single number can stand in.
        self.weight = nn.Parameter(weight.new_zeros(()).expand_as(weight), requires_grad=False)

    def forward(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = _Product.apply(inputs, self)  # type: ignore[no-untyped-call]
        return outputs if self.bias is None else outputs + self.bias


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, inputs: Tensor, layer: FrozenLinear) -> Tensor:
        context.layer = layer
        return layer.product(inputs.flatten(end_dim=-2)).view(*inputs.shape[:-1], -1)

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        rows = context.layer.transposed(gradient.flatten(end_dim=-2))
        return rows.unflatten(0, gradient.shape[:-1]), None


def freeze_in_int8(model: Any, first_adapted: int) -> None:
    """No gradient reaches the blocks below the first that has an adapter."""
    model.lm_head = FrozenLinear(model.lm_head, has_gradients=True)
    for number, block in enumerate(model.model.layers):
        for name in [name for name, part in block.named_modules() if isinstance(part, nn.Linear)]:
            frozen = FrozenLinear(block.get_submodule(name), has_gradients=number >= first_adapted)
            block.set_submodule(name, frozen)
