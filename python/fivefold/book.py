from __future__ import annotations

from typing import Literal

from ._library import Document, FilePath, Progress, bytes_of, exported_bytes
from .engine import Engine
from .position import Position, Rule, position_json


class Book:
    """A book's file, made when first written to. Moves as text are under its rule and size."""

    def __init__(
        self, path: FilePath, rule: Rule = "freestyle", size: int | str = 15, *, threads: int = 1
    ) -> None:
        self._engine = Engine(threads, book=path)
        self._rule: Rule = rule
        self._size = str(size)

    def add(self, file: bytes | FilePath) -> Document:
        """Takes games, a library or a database."""
        name = None if isinstance(file, bytes) else str(file)
        request = {"rule": self._rule, "size": self._size, "name": name}
        return self._engine.call("book/add", request, file=bytes_of(file))

    def show(self, position: Position | str = "", *, player: str | None = None) -> Document:
        return self._at(position, "show", player=player)

    def games(
        self, position: Position | str = "", *, player: str | None = None, skip: int = 0
    ) -> Document:
        return self._at(position, "games", player=player, skip=skip)

    def comment(self, position: Position | str, comment: str) -> None:
        self._at(position, "comment", comment=comment)

    def grow(
        self,
        position: Position | str = "",
        *,
        time: float,
        nodes: int | None = None,
        on_progress: Progress | None = None,
    ) -> Document:
        return self._at(position, "grow", on_progress, time=time, nodes=nodes)

    def prove(
        self, position: Position | str = "", *, time: float, on_progress: Progress | None = None
    ) -> Document:
        return self._at(position, "prove", on_progress, time=time)

    def export(
        self, position: Position | str = "", format: Literal["sgf", "lib", "db"] = "sgf"
    ) -> bytes:
        return exported_bytes(self._at(position, "export", format=format))

    def _at(
        self,
        position: Position | str,
        action: str,
        on_progress: Progress | None = None,
        **request: object,
    ) -> Document:
        if isinstance(position, str):
            position = Position(position, self._rule, self._size)
        return self._engine.call(
            f"book/{action}",
            {"position": position_json(position), **request},
            on_progress=on_progress,
        )
