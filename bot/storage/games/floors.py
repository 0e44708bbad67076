"""The dungeon's floors, who found what on them, and each member's moves."""

from dataclasses import dataclass
from datetime import date
from typing import TypedDict, Unpack

from bot.storage.engine.sql import Tx, existing, insert, many, one, scalar, update
from bot.storage.games.standings import UNLISTED


@dataclass(frozen=True)
class Floor:
    """One floor of a league's week."""

    id: int
    league_id: int
    week: date
    depth: int
    board_id: int
    marks: str
    """The cells that are uncovered, as a draft."""
    has_star: bool
    """False once anybody has called a cell wrongly."""
    is_cleared: bool


class FloorChanges(TypedDict, total=False):
    """The columns of a floor that may change."""

    marks: str
    has_star: bool
    is_cleared: bool
    cleared_day_id: int


def on_board(tx: Tx, board_id: int) -> Floor:
    return existing(one(tx, Floor, "SELECT * FROM floors WHERE board_id = ?", board_id))


def deepest(tx: Tx, league_id: int, week: date) -> Floor | None:
    sql = "SELECT * FROM floors WHERE league_id = ? AND week = ? ORDER BY depth DESC LIMIT 1"
    return one(tx, Floor, sql, league_id, week.isoformat())


def cleared_on(tx: Tx, day_id: int) -> list[Floor]:
    return many(tx, Floor, "SELECT * FROM floors WHERE cleared_day_id = ? ORDER BY depth", day_id)


def add(tx: Tx, league_id: int, week: date, depth: int, board_id: int, marks: str) -> None:
    place = {"league_id": league_id, "week": week, "depth": depth}
    insert(tx, "floors", {**place, "board_id": board_id, "marks": marks})


def change(tx: Tx, floor_id: int, **columns: Unpack[FloorChanges]) -> None:
    update(tx, "floors", floor_id, columns)


@dataclass(frozen=True)
class Find:
    """A right call by a listed member: `C3` for an enemy, or `-C3` for floor."""

    player_id: int
    name: str
    call: str


@dataclass(frozen=True)
class Helper:
    """A listed member, and how many cells they called rightly."""

    player_id: int
    name: str
    finds: int


_FINDS = f"""CROSS JOIN rounds r ON r.board_id = f.board_id CROSS JOIN tries t ON t.round_id = r.id
    CROSS JOIN members m ON m.league_id = ?1 AND m.player_id = r.player_id
    WHERE r.player_id NOT IN ({UNLISTED})"""
_HELPERS = f"SELECT r.player_id, m.name, count(*) AS finds FROM floors f {_FINDS}"
_MOST_FIRST = "GROUP BY r.player_id ORDER BY finds DESC, min(r.id)"


def finds(tx: Tx, floor: Floor) -> list[Find]:
    """The earliest first."""
    sql = f"""SELECT r.player_id, m.name, t.answer AS call FROM floors f {_FINDS}
        AND f.id = ?2 ORDER BY t.number"""
    return many(tx, Find, sql, floor.league_id, floor.id)


def helpers_of_floor(tx: Tx, floor: Floor) -> list[Helper]:
    return many(tx, Helper, f"{_HELPERS} AND f.id = ?2 {_MOST_FIRST}", floor.league_id, floor.id)


def helpers_of_day(tx: Tx, league_id: int, day_id: int) -> list[Helper]:
    """Those who helped on any floor that was cleared on that day."""
    return many(
        tx, Helper, f"{_HELPERS} AND f.cleared_day_id = ?2 {_MOST_FIRST}", league_id, day_id
    )


def moves(tx: Tx, league_id: int, player_id: int) -> int:
    sql = "SELECT moves FROM members WHERE league_id = ? AND player_id = ?"
    return int(scalar(tx, sql, league_id, player_id))


def set_moves(tx: Tx, league_id: int, player_id: int, count: int) -> None:
    sql = "UPDATE members SET moves = ? WHERE league_id = ? AND player_id = ?"
    tx.execute(sql, (count, league_id, player_id))
