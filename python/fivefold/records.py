"""Games in files. A game is the JSON document that docs/api.md describes."""

from __future__ import annotations

import warnings
from typing import Literal

from ._library import Document, FilePath, ask, bytes_of, exported_bytes
from .position import Rule


def read_games(
    file: bytes | FilePath,
    *,
    rule: Rule | None = None,
    size: int | str | None = None,
    encoding: str | None = None,
) -> list[Document]:
    """The games of a file in any format that fivefold reads. The options overrule the file."""
    name = None if isinstance(file, bytes) else str(file)
    result = ask(
        "import",
        bytes_of(file),
        name=name,
        rule=rule,
        size=size and str(size),
        encoding=encoding,
        all=True,
    )
    for warning in result["warnings"]:
        warnings.warn(warning, stacklevel=2)
    return list(result["all"])


def write_game(game: Document, format: Literal["sgf", "psq", "lib", "txt", "svg"] = "sgf") -> bytes:
    return exported_bytes(ask("export", game=game, format=format))
