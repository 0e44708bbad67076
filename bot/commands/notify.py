"""Notify me: the ping role, under the champion role's safeguards, or else the reminder."""

import discord

from bot.commands.routing import Cog, action
from bot.play.actor import Refusal
from bot.runtime import roles
from bot.runtime.app import App
from bot.runtime.discord_internals.requests import set_role_by_id
from bot.runtime.interactions.context import Context, Defer
from bot.screens.members import me as screens
from bot.screens.parts.ids import Action
from bot.storage.members import grants, leagues, players


class Notify(Cog):
    """The Notify me button, and the one that undoes it."""

    @action(Action.NOTIFY, Defer.PRIVATE)
    async def notify(self, ctx: Context) -> None:
        """Say whether the member is pinged, giving them the role if they lack it."""
        await self.set_ping(ctx, True)

    @action(Action.SET_PING)
    async def set_ping(self, ctx: Context, wanted: bool) -> None:
        league = await ctx.run(lambda tx, actor: leagues.find(tx, actor.league_id))
        guild, member = self.bot.get_guild(ctx.actor.league_id), ctx.interaction.user
        role = guild.get_role(league.ping_role_id or 0) if guild and league else None
        if league and role and isinstance(member, discord.Member):
            key = (league.id, member.id, role.id)
            is_held = member.get_role(role.id) is not None
            is_given = await self.bot.db.run(grants.has_ping, *key)
            if is_held and (wanted or not is_given):
                await ctx.show(screens.pinged(ctx.tr, role.id, can_stop=is_given))
                return
            if not wanted:
                await self._take(key, role if is_held else None)
                await ctx.show(screens.not_pinged(ctx.tr))
                return
            if league.posting and roles.may_hand_out_ping(league, role):
                await self._give(key)
                await ctx.show(screens.pinged(ctx.tr, role.id, can_stop=True))
                return
        player = await self.bot.db.run(players.get, member.id)
        await ctx.show(screens.reminder_offer(ctx.tr, player))

    async def _give(self, key: tuple[int, int, int]) -> None:
        # The row comes first, so that a crash cannot leave a role that cannot be given back.
        await self.bot.db.run(grants.add_ping, *key)
        try:
            await set_role_by_id(self.bot, *key, held=True)
        except (discord.Forbidden, discord.NotFound) as error:
            await self.bot.db.run(grants.drop_ping, *key)
            raise Refusal("ping-refused") from error

    async def _take(self, key: tuple[int, int, int], held: discord.Role | None) -> None:
        if held and not roles.is_within_reach(held):
            raise Refusal("ping-refused")
        try:
            if held:
                await set_role_by_id(self.bot, *key, held=False)
        except (discord.Forbidden, discord.NotFound) as error:
            raise Refusal("ping-refused") from error
        await self.bot.db.run(grants.drop_ping, *key)


async def setup(bot: App) -> None:
    await bot.add_cog(Notify(bot))
