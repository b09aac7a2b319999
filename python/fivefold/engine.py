from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Literal

from ._library import Document, FilePath, NativeEngine, Progress, bytes_of
from .position import Position, position_json

Mode = Literal["vcf", "vct", "full"]


class Engine:
    """Results are the JSON documents of docs/api.md. Times are in seconds.

    Several threads may call one engine, and then work in parallel. Ctrl-C stops a call, and so does
    an exception in its `on_progress`. `threads` is for each search, and `data` is a folder for
    saved games and books.
    """

    def __init__(
        self,
        threads: int = 1,
        *,
        seed: int = 0,
        network: FilePath | None = None,
        data: FilePath | None = None,
        book: FilePath | None = None,
    ) -> None:
        self._new_native = partial(NativeEngine, threads, seed, network, data, book)
        self._idle = [self._new_native()]

    def call(
        self,
        operation: str,
        request: Mapping[str, object] | None = None,
        *,
        file: bytes | None = None,
        on_progress: Progress | None = None,
    ) -> Document:
        """Any operation of the API. `file` stands for the request's "text" or "proof"."""
        try:
            native = self._idle.pop()
        except IndexError:
            native = self._new_native()
        try:
            return native.call(operation, request or {}, file, on_progress)
        finally:
            self._idle.append(native)

    def analyze(
        self,
        position: Position | str = "",
        *,
        time: float | None = None,
        nodes: int | None = None,
        depth: int | None = None,
        lines: int = 1,
        on_progress: Progress | None = None,
    ) -> Document:
        request = {
            "position": position_json(position),
            "time": time,
            "nodes": nodes,
            "depth": depth,
            "lines": lines,
        }
        return self.call("analyze", request, on_progress=on_progress)

    def move(
        self,
        position: Position | str = "",
        *,
        level: int = 10,
        time: float | None = None,
        nodes: int | None = None,
    ) -> Document:
        return self.call(
            "move",
            {
                "position": position_json(position),
                "level": str(level),
                "time": time,
                "nodes": nodes,
            },
        )

    def solve(
        self,
        position: Position | str,
        *,
        mode: Mode = "full",
        time: float | None = None,
        nodes: int | None = None,
        on_progress: Progress | None = None,
    ) -> Document:
        """The result's "proof" is the text of a proof file, if there is one."""
        request = {"position": position_json(position), "mode": mode, "time": time, "nodes": nodes}
        return self.call("solve", request, on_progress=on_progress)

    def verify(
        self, proof: str | bytes | FilePath, *, on_progress: Progress | None = None
    ) -> Document:
        """Takes a proof's text, or the bytes or the Path of its file, which may be packed."""
        file = proof.encode() if isinstance(proof, str) else bytes_of(proof)
        return self.call("verify", file=file, on_progress=on_progress)

    def threats(self, position: Position | str) -> Document:
        return self.call("threats", {"position": position_json(position)})

    def review(
        self,
        game: Document,
        *,
        time: float | None = None,
        nodes: int | None = None,
        on_progress: Progress | None = None,
    ) -> Document:
        """Takes a game from `read_games`."""
        return self.call(
            "review", {"game": game, "time": time, "nodes": nodes}, on_progress=on_progress
        )
