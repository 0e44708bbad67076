"""Today's boards, answers without buttons, and yesterday's solutions."""

from bot.commands.wiring import Cog, action, slash
from bot.play import admin, archive, daily, referee
from bot.play.daily import Candidate
from bot.play.referee import RoundState
from bot.play.visitor import Visitor
from bot.runtime import showings
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens import daily as screens
from bot.screens import settings
from bot.screens.play import play_screen
from bot.storage import posts
from bot.storage.sql import Tx


def _answer_board(tx: Tx, who: Visitor, board_id: int, game: str, text: str) -> RoundState:
    return referee.answer(tx, who, daily.open_board(tx, who, board_id, game), text)


def _answer_if_clear(
    tx: Tx, who: Visitor, text: str, game: str | None
) -> RoundState | list[Candidate]:
    meant = daily.boards_meant(tx, who, text, game)
    board = meant[0].board
    return meant if len(meant) > 1 else _answer_board(tx, who, board.id, board.game, text)


class Daily(Cog):
    @slash(Opening.MANUAL)
    async def daily(self, x: Exchange, game: str | None = None) -> None:
        key = (x.who.league_id, x.channel_id, game or showings.ALL_GAMES)
        if self.bot.showings.claim(key, x.who.now):
            await self._post_in_public(x, key, game)
        else:
            await x.open(Opening.PRIVATE)
            await x.show(screens.daily_post(x.audience, await x.run(daily.todays_boards, game)))
        is_admin = not x.is_personal and x.interaction.permissions.manage_guild
        if is_admin and await x.run(admin.claim_offer):
            await x.follow_up(settings.offer(x.words))

    async def _post_in_public(self, x: Exchange, key: showings.Key, game: str | None) -> None:
        until = 0.0
        try:
            await x.open(Opening.PUBLIC)
            offering = await x.run(daily.todays_boards, game)
            await x.show(screens.daily_post(x.public_audience(offering.league.language), offering))
            until = showings.quiet_until(offering.day, x.who.now)
        finally:
            self.bot.showings.note(key, until)
        await self.bot.db.run(posts.note_showing, *key, until)

    @action("today", Opening.PRIVATE)
    async def today(self, x: Exchange) -> None:
        await x.show(screens.daily_post(x.audience, await x.run(daily.todays_boards)))

    @action("play", Opening.PRIVATE)
    async def play(self, x: Exchange, board_id: int, game: str) -> None:
        state = await x.run(referee.enter, daily.open_board, board_id, game)
        screen = play_screen(x.audience, state)
        if state.board.id != board_id:
            screen.text(f"-# {x.words('own-board')}")
        await x.show(screen)

    @slash()
    async def answer(self, x: Exchange, answer: str, game: str | None = None) -> None:
        outcome = await x.run(_answer_if_clear, answer, game)
        if isinstance(outcome, RoundState):
            await x.show(play_screen(x.audience, outcome, typed=answer))
        else:
            await x.show(screens.which_board(x.words, answer, outcome))

    @action("meant")
    async def meant(self, x: Exchange, board_id: int, game: str, answer: str) -> None:
        if answer:
            state = await x.run(_answer_board, board_id, game, answer)
        else:
            state = await x.run(referee.enter, daily.open_board, board_id, game)
        await x.show(play_screen(x.audience, state, typed=answer))

    @action("solutions", Opening.PRIVATE)
    @action("solutions-back")
    async def solutions(self, x: Exchange, day_id: int) -> None:
        await x.show(screens.solutions(x.audience, *await x.run(archive.closed_boards, day_id)))

    @action("study")
    async def study(self, x: Exchange, board_id: int) -> None:
        await x.show(screens.study(x.audience, *await x.run(archive.study, board_id)))


async def setup(bot: App) -> None:
    await bot.add_cog(Daily(bot))
