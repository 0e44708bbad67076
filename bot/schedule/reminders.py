"""Tells those who asked that their streak is about to lapse."""

import logging

import discord

from bot.play.members import personal
from bot.runtime.app import App
from bot.runtime.message import REQUEST_ERRORS
from bot.screens.members import me
from bot.storage.members import players

log = logging.getLogger(__name__)

CLOSED_TO_THE_BOT = (50007, 50278)
OPENED_TOO_FAST = 40003
UNKNOWN_CHANNEL = 10003
SLOW_DOWN_SECONDS = 600


async def remind(bot: App, league_id: int, player_id: int) -> None:
    async with bot.sender.background_slot(request=False):
        due = await bot.db.run(personal.claim_reminder, league_id, player_id, bot.clock.now())
    if due is None:
        return
    guild = bot.get_guild(league_id)
    message = await bot.renderer.render(me.reminder(due, guild.name if guild else None))
    try:
        channel_id = due.player.dm_channel_id or await _open_dm(bot, player_id)
        await bot.sender.wait_behind_posts()
        await bot.sender.send(channel_id, message, f"reminder {due.day.id}")
    except REQUEST_ERRORS as error:
        log.info("A reminder was not delivered: %r", error)
        code = getattr(error, "code", None)
        if code in CLOSED_TO_THE_BOT:
            await bot.db.run(players.change, player_id, reminders=False)
        elif code == UNKNOWN_CHANNEL:
            await bot.db.run(players.change, player_id, dm_channel_id=None)
        if isinstance(error, discord.RateLimited) or code in (OPENED_TOO_FAST, UNKNOWN_CHANNEL):
            until = bot.clock.now() + getattr(error, "retry_after", SLOW_DOWN_SECONDS)
            await bot.db.run(personal.put_off_reminder, due, until)


async def _open_dm(bot: App, player_id: int) -> int:
    await bot.sender.wait_behind_posts()
    channel = await bot.create_dm(discord.Object(player_id))
    await bot.db.run(players.change, player_id, dm_channel_id=channel.id)
    return channel.id
