"""One loop that asks the database what is due, and starts a task for each thing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.play import calendar, duel, personal, uptime
from bot.runtime.app import WAKE_EVENT, App, now
from bot.schedule import delivery, housekeeping, posting, reminders
from bot.storage import duels, leagues, outbox, players, posts, retention
from bot.storage.schema import StorageError
from bot.storage.sql import Tx

log = logging.getLogger(__name__)

RETRY_SECONDS = 15
HOUSEKEEPING_SECONDS = 3600
FEWEST_SECONDS = 0.001


@dataclass(frozen=True)
class _Plan:
    """The work that is due, and when to ask again."""

    posts: list[int]
    unprepared: list[int]
    reminders: list[tuple[int, int]]
    replan_at: float


def _plan(tx: Tx, moment: float, is_online: bool) -> _Plan:
    if is_online:
        uptime.beat(tx, moment)
    duel.expire_overdue(tx, moment)
    # A day that turns into a new week moves the champion role.
    for league_id in leagues.crowning_unposted(tx, moment):
        calendar.today(tx, league_id, moment)
    upcoming = (posts.next_due(tx, moment), duels.next_deadline(tx), retention.expire(tx, moment))
    return _Plan(
        posts.leagues_due(tx, moment),
        posts.leagues_unprepared(tx, moment),
        players.to_check_for_reminder(tx, moment, personal.REMINDER_LEAD_SECONDS),
        min([moment + uptime.BEAT_SECONDS, *filter(None, upcoming)]),
    )


def _outbox_due(tx: Tx, moment: float) -> tuple[list[outbox.OutboxItem], float | None]:
    return outbox.due(tx, moment), outbox.next_due(tx, moment)


class Scheduler:
    """Starts the daily posts, outbox items, reminders and housekeeping when they are due."""

    def __init__(self, bot: App, hourly: Callable[[], Awaitable[None]]) -> None:
        self._bot, self._hourly = bot, hourly
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._planned_at = self._replan_at = self._housekeeping_at = 0.0
        self._ticked_at = float("-inf")

    @property
    def is_alive(self) -> bool:
        """Whether the loop has got all the way through as lately as it should have."""
        return now() - self._ticked_at < uptime.BEAT_SECONDS + 4 * RETRY_SECONDS

    def start(self) -> None:
        self._spawn("loop", self._loop)

    async def stop(self) -> None:
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _loop(self) -> None:
        while True:
            self._bot.wake_requested = False
            try:
                wake_at = await self._tick(now())
                self._ticked_at = now()
            except Exception:
                log.exception("The scheduler failed, and will try again.")
                wake_at = now() + RETRY_SECONDS
            if not self._bot.wake_requested:
                delay = min(uptime.BEAT_SECONDS, max(FEWEST_SECONDS, wake_at - now()))
                with suppress(TimeoutError):
                    await self._bot.wait_for(WAKE_EVENT, timeout=delay)
                # discord.py drops a listener that timed out only when its event next fires.
                self._bot.dispatch(WAKE_EVENT)

    async def _tick(self, moment: float) -> float:
        bot = self._bot
        if bot.must_replan or not self._planned_at <= moment < self._replan_at:
            bot.must_replan, self._replan_at = False, 0.0
            self._follow(await bot.db.run(_plan, moment, bot.is_online), moment)
        due, next_due = await bot.db.run(_outbox_due, moment)
        for item in due:
            self._spawn((item.kind, item.subject), partial(delivery.attempt, bot, item))
        return min(self._replan_at, next_due or self._replan_at)

    def _follow(self, plan: _Plan, moment: float) -> None:
        bot = self._bot
        self._planned_at, self._replan_at = moment, plan.replan_at
        for league_id in plan.posts:
            self._spawn(("post", league_id), partial(posting.post, bot, league_id))
        if plan.unprepared:
            self._spawn("prepare", partial(posting.prepare, bot, plan.unprepared))
        for member in plan.reminders:
            self._spawn(("remind", member), partial(reminders.remind, bot, *member))
        if bot.clock_went_back() or abs(moment - self._housekeeping_at) >= HOUSEKEEPING_SECONDS:
            self._housekeeping_at = moment
            self._spawn("housekeeping", partial(housekeeping.run, bot))
            self._spawn("hourly", self._hourly)

    def _spawn(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        """Run the work in a task of its own, unless one with this key is running."""
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._guard(key, work))

    async def _guard(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except StorageError as error:
            log.error("Scheduled work %s must wait: %s", key, error)
            await asyncio.sleep(RETRY_SECONDS)
            self._bot.wake_scheduler(replan=True)
        except Exception:
            log.exception("Scheduled work %s failed.", key)
        finally:
            del self._tasks[key]
        # What has just been posted changes when the next post is due.
        if _is_post(key) and not any(map(_is_post, self._tasks)):
            self._bot.wake_scheduler(replan=True)


def _is_post(key: Hashable) -> bool:
    return isinstance(key, tuple) and key[0] == "post"
