"""Small helpers that the table modules share. Table and column names come from code alone."""

import sqlite3
from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_args, get_type_hints


class Tx(sqlite3.Connection):
    """A connection with a transaction open."""

    has_new_outbox_item = has_new_bulk_job = False
    job_results: Mapping[Any, Any]
    """The results of the jobs that this operation has asked for so far."""

    def begin_operation(self, job_results: Mapping[Any, Any]) -> None:
        self.has_new_outbox_item = self.has_new_bulk_job = False
        self.job_results = job_results


T = TypeVar("T")


def _converter(annotation: Any) -> Callable[[Any], object] | None:
    """What turns a stored value into a field of this type, if SQLite has no such type."""
    for kind in get_args(annotation) or (annotation,):
        if kind is date:
            return date.fromisoformat
        if kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
            return kind
    return None


@cache
def _plan(kind: type, columns: tuple[str, ...]) -> list[tuple[int, Callable[[Any], object] | None]]:
    """For each field of the dataclass, the position of the column of its name, and a converter."""
    return [(columns.index(name), _converter(hint)) for name, hint in get_type_hints(kind).items()]


def many(tx: Tx, kind: type[T], sql: str, *values: object) -> list[T]:
    """The rows as dataclasses. Columns are matched by name, so a migration may reorder them."""
    cursor = tx.execute(sql, values)
    plan = _plan(kind, tuple([column[0] for column in cursor.description]))  # type: ignore[arg-type]
    return [
        kind(*[row[i] if to is None or row[i] is None else to(row[i]) for i, to in plan])
        for row in cursor
    ]


def one(tx: Tx, kind: type[T], sql: str, *values: object) -> T | None:
    """The only row as a dataclass, or None."""
    return next(iter(many(tx, kind, sql, *values)), None)


def column(tx: Tx, kind: Callable[[Any], T], sql: str, *values: object) -> list[T]:
    """The first value of each row."""
    return [kind(row[0]) for row in tx.execute(sql, values)]


def scalar(tx: Tx, sql: str, *values: object) -> Any:
    """The first value of the first row, or None."""
    row = tx.execute(sql, values).fetchone()
    return None if row is None else row[0]


def _stored(columns: Mapping[str, object]) -> list[object]:
    return [value.isoformat() if isinstance(value, date) else value for value in columns.values()]


def insert(tx: Tx, table: str, columns: Mapping[str, object]) -> int:
    """Add a row, and return its id."""
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return tx.execute(sql, _stored(columns)).lastrowid or 0


def update(tx: Tx, table: str, row_id: int, columns: Mapping[str, object]) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    tx.execute(f"UPDATE {table} SET {changes} WHERE rowid = ?", [*_stored(columns), row_id])


def existing(row: T | None) -> T:
    """The row, which a foreign key or this same transaction guarantees is there."""
    if row is None:
        raise LookupError("a row that must exist is missing")
    return row
