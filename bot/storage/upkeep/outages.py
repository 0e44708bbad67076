"""When the bot, or one of its shards, was down."""

from dataclasses import asdict, dataclass

from bot.storage.engine.sql import Tx, insert, many
from bot.storage.upkeep.shards import Shards


@dataclass(frozen=True)
class Outage:
    """A time without one shard out of so many. By default, without the whole bot."""

    starts_at: float
    ends_at: float
    shard_id: int = 0
    shard_count: int = 1


def add(tx: Tx, outage: Outage) -> None:
    insert(tx, "outages", asdict(outage))


def since(tx: Tx, moment: float) -> list[Outage]:
    return many(tx, Outage, "SELECT * FROM outages WHERE ends_at > ?", moment)


def under_way(tx: Tx, now: float) -> list[Outage]:
    """The outages so far of the shards that were down at the latest heartbeat."""
    sql = "SELECT since AS starts_at, ? AS ends_at, shard_id, shard_count FROM down_shards"
    return many(tx, Outage, sql, now)


def keep_down(tx: Tx, up: Shards, down_since: float) -> None:
    """Record that just the other shards are down. One that already was keeps its earlier time."""
    down = [(shard_id, up.count, down_since) for shard_id in up.others]
    listed = ", ".join("?" * len(down))
    sql = f"DELETE FROM down_shards WHERE shard_count != ? OR shard_id NOT IN ({listed})"
    tx.execute(sql, (up.count, *up.others))
    sql = """INSERT INTO down_shards (shard_id, shard_count, since) VALUES (?, ?, ?)
        ON CONFLICT (shard_id, shard_count) DO UPDATE SET since = min(since, excluded.since)"""
    tx.executemany(sql, down)


def forget_future(tx: Tx, now: float) -> None:
    """Drop the downtime that a clock set ahead seemed to show."""
    tx.execute("DELETE FROM outages WHERE ends_at > ?", (now,))
