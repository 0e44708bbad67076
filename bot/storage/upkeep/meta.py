"""Facts about the installation as a whole."""

import hmac
import secrets
from typing import Any

from bot.storage.engine.sql import Tx, scalar


def get(tx: Tx, key: str) -> Any:
    return scalar(tx, "SELECT value FROM meta WHERE key = ?", key)


def put(tx: Tx, key: str, value: object) -> None:
    tx.execute("INSERT OR REPLACE INTO meta (key, value) VALUES (?, ?)", (key, value))


def secret(tx: Tx) -> bytes:
    """The key behind every daily board, made once."""
    if (key := get(tx, "secret")) is None:
        put(tx, "secret", key := secrets.token_bytes(32))
    return bytes(key)


def keyed_hash(tx: Tx, *parts: object) -> bytes:
    """An HMAC of the parts under the installation's secret."""
    return hmac.digest(secret(tx), " ".join(map(str, parts)).encode(), "sha256")
