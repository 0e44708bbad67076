"""One connection on one thread: operations run in turn, each as one durable transaction."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from bot.storage import backups, migrator, schema
from bot.storage.jobs import Job, Pending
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
        self._worker = ThreadPoolExecutor(1, "jobs")
        self._shared_jobs: dict[Job, asyncio.Future[Any]] = {}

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

    def _attempt(self, operation: Callable[[Tx], T], job_results: dict[Job, Any]) -> tuple[T, bool]:
        """Run one transaction. Returns its result, and whether it added to the outbox."""
        try:
            with self._connected() as tx:
                tx.has_new_outbox_item, tx.job_results = False, job_results
                tx.execute("BEGIN IMMEDIATE")
                return operation(tx), tx.has_new_outbox_item
        except sqlite3.OperationalError as error:
            # A fresh connection finds out by itself when the disk or the lock is mended.
            self._disconnect()
            raise StorageError(f"Cannot use {self.path}: {error}") from error

    def transact(
        self, operation: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run an operation and its jobs on this thread. For start-up and the command line."""
        results: dict[Job, Any] = {}
        while True:
            try:
                return self._attempt(lambda tx: operation(tx, *args, **kwargs), results)[0]
            except Pending as pending:
                results[pending.job] = pending.job.work(*pending.job.arguments)

    async def run(
        self, operation: Callable[Concatenate[Tx, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run an operation on the database thread. On return it is committed."""
        results: dict[Job, Any] = {}
        while True:
            try:
                return await self._queue(lambda tx: operation(tx, *args, **kwargs), results)
            except Pending as pending:
                job = pending.job
            results[job] = await self._compute(job)

    async def _queue(self, operation: Callable[[Tx], T], job_results: dict[Job, Any]) -> T:
        self.waiting += 1
        try:
            result, has_new_outbox_item = await asyncio.get_running_loop().run_in_executor(
                self._thread, self._attempt, operation, job_results
            )
        finally:
            self.waiting -= 1
        if has_new_outbox_item:
            self.on_new_outbox_item()
        return result

    async def _compute(self, job: Job) -> Any:
        """Run a job on the worker, or join the same one if it is under way."""
        if (running := self._shared_jobs.get(job)) is None:
            running = asyncio.get_running_loop().run_in_executor(
                self._worker, job.work, *job.arguments
            )
            if job.is_shared:
                self._shared_jobs[job] = running
                running.add_done_callback(lambda _: self._shared_jobs.pop(job))
        return await asyncio.shield(running)

    async def scrub(self) -> None:
        """Empty the write-ahead log, where deleted rows would linger. A busy log can wait."""

        def checkpoint() -> None:
            with suppress(sqlite3.OperationalError):
                self._connected().execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

        await asyncio.get_running_loop().run_in_executor(self._thread, checkpoint)

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._thread.shutdown()
        self._disconnect()
