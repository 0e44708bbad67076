"""A server's settings.

Every handler checks Manage Server, because admins can override who may run the command.
"""

import asyncio
from dataclasses import replace
from typing import Unpack

import discord
from discord import app_commands

from bot import locales
from bot.commands.routing import Cog, action, slash, suggest_zones
from bot.play import admin, lineup, zones
from bot.play.actor import Refusal
from bot.play.admin import Setup
from bot.runtime import permissions, roles
from bot.runtime.app import App
from bot.runtime.context import Context, Defer
from bot.screens import settings as screens
from bot.screens.ids import Action
from bot.screens.screen import button, notice
from bot.storage.leagues import LeagueChanges
from solvers import InputError, Level


def _managed_guild(ctx: Context) -> discord.Guild:
    """The server, if the bot is in it and the member has Manage Server; else a refusal."""
    guild = ctx.bot.get_guild(ctx.actor.league_id)
    if guild is None:
        key = "settings-needs-server" if ctx.is_personal else "server-lacks-bot"
        raise Refusal(key, url=permissions.invite_url(ctx.bot))
    if not ctx.interaction.permissions.manage_guild:
        raise Refusal("settings-not-admin")
    return guild


async def _show(ctx: Context, guild: discord.Guild, setup: Setup) -> None:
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
    await ctx.show(screens.overview(ctx.tr, replace(setup, league=shown), problems))
    ctx.bot.wake_scheduler(replan=True)


async def _apply(ctx: Context, **settings: Unpack[LeagueChanges]) -> None:
    guild = _managed_guild(ctx)
    await _show(ctx, guild, await ctx.run(admin.configure, **settings))


async def _read_when(time: str | None, timezone: str | None) -> LeagueChanges:
    settings: LeagueChanges = {}
    if time is not None:
        settings["minute"] = zones.read_time(time)
    if timezone is not None:
        settings["timezone"] = await asyncio.to_thread(zones.read_zone, timezone)
    return settings


class Settings(Cog):
    """`/settings` and its controls."""

    @slash(servers_only=True)
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.autocomplete(timezone=suggest_zones)
    async def settings(
        self,
        ctx: Context,
        channel: discord.TextChannel | None = None,
        time: str | None = None,
        timezone: str | None = None,
    ) -> None:
        _managed_guild(ctx)
        changes = await _read_when(time, timezone)
        if channel:
            changes["channel_id"] = channel.id
        await _apply(ctx, **changes)

    @action(Action.SETTINGS)
    async def overview(self, ctx: Context) -> None:
        await _apply(ctx)

    @action(Action.SET)
    async def choose(self, ctx: Context, field: str) -> None:
        guild, values = _managed_guild(ctx), ctx.values
        first = values[0] if values else None
        match field:
            case "channel" if first:
                await _apply(ctx, channel_id=int(first))
            case "ping":
                await _apply(ctx, ping_role_id=int(first) if first else None)
            case "champion":
                if role := guild.get_role(int(first or 0)):
                    roles.check_choice(ctx.interaction, role)
                await _apply(ctx, champion_role_id=int(first) if first else None)
            case "games":
                games = [slot for slot in lineup.slots() if slot in values]
                await _apply(ctx, games=" ".join(games) if games != lineup.slots() else "")
            case "level":
                await _apply(ctx, level=Level(first) if first and first in list(Level) else None)
            case "language":
                await _apply(ctx, language=locales.nearest(first))
            case _:
                raise InputError("button-unknown")

    @action(Action.WHEN, Defer.MANUAL)
    async def ask_when(self, ctx: Context, minute: int, timezone: str) -> None:
        _managed_guild(ctx)
        await ctx.send_modal(screens.time_modal(ctx.tr, minute, timezone))

    @action(Action.WHEN_TYPED)
    async def set_when(self, ctx: Context) -> None:
        _managed_guild(ctx)
        await _apply(ctx, **await _read_when(ctx.fields["time"], ctx.fields["zone"]))

    @action(Action.THREAD)
    async def set_thread(self, ctx: Context, wanted: bool) -> None:
        await _apply(ctx, thread=wanted)

    @action(Action.CLOCK)
    async def set_clock(self, ctx: Context, wanted: bool) -> None:
        await _apply(ctx, clock=wanted)

    @action(Action.PAUSE)
    async def pause(self, ctx: Context) -> None:
        await _apply(ctx, paused=True)

    @action(Action.TURN_OFF)
    async def turn_off(self, ctx: Context) -> None:
        await _apply(ctx, posting=False, paused=False, fault=None)

    @action(Action.TURN_ON)
    async def turn_on(self, ctx: Context) -> None:
        guild, here = _managed_guild(ctx), ctx.interaction.channel
        channel = guild.get_channel(
            here.parent_id if isinstance(here, discord.Thread) else ctx.channel_id
        )
        fallback = channel.id if channel and channel.type in screens.POSTABLE else 0
        await _show(ctx, guild, await ctx.run(admin.turn_on, fallback))

    @action(Action.VOID_PICK)
    async def pick_player(self, ctx: Context) -> None:
        _managed_guild(ctx)
        await ctx.show(screens.pick_player(ctx.tr))

    @action(Action.VOID_ASK)
    async def ask_to_void(self, ctx: Context, player_id: int) -> None:
        _managed_guild(ctx)
        await ctx.show(
            screens.confirm_void(ctx.tr, int(ctx.values[0]) if ctx.values else player_id)
        )

    @action(Action.VOID)
    async def void(self, ctx: Context, player_id: int) -> None:
        _managed_guild(ctx)
        voided = await ctx.run(admin.void_points, player_id or None)
        await ctx.show(
            notice(
                ctx.tr("void-done", rounds=voided), button(ctx.tr("button-back"), Action.SETTINGS)
            )
        )


async def setup(bot: App) -> None:
    await bot.add_cog(Settings(bot))
