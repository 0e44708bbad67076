"""The outbox: work owed to Discord, written in the same transaction as its cause.

Its table is `chores`. Leagues take turns, in `chore_turns`, so that no backlog starves another.
"""

from dataclasses import dataclass
from enum import StrEnum

from bot.storage.shards import EVERY_SHARD, Shards
from bot.storage.sql import Tx, column, insert, many, scalar


class Kind(StrEnum):
    """What an outbox item asks for. The comment beside each names its subject."""

    POST_EDIT = "solver-count"  # a day
    PUBLISH = "publish"  # a day
    THREAD = "thread"  # a day
    CHAMPION_ROLE = "crown"  # a league
    DUEL_RESULT = "duel-result"  # a duel
    DUEL_CARD = "duel-card"  # a duel
    CUSTOM_COUNT = "custom-count"  # a board


@dataclass(frozen=True)
class OutboxItem:
    """One piece of work that is owed. `version` rises each time that it is asked for again."""

    kind: Kind
    subject: int
    league_id: int
    due_at: float
    attempts: int
    version: int


_THIS = "kind = ? AND subject = ?"


def queue(tx: Tx, kind: Kind, subject: int, league_id: int, due_at: float) -> None:
    sooner = f"UPDATE chores SET due_at = ? WHERE {_THIS} AND due_at > ?"
    if tx.execute(sooner, (due_at, kind, subject, due_at)).rowcount:
        tx.has_new_outbox_item = True
    asked_again = f"UPDATE chores SET version = version + 1 WHERE {_THIS}"
    if not tx.execute(asked_again, (kind, subject)).rowcount:
        insert(
            tx,
            "chores",
            {"kind": kind, "subject": subject, "league_id": league_id, "due_at": due_at},
        )
        tx.has_new_outbox_item = True


def due(
    tx: Tx, now: float, shards: Shards = EVERY_SHARD, most_leagues: int = -1, most_each: int = -1
) -> list[OutboxItem]:
    """The oldest items that are due, of the leagues on these shards whose turn is next."""
    turns = f"""SELECT league_id FROM chore_turns WHERE turn_at <= ? AND {shards.condition}
        ORDER BY turn_at LIMIT ?"""
    items = "SELECT * FROM chores WHERE league_id = ? AND due_at <= ? ORDER BY due_at LIMIT ?"
    return [
        item
        for league_id in column(tx, int, turns, now, most_leagues)
        for item in many(tx, OutboxItem, items, league_id, now, most_each)
    ]


def next_due(tx: Tx, now: float) -> float | None:
    """When the next league that has nothing due now will have."""
    moment: float | None = scalar(tx, "SELECT min(turn_at) FROM chore_turns WHERE turn_at > ?", now)
    return moment


def begin(tx: Tx, item: OutboxItem, now: float, retry_at: float) -> None:
    """Count an attempt, and schedule its retry first, so that a crash needs nothing written."""
    sql = "UPDATE chore_turns SET turn_at = max(turn_at, ?) WHERE league_id = ?"
    tx.execute(sql, (now, item.league_id))
    sql = f"UPDATE chores SET attempts = attempts + 1, due_at = ? WHERE {_THIS}"
    tx.execute(sql, (retry_at, item.kind, item.subject))


def finish(tx: Tx, item: OutboxItem, again_at: float) -> None:
    """Delete the item, or schedule it again if it was asked for while it ran."""
    key = (item.kind, item.subject)
    tx.execute(f"DELETE FROM chores WHERE {_THIS} AND version = ?", (*key, item.version))
    tx.execute(f"UPDATE chores SET attempts = 0, due_at = ? WHERE {_THIS}", (again_at, *key))
