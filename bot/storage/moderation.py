"""Excluded members, and removals of points that can be undone."""

from dataclasses import dataclass

from bot.storage import players, standings
from bot.storage.sql import Tx, column, insert, many, one, scalar

_COVERED = "league_id = ?1 AND (?2 IS NULL OR player_id = ?2)"


@dataclass(frozen=True)
class Removal:
    """A removal of one player's points; without a player, a reset."""

    id: int
    league_id: int
    player_id: int | None
    removed_at: float


def exclude(tx: Tx, league_id: int, player_id: int) -> None:
    players.ensure(tx, player_id)
    sql = "INSERT OR IGNORE INTO exclusions (league_id, player_id) VALUES (?, ?)"
    tx.execute(sql, (league_id, player_id))


def include(tx: Tx, league_id: int, player_id: int) -> None:
    sql = "DELETE FROM exclusions WHERE league_id = ? AND player_id = ?"
    tx.execute(sql, (league_id, player_id))


def excluded(tx: Tx, league_id: int) -> list[int]:
    return column(tx, int, "SELECT player_id FROM exclusions WHERE league_id = ?", league_id)


def is_excluded(tx: Tx, league_id: int, player_id: int) -> bool:
    sql = "SELECT 1 FROM exclusions WHERE league_id = ? AND player_id = ?"
    return bool(scalar(tx, sql, league_id, player_id))


def void(tx: Tx, league_id: int, player_id: int | None, now: float) -> tuple[int, int | None]:
    """Void the scoring rounds of one player, or of all. Returns how many, and the removal's id."""
    scope = (league_id, player_id)
    scoring = f"{_COVERED} AND points > 0 AND NOT void"
    if not scalar(tx, f"SELECT 1 FROM rounds WHERE {scoring}", *scope):
        return 0, None
    row = {"league_id": league_id, "player_id": player_id, "removed_at": now}
    removal_id = insert(tx, "removals", row)
    tx.execute(f"DELETE FROM totals WHERE {_COVERED}", scope)
    sql = f"UPDATE rounds SET void = 1, removal_id = ?3 WHERE {scoring}"
    return tx.execute(sql, (*scope, removal_id)).rowcount, removal_id


def find(tx: Tx, league_id: int, removal_id: int) -> Removal | None:
    sql = "SELECT * FROM removals WHERE id = ? AND league_id = ?"
    return one(tx, Removal, sql, removal_id, league_id)


def latest(tx: Tx, league_id: int, limit: int) -> list[Removal]:
    sql = "SELECT * FROM removals WHERE league_id = ? ORDER BY id DESC LIMIT ?"
    return many(tx, Removal, sql, league_id, limit)


def undo(tx: Tx, removal: Removal) -> int:
    """Count a removal's rounds again, but for those that a later one covers. Returns how many."""
    values = (removal.league_id, removal.player_id, removal.id)
    tx.execute(
        f"""UPDATE rounds SET removal_id = coalesce((
            SELECT min(later.id) FROM removals later WHERE later.league_id = ?1 AND later.id > ?3
            AND coalesce(later.player_id, rounds.player_id) = rounds.player_id), ?3)
        WHERE {_COVERED} AND removal_id = ?3""",
        values,
    )
    sql = f"UPDATE rounds SET void = 0, removal_id = NULL WHERE {_COVERED} AND removal_id = ?3"
    restored = tx.execute(sql, values).rowcount
    tx.execute("DELETE FROM removals WHERE id = ?", (removal.id,))
    standings.recount(tx, removal.league_id, removal.player_id)
    return restored
