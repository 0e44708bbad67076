"""Runs migrations by SQLite's procedure for schema changes, and refuses one that loses data.

The procedure is at https://www.sqlite.org/lang_altertable.html#otheralter. Foreign keys are off
while a migration runs, because dropping a table to rebuild it would otherwise delete every row
that refers to it.
"""

import logging
import re
import sqlite3
from collections.abc import Iterator

from bot.storage.engine import schema
from bot.storage.engine.schema import StorageError

log = logging.getLogger(__name__)

_DECLARATION = re.compile(r"^ *-- drops: (.+)$", re.MULTILINE)
"""Names the tables that a migration may take rows from, and the objects that it may remove."""
_DISK_ERRORS = tuple(f"SQLITE_{name}" for name in ("BUSY", "CANTOPEN", "FULL", "IOERR", "READONLY"))


class _Refused(Exception):
    """A migration would lose data."""


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Apply all the migrations after `version`, or none, so the last release can still run."""
    latest = len(schema.migrations())
    db.execute("PRAGMA foreign_keys = OFF")
    try:
        with db:
            for number, script in enumerate(schema.migrations()[version:], version + 1):
                if not db.in_transaction:
                    db.execute("BEGIN IMMEDIATE")
                if version:
                    log.info("Upgrading the database to format %d of %d.", number, latest)
                _apply(db, number, script)
            if db.in_transaction:
                _check_references(db)
    except (_Refused, sqlite3.Error) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_DISK_ERRORS):
            raise
        raise StorageError(
            f"The upgrade to format {number} was refused: {error}. The database is still in "
            f"format {version}. Go back to the release that you had, and report this."
        ) from error
    finally:
        db.execute("PRAGMA foreign_keys = ON")


def _apply(db: sqlite3.Connection, number: int, script: str) -> None:
    before, last_ids = _contents(db), _last_ids(db)
    db.set_authorizer(_forbid_commits)
    try:
        for statement in _statements(script):
            db.execute(statement).fetchall()
    finally:
        db.set_authorizer(None)
    after = _contents(db)
    declared = set(" ".join(_DECLARATION.findall(script)).replace(",", " ").split())
    # A table that is declared and gone takes its columns with it.
    declared |= {name for name in before if name.split(".")[0] in declared - after.keys()}
    lost = [name for name in before if after.get(name, -1) < before[name] and name not in declared]
    if lost:
        raise _Refused(f"it would drop {', '.join(lost)}, or rows there, undeclared")
    # A rebuilt table forgets the ids of deleted rows, which posted buttons still name.
    for table, last_id in last_ids.items():
        if table in after and last_id > _last_ids(db).get(table, 0):
            db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
            db.execute("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", (table, last_id))
    db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {number}")


def _check_references(db: sqlite3.Connection) -> None:
    """It reads every row, so it runs once, after the last migration."""
    if broken := db.execute("PRAGMA foreign_key_check").fetchone():
        raise _Refused(f"it would leave rows of {broken[0]} without their {broken[2]}")


def _forbid_commits(action: int, *_: object) -> int:
    """An authorizer that stops a script from committing before it has been checked."""
    return sqlite3.SQLITE_DENY if action == sqlite3.SQLITE_TRANSACTION else sqlite3.SQLITE_OK


def _statements(script: str) -> Iterator[str]:
    """The script's statements, for running one by one: `executescript` would commit first."""
    statement = ""
    for piece in script.split(";"):
        statement += piece + ";"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement.removesuffix(";")


def _contents(db: sqlite3.Connection) -> dict[str, int]:
    """Each table with its number of rows, and each column, index, trigger and view with 0."""
    found = {}
    sql = "SELECT name, type FROM sqlite_master WHERE name NOT LIKE 'sqlite_%'"
    for name, kind in db.execute(sql).fetchall():
        found[name] = 0
        if kind == "table":
            (found[name],) = db.execute(f'SELECT count(*) FROM "{name}"').fetchone()
            columns = db.execute("SELECT name FROM pragma_table_info(?)", (name,))
            found |= {f"{name}.{column}": 0 for (column,) in columns}
    return found


def _last_ids(db: sqlite3.Connection) -> dict[str, int]:
    if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'").fetchall():
        return {}
    return dict(db.execute("SELECT name, seq FROM sqlite_sequence"))
