"""The engine's network in floating point. src/eval/network_layout.h has its scales and limits."""

import functools
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import one_hot, pad

from teacher import bridge, device
from teacher.bridge import Shape
from teacher.rows import ROLES, last_moves_of, roles_of, side_of

CELL_SCALE, TAP_SCALE, HEAD_SCALE = 256, 1 << 15, 512
MAX_EMBEDDING, MAX_TAP, MAX_HEAD_WEIGHT = 4096 / CELL_SCALE, 24000 / TAP_SCALE, 4096 / HEAD_SCALE
MAX_POOLED, MAX_HIDDEN = 16383 / HEAD_SCALE, 4096 / HEAD_SCALE
POOL_SHARE = 1 / 8
FAR = 7
PLACES = (FAR + 1) ** 2
FIRST_DOUBTER = 2
GRADIENT_COPIES = 8


@dataclass
class Network:
    """A layer has a matrix for each role, with a row for each input and then its bias."""

    shape: Shape
    table: Tensor
    biases: Tensor
    taps: Tensor
    first: Tensor
    second: Tensor
    policy: Tensor
    value: Tensor  # Its second output is the doubt.
    places: Tensor


@dataclass
class Judgement:
    log_odds: Tensor
    log_errors: Tensor
    logits: Tensor
    inputs: list[Tensor]  # Of the first layer, the second and the value.


@functools.cache
def _window_numbers() -> Tensor:
    return bridge.window_numbers().to(torch.get_default_device())


@functools.cache
def _places(side: int) -> tuple[Tensor, Tensor]:
    """One-hot: each point's place beside each move or none, and between the edges."""

    def place(dx: Tensor, dy: Tensor) -> Tensor:
        dx, dy = dx.abs().clamp(max=FAR), dy.abs().clamp(max=FAR)
        return torch.maximum(dx, dy) * (FAR + 1) + torch.minimum(dx, dy)

    x, y = torch.arange(side * side) % side, torch.arange(side * side) // side
    beside = pad(place(x[:, None] - x, y[:, None] - y), (0, 0, 0, 1)).flatten()
    edges = place(torch.minimum(x, side - 1 - x), torch.minimum(y, side - 1 - y))
    return one_hot(beside, PLACES).T.float(), one_hot(edges, PLACES).T.float()


def _place_biases(places: Tensor, rows: Tensor) -> Tensor:
    side, roles, moves = side_of(rows), roles_of(rows), last_moves_of(rows)
    area = side * side
    beside, edges = _places(side)
    last, own = (places[:, :2].transpose(0, 1) @ beside).view(2, ROLES, area + 1, area)
    last = last + (places[:, 2] @ edges)[:, None]
    index = roles[:, None] * (area + 1) + moves
    by_last = last.flatten(0, 1).index_select(0, index[:, 0])
    return by_last + own.flatten(0, 1).index_select(0, index[:, 1])


class Pass:
    """What the two halves of the trunk's work share, since the head comes between them."""

    def __init__(self, shape: Shape, rows: Tensor) -> None:
        self.rows = rows
        self.view = shape.width + shape.heard
        self._shape = shape
        kept = torch.half if rows.is_cuda else torch.float
        self.channels = torch.empty(len(rows), 2, side_of(rows) ** 2, self.view, dtype=kept)
        self.policy_gradient: tuple[Tensor, ...] = ()

    def launch(self, name: str, *job: Tensor) -> None:
        device.launch(name, side_of(self.rows), self._shape, len(self.rows), *job)


class Pool(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, shared: Pass, *weights: Tensor) -> Tensor:
        ctx.shared, ctx.trunk = shared, (shared.rows, _window_numbers(), *weights)
        pools = shared.channels.new_empty(len(shared.rows), 2 * shared.view, dtype=torch.float)
        shared.launch("forward", *ctx.trunk, shared.channels, pools)
        return pools

    @staticmethod
    def backward(ctx: Any, by_pools: Tensor) -> tuple[Tensor | None, ...]:
        rows, _, table, biases, taps = ctx.trunk
        by_table = table.new_zeros(GRADIENT_COPIES, *table.shape)
        by_biases, by_taps = (w.new_empty(2 * len(rows), len(w)) for w in (biases, taps))
        given = (by_pools.contiguous(), *ctx.shared.policy_gradient)
        ctx.shared.launch("backward", *ctx.trunk, *given, by_table, by_biases, by_taps)
        return None, by_table.sum(0), by_biases.sum(0), by_taps.sum(0)


class Weigh(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, shared: Pass, weights: Tensor) -> Tensor:
        ctx.shared, ctx.weights = shared, weights.detach()
        logits = weights.new_empty(len(weights), shared.channels.size(2))
        shared.launch("weigh", shared.channels, weights, logits)
        return logits

    @staticmethod
    def backward(ctx: Any, by_logits: Tensor) -> tuple[Tensor | None, ...]:
        by_logits, by_weights = by_logits.contiguous(), torch.empty_like(ctx.weights)
        ctx.shared.launch("weigh_back", ctx.shared.channels, by_logits, by_weights)
        ctx.shared.policy_gradient = (ctx.weights, by_logits)
        return None, by_weights


def judge(network: Network, rows: Tensor, leak: Tensor | float = 0) -> Judgement:
    """A `leak` lets silent units of the head learn."""
    roles = roles_of(rows)
    own_role = (roles[:, None] == torch.arange(ROLES)).float()[:, :, None]

    def dense(inputs: Tensor, layer: Tensor) -> Tensor:
        outputs = inputs @ layer.transpose(0, 1).flatten(1)
        return (outputs.view(len(rows), ROLES, -1) * own_role).sum(1)

    def hidden(sums: Tensor) -> Tensor:
        return pad(sums.clamp(0, MAX_HIDDEN) + leak * sums.clamp(max=0), (0, 1), value=1)

    shared = Pass(network.shape, rows)
    pools = Pool.apply(shared, network.table, network.biases, network.taps)
    pooled = pad((pools * POOL_SHARE).clamp(max=MAX_POOLED), (0, 1), value=1)
    first = hidden(dense(pooled, network.first))
    second = hidden(dense(first, network.second))
    log_odds, log_errors = dense(second, network.value).unbind(1)
    logits = Weigh.apply(shared, dense(first, network.policy))
    logits = logits + _place_biases(network.places, rows)
    return Judgement(log_odds, log_errors, logits, [pooled, first, second])


def network_file(network: Network) -> bytes:
    value, doubt = network.value.unbind(2)
    layers = (network.first, network.second, network.policy, network.places)
    heads = [*(w.flatten(1) for w in layers), value, doubt[:, -1:], doubt[:, FIRST_DOUBTER:-1]]
    parts = [
        pad(network.biases, (0, network.shape.heard)) * CELL_SCALE,
        network.table * CELL_SCALE,
        network.taps * TAP_SCALE,
        torch.cat(heads, 1) * HEAD_SCALE,
    ]
    values = torch.cat([part.detach().flatten() for part in parts])
    return bridge.network_file(network.shape, values.round().short().cpu())
