"""A player's own choices and data."""

import asyncio
import gzip
import json
import logging
from collections.abc import Awaitable

import discord
from discord import app_commands

from bot.commands.wiring import Cog, action, slash, suggest_zones
from bot.locales import LANGUAGES
from bot.play import personal, zones
from bot.play.visitor import Refusal
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.runtime.parcel import CONNECTION_ERRORS
from bot.schedule import errands
from bot.screens import duel as duel_screens
from bot.screens import me as screens
from bot.screens.screen import BLUE, notice
from bot.storage import retention

log = logging.getLogger(__name__)


async def _choose(x: Exchange, typed_zone: str | None = None, **choices: object) -> None:
    timezone = None if typed_zone is None else await asyncio.to_thread(zones.read_zone, typed_zone)
    await x.show(screens.overview(x.words, await x.run(personal.choose, timezone, **choices)))


def _as_file(data: object, size_limit: int) -> tuple[str, bytes]:
    text = json.dumps(data, ensure_ascii=False, indent=1).encode()
    if len(text) <= size_limit:
        return "daily-grid.json", text
    return "daily-grid.json.gz", gzip.compress(text)


class Me(Cog):
    @slash()
    @app_commands.autocomplete(timezone=suggest_zones)
    async def me(self, x: Exchange, timezone: str | None = None) -> None:
        await _choose(x, timezone)

    @action("me")
    async def overview(self, x: Exchange) -> None:
        await _choose(x)

    @action("me-reminders")
    async def set_reminders(self, x: Exchange, wanted: bool) -> None:
        await _choose(x, reminders=wanted)

    @action("reminders-stop")
    async def stop_reminders(self, x: Exchange) -> None:
        await x.run(personal.stop_reminders)
        await x.show(notice(x.words("reminders-stopped"), colour=BLUE))

    @action("me-hidden")
    async def set_hidden(self, x: Exchange, hidden: bool) -> None:
        await _choose(x, hidden=hidden)

    @action("me-language")
    async def set_language(self, x: Exchange) -> None:
        language = x.values[0] if x.values[0] in LANGUAGES else None
        profile = await x.run(personal.choose, language=language)
        self.bot.chosen_languages.pop(x.who.player_id, None)
        if language:
            self.bot.chosen_languages[x.who.player_id] = language
        await x.show(screens.overview(Exchange(self.bot, x.interaction).words, profile))

    @action("me-zone", Opening.MANUAL)
    async def ask_zone(self, x: Exchange) -> None:
        await x.ask(screens.zone_form(x.words))

    @action("me-zone-typed")
    async def set_zone(self, x: Exchange) -> None:
        await _choose(x, x.field("zone"))

    @action("me-export", Opening.PRIVATE)
    async def export(self, x: Exchange) -> None:
        if not x.audience.can_attach:
            raise Refusal("export-needs-files")
        data = await self.bot.db.run(retention.export, x.who.player_id)
        name, content = await asyncio.to_thread(_as_file, data, x.interaction.filesize_limit)
        await x.show(notice(x.words("export-done"), colour=BLUE).document(name, content))

    @action("me-delete-ask")
    async def ask_to_delete(self, x: Exchange) -> None:
        await x.show(screens.confirm_delete(x.words))

    @action("me-delete")
    async def delete(self, x: Exchange) -> None:
        loose_ends = await x.run(personal.forget)
        self.bot.chosen_languages.pop(x.who.player_id, None)
        self.bot.nudge(replan=True)
        await self.bot.db.scrub()
        await x.show(notice(x.words("me-deleted"), colour=BLUE))
        for league_id, role_id in loose_ends.titles:
            await _try(errands.set_role(self.bot, league_id, x.who.player_id, role_id, held=False))
        for card in loose_ends.duels:
            await _try(errands.redraw_duel(self.bot, card, duel_screens.abandoned(card)))


async def _try(request: Awaitable[None]) -> None:
    try:
        await request
    except (discord.HTTPException, *CONNECTION_ERRORS) as error:
        log.warning("Could not tidy up after a deleted player: %r", error)


async def setup(bot: App) -> None:
    await bot.add_cog(Me(bot))
