"""Hourly housekeeping: the daily backup, and deleting what is no longer needed."""

import asyncio
import logging

import discord

from bot.play import admin, calendar
from bot.runtime.app import App, now
from bot.runtime.message import CONNECTION_ERRORS
from bot.storage import backups, leagues, retention
from bot.storage.retention import POSTED_BOARD_SECONDS, UNRANKED_SECONDS
from bot.storage.schema import StorageError

log = logging.getLogger(__name__)


async def run(bot: App) -> None:
    if not await _clock_is_sound(bot):
        return
    moment = now()
    bot.daily_cooldown.expire(moment)
    await _back_up(bot)
    for league_id in await bot.db.run(
        leagues.removed_before, moment - admin.REMOVED_SERVER_SECONDS
    ):
        # While its shard is down, the bot may have been invited back unseen.
        is_up = bot.readiness.up.carry(league_id)
        if is_up and await bot.db.run(admin.delete_if_abandoned, league_id, moment):
            log.info("Deleting the data of server %d, unused since the bot left it.", league_id)
    idle_since = moment - UNRANKED_SECONDS
    while await bot.db.run(retention.prune_boards, idle_since, moment - POSTED_BOARD_SECONDS):
        pass
    while await bot.db.run(retention.prune_archive_rounds, idle_since):
        pass


async def _clock_is_sound(bot: App) -> bool:
    """Whether the host's clock agrees with Discord's.

    To a clock set ahead, every backup and round would look old enough to delete.
    """
    try:
        discord_time = await bot.discord_time()
    except (discord.HTTPException, *CONNECTION_ERRORS) as error:
        log.warning("Housekeeping waits until Discord can confirm the time: %r", error)
        return False
    if discord_time is None:
        return True
    await bot.check_clock(discord_time)
    if abs(discord_time - now()) > calendar.CLOCK_TOLERANCE:
        log.error("This machine's clock is over a day out. Housekeeping waits until it is set.")
        return False
    return True


async def _back_up(bot: App) -> None:
    try:
        await asyncio.to_thread(backups.keep_daily, bot.db.path, discord.utils.utcnow().date())
    except (StorageError, OSError) as error:
        log.error("The daily backup failed, and will be tried again in an hour: %s", error)
