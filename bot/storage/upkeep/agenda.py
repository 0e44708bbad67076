"""When each league next needs the scheduler. Triggers keep the table, so nothing here writes."""

from bot.storage.engine.sql import Tx, column, scalar
from bot.storage.upkeep.shards import EVERY_SHARD, Shards


def posts_due(tx: Tx, now: float, shards: Shards = EVERY_SHARD, most: int = -1) -> list[int]:
    """The leagues on these shards whose post is due; the longest overdue first."""
    sql = f"""SELECT league_id FROM agenda WHERE post_at <= ? AND {shards.condition}
        ORDER BY post_at LIMIT ?"""
    return column(tx, int, sql, now, most)


def next_post(tx: Tx, now: float) -> float | None:
    moment: float | None = scalar(tx, "SELECT min(post_at) FROM agenda WHERE post_at > ?", now)
    return moment


def first_unprepared(tx: Tx, now: float) -> int | None:
    """Of the leagues that post and have no next day yet, the one whose day ends first."""
    sql = "SELECT league_id FROM agenda WHERE prepare_by > ? ORDER BY prepare_by LIMIT 1"
    league_id: int | None = scalar(tx, sql, now)
    return league_id


def crowning_unposted(tx: Tx, now: float, most: int) -> list[int]:
    """Leagues with a champion role, whose day has ended with no post to turn it."""
    sql = "SELECT league_id FROM agenda WHERE turn_at <= ? ORDER BY turn_at LIMIT ?"
    return column(tx, int, sql, now, most)
