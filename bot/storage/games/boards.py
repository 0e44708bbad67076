"""Stored boards. One that was made ahead of its day cannot be read through this module."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.storage.engine.sql import Tx, column, existing, insert, many, one, scalar
from solvers import Level, Puzzle, Size


@dataclass(frozen=True)
class Board:
    """A stored puzzle: a day's, a duel's, a race's, a floor, or one player's."""

    id: int
    league_id: int
    game: str
    cells: str
    variant: str
    level: Level | None
    created_at: float
    day_id: int | None
    owner_id: int | None
    size: Size
    race_id: int | None

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.game, tuple(self.cells.split("/")), self.variant)


_READABLE = """SELECT b.* FROM boards b LEFT JOIN days d ON d.id = b.day_id
    WHERE d.state IS NOT 'ahead'"""


def add(
    tx: Tx,
    league_id: int,
    puzzle: Puzzle,
    now: float,
    *,
    level: Level | None = None,
    day_id: int | None = None,
    owner_id: int | None = None,
    size: Size = Size.COMPACT,
    race_id: int | None = None,
) -> int:
    row = {
        "league_id": league_id,
        "game": puzzle.game,
        "cells": "/".join(puzzle.rows),
        "variant": puzzle.variant,
        "created_at": now,
        "level": level,
        "day_id": day_id,
        "owner_id": owner_id,
        "size": size,
        "race_id": race_id,
    }
    return insert(tx, "boards", row)


def find(tx: Tx, board_id: int) -> Board | None:
    return one(tx, Board, f"{_READABLE} AND b.id = ?", board_id)


def get(tx: Tx, board_id: int) -> Board:
    return existing(find(tx, board_id))


def of_day(tx: Tx, day_id: int) -> list[Board]:
    return many(tx, Board, f"{_READABLE} AND b.day_id = ? ORDER BY b.id", day_id)


def of_race(tx: Tx, race_id: int) -> list[Board]:
    return many(tx, Board, "SELECT * FROM boards WHERE race_id = ? ORDER BY id", race_id)


def games_made(tx: Tx, day_id: int) -> list[str]:
    """The games that a day has boards for, even if the day is still ahead."""
    return column(tx, str, "SELECT game FROM boards WHERE day_id = ?", day_id)


def keep_only(tx: Tx, day_id: int, games: Sequence[str]) -> None:
    """Delete a day's boards of any other game."""
    for game in set(games_made(tx, day_id)) - set(games):
        tx.execute("DELETE FROM boards WHERE day_id = ? AND game = ?", (day_id, game))


def delete(tx: Tx, board_id: int) -> None:
    tx.execute("DELETE FROM boards WHERE id = ?", (board_id,))


def secret_from(
    tx: Tx, game: str, now: float, league_id: int, player_id: int, modes: Sequence[str]
) -> list[Board]:
    """The open daily, duel, race and dungeon boards of this league and the player's others, and
    the boards of the player's open rounds in these modes."""
    own = "SELECT ?3 UNION SELECT -?4 UNION SELECT league_id FROM members WHERE player_id = ?4"
    sql = f"""
        SELECT b.* FROM days d CROSS JOIN boards b ON b.day_id = d.id AND b.game = ?1
        WHERE d.league_id IN ({own}) AND d.state = 'open' AND d.state != 'closed' AND d.ends_at > ?2
        UNION
        SELECT b.* FROM duels u CROSS JOIN boards b ON b.id = u.board_id AND b.game = ?1
        WHERE u.league_id IN ({own}) AND u.state IN ('offered', 'accepted')
        UNION
        SELECT b.* FROM races c CROSS JOIN boards b ON b.race_id = c.id AND b.game = ?1
        WHERE c.league_id IN ({own}) AND c.state = 'running'
        UNION
        SELECT b.* FROM floors f CROSS JOIN boards b ON b.id = f.board_id AND b.game = ?1
        WHERE f.league_id IN ({own}) AND NOT f.is_cleared
        UNION
        SELECT b.* FROM rounds r CROSS JOIN boards b ON b.id = r.board_id AND b.game = ?1
        WHERE r.player_id = ?4 AND r.state = 'open' AND r.mode IN ({", ".join("?" * len(modes))})"""
    return many(tx, Board, sql, game, now, league_id, player_id, *modes)


@dataclass(frozen=True)
class Archived:
    """A closed day's board, and whether one player has solved it."""

    board_id: int
    date: datetime.date
    game: str
    level: Level
    """The day's level, which its warm-up may not have."""
    solved: bool


def archive(tx: Tx, league_id: int, player_id: int) -> list[Archived]:
    """The boards of the league's closed days, the latest first."""
    sql = """
        SELECT b.id AS board_id, d.date, b.game, d.level, EXISTS (
            SELECT 1 FROM rounds r
            WHERE r.board_id = b.id AND r.player_id = ? AND r.state = 'solved') AS solved
        FROM days d JOIN boards b ON b.day_id = d.id
        WHERE d.league_id = ? AND d.state = 'closed' AND NOT d.stray
        ORDER BY d.number DESC, b.id"""
    return many(tx, Archived, sql, player_id, league_id)


def claim_post(tx: Tx, board_id: int, channel_id: int) -> bool:
    """Mark a member's board as posted. False if it already was."""
    sql = "INSERT OR IGNORE INTO custom_posts (board_id, channel_id) VALUES (?, ?)"
    return tx.execute(sql, (board_id, channel_id)).rowcount > 0


def settle_post(tx: Tx, board_id: int, message_id: int | None) -> None:
    """Note the post's message, or give the claim up if there is none."""
    if message_id is None:
        tx.execute("DELETE FROM custom_posts WHERE board_id = ?", (board_id,))
    else:
        sql = "UPDATE custom_posts SET message_id = ? WHERE board_id = ?"
        tx.execute(sql, (message_id, board_id))


@dataclass(frozen=True)
class CustomPost:
    """Where a member's board was posted. It has no message until Discord confirms one."""

    channel_id: int
    message_id: int | None


def post_of(tx: Tx, board_id: int) -> CustomPost | None:
    sql = "SELECT channel_id, message_id FROM custom_posts WHERE board_id = ?"
    return one(tx, CustomPost, sql, board_id)


def solver_count(tx: Tx, board_id: int) -> int:
    sql = "SELECT count(*) FROM rounds WHERE board_id = ? AND state = 'solved'"
    return int(scalar(tx, sql, board_id))
