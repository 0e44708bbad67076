"""Spare boards: logic boards that were made ahead, and that nobody has seen."""

from typing import NamedTuple

from bot.storage.engine.sql import Tx, scalar
from solvers import Level, Puzzle, Size

_OF_KIND = "FROM spare_boards WHERE game = ? AND level = ? AND size = ?"


class BoardKind(NamedTuple):
    """What a board is asked for by."""

    game: str
    level: Level
    size: Size | int
    """For a floor of the dungeon, its side."""


def count(tx: Tx, kind: BoardKind) -> int:
    return int(scalar(tx, f"SELECT count(*) {_OF_KIND}", *kind))


def add(tx: Tx, kind: BoardKind, puzzle: Puzzle) -> None:
    sql = "INSERT OR IGNORE INTO spare_boards (game, level, size, cells) VALUES (?, ?, ?, ?)"
    tx.execute(sql, (*kind, "/".join(puzzle.rows)))


def take(tx: Tx, kind: BoardKind) -> Puzzle | None:
    """Remove a spare board of this kind and return it, if there is one."""
    # In the table's own order, boards that begin with a wall would always go first.
    if (cells := scalar(tx, f"SELECT cells {_OF_KIND} ORDER BY random() LIMIT 1", *kind)) is None:
        return None
    tx.execute(f"DELETE {_OF_KIND} AND cells = ?", (*kind, cells))
    return Puzzle(kind.game, tuple(cells.split("/")))
