"""Small helpers that the table modules share. Table and column names come from code alone."""

import sqlite3
from collections.abc import Callable
from typing import Any, TypeVar


class Tx(sqlite3.Connection):
    """A connection with a transaction open."""

    has_new_outbox_item = False


T = TypeVar("T")


def one(tx: Tx, kind: Callable[..., T], sql: str, *values: object) -> T | None:
    row = tx.execute(sql, values).fetchone()
    return None if row is None else kind(*row)


def many(tx: Tx, kind: Callable[..., T], sql: str, *values: object) -> list[T]:
    return [kind(*row) for row in tx.execute(sql, values)]


def scalar(tx: Tx, sql: str, *values: object) -> Any:
    row = tx.execute(sql, values).fetchone()
    return None if row is None else row[0]


def insert(tx: Tx, table: str, **columns: object) -> int:
    marks = ", ".join("?" * len(columns))
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})"
    return tx.execute(sql, tuple(columns.values())).lastrowid or 0


def update(tx: Tx, table: str, row_id: int, **columns: object) -> None:
    changes = ", ".join(f"{column} = ?" for column in columns)
    tx.execute(f"UPDATE {table} SET {changes} WHERE rowid = ?", (*columns.values(), row_id))


def existing(row: T | None) -> T:
    """For a row that a foreign key, or this same transaction, guarantees."""
    if row is None:
        raise LookupError("a row that must exist is missing")
    return row
