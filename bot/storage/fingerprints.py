"""An index of the secret boards, which finds near copies without reading every league's.

Triggers take a board out when its day closes or its duel ends.
"""

import json
from collections.abc import Collection

from bot.storage.boards import Board
from bot.storage.sql import Tx, has_row, many
from solvers import Puzzle, likeness
from solvers.likeness import Shape

_IS_SECRET = """(EXISTS (
        SELECT 1 FROM days d WHERE d.id = b.day_id AND d.state = 'open' AND d.ends_at > ?)
    OR b.day_id IS NULL)"""
_OF_SHAPE = "game = ? AND height = ? AND width = ?"


def add(tx: Tx, board_id: int, puzzle: Puzzle) -> None:
    shape, hashes = likeness.fingerprint(puzzle.rows)
    tx.executemany(
        """INSERT OR IGNORE INTO fingerprints (board_id, game, height, width, hash)
        VALUES (?, ?, ?, ?, ?)""",
        [(board_id, puzzle.game, *shape, each) for each in hashes],
    )


def add_missing(tx: Tx, league_id: int) -> None:
    """Index the secret boards that a league had before there was an index."""
    sql = """
        SELECT b.* FROM days d CROSS JOIN boards b ON b.day_id = d.id
        WHERE d.league_id = ?1 AND d.state != 'closed'
        UNION ALL
        SELECT b.* FROM duels u CROSS JOIN boards b ON b.id = u.board_id
        WHERE u.league_id = ?1 AND u.state IN ('offered', 'accepted')"""
    for board in many(tx, Board, sql, league_id):
        add(tx, board.id, board.puzzle)


def has_shape(tx: Tx, game: str, shape: Shape) -> bool:
    return has_row(tx, f"SELECT 1 FROM fingerprints WHERE {_OF_SHAPE}", game, *shape)


def matching(tx: Tx, game: str, shape: Shape, hashes: Collection[int], now: float) -> list[Board]:
    """The boards of this shape that are secret now, and have any of these hashes."""
    sql = f"""SELECT b.* FROM boards b WHERE b.id IN (
        SELECT board_id FROM fingerprints
        WHERE {_OF_SHAPE} AND hash IN (SELECT value FROM json_each(?))) AND {_IS_SECRET}"""
    return many(tx, Board, sql, game, *shape, json.dumps(list(hashes)), now)
