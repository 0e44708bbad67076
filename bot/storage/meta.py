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


def forget_future_outages(tx: Tx, now: float) -> None:
    """Drop the downtime that a clock set ahead seemed to show."""
    tx.execute("DELETE FROM outages WHERE ends_at > ?", (now,))
    put(tx, "heartbeat", now)
