"""The leaderboard and statistics."""

import discord

from bot.commands.wiring import Cog, action, slash
from bot.play import records
from bot.runtime.app import App
from bot.runtime.exchange import Exchange
from bot.screens import standings as screens
from solvers import GAMES


class Standings(Cog):
    @slash()
    async def leaderboard(self, x: Exchange, period: str = "week", game: str | None = None) -> None:
        await self.page(x, period, game, 0)

    @action("ranks")
    async def page(self, x: Exchange, period: str, game: str | None, page: int) -> None:
        board = await x.run(records.leaderboard, period, game or "", page)
        await x.show(screens.leaderboard(x.words, board))

    @action("ranks-table")
    async def choose_table(self, x: Exchange, game: str | None) -> None:
        await self.page(x, x.values[0], game, 0)

    @action("ranks-game")
    async def choose_game(self, x: Exchange, period: str) -> None:
        await self.page(x, period, x.values[0] if x.values[0] in GAMES else None, 0)

    @slash()
    async def stats(self, x: Exchange, player: discord.User | None = None) -> None:
        subject = player or x.interaction.user
        record = await x.run(records.stats, subject.id)
        await x.show(screens.stats(x.audience, subject.display_name, record))


async def setup(bot: App) -> None:
    await bot.add_cog(Standings(bot))
