"""Tells those who asked that their streak is about to lapse."""

import asyncio
import logging

import discord

from bot.play import personal
from bot.runtime.app import App, now
from bot.runtime.message import CONNECTION_ERRORS
from bot.screens import me
from bot.storage import players

log = logging.getLogger(__name__)

CLOSED_TO_THE_BOT = (50007, 50278)
OPENED_TOO_FAST = 40003
SLOW_DOWN_SECONDS = 600


async def remind(bot: App, league_id: int, player_id: int) -> None:
    async with bot.sender.background_slot(request=False):
        due = await bot.db.run(personal.claim_reminder, league_id, player_id, now())
    if due is None:
        return
    guild = bot.get_guild(league_id)
    message = await bot.renderer.render(me.reminder(due, guild.name if guild else None))
    try:
        channel_id = due.player.dm_channel_id or await _open_dm(bot, player_id)
        await bot.sender.wait_behind_posts()
        await bot.sender.send(channel_id, message, f"reminder {due.day.id}")
    except (discord.HTTPException, *CONNECTION_ERRORS) as error:
        log.info("A reminder was not delivered: %r", error)
        if getattr(error, "code", None) in CLOSED_TO_THE_BOT:
            await bot.db.run(players.change, player_id, reminders=False)


async def _open_dm(bot: App, player_id: int) -> int:
    await bot.sender.wait_behind_posts()
    try:
        channel = await bot.create_dm(discord.Object(player_id))
    except discord.HTTPException as error:
        if error.code != OPENED_TOO_FAST:
            raise
        await asyncio.sleep(SLOW_DOWN_SECONDS)
        await bot.sender.wait_behind_posts()
        channel = await bot.create_dm(discord.Object(player_id))
    await bot.db.run(players.change, player_id, dm_channel_id=channel.id)
    return channel.id
