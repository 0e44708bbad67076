"""One loop that asks the database what is due, a batch at a time, and hands it to the lanes."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.play.days import calendar, uptime
from bot.play.members import personal
from bot.play.modes import duel
from bot.play.races import clock as race_clock
from bot.runtime.app import WAKE_EVENT, App
from bot.schedule import delivery, housekeeping, posting, reminders
from bot.schedule.lane import RETRY_SECONDS, Lane, Work
from bot.storage.engine import jobs
from bot.storage.engine.sql import Tx
from bot.storage.games import duels
from bot.storage.members import players, retention
from bot.storage.upkeep import agenda, bulk, outbox
from bot.storage.upkeep.outbox import ItemKind, OutboxItem
from bot.storage.upkeep.shards import Shards

log = logging.getLogger(__name__)

HOUSEKEEPING_SECONDS = 3600
FEWEST_SECONDS = 0.001
# Far more tasks than the pace needs, so that those held by slow servers leave enough for the rest.
POST_TASKS = 100
OUTBOX_TASKS = 40
OUTBOX_TASKS_A_LEAGUE = 3
REMINDER_TASKS = 20
TURNS_AT_ONCE = 25


@dataclass(frozen=True)
class _Plan:
    """The reminders that are due, and when to plan again."""

    reminders: list[tuple[int, int]]
    replan_at: float


@dataclass(frozen=True)
class _Due:
    """The next batch of work, and when more falls due."""

    posts: list[int]
    items: list[OutboxItem]
    has_unprepared: bool
    next_at: float


def _plan(tx: Tx, moment: float, up: Shards) -> _Plan:
    # `daily-grid forget` may have left a job, which no operation here has announced.
    tx.has_new_bulk_job = bulk.next_in_turn(tx) is not None
    # It reads everyone who has reminders on.
    lead = personal.REMINDER_LEAD_SECONDS
    members = jobs.result_of(
        tx, players.to_check_for_reminder, moment, lead, worker=jobs.Worker.RESULTS, reads=True
    )
    if up.ids:
        uptime.beat(tx, moment, up)
    duel.expire_overdue(tx, moment)
    upcoming = (duels.next_deadline(tx), retention.expire(tx, moment))
    return _Plan(
        [(league_id, player_id) for league_id, player_id in members if up.carry(league_id)],
        min([moment + uptime.BEAT_SECONDS, *filter(None, upcoming)]),
    )


def _due(
    tx: Tx, moment: float, discord_time: float, up: Shards, most_posts: int, most_leagues: int
) -> _Due:
    next_race = race_clock.advance_overdue(tx, moment, discord_time)
    # A day that turns into a new week moves the champion role.
    for league_id in (turned := agenda.crowning_unposted(tx, moment, TURNS_AT_ONCE)):
        calendar.today(tx, league_id, moment)
    upcoming = (
        agenda.next_post(tx, moment),
        outbox.next_due(tx, moment),
        next_race,
        turned and moment,
    )
    return _Due(
        agenda.posts_due(tx, moment, up, most_posts),
        outbox.due(tx, moment, up, most_leagues, OUTBOX_TASKS_A_LEAGUE),
        agenda.first_unprepared(tx, moment) is not None,
        min([moment + uptime.BEAT_SECONDS, *(each for each in upcoming if each)]),
    )


class Scheduler:
    """Starts the daily posts, outbox items, reminders and housekeeping when they are due.

    What is due on a shard that is down stays in the database until the shard is up.
    """

    def __init__(self, bot: App, hourly: Work) -> None:
        self._bot, self._hourly = bot, hourly
        self._posts: Lane[int] = Lane(bot, "post", POST_TASKS)
        self._outbox: Lane[tuple[int, ItemKind, int]] = Lane(bot, "outbox", OUTBOX_TASKS)
        self._reminders: Lane[tuple[int, int]] = Lane(bot, "reminder", REMINDER_TASKS)
        self._upkeep: Lane[str] = Lane(bot, "upkeep", 4)
        self._planned_at = self._replan_at = self._housekeeping_at = 0.0
        self._ticked_at = float("-inf")

    @property
    def is_alive(self) -> bool:
        """Whether the loop has got all the way through as lately as it should have."""
        return self._bot.clock.now() - self._ticked_at < uptime.BEAT_SECONDS + 4 * RETRY_SECONDS

    def _is_posting(self) -> bool:
        return bool(self._posts.running)

    def start(self) -> None:
        self._upkeep.add("loop", self._loop)

    async def stop(self) -> None:
        lanes = (self._upkeep, self._posts, self._outbox, self._reminders)
        tasks = [task for lane in lanes for task in lane.stop()]
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _loop(self) -> None:
        # Before Python 3.12, `wait_for` swallows a cancellation that comes with its event.
        while not self._upkeep.is_stopped:
            self._bot.wake_requested = False
            try:
                wake_at = await self._tick(self._bot.clock.now())
                self._ticked_at = self._bot.clock.now()
            except Exception:
                log.exception("The scheduler failed, and will try again.")
                wake_at = self._bot.clock.now() + RETRY_SECONDS
            if not self._bot.wake_requested:
                delay = min(
                    uptime.BEAT_SECONDS, max(FEWEST_SECONDS, wake_at - self._bot.clock.now())
                )
                with suppress(TimeoutError):
                    await self._bot.wait_for(WAKE_EVENT, timeout=delay)
                # discord.py drops a listener that timed out only when its event next fires.
                self._bot.dispatch(WAKE_EVENT)

    async def _tick(self, moment: float) -> float:
        bot, up = self._bot, self._bot.readiness.up
        if bot.must_replan or not self._planned_at <= moment < self._replan_at:
            bot.must_replan, self._replan_at = False, 0.0
            self._apply_plan(await bot.db.run(_plan, moment, up), moment)
        if bot.pacer.long_stop:
            return min(self._replan_at, moment + bot.pacer.long_stop)
        # What is running may still be due, so a batch is larger than its lane.
        most_posts = 0 if self._posts.waiting else 2 * POST_TASKS
        most_leagues = 0 if self._outbox.waiting else 2 * OUTBOX_TASKS
        times = (moment, moment + bot.clock.discord_now() - bot.clock.now())
        due = await bot.db.run(_due, *times, up, most_posts, most_leagues)
        for league_id in due.posts:
            self._posts.add(league_id, partial(posting.post, bot, league_id))
        self._deliver(due.items)
        if due.has_unprepared and not self._is_posting():
            self._upkeep.add("prepare", partial(posting.prepare, bot, self._is_posting))
        return min(self._replan_at, due.next_at)

    def _deliver(self, items: list[OutboxItem]) -> None:
        """Start outbox items, leaving those of a league that has its share of the tasks."""
        shares = Counter(league_id for league_id, _, _ in self._outbox.running)
        for item in items:
            key = (item.league_id, item.kind, item.subject)
            if key not in self._outbox.running and shares[item.league_id] < OUTBOX_TASKS_A_LEAGUE:
                shares[item.league_id] += 1
                self._outbox.add(key, partial(delivery.attempt, self._bot, item))

    def _apply_plan(self, plan: _Plan, moment: float) -> None:
        bot = self._bot
        self._planned_at, self._replan_at = moment, plan.replan_at
        for member in plan.reminders:
            self._reminders.add(member, partial(reminders.remind, bot, *member))
        if bot.clock_went_back() or abs(moment - self._housekeeping_at) >= HOUSEKEEPING_SECONDS:
            self._housekeeping_at = moment
            self._upkeep.add("housekeeping", partial(housekeeping.run, bot))
            self._upkeep.add("hourly", self._hourly)
        elif bot.clock.host_error:
            # The host's clock may be the right one, if the machine has slept.
            self._upkeep.add("housekeeping", partial(housekeeping.confirm_time, bot))
