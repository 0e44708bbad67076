"""Puts a backup in the database's place.

Wherever this is killed, the folder holds either the old database or the restored one, whole.
"""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

from bot.storage.engine import backups, files, schema
from bot.storage.engine.schema import StorageError


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Verify a backup and make it the database. Returns where the old database was kept."""
    owner = database if database.exists() else database.parent
    staged = database.with_name("restoring.db")
    kept = database.with_name(f"replaced-{now:%Y%m%d-%H%M%S-%f}.db")
    try:
        _copy_files(backup, staged, owner)
        _prepare(staged, backup, now)
        if had_database := database.exists():
            _copy_files(database, kept, owner)
            _merge_log(database)
        # SQLite would apply the old database's log to the new one.
        _remove(database, "-wal", "-shm")
        files.move_into_place(staged, database)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot restore {backup}: {error}. {schema.advice(error)}") from error
    finally:
        _remove(staged, "", "-wal", "-shm", "-journal")
        _remove(staged.with_suffix(".partial"), "")
    return kept if had_database else None


def _remove(database: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        Path(f"{database}{suffix}").unlink(missing_ok=True)


def _copy_files(source: Path, target: Path, owner: Path) -> None:
    """Copy a database and its log byte for byte. The source may be damaged, or read-only."""
    _remove(target, "", "-wal", "-shm", "-journal")
    for suffix in ("-wal", ""):
        if (original := Path(f"{source}{suffix}")).exists():
            partial = target.with_name("restoring.partial")
            partial.unlink(missing_ok=True)
            files.make_private(partial)
            files.give_to_owner_of(owner, partial)
            shutil.copyfile(original, partial)
            files.move_into_place(partial, Path(f"{target}{suffix}"))


def _prepare(staged: Path, backup: Path, now: datetime) -> None:
    """Verify the backup's copy, and leave it as one file that is ready to run on."""
    try:
        is_empty = not schema.inspect(staged, thorough=True)
    except StorageError as error:
        raise StorageError(str(error).replace(str(staged), str(backup))) from error
    if is_empty:
        raise StorageError(f"{backup} is empty, so it is not a Daily Grid backup.")
    with closing(schema.connect(staged, "rw")) as db:
        db.execute("PRAGMA journal_mode = DELETE").fetchall()
        backups.forget_commands(db)
        # Buttons posted since the backup name ids that it would otherwise hand out again.
        db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?)", (int(now.timestamp() * 1000),))


def _merge_log(database: Path) -> None:
    """Move the log's commits into the database file, so that removing the log loses none."""
    try:
        with closing(schema.connect(database, "rw")) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        if not schema.is_damage(error):
            raise
