"""Works through the bulk jobs, with other operations getting their turn between batches."""

import asyncio
import logging
from contextlib import suppress

from bot.play import bulk
from bot.runtime.app import App
from bot.schedule.lane import RETRY_SECONDS
from bot.storage.engine.database import Database
from bot.storage.engine.schema import StorageError
from bot.storage.upkeep.bulk import BulkJob, JobKind, next_in_turn, put_next_last

log = logging.getLogger(__name__)


async def next_batch(db: Database, moment: float) -> bulk.Batch | None:
    """Do a batch, if there is a job.

    Asking first lets those who waited for the last batch commit, and not share this one's.
    """
    if await db.run(next_in_turn) is None:
        return None
    return await db.run(bulk.run_next_batch, moment)


class BulkWorker:
    """A task that runs while there are bulk jobs."""

    def __init__(self, bot: App) -> None:
        self._bot = bot
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._is_wanted = False

    def wake(self) -> None:
        self._stop_retry()
        self._is_wanted = True
        if (self._task is None or self._task.done()) and not self._bot.in_flight.is_closing:
            self._task = asyncio.create_task(self._work())

    def _stop_retry(self) -> None:
        if self._retry:
            self._retry.cancel()

    async def stop(self) -> None:
        self._stop_retry()
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _work(self) -> None:
        while self._is_wanted:
            self._is_wanted = False
            try:
                while batch := await next_batch(self._bot.db, self._bot.clock.now()):
                    if batch.is_last and batch.job.batches:
                        await self._finished(batch.job)
            except Exception:
                log.exception("A batch of bulk work failed, and will be tried again.")
                with suppress(StorageError):
                    await self._bot.db.run(put_next_last)
                self._retry = asyncio.get_running_loop().call_later(RETRY_SECONDS, self.wake)
                return

    async def _finished(self, job: BulkJob) -> None:
        subject = f" for league {job.league_id}" if job.league_id else ""
        log.info("Finished the job %s%s.", job.kind, subject)
        self._bot.wake_scheduler(replan=True)
        if job.kind is JobKind.DELETE_PLAYER:
            await self._bot.db.scrub()
