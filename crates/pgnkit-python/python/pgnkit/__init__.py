"""Reads chess games in PGN as objects or Arrow tables, and converts them to other formats."""

from pgnkit._faults import Fault, PgnError, PgnWarning
from pgnkit._native import (
    Batch,
    Game,
    Move,
    Reader,
    Table,
    __version__,
    convert,
    read,
    stats,
    table,
)
from pgnkit._values import Arrow, Eval, Highlight

__all__ = [
    "Arrow",
    "Batch",
    "Eval",
    "Fault",
    "Game",
    "Highlight",
    "Move",
    "PgnError",
    "PgnWarning",
    "Reader",
    "Table",
    "__version__",
    "convert",
    "read",
    "stats",
    "table",
]
