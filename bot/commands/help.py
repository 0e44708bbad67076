"""Rules and privacy."""

from bot.commands.wiring import Cog, action, slash
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens import help as screens


class Help(Cog):
    @slash()
    async def help(self, x: Exchange) -> None:
        await x.show(screens.overview(x.audience))

    @action("rules", Opening.PRIVATE)
    async def rules(self, x: Exchange, game: str) -> None:
        await x.show(screens.rules(x.audience, game))

    @action("privacy", Opening.PRIVATE)
    async def privacy(self, x: Exchange) -> None:
        await x.show(screens.privacy(x.words))


async def setup(bot: App) -> None:
    await bot.add_cog(Help(bot))
