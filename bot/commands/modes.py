"""The modes for one player: the ladder, practice and the archive."""

from typing import Any

import discord
from discord.app_commands import Choice

from bot.commands.wiring import Cog, action, slash, suggest
from bot.play import archive, ladder, practice, referee
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens.play import play_screen
from solvers import GAMES


class Modes(Cog):
    @slash()
    async def ladder(self, x: Exchange, game: str | None = None) -> None:
        await self.start_ladder(x, game)

    @action("ladder", Opening.PRIVATE)
    async def start_ladder(self, x: Exchange, game: str | None) -> None:
        await x.show(play_screen(x.audience, await x.run(referee.enter, ladder.play, game)))

    @action("climb")
    async def climb(self, x: Exchange, round_id: int, go_on: bool) -> None:
        state = await x.run(referee.enter, ladder.decide, round_id, go_on)
        await x.show(play_screen(x.audience, state))

    @slash()
    async def practice(
        self, x: Exchange, game: str | None = None, level: str | None = None
    ) -> None:
        await self.start_practice(x, game, level)

    @action("practice", Opening.PRIVATE)
    @action("practice-next")
    async def start_practice(self, x: Exchange, game: str | None, level: str | None) -> None:
        state = await x.run(referee.enter, practice.play, game, level)
        await x.show(play_screen(x.audience, state))

    @slash()
    async def archive(self, x: Exchange, date: str | None = None, game: str | None = None) -> None:
        await x.show(play_screen(x.audience, await x.run(referee.enter, archive.play, date, game)))

    @action("archive")
    async def next_in_archive(self, x: Exchange, game: str) -> None:
        await x.show(play_screen(x.audience, await x.run(referee.enter, archive.go_on, game)))

    @archive.autocomplete("date")
    async def suggest_dates(
        self, interaction: discord.Interaction[Any], typed: str
    ) -> list[Choice[str]]:
        x, game = Exchange(self.bot, interaction), interaction.namespace.game
        return await suggest(_closed_days(x, typed, game if game in GAMES else None))


async def _closed_days(x: Exchange, typed: str, game: str | None) -> dict[str, str]:
    labels = {}
    for day, entries in (await x.run(archive.suggest, typed, game)).items():
        marks = [f"{'✅' if e.solved else '⬜'} {x.words(f'{e.game}-name')}" for e in entries]
        labels[day.isoformat()] = " · ".join(
            [day.isoformat(), x.words(f"level-{entries[0].level}"), *marks]
        )
    return labels


async def setup(bot: App) -> None:
    await bot.add_cog(Modes(bot))
