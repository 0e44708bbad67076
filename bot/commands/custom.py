"""Members' own boards: paste, preview, post, play."""

import asyncio

import discord

from bot.commands.wiring import Cog, action, slash
from bot.play import custom, referee
from bot.play.referee import RoundState
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens import custom as screens
from bot.screens.play import play_screen
from bot.storage import boards, leagues
from solvers import GAMES, InputError
from solvers.reading.text import check_size, decode


async def _preview(x: Exchange, game: str, text: str, variant: str = "") -> RoundState:
    secret, own = await x.run(custom.secret_boards, game)
    puzzle = await asyncio.to_thread(custom.read, game, text, variant, secret, own)
    return await x.run(referee.enter, custom.preview, puzzle)


async def _show_preview(x: Exchange, game: str, text: str) -> None:
    try:
        screen = play_screen(x.audience, await _preview(x, game, text))
    except InputError as error:
        screen = screens.rejected(x.words, game, error.note, text)
    await x.show(screen)


class Custom(Cog):
    @slash(Opening.MANUAL)
    async def custom(self, x: Exchange, game: str, file: discord.Attachment | None = None) -> None:
        if file is None:
            await x.ask(screens.board_form(x.words, game))
            return
        await x.open(Opening.PRIVATE)
        check_size(file.size)
        await _show_preview(x, game, decode(await file.read()))

    @action("custom-typed")
    async def typed(self, x: Exchange, game: str) -> None:
        await _show_preview(x, game, x.field("board"))

    @action("custom-edit", Opening.MANUAL)
    async def edit(self, x: Exchange, game: str) -> None:
        await x.ask(screens.board_form(x.words, game, screens.rejected_text(x.interaction.message)))

    @action("custom-variant")
    async def change_variant(self, x: Exchange, round_id: int, variant: str) -> None:
        board = await x.run(custom.previewed, round_id)
        if variant not in GAMES[board.game].variants:
            raise InputError("button-unknown")
        await x.show(play_screen(x.audience, await _preview(x, board.game, board.cells, variant)))

    @action("custom-post")
    async def post(self, x: Exchange, round_id: int) -> None:
        card = await x.run(custom.claim_post, round_id, x.channel_id)
        message_id = None
        try:
            screen = screens.post(x.public_audience(card.language), card)
            message_id = await x.follow_up(screen, public=True)
        finally:
            await self.bot.db.run(boards.settle_post, card.board.id, message_id)
        await x.show(play_screen(x.audience, await x.run(referee.look, round_id)))

    @action("custom-play")
    async def play(self, x: Exchange, board_id: int) -> None:
        state = await x.run(referee.enter, custom.play, board_id)
        await x.follow_up(play_screen(x.audience, state))
        # Where the bot is only a guest, a press is its one chance to update the count.
        if leagues.is_personal(state.board.league_id):
            card, pressed = await self.bot.db.run(custom.card, board_id), x.interaction.message
            if card.post and pressed and card.post[1] == pressed.id:
                await x.show(screens.post(x.public_audience(card.language), card))


async def setup(bot: App) -> None:
    await bot.add_cog(Custom(bot))
