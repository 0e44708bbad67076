"""The leaderboard and statistics."""

import discord

from bot.commands.routing import Cog, action, slash
from bot.play import records
from bot.runtime.app import App
from bot.runtime.context import Context
from bot.screens import standings as screens
from bot.screens.ids import Action
from solvers import GAMES


class Standings(Cog):
    """`/leaderboard` and `/stats`."""

    @slash()
    async def leaderboard(
        self, ctx: Context, period: str = "week", game: str | None = None
    ) -> None:
        await self.page(ctx, period, game, 0)

    @action(Action.RANKS)
    async def page(self, ctx: Context, period: str, game: str | None, page: int) -> None:
        board = await ctx.run(records.leaderboard, period, game or "", page)
        await ctx.show(screens.leaderboard(ctx.tr, board))

    @action(Action.RANKS_TABLE)
    async def choose_table(self, ctx: Context, game: str | None) -> None:
        await self.page(ctx, ctx.values[0], game, 0)

    @action(Action.RANKS_GAME)
    async def choose_game(self, ctx: Context, period: str) -> None:
        await self.page(ctx, period, ctx.values[0] if ctx.values[0] in GAMES else None, 0)

    @slash()
    async def stats(self, ctx: Context, player: discord.User | None = None) -> None:
        subject = player or ctx.interaction.user
        record = await ctx.run(records.stats, subject.id)
        await ctx.show(screens.stats(ctx.audience, subject.display_name, record))


async def setup(bot: App) -> None:
    await bot.add_cog(Standings(bot))
