"""The bot's life: starting, routing what arrives, noticing servers change, and closing."""

import asyncio
import hashlib
import json
import logging
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.commands import EXTENSIONS
from bot.commands.routing import Translator
from bot.play import admin
from bot.runtime import permissions
from bot.runtime.app import App, now
from bot.runtime.context import Context, Defer
from bot.runtime.dispatch import serve
from bot.runtime.message import CONNECTION_ERRORS
from bot.schedule.scheduler import Scheduler
from bot.screens import ids
from bot.storage import leagues, meta
from solvers import InputError

log = logging.getLogger(__name__)

CLOSING_GRACE_SECONDS = 5
_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class GridBot(App):
    def __init__(self, data_dir: Path) -> None:
        super().__init__(data_dir)
        self.scheduler = Scheduler(self, hourly=self._sync_commands)
        self._synced = False
        self.tree.error(self._on_command_error)

    async def setup_hook(self) -> None:
        for extension in EXTENSIONS:
            await self.load_extension(extension)
        await self.tree.set_translator(Translator())
        await self._sync_commands()
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=permissions.INVITE)
        log.info("Invite the bot with %s", invite)

    async def _sync_commands(self) -> None:
        """Only when they have changed: Discord limits how often commands may be written."""
        if self._synced:
            return
        payload = [
            await command.get_translated_payload(self.tree, Translator())
            for command in self.tree.get_commands()
        ]
        text = json.dumps([self.application_id, payload], sort_keys=True)
        digest = hashlib.sha256(text.encode()).hexdigest()
        if digest != await self.db.run(meta.get, "commands"):
            try:
                await self.tree.sync()
            except (discord.HTTPException, *CONNECTION_ERRORS) as error:
                log.error(
                    "The slash commands were not registered; check that both install contexts "
                    "are on in the developer portal. Trying again within the hour. %s",
                    error,
                )
                return
            await self.db.run(meta.put, "commands", digest)
            log.info("Registered the slash commands.")
        self._synced = True

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        """One router for buttons, selects and modals: nothing to store, so nothing to expire."""
        if interaction.type not in _ROUTED:
            return
        try:
            name, fields = ids.parse(str(dict(interaction.data or {}).get("custom_id")))
            if name not in self.actions:
                raise InputError("button-unknown")
        except InputError as error:
            await self._fail(interaction, error)
        else:
            await self.actions[name](interaction, fields)

    async def _on_command_error(
        self, interaction: discord.Interaction[Any], error: app_commands.AppCommandError
    ) -> None:
        """For what goes wrong before a handler runs, such as a command that is out of date."""
        await self._fail(interaction, error)

    async def _fail(self, interaction: discord.Interaction[Any], error: Exception) -> None:
        async def fail(_: Context) -> None:
            raise error

        await serve(self, interaction, Defer.PRIVATE, fail)

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers.", self.user, len(self.guilds))
        self.scheduler.start()
        # Servers in an outage are listed too, so only true removals are missing.
        await self.db.run(admin.reconcile, {guild.id for guild in self.guilds}, now())
        self.wake_scheduler(replan=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self.offline_shards.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.offline_shards.discard(shard_id)

    on_shard_ready = on_shard_resumed

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.db.run(admin.note_presence, guild.id, True, now())
        self.wake_scheduler(replan=True)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.db.run(admin.note_presence, guild.id, False, now())

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            await self._retry_post(guild)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self._retry_post(channel.guild)

    async def on_guild_role_update(self, _: object, role: discord.Role) -> None:
        await self._retry_post(role.guild)

    async def on_member_update(self, _: object, member: discord.Member) -> None:
        await self._retry_post(member.guild)

    async def _retry_post(self, guild: discord.Guild) -> None:
        """Something changed that may have mended a failed post."""
        if await self.db.run(leagues.retry_now, guild.id):
            self.wake_scheduler(replan=True)

    async def close(self) -> None:
        await self.scheduler.stop()
        for _ in range(CLOSING_GRACE_SECONDS * 20):
            if not self.interactions_under_way:
                break
            await asyncio.sleep(0.05)
        await super().close()
