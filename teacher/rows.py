"""Labelled positions, in the bytes that src/lab/teacher/row.h describes."""

import functools
import math

import torch
from torch import Tensor

EXTRAS = 7
ROLES = 5
SURE, NEVER, STEPS_PER_NAT = 3, 255, 16
NO_CHOICE_LOGIT = -1e4


def side_of(rows: Tensor) -> int:
    return math.isqrt(rows.size(1) - EXTRAS)


def points_of(rows: Tensor) -> Tensor:
    return rows[:, :-EXTRAS]


def roles_of(rows: Tensor) -> Tensor:
    return rows[:, -EXTRAS].long()


def last_moves_of(rows: Tensor) -> Tensor:
    """The last move's point and the one before. A missing move is the board's area."""
    moves, side = rows[:, 1 - EXTRAS : -2].long(), side_of(rows)
    return (moves[:, 1::2] * side + moves[:, 0::2]).clamp(max=side * side)


def values_of(rows: Tensor) -> Tensor:
    return (rows[:, -2].float() + 256 * rows[:, -1].float()) / 65535


def policies_of(rows: Tensor) -> Tensor:
    """Nearly all zeros where a row has no policy."""
    points = points_of(rows)
    shares = torch.where(points >= SURE, ((SURE - points.float()) / STEPS_PER_NAT).exp(), 0)
    return shares / shares.sum(1, keepdim=True).clamp(min=0.5)


def log_shares(rows: Tensor, logits: Tensor) -> Tensor:
    return logits.masked_fill(points_of(rows) < SURE, NO_CHOICE_LOGIT).log_softmax(1)


def labelled(rows: Tensor, log_odds: Tensor, logits: Tensor) -> Tensor:
    points = points_of(rows)
    steps = (SURE + 0.5 - STEPS_PER_NAT * log_shares(rows, logits)).clamp(max=NEVER)
    value = (log_odds.sigmoid() * 65535).round().int()[:, None]
    parts = [torch.where(points < SURE, points, steps.byte()), rows[:, -EXTRAS:-2]]
    return torch.cat([*parts, (value % 256).byte(), (value // 256).byte()], 1)


def losses(rows: Tensor, log_odds: Tensor, logits: Tensor) -> tuple[Tensor, Tensor]:
    """Each row's cross-entropy of the value, and of the policy."""
    value = torch.nn.functional.softplus(log_odds) - log_odds * values_of(rows)
    return value, -(policies_of(rows) * log_shares(rows, logits)).sum(1)


@functools.cache
def _symmetries(side: int) -> Tensor:
    grid = torch.arange(side * side).view(side, side)
    images = torch.stack([g.rot90(turns).flatten() for g in (grid, grid.T) for turns in range(4)])
    return torch.cat([images, torch.arange(EXTRAS).expand(8, -1) + side * side], 1)


def turned(rows: Tensor) -> Tensor:
    """Each under a random symmetry, but for its last moves, which the teacher does not see."""
    return rows.gather(1, _symmetries(side_of(rows))[torch.randint(8, (len(rows),))])


class Shelf:
    """The latest rows of one size, on the default device."""

    def __init__(self, side: int, capacity: int) -> None:
        self.rows = torch.empty(capacity, side * side + EXTRAS, dtype=torch.uint8)
        self.added = 0
        self._span = torch.zeros(2, dtype=torch.int64)  # Where draws start, and how many they see.

    @staticmethod
    def holding(rows: Tensor) -> "Shelf":
        shelf = Shelf(side_of(rows), 0)
        shelf.rows, shelf.added = rows.to(shelf.rows.device), len(rows)
        shelf.draw_from_latest(len(rows))
        return shelf

    def __len__(self) -> int:
        return min(self.added, len(self.rows))

    def held(self) -> Tensor:
        return self.rows[: len(self)]

    def add(self, rows: Tensor) -> None:
        while len(rows) > 0:
            room = self.rows[self.added % len(self.rows) :][: len(rows)]
            room.copy_(rows[: len(room)], non_blocking=True)
            self.added += len(room)
            rows = rows[len(room) :]

    def draw_from_latest(self, count: int) -> None:
        count = min(count, len(self))
        self._span[0].fill_(self.added - count)
        self._span[1].fill_(count)

    def draw(self, count: int) -> Tensor:
        offsets = torch.randint(1 << 60, (count,)) % self._span[1]
        return self.rows[(self._span[0] + offsets) % len(self.rows)]
