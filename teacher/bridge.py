"""Calls the engine, through src/apps/teacher/bridge.cpp."""

import ctypes
import functools
import os
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from teacher.rows import EXTRAS, side_of

BUILD = Path(os.environ.get("FIVEFOLD_BUILD", Path(__file__).parent.parent / "build"))
_SINK = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_size_t)


class InputError(Exception):
    """Bad input. The message names the cause."""


class Shape(NamedTuple):
    """Of the engine's network, with directed messages."""

    width: int = 32
    heard: int = 16
    reach: int = 3
    hidden: int = 64


@functools.cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL(str(BUILD / "fivefold-teacher.so"))


def _call(name: str, *arguments: int | str | Tensor | ctypes.c_void_p) -> Tensor:
    """A tensor goes as its address and its count of bytes. Returns bytes."""
    results: list[Tensor] = []

    def keep(address: int, count: int) -> None:
        results.append(torch.empty(count, dtype=torch.uint8, device="cpu"))
        ctypes.memmove(results[0].data_ptr(), address, count)

    passed: list[object] = []
    for argument in arguments:
        if isinstance(argument, Tensor):
            assert argument.is_cpu and argument.is_contiguous()
            passed += [ctypes.c_void_p(argument.data_ptr()), ctypes.c_size_t(argument.nbytes)]
        else:
            passed.append(os.fsencode(argument) if isinstance(argument, str) else argument)
    function = getattr(_library(), "teacher_" + name)
    function.restype = ctypes.c_bool
    if not function(_SINK(keep), *passed):
        raise InputError(os.fsdecode(bytes(results[0].tolist())))
    return results[0]


def shapes() -> Tensor:
    return _call("shapes")


def window_numbers() -> Tensor:
    return _call("window_numbers")


def window_factors() -> Tensor:
    """The eight rows that add up to each window's embedding, or -1 if it holds no stone."""
    return _call("window_factors").view(torch.int32).view(-1, 8).long()


def rows_of_games(path: Path, side: int) -> Tensor:
    return _call("rows_of_games", str(path), side).view(-1, side * side + EXTRAS)


def rows_of_trees(roots: Tensor, net: str, seed: int) -> Tensor:
    return _call("rows_of_trees", roots, side_of(roots), net, seed).view(-1, roots.size(1))


def judged(rows: Tensor, net: str) -> Tensor:
    """The rows as the engine labels them, without a search."""
    return _call("judge", rows, side_of(rows), net).view_as(rows)


def network_file(shape: Shape, values: Tensor) -> bytes:
    return bytes(_call("encode_network", values, *shape).numpy())


class Games:
    """Self-play that asks one question for each game at every step."""

    def __init__(self, mix: str, games: int, questions: int, seed: int, threads: int) -> None:
        address = _call("start_games", mix, games, questions, seed, threads).view(torch.int64)
        self._games = ctypes.c_void_p(int(address))

    def step(self, rows: Tensor) -> Tensor:
        """Replaces the answers by new questions. Returns the lessons of the games that ended."""
        return _call("step_games", self._games, rows).view(-1, rows.size(1))

    def close(self) -> None:
        _library().teacher_end_games(self._games)
