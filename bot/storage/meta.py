"""Facts about the installation as a whole."""

import secrets
from typing import Any

from bot.storage.sql import Tx, scalar


def get(tx: Tx, key: str) -> Any:
    return scalar(tx, "SELECT value FROM meta WHERE key = ?", key)


def put(tx: Tx, key: str, value: object) -> None:
    tx.execute("INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)", (key, value))


def secret(tx: Tx) -> bytes:
    """The key behind every daily board, made once."""
    if (key := get(tx, "secret")) is None:
        put(tx, "secret", key := secrets.token_bytes(32))
    return bytes(key)


def add_outage(tx: Tx, starts_at: float, ends_at: float) -> None:
    tx.execute("INSERT INTO outages (starts_at, ends_at) VALUES (?, ?)", (starts_at, ends_at))


def outages_since(tx: Tx, moment: float) -> list[tuple[float, float]]:
    sql = "SELECT starts_at, ends_at FROM outages WHERE ends_at > ?"
    return tx.execute(sql, (moment,)).fetchall()


def clamp_future_times(tx: Tx, now: float, longest_wait: float) -> None:
    """Pull back every time that a clock set ahead has written."""
    limit = now + longest_wait
    tx.execute("DELETE FROM outages WHERE ends_at > ?", (now,))
    tx.execute("DELETE FROM showings")
    tx.execute("UPDATE leagues SET retry_at = 0, removed_at = min(removed_at, ?)", (now,))
    tx.execute("UPDATE players SET reminded_at = 0 WHERE reminded_at > ?", (now,))
    tx.execute("UPDATE members SET reminder_settled_until = 0 WHERE reminder_settled_until > 0")
    tx.execute("UPDATE chores SET due_at = min(due_at, ?)", (now,))
    tx.execute("UPDATE duels SET deadline = ?1 WHERE deadline > ?1", (limit,))
    tx.execute("UPDATE spent_boards SET until = ?1 WHERE until > ?1", (limit,))
    tx.execute("UPDATE rounds SET started_at = ?1 WHERE started_at > ?1", (now,))
    tx.execute("UPDATE boards SET created_at = ?1 WHERE created_at > ?1", (now,))
    tx.execute("UPDATE ratings SET since = ?1 WHERE since > ?1", (now,))
    tx.execute("UPDATE ratings SET guard_since = 0, guard_until = 0 WHERE guard_since > ?", (now,))
    put(tx, "heartbeat", now)
