"""The teacher: a residual network on the shapes that each point's four lines would make."""

import functools
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import conv2d, linear

from teacher import bridge, device
from teacher.rows import side_of

Weights = dict[str, Tensor]

INPUTS = 128
POOLED = 32
HIDDEN = 128
BLOCKS_PER_POOL = 3  # So often, every point hears of the whole board.
BRANCH_SCALE = 0.4  # There is no normalisation, so each block must add little.


def new_weights(blocks: int, channels: int) -> Weights:
    def drawn(*sizes: int, inputs: float) -> Tensor:
        return torch.randn(*sizes) * (2 / inputs) ** 0.5

    pools = (blocks - 1) // BLOCKS_PER_POOL + 1
    return {
        "stem": drawn(channels, INPUTS, inputs=48),
        "convolutions": drawn(2 * blocks, channels, 3, 3, channels, inputs=14 * channels),
        "biases": torch.zeros(2 * blocks, channels),
        "gather": drawn(pools, POOLED, channels, inputs=2 * channels),
        "spread": torch.zeros(pools, channels, 2 * POOLED),
        "policy_hidden": drawn(POOLED, channels, inputs=channels),
        "policy_spread": torch.zeros(POOLED, HIDDEN),
        "policy": drawn(POOLED, inputs=4 * POOLED),
        "value_hidden": drawn(HIDDEN, 2 * POOLED, inputs=4 * POOLED),
        "value_bias": torch.zeros(HIDDEN),
        "value": torch.zeros(HIDDEN),
    }


@functools.cache
def _shapes() -> Tensor:
    return bridge.shapes().to(torch.get_default_device())


def describe(rows: Tensor) -> Tensor:
    side = side_of(rows)
    inputs = torch.empty(len(rows), side, side, INPUTS, dtype=torch.bfloat16)
    device.launch("describe", side, bridge.Shape(), len(rows), rows, _shapes(), inputs)
    return inputs


class _FusedLayer(torch.autograd.Function):
    """`plain_layer` as one call of cuDNN."""

    SETTINGS = ([1, 1], [1, 1], [1, 1])  # Stride, padding and dilation.

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None) -> Tensor:
        addend, share = (x, 0) if skip is None else (skip, 1)
        y = torch.cudnn_convolution_add_relu(
            x, weight, addend, share, bias, *_FusedLayer.SETTINGS, 1
        )
        ctx.save_for_backward(x, weight, y)
        return y

    @staticmethod
    def backward(ctx: Any, by_y: Tensor) -> tuple[Tensor | None, ...]:
        x, weight, y = ctx.saved_tensors
        by_sum = torch.ops.aten.threshold_backward(by_y, y, 0)
        gradients = torch.ops.aten.convolution_backward(
            by_sum, x, weight, [len(weight)], *_FusedLayer.SETTINGS, False, [0, 0], 1, [True] * 3
        )
        return (*gradients, by_sum if ctx.needs_input_grad[3] else None)


def plain_layer(x: Tensor, weight: Tensor, bias: Tensor, skip: Tensor | None) -> Tensor:
    y = conv2d(x, weight, bias, padding=1)
    return (y if skip is None else y + skip).relu()


def _pool(points: Tensor, gather: Tensor) -> Tensor:
    features = linear(points, gather).relu().flatten(1, 2)
    return torch.cat([features.sum(1) / 100, features.max(1).values], 1)


def judge(weights: Weights, rows: Tensor) -> tuple[Tensor, Tensor]:
    """The log-odds of each row's value, and the logits of its points."""
    layer = _FusedLayer.apply if rows.is_cuda else plain_layer
    w = {name: weight.bfloat16() for name, weight in weights.items()}
    firsts, seconds = w["convolutions"].permute(0, 1, 4, 2, 3).unflatten(0, (2, -1))
    biases = iter(w["biases"])
    x = linear(describe(rows), w["stem"]).relu()
    for block, (first, second) in enumerate(zip(firsts, seconds * BRANCH_SCALE, strict=True)):
        if block > 0 and block % BLOCKS_PER_POOL == 0:
            pool = block // BLOCKS_PER_POOL
            x = x + linear(_pool(x, w["gather"][pool]), w["spread"][pool])[:, None, None]
        planes = x.permute(0, 3, 1, 2)
        x = layer(layer(planes, first, next(biases), None), second, next(biases), planes)
        x = x.permute(0, 2, 3, 1)

    pooled = _pool(x, w["gather"][0]).float()
    hidden = linear(pooled, weights["value_hidden"], weights["value_bias"]).relu()
    context = linear(hidden.bfloat16(), w["policy_spread"])[:, None, None]
    logits = ((linear(x, w["policy_hidden"]) + context).relu() * w["policy"]).sum(
        3, dtype=torch.float
    )
    return hidden @ weights["value"], logits.flatten(1)
