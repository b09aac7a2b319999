"""Needs PyTorch, which CI lacks. From the root: python -m unittest tests/teacher/*_test.py"""

import tempfile
import unittest
from pathlib import Path

import torch
from torch.nn.functional import pad

from teacher import bridge, rows, student
from teacher.__main__ import read_teacher
from teacher.distilling import Distiller, Recipe

DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]
SHAPE = bridge.Shape(32, 16, 3, 32)


def some_rows(side=15, steps=120):
    """Positions of the engine's own games, with its labels."""
    games = bridge.Games(f"freestyle:{side},renju:{side}", 4, 2, 1, 1)
    latest = torch.zeros(4, side * side + rows.EXTRAS, dtype=torch.uint8)
    seen = []
    for _ in range(steps):
        games.step(latest)
        latest = bridge.judged(latest, "default")
        seen.append(latest.clone())
    games.close()
    return torch.cat(seen)


def shifted(grid, direction, steps, beyond):
    dx, dy, side = DIRECTIONS[direction][0] * steps, DIRECTIONS[direction][1] * steps, grid.size(-1)
    return pad(grid, (4,) * 4, value=beyond)[..., 4 + dy : 4 + dy + side, 4 + dx : 4 + dx + side]


def plain_channels(network, batch, view):
    side, (width, heard, reach, _) = rows.side_of(batch), network.shape
    points = rows.points_of(batch).long().view(-1, side, side)
    stones = torch.where(points < 2, 1 + (points ^ view), 0)
    numbers = bridge.window_numbers().view(torch.int16).long()
    lines = []
    for direction in range(4):
        flanks = [shifted(stones, direction, steps, 3) for steps in (-4, -3, -2, -1, 1, 2, 3, 4)]
        windows = numbers[sum(flank << 2 * i for i, flank in enumerate(flanks))] + stones
        lines.append(network.table[windows].permute(0, 3, 1, 2))
    sums = sum(lines)[:, : width + heard] + network.biases[:, None, None]
    messages = [(sums[:, :heard] + line[:, -heard:]).clamp(0, 511 / 256) for line in lines]
    news = sum(
        shifted(messages[direction], direction, steps, 0)
        for direction in range(4)
        for steps in range(-reach, reach + 1)
        if steps != 0
    )
    sums = torch.cat([sums[:, :width], sums[:, width:] + news * network.taps[:, None, None]], 1)
    return sums.clamp(0, 511 / 256).flatten(2)


class StudentTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.distiller = Distiller(SHAPE)
        self.batch = some_rows()[::20].contiguous()

    def test_the_kernels_give_the_gradients_of_plain_operations(self):
        weights = [self.distiller.weights[n].requires_grad_() for n in ("rows", "biases", "taps")]
        network = self.distiller.network()
        count = len(self.batch)
        by_pools, by_logits = torch.randn(count, 96), torch.randn(count, 225)

        shared = student.Pass(SHAPE, self.batch)
        pools = student.Pool.apply(shared, network.table, network.biases, network.taps)
        logits = student.Weigh.apply(shared, pools.sin())
        fast = (pools * by_pools).sum() + (logits * by_logits).sum()

        channels = torch.cat([plain_channels(network, self.batch, view) for view in (0, 1)], 1)
        squares = channels.square()
        plain_pools = (squares + ((squares * 128).round() / 128 - squares).detach()).sum(2)
        plain_logits = (channels * plain_pools.sin()[:, :, None]).sum(1)
        plain = (plain_pools * by_pools).sum() + (plain_logits * by_logits).sum()

        torch.testing.assert_close(pools, plain_pools, atol=0.02, rtol=0)
        found = torch.autograd.grad(fast, weights, retain_graph=True)
        for gradient, expected in zip(found, torch.autograd.grad(plain, weights), strict=True):
            self.assertLess((gradient - expected).norm() / expected.norm(), 0.01)

    def test_the_engine_judges_by_the_file_as_the_trainer_did(self):
        self.distiller.train([[(rows.Shelf.holding(self.batch), 16)]], Recipe(rate=0.05), 0.1)
        network = self.distiller.network()
        network.places += torch.randn_like(network.places)
        judgement = student.judge(network, self.batch)
        expected = rows.labelled(self.batch, judgement.log_odds, judgement.logits)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "student.net"
            path.write_bytes(student.network_file(network))
            found = bridge.judged(self.batch, str(path))
        for part in (rows.values_of, rows.policies_of):
            torch.testing.assert_close(part(found), part(expected), atol=0.02, rtol=0.1)


class TeacherFileTest(unittest.TestCase):
    def test_a_damaged_file_is_named(self):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "teacher.pt"
            torch.save({"version": 1, "weights": {"stem": torch.ones(9000)}}, path)
            self.assertEqual(read_teacher(path)["stem"].sum(), 9000)
            whole = path.read_bytes()
            for content in (b"", b"hello", whole[:5000], whole[:-100]):
                path.write_bytes(content)
                with self.assertRaisesRegex(bridge.InputError, "teacher.pt is damaged"):
                    read_teacher(path)
