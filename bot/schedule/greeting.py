"""Says hello in a server that has just added the bot."""

import logging

import discord

from bot import locales
from bot.play.members import admin
from bot.runtime import permissions
from bot.runtime.app import App
from bot.runtime.message import REQUEST_ERRORS
from bot.screens.members.hello import hello
from bot.storage.engine.schema import StorageError
from solvers import InputError

log = logging.getLogger(__name__)


async def greet(bot: App, guild: discord.Guild) -> None:
    """Post in the system channel, if the bot may. A hello that fails is not tried again."""
    channel = guild.system_channel
    if channel is None or permissions.post_fault(guild, channel.id):
        return
    language = locales.nearest(guild.preferred_locale)
    try:
        if league := await bot.db.run(admin.claim_greeting, guild.id, language):
            async with bot.sender.background_slot():
                to = permissions.audience(guild, channel.id, league.language)
                message = await bot.renderer.render(hello(to))
            await bot.sender.send(channel.id, message, "hello")
    except (InputError, StorageError, *REQUEST_ERRORS) as error:
        log.warning("No hello in server %d: %r", guild.id, error)
