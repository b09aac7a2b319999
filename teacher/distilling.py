"""Fits the engine's network to the teacher's labels, as `fivefold-lab train` does to games."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from teacher import bridge, device, student
from teacher.bridge import Shape
from teacher.optimisers import Adam, Whitening
from teacher.rows import ROLES, Shelf, losses, values_of
from teacher.teaching import progress

USUAL_ERROR = 120 / 200  # In log-odds.
TAP_STEP = 0.125  # A tap weighs dozens of messages at once, so it moves in finer steps.
INPUTS_OF = {"first": 0, "second": 1, "policy": 1, "value": 2}


@dataclass
class Recipe:
    rate: float = 0.007
    head_share: float = 0.3  # Of the rate.
    value_weight: float = 20
    doubt_weight: float = 0.15
    damping: float = 1e-6
    role_damping: float = 1e-4
    shared_decay: float = 0.01
    own_decay: float = 0.05
    leak: float = 0.1


def doubt_losses(rows: Tensor, judgement: student.Judgement) -> Tensor:
    """The value's error is taken to follow Laplace's law."""
    gaps = values_of(rows).logit().clamp(-5, 5) - judgement.log_odds.detach().clamp(-5, 5)
    errors = (gaps.abs().clamp(max=3) + 0.05) / USUAL_ERROR
    return judgement.log_errors + errors * (-judgement.log_errors).exp()


class Distiller:
    """An embedding is a sum of rows shared with similar windows, and a role's head is a shared one
    and a difference."""

    def __init__(self, shape: Shape) -> None:
        def spread(*sizes: int, by: float) -> Tensor:
            return (2 * torch.rand(*sizes) - 1) * by

        factors = bridge.window_factors().to(torch.get_default_device())
        self._has_stone = (factors[:, :1] >= 0).float()
        self._factors = factors.clamp(min=0).T.flatten()
        self._is_own = torch.zeros(int(factors.max()) + 1, 1)
        self._is_own[factors[factors[:, 0] >= 0, -1]] = 1
        self.shape = shape
        view, hidden = shape.width + shape.heard, shape.hidden
        heads = {
            "first": spread(1, 2 * view + 1, hidden, by=math.sqrt(1 / view)),
            "second": spread(1, hidden + 1, hidden, by=math.sqrt(2 / hidden)),
            "policy": spread(1, hidden + 1, 2 * view, by=0.1),
            "value": spread(1, hidden + 1, 2, by=0.05),
            "places": torch.zeros(1, 3, student.PLACES),
        }
        self.weights = {
            "rows": spread(len(self._is_own), view + shape.heard, by=0.07) * (1 - self._is_own),
            "biases": torch.full((view,), -0.1),
            "taps": torch.where(torch.arange(shape.heard) % 4 == 3, -0.25, 0.25) / TAP_STEP,
            **heads,
            **{"role_" + name: torch.zeros(ROLES, *w.shape[1:]) for name, w in heads.items()},
        }
        first_limit = (1000 if view <= 64 else 660) / student.HEAD_SCALE
        self._limits = {
            name: torch.full_like(w, student.MAX_HEAD_WEIGHT) for name, w in heads.items()
        }
        self._limits["first"][:, :-1] = first_limit
        self._limits["value"][:, : student.FIRST_DOUBTER, 1] = 0
        self._whitenings = [Whitening(inputs) for inputs in (2 * view, hidden, hidden)]
        self.losses = torch.zeros(2)

    def network(self) -> student.Network:
        w = self.weights
        rows = w["rows"].index_select(0, self._factors).unflatten(0, (8, -1)).sum(0)
        table = (rows * self._has_stone).clamp(-student.MAX_EMBEDDING, student.MAX_EMBEDDING)
        heads = {
            name: (w[name] + w["role_" + name]).clamp(-limit, limit)
            for name, limit in self._limits.items()
        }
        return student.Network(self.shape, table, w["biases"], w["taps"] * TAP_STEP, **heads)

    def for_the_engine(self) -> student.Network:
        """The search is tuned for labels from games, which are bolder and noisier than these."""
        network, limit = self.network(), student.MAX_HEAD_WEIGHT
        network.value[:, :, 0] *= 1.25
        network.value[:, -1, 1] += 0.625
        network.value.clamp_(-limit, limit)
        for weights in (network.policy, network.places):
            weights.mul_(1.2).clamp_(-limit, limit)
        return network

    def _keep_limits(self) -> None:
        # A point with no stone in sight must stay silent, since the engine never visits it.
        self.weights["biases"].clamp_(-student.MAX_EMBEDDING, 0)
        self.weights["taps"].clamp_(-student.MAX_TAP / TAP_STEP, student.MAX_TAP / TAP_STEP)
        for name, limit in self._limits.items():
            self.weights[name].clamp_(-limit, limit)

    def _loss(self, batches: list[Tensor], recipe: Recipe, leak: Tensor) -> Tensor:
        network = self.network()
        parts = []
        for rows in batches:
            judgement = student.judge(network, rows, leak)
            value, policy = losses(rows, judgement.log_odds, judgement.logits)
            parts.append((value, policy, doubt_losses(rows, judgement)))
            if rows is batches[0]:
                for whitening, inputs in zip(self._whitenings, judgement.inputs, strict=True):
                    whitening.observe(inputs)
        value, policy, doubt = (torch.cat(part).mean() for part in zip(*parts, strict=True))
        self.losses.lerp_(torch.stack([value, policy]).detach(), 0.02)
        return recipe.value_weight * value + policy + recipe.doubt_weight * doubt

    def _step(self, name: str, gradient: Tensor, adam: Adam, recipe: Recipe) -> Tensor:
        layer = name.removeprefix("role_")
        if layer in INPUTS_OF:
            basis = self._whitenings[INPUTS_OF[layer]].basis
            step = recipe.head_share * basis @ adam.step(basis.T @ gradient)
        else:
            step = adam.step(gradient)
        decay: Tensor | float = recipe.shared_decay if name == layer else recipe.own_decay
        if name == "rows":
            decay = recipe.shared_decay + self._is_own * (recipe.own_decay - recipe.shared_decay)
        return step if name in ("biases", "taps") else step + decay * self.weights[name]

    def train(self, sources: list[list[tuple[Shelf, int]]], recipe: Recipe, seconds: float) -> int:
        """For each size of board, `sources` says how many rows of which shelves make a batch.
        Returns the count of steps."""
        rate, leak = torch.zeros(()), torch.full((), recipe.leak)
        adams = {
            name: Adam(w, recipe.role_damping if name.startswith("role_") else recipe.damping)
            for name, w in self.weights.items()
        }
        weights = [w.requires_grad_() for w in self.weights.values()]

        def learn() -> None:
            batches = [torch.cat([shelf.draw(n) for shelf, n in source]) for source in sources]
            gradients = torch.autograd.grad(self._loss(batches, recipe, leak), weights)
            with torch.no_grad():
                for (name, weight), gradient in zip(self.weights.items(), gradients, strict=True):
                    weight.addcmul_(self._step(name, gradient, adams[name], recipe), rate, value=-1)
                self._keep_limits()

        step = device.replayable(learn)
        steps = 0
        for share in progress(seconds):
            for whitening in self._whitenings:
                whitening.refresh()
            rate.fill_(recipe.rate * min((steps + 10) / 200, 1, 1.25 * (1 - share)))
            leak.fill_(recipe.leak * max(1 - 3 * share, 0))
            run = min(2 + steps // 10, 30)
            for _ in range(run):
                step()
            steps += run
        for weight in weights:
            weight.requires_grad_(False)
        return steps
