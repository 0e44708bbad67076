"""How far a player has got: ladder runs and records, and the level that practice follows."""

from dataclasses import dataclass
from typing import TypedDict, Unpack

from bot.storage.engine.sql import Tx, existing, insert, one, update
from solvers import Level, Size


@dataclass(frozen=True)
class Run:
    """One climb of the ladder."""

    id: int
    league_id: int
    player_id: int
    game: str
    lives: int
    cleared: int
    seconds: float
    ended: bool
    size: Size


class RunChanges(TypedDict, total=False):
    """The columns of a run that may change."""

    lives: int
    cleared: int
    seconds: float
    ended: bool


def get_run(tx: Tx, run_id: int | None) -> Run:
    return existing(one(tx, Run, "SELECT * FROM runs WHERE id = ?", run_id))


def live_run(tx: Tx, league_id: int, player_id: int, game: str) -> Run | None:
    sql = "SELECT * FROM runs WHERE league_id = ? AND player_id = ? AND game = ? AND NOT ended"
    return one(tx, Run, sql, league_id, player_id, game)


def add_run(tx: Tx, league_id: int, player_id: int, game: str, size: Size, lives: int) -> Run:
    row = {
        "league_id": league_id,
        "player_id": player_id,
        "game": game,
        "size": size,
        "lives": lives,
    }
    return get_run(tx, insert(tx, "runs", row))


def change_run(tx: Tx, run_id: int, **columns: Unpack[RunChanges]) -> Run:
    update(tx, "runs", run_id, columns)
    return get_run(tx, run_id)


def offer_record(tx: Tx, run: Run) -> None:
    """Keep the run as the record if it is higher, or as high and quicker."""
    tx.execute(
        """INSERT INTO ladder_records (league_id, player_id, game, size, rung, seconds)
        VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (league_id, player_id, game, size)
        DO UPDATE SET rung = excluded.rung, seconds = excluded.seconds
        WHERE (excluded.rung, -excluded.seconds) > (rung, -seconds)""",
        (run.league_id, run.player_id, run.game, run.size, run.cleared, run.seconds),
    )


@dataclass(frozen=True)
class Skill:
    """A player's practice level. `form` counts clean solves in a row, or misses if negative."""

    level: Level
    form: int


def skill(tx: Tx, player_id: int, game: str) -> Skill | None:
    sql = "SELECT level, form FROM skills WHERE player_id = ? AND game = ?"
    return one(tx, Skill, sql, player_id, game)


def set_skill(tx: Tx, player_id: int, game: str, new: Skill) -> None:
    sql = "INSERT OR REPLACE INTO skills (player_id, game, level, form) VALUES (?, ?, ?, ?)"
    tx.execute(sql, (player_id, game, new.level, new.form))
