"""Copies of the database: by hand, before a migration, and daily."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, date, datetime
from pathlib import Path

from bot.storage import schema
from bot.storage.schema import StorageError

KEEP_DAYS = 7
_SIDE_FILES = ("", "-wal", "-shm")


def make_private(path: Path) -> None:
    """Create the file if need be, for its owner's eyes alone."""
    if not path.exists():
        path.touch(0o600)
    if path.stat().st_mode & 0o077:
        path.chmod(0o600)


def copy(source: Path, target: Path) -> None:
    """A consistent copy, even while the bot writes. The target appears whole or not at all."""
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        make_private(partial)
        with (
            closing(schema.connect(source, "ro")) as original,
            closing(schema.connect(partial, "rw")) as duplicate,
        ):
            original.backup(duplicate)
            duplicate.execute("PRAGMA journal_mode = DELETE").fetchall()
            # Discord may have other commands by the time that any release runs on this copy.
            if schema.table_names(duplicate) >= {"meta"}:
                duplicate.execute("DELETE FROM meta WHERE key = 'commands'")
        os.replace(partial, target)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            partial.unlink()
        raise StorageError(f"Cannot copy {source} to {target}: {error}") from error


def _folder(database: Path) -> Path:
    folder = database.parent / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def keep_before_migration(database: Path, today: date, version: int) -> None:
    copy(database, _folder(database) / f"{today}-format-{version}.db")


def keep_daily(database: Path, today: date) -> None:
    """Make today's backup if it is missing; only then drop those dated 7 or more days off."""
    folder = _folder(database)
    if not (target := folder / f"{today}.db").exists():
        copy(database, target)
    for backup in folder.glob("????-??-??*.db*"):
        with suppress(ValueError):
            if abs((today - date.fromisoformat(backup.name[:10])).days) >= KEEP_DAYS:
                backup.unlink()


def latest(database: Path) -> datetime | None:
    """When the newest of the bot's own backups was written."""
    times = [path.stat().st_mtime for path in database.parent.glob("backups/????-??-??*.db")]
    return datetime.fromtimestamp(max(times), UTC) if times else None


def restore(backup: Path, database: Path, now: datetime) -> Path | None:
    """Put a verified backup in the database's place. Returns where the old one was kept."""
    if not schema.inspect(backup, thorough=True):
        raise StorageError(f"{backup} is empty, so it is not a Daily Grid backup.")
    staged = database.with_name("restoring.db")
    copy(backup, staged)
    with closing(schema.connect(staged, "rw")) as db:
        # Buttons posted since the backup name ids that it would otherwise hand out again.
        db.execute("UPDATE sqlite_sequence SET seq = max(seq, ?)", (int(now.timestamp() * 1000),))
    kept = database.with_name(f"replaced-{now:%Y%m%d-%H%M%S-%f}.db")
    for suffix in _SIDE_FILES:
        with suppress(FileNotFoundError):
            os.replace(f"{database}{suffix}", f"{kept}{suffix}")
    os.replace(staged, database)
    return kept if kept.exists() else None
