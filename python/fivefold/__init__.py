"""A five-in-a-row engine, solver and book for Gomoku, Renju and Caro.

>>> import fivefold
>>> fivefold.Engine().analyze("h8 i9", nodes=10000)["best"]
"""

from ._library import Document, InputError, version
from .book import Book
from .engine import Engine
from .position import Position
from .records import read_games, write_game

__version__ = version()
__all__ = ["Book", "Document", "Engine", "InputError", "Position", "read_games", "write_game"]
