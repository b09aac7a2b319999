from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from ._library import Document, ask

Rule = Literal["freestyle", "standard", "renju", "caro", "caro-exact"]
Color = Literal["black", "white"]


@dataclass(frozen=True)
class Position:
    """A set-up, with the side to move in it, and the moves played from there, such as "h8 i9"."""

    moves: str = ""
    rule: Rule = "freestyle"
    size: int | str = 15
    black: str = ""
    white: str = ""
    turn: Color | None = None

    def play(self, moves: str) -> Position:
        """The position after more moves. Raises InputError if one cannot be played."""
        after = replace(self, moves=f"{self.moves} {moves}".strip())
        after.judge()
        return after

    def judge(self) -> Document:
        """The result, the winning line and the forbidden points."""
        return ask("judge", position=self.to_json())

    def svg(self) -> str:
        return str(ask("export", position=self.to_json(), format="svg")["text"])

    def to_json(self) -> Document:
        set_up = {"black": self.black, "white": self.white, "turn": self.turn}
        given = {key: value for key, value in set_up.items() if value}
        return {"rule": self.rule, "size": str(self.size), "moves": self.moves, **given}

    def _repr_svg_(self) -> str:
        return self.svg()


def position_json(position: Position | str) -> Document:
    return (Position(position) if isinstance(position, str) else position).to_json()
