"""The threads that do jobs."""

import asyncio
import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from bot.storage.engine import schema
from bot.storage.engine.jobs import Job, Worker
from bot.storage.engine.schema import StorageError
from solvers import InputError

MOST_REQUESTS = 32
"""How many members' jobs may wait or run at once. Each may hold a file of 2 MB."""


def _give_way() -> None:
    """Let the threads that answer players go first. Elsewhere than on Linux, all would slow."""
    if sys.platform == "linux":
        with suppress(OSError):
            os.nice(10)


class Workers:
    """Does each worker's jobs in turn, and refuses members' jobs once too many wait."""

    def __init__(self, database: Path) -> None:
        self._database = database
        self._threads = {
            # A slow board's child process would inherit the low priority, while a player waits.
            worker: ThreadPoolExecutor(
                1, worker, None if worker is Worker.SLOW_BOARDS else _give_way
            )
            for worker in Worker
        }
        self._shared: dict[Job, asyncio.Future[Any]] = {}
        self._requests: set[asyncio.Future[Any]] = set()

    def do(self, job: Job) -> Any:
        """Do a job on this thread."""
        if not job.reads:
            return job.work(*job.arguments)
        try:
            with closing(schema.connect(self._database, "ro")) as tx:
                tx.execute("BEGIN")
                return job.work(tx, *job.arguments)
        except sqlite3.OperationalError as error:
            raise StorageError(f"Cannot read {self._database}: {error}") from error

    async def run(self, job: Job) -> Any:
        """Do a job on its worker's thread, or join the same one if it is under way."""
        running = self._shared.get(job) if job.is_shared else None
        if running is None:
            if job.worker is Worker.REQUESTS and len(self._requests) >= MOST_REQUESTS:
                raise InputError("error-busy")
            loop = asyncio.get_running_loop()
            running = loop.run_in_executor(self._threads[job.worker], self.do, job)
            if job.is_shared:
                self._shared[job] = running
                running.add_done_callback(lambda _: self._shared.pop(job))
            if job.worker is Worker.REQUESTS:
                self._requests.add(running)
                running.add_done_callback(self._requests.discard)
        return await asyncio.shield(running)

    def close(self) -> None:
        for thread in self._threads.values():
            thread.shutdown(cancel_futures=True)
