"""Rules and privacy."""

from bot.commands.routing import Cog, action, slash
from bot.runtime.app import App
from bot.runtime.context import Context, Defer
from bot.screens import help as screens
from bot.screens.ids import Action


class Help(Cog):
    """`/help`, Rules and Privacy."""

    @slash()
    async def help(self, ctx: Context) -> None:
        await ctx.show(screens.overview(ctx.audience))

    @action(Action.RULES, Defer.PRIVATE)
    async def rules(self, ctx: Context, game: str) -> None:
        await ctx.show(screens.rules(ctx.audience, game))

    @action(Action.PRIVACY, Defer.PRIVATE)
    async def privacy(self, ctx: Context) -> None:
        await ctx.show(screens.privacy(ctx.tr))


async def setup(bot: App) -> None:
    await bot.add_cog(Help(bot))
