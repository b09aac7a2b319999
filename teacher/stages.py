"""The stages of a run. Each takes a set time, since a GPU is rented by it."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from teacher import bridge, device
from teacher.distilling import Distiller, Recipe
from teacher.rows import Shelf, side_of
from teacher.teaching import MIXES, School, Teacher, in_batches, label_all, progress, share_of


@dataclass
class Scale:
    batch: int  # The teacher's.
    room: int  # For rows of each kind.
    seed: int
    threads: int


def imitate(teacher: Teacher, files: list[Path], seconds: float, scale: Scale) -> None:
    """Learns from the engine's games."""
    shelves = {}
    with ThreadPoolExecutor(scale.threads) as pool:
        for side in MIXES:
            rows = torch.cat(list(pool.map(bridge.rows_of_games, files, [side] * len(files))))
            if len(rows) == 0:
                raise bridge.InputError(f"the games hold no position on {side}x{side}")
            shelves[side] = Shelf.holding(rows)
    learn = teacher.learner(in_batches(shelves, scale.batch))
    for steps, share in enumerate(progress(seconds)):
        teacher.rate.fill_(0.012 * min((steps + 1) / 15, 1, 0.1 + 2 * (1 - share)))
        for _ in range(20):
            learn()
        device.wait()


class TreeSampler:
    """Has the engine search the school's positions, on the CPU time that the school leaves."""

    def __init__(self, school: School, scale: Scale) -> None:
        self.shelves = {side: Shelf(side, share_of(scale.room, side)) for side in MIXES}
        self._school = school
        self._scale = scale
        self._pool = ThreadPoolExecutor(scale.threads, initializer=os.nice, initargs=(19,))
        self._jobs: list[Future[Tensor]] = []
        self._started = 0

    def collect(self, waits: bool = False) -> None:
        for job in [job for job in self._jobs if waits or job.done()]:
            self._jobs.remove(job)
            rows = job.result()
            self.shelves[side_of(rows)].add(device.pinned(rows))

    def keep_busy(self) -> None:
        self.collect()
        if len(self._jobs) > 2 * self._scale.threads:
            return
        batch = self._scale.batch
        for shelf, count in in_batches(self._school.lessons, 4 * self._scale.threads * batch):
            for roots in shelf.draw(count).cpu().split(batch) if len(shelf) > 0 else ():
                self._started += 1
                job = self._pool.submit(bridge.rows_of_trees, roots, "default", self._started)
                self._jobs.append(job)


def improve(teacher: Teacher, seconds: float, scale: Scale) -> list[list[Tensor]]:
    """Learns from its own games. Returns labelled rows for each size: those of the engine's
    trees, those of the teacher's, and the later positions of the games."""
    school = School(teacher, scale.batch, scale.room, scale.seed, scale.threads)
    trees = TreeSampler(school, scale)
    for rounds, share in enumerate(progress(seconds)):
        school.play(0.005 * min(0.2 + 20 * share, 1, 0.04 + 2.5 * (1 - share)))
        if rounds % 16 == 0 and share > 0.2:
            trees.keep_busy()
    trees.collect(waits=True)
    school.close()
    labelled = []
    for side in MIXES:
        label_all(teacher, trees.shelves[side].held(), 2 * scale.batch)
        lessons = school.lessons[side].held()
        late_lessons = lessons[len(lessons) * 3 // 5 :]
        labelled.append([trees.shelves[side].held(), school.answers[side].held(), late_lessons])
    return labelled


def distil(
    distiller: Distiller, labelled: list[list[Tensor]], seconds: float, scale: Scale
) -> None:
    shares = (0.5, 0.45, 0.05)
    sources = [
        [
            (Shelf.holding(rows), round(share * share_of(16 * scale.batch, side_of(rows))))
            for rows, share in zip(kinds, shares, strict=True)
            if len(rows) > 0
        ]
        for kinds in labelled
    ]
    distiller.train(sources, Recipe(), seconds)
