"""A server's set-up. Every handler checks Manage Server, since admins can override the default."""

import asyncio
from dataclasses import replace

import discord
from discord import app_commands

from bot import locales
from bot.commands.wiring import Cog, action, slash, suggest_zones
from bot.play import admin, zones
from bot.play.admin import Setup
from bot.play.visitor import Refusal
from bot.runtime import permissions
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens import settings as screens
from bot.screens.screen import button, notice
from solvers import GAMES, InputError, Level


def _managed_guild(x: Exchange) -> discord.Guild:
    guild = x.bot.get_guild(x.who.league_id)
    if guild is None:
        raise Refusal("settings-needs-server")
    if not x.interaction.permissions.manage_guild:
        raise Refusal("settings-not-admin")
    return guild


async def _show(x: Exchange, guild: discord.Guild, setup: Setup) -> None:
    league = setup.league
    problems = permissions.problems(guild, league)
    # Discord would refuse a select that is set to something deleted.
    shown = replace(
        league,
        channel_id=league.channel_id if guild.get_channel(league.channel_id or 0) else None,
        ping_role_id=league.ping_role_id if guild.get_role(league.ping_role_id or 0) else None,
        champion_role_id=league.champion_role_id
        if guild.get_role(league.champion_role_id or 0)
        else None,
    )
    await x.show(screens.overview(x.words, replace(setup, league=shown), problems))
    x.bot.nudge(replan=True)


async def _apply(x: Exchange, **settings: object) -> None:
    guild = _managed_guild(x)
    await _show(x, guild, await x.run(admin.configure, **settings))


async def _read_when(time: str | None, timezone: str | None) -> dict[str, object]:
    settings: dict[str, object] = {}
    if time is not None:
        settings["minute"] = zones.read_time(time)
    if timezone is not None:
        settings["timezone"] = await asyncio.to_thread(zones.read_zone, timezone)
    return settings


def _check_champion_role(x: Exchange, role: discord.Role | None) -> None:
    if role is None:
        return
    if permissions.has_powers(role) or role.managed or role.is_default():
        raise Refusal("champion-role-powerful")
    if not x.interaction.permissions.manage_roles:
        raise Refusal("champion-role-needs-manager")


class Settings(Cog):
    @slash(servers_only=True)
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.autocomplete(timezone=suggest_zones)
    async def settings(
        self,
        x: Exchange,
        channel: discord.TextChannel | None = None,
        time: str | None = None,
        timezone: str | None = None,
    ) -> None:
        _managed_guild(x)
        chosen = {"channel_id": channel.id} if channel else {}
        await _apply(x, **chosen, **await _read_when(time, timezone))

    @action("settings")
    async def overview(self, x: Exchange) -> None:
        await _apply(x)

    @action("set")
    async def choose(self, x: Exchange, field: str) -> None:
        guild, values = _managed_guild(x), x.values
        first = values[0] if values else None
        if field == "champion":
            _check_champion_role(x, guild.get_role(int(first or 0)))
        match field:
            case "channel" if first:
                await _apply(x, channel_id=int(first))
            case "ping" | "champion":
                await _apply(x, **{f"{field}_role_id": int(first) if first else None})
            case "games":
                games = [game for game in GAMES if game in values]
                await _apply(x, games=" ".join(games) if len(games) < len(GAMES) else "")
            case "level":
                await _apply(x, level=first if first in list(Level) else None)
            case "language":
                await _apply(x, language=locales.nearest(first))
            case _:
                raise InputError("button-unknown")

    @action("when", Opening.MANUAL)
    async def ask_when(self, x: Exchange, minute: int, timezone: str) -> None:
        _managed_guild(x)
        await x.ask(screens.time_form(x.words, minute, timezone))

    @action("when-typed")
    async def set_when(self, x: Exchange) -> None:
        _managed_guild(x)
        await _apply(x, **await _read_when(x.field("time"), x.field("zone")))

    @action("thread")
    async def set_thread(self, x: Exchange, wanted: bool) -> None:
        await _apply(x, thread=wanted)

    @action("pause")
    async def pause(self, x: Exchange) -> None:
        await _apply(x, paused=True)

    @action("turn-off")
    async def turn_off(self, x: Exchange) -> None:
        await _apply(x, posting=False, paused=False, fault=None)

    @action("turn-on")
    async def turn_on(self, x: Exchange) -> None:
        guild, here = _managed_guild(x), x.interaction.channel
        channel = guild.get_channel(
            here.parent_id if isinstance(here, discord.Thread) else x.channel_id
        )
        fallback = channel.id if channel and channel.type in screens.POSTABLE else 0
        await _show(x, guild, await x.run(admin.turn_on, fallback))

    @action("void-pick")
    async def pick_player(self, x: Exchange) -> None:
        _managed_guild(x)
        await x.show(screens.pick_player(x.words))

    @action("void-ask")
    async def ask_to_void(self, x: Exchange, player_id: int) -> None:
        _managed_guild(x)
        await x.show(screens.confirm_void(x.words, int(x.values[0]) if x.values else player_id))

    @action("void")
    async def void(self, x: Exchange, player_id: int) -> None:
        _managed_guild(x)
        voided = await x.run(admin.void_points, player_id or None)
        await x.show(
            notice(x.words("void-done", rounds=voided), button(x.words("button-back"), "settings"))
        )


async def setup(bot: App) -> None:
    await bot.add_cog(Settings(bot))
