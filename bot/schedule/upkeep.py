"""Hourly housekeeping: the daily backup, and deleting what is no longer needed."""

import asyncio
import logging

import discord

from bot.play import admin
from bot.runtime.app import App, now
from bot.storage import backups, leagues, retention
from bot.storage.schema import StorageError

log = logging.getLogger(__name__)

UNRANKED_SECONDS = 30 * 24 * 3600
POSTED_BOARD_SECONDS = 90 * 24 * 3600


async def tidy(bot: App) -> None:
    moment = now()
    bot.showings.expire(moment)
    await _back_up(bot)
    for league_id in await bot.db.run(
        leagues.removed_before, moment - admin.REMOVED_SERVER_SECONDS
    ):
        await bot.db.run(leagues.delete, league_id)
        log.info("Deleted the data of server %d, which removed the bot.", league_id)
    idle_since = moment - UNRANKED_SECONDS
    more = True
    while more:
        more = await bot.db.run(retention.prune_boards, idle_since, moment - POSTED_BOARD_SECONDS)
    await bot.db.run(retention.prune_leftovers, idle_since)


async def _back_up(bot: App) -> None:
    try:
        await asyncio.to_thread(backups.keep_daily, bot.db.path, discord.utils.utcnow().date())
    except (StorageError, OSError) as error:
        log.error("The daily backup failed, and will be tried again in an hour: %s", error)
