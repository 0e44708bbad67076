"""One connection on one thread: operations run in turn, each as one durable transaction."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from bot.storage import backups, migrator, schema
from bot.storage.schema import StorageError
from bot.storage.sql import Tx

FILE_NAME = "daily-grid.db"

P = ParamSpec("P")
T = TypeVar("T")


class Database:
    """The database file, and the thread that runs every operation on it."""

    def __init__(self, folder: Path, today: date) -> None:
        """Open the folder's database, making or migrating it as needed."""
        self.path = folder / FILE_NAME
        self.waiting = 0
        self.on_new_outbox_item: Callable[[], None] = lambda: None
        self._connection: Tx | None = None
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            version = schema.inspect(self.path) if self.path.exists() else 0
            if 0 < version < len(schema.migrations()):
                backups.keep_before_migration(self.path, today, version)
            backups.make_private(self.path)
            migrator.migrate(self._connected(), version)
        except StorageError:
            self._disconnect()
            raise
        except (OSError, sqlite3.Error) as error:
            self._disconnect()
            raise StorageError(
                f"Cannot open {self.path}: {error}. "
                "Check that the folder is writable and the disk has room."
            ) from error
        self._thread = ThreadPoolExecutor(1, "database")

    def _connected(self) -> Tx:
        if self._connection is None:
            self._connection = schema.connect(self.path, "rw")
            self._connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                "PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -1000;"
            )
        return self._connection

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(sqlite3.Error):
                self._connection.close()
            self._connection = None

    def transact(
        self, operation: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run an operation on this thread. It is committed when this returns, or not at all."""
        try:
            with self._connected() as tx:
                tx.has_new_outbox_item = False
                tx.execute("BEGIN IMMEDIATE")
                return operation(tx, *args, **kwargs)
        except sqlite3.OperationalError as error:
            # A fresh connection finds out by itself when the disk or the lock is mended.
            self._disconnect()
            raise StorageError(f"Cannot use {self.path}: {error}") from error

    async def run(
        self, operation: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """`transact`, off the event loop."""

        def work() -> tuple[T, bool]:
            return self.transact(operation, *args, **kwargs), self._connected().has_new_outbox_item

        self.waiting += 1
        try:
            loop = asyncio.get_running_loop()
            result, has_new_outbox_item = await loop.run_in_executor(self._thread, work)
        finally:
            self.waiting -= 1
        if has_new_outbox_item:
            self.on_new_outbox_item()
        return result

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger. A busy log can wait."""

        def checkpoint() -> None:
            with suppress(sqlite3.OperationalError):
                self._connected().execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

        await asyncio.get_running_loop().run_in_executor(self._thread, checkpoint)

    def close(self) -> None:
        self._thread.shutdown()
        self._disconnect()
