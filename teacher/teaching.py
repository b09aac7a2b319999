"""Trains the teacher: first on the engine's games, then on its own."""

import time
from collections.abc import Callable, Iterator

import torch
from torch import Tensor

from teacher import bridge, device, resnet
from teacher.optimisers import Adam, Muon
from teacher.rows import EXTRAS, Shelf, labelled, losses, turned

MIXES = {15: "freestyle:15:10,renju:15:9,standard:15:5,caro:15:1", 20: "freestyle:20"}


def progress(seconds: float) -> Iterator[float]:
    """The share of this time that has passed, until it all has."""
    start = time.monotonic()
    while (passed := time.monotonic() - start) < seconds:
        yield passed / seconds


class Teacher:
    """It answers with a running mean of the weights that it learns."""

    VALUE_WEIGHT = 4
    ADAM_SHARE = 0.15  # Of the rate.
    DECAY = 0.04

    def __init__(self, weights: resnet.Weights) -> None:
        self.mean = weights
        self.rate = torch.zeros(())
        self.losses = torch.zeros(2)
        self._weights = {name: w.clone().requires_grad_() for name, w in weights.items()}
        self._optimisers: list[Adam | Muon] = [
            Muon(w) if w.dim() == 5 else Adam(w) for w in weights.values()
        ]

    def label(self, rows: Tensor) -> Tensor:
        with torch.no_grad():
            return labelled(rows, *resnet.judge(self.mean, rows))

    def learn(self, batches: list[Tensor]) -> None:
        parts = [losses(rows, *resnet.judge(self._weights, rows)) for rows in map(turned, batches)]
        value, policy = (torch.cat(part).mean() for part in zip(*parts, strict=True))
        weights = list(self._weights.values())
        loss = self.VALUE_WEIGHT * value + policy
        gradients = torch.autograd.grad(loss, weights, materialize_grads=True)
        with torch.no_grad():
            self.losses.lerp_(torch.stack([value, policy]), 0.01)
            for weight, mean, gradient, optimiser in zip(
                weights, self.mean.values(), gradients, self._optimisers, strict=True
            ):
                share = 1 if isinstance(optimiser, Muon) else self.ADAM_SHARE
                step = optimiser.step(gradient).add_(weight, alpha=self.DECAY)
                mean.lerp_(weight.addcmul_(step, self.rate, value=-share), 0.004)

    def learner(self, sources: list[tuple[Shelf, int]]) -> Callable[[], None]:
        """A step on so many rows from each shelf."""
        self.rate.zero_()
        return device.replayable(lambda: self.learn([shelf.draw(n) for shelf, n in sources]))


class Table:
    """Games whose questions the GPU answers, while the CPU moves at other tables."""

    def __init__(self, teacher: Teacher, side: int, games: bridge.Games, count: int) -> None:
        self.side = side
        self._games = games
        gpu = device.on_gpu()
        self._rows = torch.empty(
            count, side * side + EXTRAS, dtype=torch.uint8, device="cpu", pin_memory=gpu
        )
        self._answered = torch.cuda.Event() if gpu else None
        games.step(self._rows)
        self.answers = self._rows.to(torch.get_default_device())

        def answer() -> None:
            self.answers.copy_(teacher.label(self.answers))

        self._answer = device.replayable(answer)
        self._rows.copy_(self.answers)

    def play(self) -> Tensor:
        """Returns the lessons of the games that have ended."""
        if self._answered:
            self._answered.synchronize()
        lessons = self._games.step(self._rows)
        self.answers.copy_(self._rows, non_blocking=True)
        self._answer()
        self._rows.copy_(self.answers, non_blocking=True)
        if self._answered:
            self._answered.record()
        return device.pinned(lessons)

    def close(self) -> None:
        self._games.close()


class School:
    """Self-play and learning in turn. Its shelves are by the side of the board."""

    QUESTIONS = 16  # For each move.
    REUSE = 3  # Samples for each lesson.

    def __init__(self, teacher: Teacher, batch: int, room: int, seed: int, threads: int) -> None:
        def table(side: int, count: int, number: int) -> Table:
            games = bridge.Games(MIXES[side], count, self.QUESTIONS, 4 * seed + number, threads)
            return Table(teacher, side, games, count)

        self._teacher = teacher
        self._batch = batch
        self._tables = [table(15, 2 * batch, number) for number in range(3)]
        self._tables.append(table(20, batch * 3 // 4, 3))
        self.lessons = {side: Shelf(side, share_of(room // 4, side)) for side in MIXES}
        self.answers = {side: Shelf(side, share_of(room, side)) for side in MIXES}
        self._learn: Callable[[], None] | None = None
        self._samples_owed = 0

    def play(self, rate: float) -> None:
        """One question for every game, and the steps that their lessons pay for."""
        for table in self._tables:
            lessons = table.play()
            self.lessons[table.side].add(lessons)
            self.answers[table.side].add(table.answers)
            self._samples_owed += self.REUSE * len(lessons)
            if self._learn and self._samples_owed >= self._batch:
                self._teacher.rate.fill_(rate)
                self._samples_owed -= self._batch
                self._learn()
        for side, shelf in self.lessons.items():
            shelf.draw_from_latest(share_of(600 * self._batch, side) + shelf.added // 6)
        ready = all(s.added > share_of(150 * self._batch, side) for side, s in self.lessons.items())
        if ready and not self._learn:
            self._samples_owed = 0
            self._learn = self._teacher.learner(in_batches(self.lessons, self._batch))

    def close(self) -> None:
        device.wait()
        for table in self._tables:
            table.close()


def share_of(count: int, side: int) -> int:
    """The larger board has an eighth of everything."""
    return count // 8 if side == 20 else count - count // 8


def in_batches(shelves: dict[int, Shelf], batch: int) -> list[tuple[Shelf, int]]:
    return [(shelf, share_of(batch, side)) for side, shelf in shelves.items()]


def label_all(teacher: Teacher, rows: Tensor, batch: int) -> None:
    for part in rows.split(batch) if len(rows) > 0 else ():
        # Each new size would cost a search for cuDNN's best kernels.
        whole = part[torch.arange(batch) % len(part)]
        part.copy_(teacher.label(whole)[: len(part)])
