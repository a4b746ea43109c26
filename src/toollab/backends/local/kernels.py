"""Three ways to multiply by int8 weights. Which is quickest depends on the processor."""

import os
import platform
import warnings
from collections.abc import Callable
from functools import cache

import torch
from torch import Tensor

from toollab.backends.local.int8 import rotate, to_steps
from toollab.backends.local.packing import prepack
from toollab.errors import ModelUnavailable

Linear = Callable[[Tensor], Tensor]
Kernel = Callable[[Tensor, Tensor], Linear]  # packs int8 values and their scales


class VnniLinear:
    """oneDNN, for x86 processors with VNNI instructions."""

    _ZERO = 128  # oneDNN is quick only for unsigned activations, so they are shifted up

    def __init__(self, values: Tensor, scales: Tensor) -> None:
        self.scales = scales.clone()
        self.zeros = torch.zeros(len(values), dtype=torch.long)
        self.packed = prepack(values)

    def __call__(self, rows: Tensor) -> Tensor:
        steps, scales = to_steps(rows, 127)
        return self.multiply(steps).mul_(scales)

    def multiply(self, steps: Tensor) -> Tensor:
        # By way of int8, to which torch converts four times as quickly as to uint8.
        shifted = steps.clamp_(max=127).to(torch.int8).view(torch.uint8).add_(self._ZERO)
        weights = (self.packed, self.scales, self.zeros)
        plain_output: tuple[object, ...] = (None, 1.0, 0, steps.dtype, "none", [], "")
        product: Tensor = torch.ops.onednn.qlinear_pointwise(
            shifted, 1.0, self._ZERO, *weights, *plain_output
        )
        return product


class Avx2Linear:
    """fbgemm, for x86 without VNNI. Its 16-bit sums would overflow, so activations get 7 bits."""

    _ZERO = 64

    def __init__(self, values: Tensor, scales: Tensor) -> None:
        zeros = torch.zeros(len(values), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # deprecated, but torch is pinned
            weight = torch._make_per_channel_quantized_tensor(values, scales.double(), zeros, 0)
            self.packed = torch.ops.quantized.linear_prepack(weight, None)

    def __call__(self, rows: Tensor) -> Tensor:
        steps, scales = to_steps(rows.float(), 63)
        multiply = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32
        product: Tensor = multiply(steps, 1.0, self._ZERO, self.packed)
        return product.mul_(scales).to(rows.dtype)


class PortableLinear:
    """For Arm and everything else: int8 weights with float activations."""

    _FEW_ROWS = 16

    def __init__(self, values: Tensor, scales: Tensor) -> None:
        self.values, self.scales = values.clone(), scales.clone()

    def __call__(self, rows: Tensor) -> Tensor:
        turned = rotate(rows.float())
        if len(rows) <= self._FEW_ROWS:
            return torch._weight_int8pack_mm(turned, self.values, self.scales).to(rows.dtype)
        # With many rows it pays to unpack the weights, a slice at a time, for the system's BLAS.
        slices = [turned @ values.float().T for values in self.values.split(1024)]
        return torch.cat(slices, dim=1).mul_(self.scales).to(rows.dtype)


KERNELS: dict[str, Kernel] = {"vnni": VnniLinear, "avx2": Avx2Linear, "portable": PortableLinear}


@cache
def kernel_name() -> str:
    if name := os.environ.get("TOOLLAB_KERNEL", "").lower():
        if name not in KERNELS:
            raise ModelUnavailable(f"TOOLLAB_KERNEL is {name!r}. Use one of {', '.join(KERNELS)}.")
        return name
    is_x86 = platform.machine().lower() in ("x86_64", "amd64")
    if not is_x86 or not torch.cpu.get_capabilities().get("avx2"):
        return "portable"
    return "vnni" if _sums_are_exact() else "avx2"


def _sums_are_exact() -> bool:
    """Without VNNI the largest sums saturate. Trying them also respects ONEDNN_MAX_CPU_ISA."""
    largest = torch.full((64, 64), 127.0)
    product = VnniLinear(largest.to(torch.int8), torch.ones(64)).multiply(largest)
    return bool((product == 64 * 127 * 127).all())


def quickest_float() -> torch.dtype:
    """The type for activations. Where bfloat16 has to be emulated, it is slower than float32."""
    is_native = torch.cpu.get_capabilities().get("avx512_bf16") and kernel_name() == "vnni"
    is_capped = torch.backends.cpu.get_cpu_capability() != "AVX512"
    return torch.bfloat16 if is_native and not is_capped else torch.float32


def pack(values: Tensor, scales: Tensor) -> Linear:
    """A linear layer over quantized weights, on the best kernel for this processor."""
    return KERNELS[kernel_name()](values, scales)
