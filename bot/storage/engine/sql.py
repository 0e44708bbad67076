"""Small helpers that the table modules share. Table and column names come from code alone."""

import sqlite3
from collections.abc import Callable, Hashable, Mapping
from datetime import date
from enum import Enum
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar, get_args, get_type_hints


class QueryResult(NamedTuple):
    """What a query gave."""

    columns: tuple[tuple[Any, ...], ...]
    rows: list[tuple[Any, ...]]


class Tx(sqlite3.Connection):
    """A connection with a transaction open."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.builders: dict[tuple[type, str], Callable[[Any], Any]] = {}
        self._read: dict[Hashable, QueryResult] = {}
        self.begin_operation({})

    def begin_operation(self, job_results: Mapping[Any, Any]) -> None:
        """`job_results` are those of the jobs that the operation has asked for so far."""
        self.has_new_outbox_item = self.has_new_bulk_job = False
        self.job_results, self._read_at = job_results, -1

    def select(self, sql: str, values: tuple[object, ...]) -> QueryResult:
        """Run a query, unless this operation has run it and changed nothing since.

        So each rule can look up what it needs, though an answer asks for its day ten times.
        """
        if self._read_at != self.total_changes:
            self._read, self._read_at = {}, self.total_changes
        if (found := self._read.get((sql, values))) is None:
            cursor = self.execute(sql, values)
            found = self._read[sql, values] = QueryResult(cursor.description, cursor.fetchall())
        return found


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
def _builder(kind: Callable[..., T], columns: tuple[tuple[Any, ...], ...]) -> Callable[[Any], T]:
    """Makes a dataclass of a row, taking each field from the column of its name."""
    names = [column[0] for column in columns]
    plan = [(names.index(name), _converter(hint)) for name, hint in get_type_hints(kind).items()]

    # The dataclasses are frozen, so a row that is read again can give the same one.
    @lru_cache(maxsize=8)
    def build(row: tuple[Any, ...]) -> T:
        return kind(*[row[i] if to is None or row[i] is None else to(row[i]) for i, to in plan])

    return build


def many(tx: Tx, kind: type[T], sql: str, *values: object) -> list[T]:
    """The rows as dataclasses. Columns are matched by name, so a migration may reorder them."""
    columns, rows = tx.select(sql, values)
    if (build := tx.builders.get((kind, sql))) is None:
        build = tx.builders[kind, sql] = _builder(kind, columns)  # type: ignore[arg-type]
    return list(map(build, rows))


def one(tx: Tx, kind: type[T], sql: str, *values: object) -> T | None:
    """The only row as a dataclass, or None."""
    found = many(tx, kind, sql, *values)
    return found[0] if found else None


def column(tx: Tx, kind: Callable[[Any], T], sql: str, *values: object) -> list[T]:
    """The first value of each row."""
    return [kind(row[0]) for row in tx.select(sql, values).rows]


def scalar(tx: Tx, sql: str, *values: object) -> Any:
    """The first value of the only row, or None."""
    rows = tx.select(sql, values).rows
    return rows[0][0] if rows else None


def has_row(tx: Tx, sql: str, *values: object) -> bool:
    return bool(scalar(tx, f"SELECT EXISTS ({sql})", *values))


def _stored(columns: Mapping[str, object]) -> list[object]:
    return [value.isoformat() if isinstance(value, date) else value for value in columns.values()]


def insert(tx: Tx, table: str, columns: Mapping[str, object]) -> int:
    """Add a row, and return its id."""
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})"
    return tx.execute(sql, _stored(columns)).lastrowid or 0


def update(tx: Tx, table: str, row_id: int, columns: Mapping[str, object]) -> None:
    changes = ", ".join(f"{name} = ?" for name in columns)
    tx.execute(f"UPDATE {table} SET {changes} WHERE rowid = ?", [*_stored(columns), row_id])


def delete_up_to(tx: Tx, limit: int, table: str, key: str, condition: str, value: int) -> bool:
    """Delete some of the rows that meet a condition, and say whether there were any."""
    keys = tx.execute(f"SELECT {key} FROM {table} WHERE {condition} LIMIT ?", (value, limit))
    # One by one: with IN, SQLite would read all of a member's totals to find each.
    marks = ", ".join("?" * len(keys.description))
    return tx.executemany(f"DELETE FROM {table} WHERE ({key}) = ({marks})", list(keys)).rowcount > 0


def existing(row: T | None) -> T:
    """The row, which a foreign key or this same transaction guarantees is there."""
    if row is None:
        raise LookupError("a row that must exist is missing")
    return row
