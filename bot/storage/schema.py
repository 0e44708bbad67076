"""Recognises a database file, and finds which format it is in."""

import sqlite3
from contextlib import closing
from functools import cache
from importlib.resources import files
from pathlib import Path

from bot.storage.sql import Tx

APPLICATION_ID = int.from_bytes(b"DGRD", "big")
LOCK_SECONDS = 1


class StorageError(Exception):
    """The database cannot be used. The text is for the operator, and says what to do."""


@cache
def migrations() -> tuple[str, ...]:
    scripts = [f for f in files("bot.storage").joinpath("migrations").iterdir() if ".sql" in f.name]
    return tuple(f.read_text("utf-8") for f in sorted(scripts, key=lambda f: f.name))


def connect(path: Path, mode: str) -> Tx:
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    return sqlite3.connect(
        uri,
        uri=True,
        timeout=LOCK_SECONDS,
        isolation_level=None,
        check_same_thread=False,
        factory=Tx,
    )


def inspect(path: Path, *, thorough: bool = False) -> int:
    """The file's format version, 0 if it is empty. Reads only; refuses what it cannot run on."""
    damaged = f"{path} is damaged or is not a Daily Grid database"
    advice = "It was left untouched; `daily-grid restore` can put a backup in its place."
    try:
        with closing(connect(path, "ro")) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            (owner,) = db.execute("PRAGMA application_id").fetchone()
            tables = table_names(db)
            if not (version or owner or tables):
                return 0
            if version > len(migrations()):
                raise StorageError(
                    f"{path} is from a newer release (format {version}; this one knows "
                    f"{len(migrations())}). It was left untouched; upgrade Daily Grid."
                )
            check = "integrity_check" if thorough else "quick_check"
            (health,) = db.execute(f"PRAGMA {check}(1)").fetchone()
    except sqlite3.OperationalError as error:
        raise StorageError(f"Cannot read {path}: {error}. Check its permissions.") from error
    except sqlite3.DatabaseError as error:
        raise StorageError(f"{damaged} ({error}). {advice}") from error
    if owner != APPLICATION_ID or health != "ok" or not tables >= _tables_of_format(version):
        raise StorageError(f"{damaged}. {advice}")
    return int(version)


def table_names(db: sqlite3.Connection) -> set[str]:
    return {name for (name,) in db.execute("SELECT name FROM sqlite_master")}


def _tables_of_format(version: int) -> set[str]:
    with closing(sqlite3.connect(":memory:")) as model:
        model.executescript("".join(migrations()[:version]))
        return table_names(model)
