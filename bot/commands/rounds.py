"""The play screen's own buttons, the same in every mode."""

import discord

from bot.commands.wiring import Cog, action
from bot.play import referee
from bot.runtime.app import App
from bot.runtime.exchange import Exchange, Opening
from bot.screens import play as screens
from bot.screens.games import CONTROLS
from bot.screens.games.controls import BLANK, Place
from bot.screens.play import play_screen
from bot.screens.share import shared_result
from bot.storage import rounds


class Rounds(Cog):
    @action("tap")
    async def tap(self, x: Exchange, round_id: int, as_text: bool, draft: str, pane: str) -> None:
        place = Place(round_id, as_text, draft.replace(BLANK, "".join(x.values)))
        await x.show(play_screen(x.audience, await x.run(referee.look, round_id), place, pane))

    @action("type", Opening.MANUAL)
    async def open_form(
        self,
        x: Exchange,
        round_id: int,
        as_text: bool,
        draft: str,
        game: str,
        rule: str,
        prefill: str,
    ) -> None:
        await x.ask(
            screens.answer_form(x.words, Place(round_id, as_text, draft), game, rule, prefill)
        )

    @action("typed")
    async def typed(self, x: Exchange, round_id: int, as_text: bool, draft: str) -> None:
        text = x.field("answer")
        state = await x.run(referee.answer, round_id, text)
        if not state.notice:
            # Where an answer is also a move, the controls follow it, so its feedback is drawn.
            draft = (
                CONTROLS[state.board.game].clean_draft(state.board.puzzle, state.tries[-1]) or draft
            )
        await x.show(play_screen(x.audience, state, Place(round_id, as_text, draft), typed=text))

    @action("submit")
    async def submit(self, x: Exchange, round_id: int, as_text: bool, answer: str) -> None:
        state = await x.run(referee.answer, round_id, answer)
        await x.show(play_screen(x.audience, state, Place(round_id, as_text, answer), typed=answer))

    @action("hint")
    async def hint(
        self, x: Exchange, round_id: int, as_text: bool, draft: str, number: int
    ) -> None:
        state = await x.run(referee.take_hint, round_id, number)
        await x.show(play_screen(x.audience, state, Place(round_id, as_text, draft)))

    @action("give-up")
    async def give_up(self, x: Exchange, round_id: int, as_text: bool) -> None:
        state = await x.run(referee.give_up, round_id)
        await x.show(play_screen(x.audience, state, Place(round_id, as_text)))

    @action("share")
    async def share(self, x: Exchange, round_id: int, as_text: bool) -> None:
        state, language = await x.run(referee.claim_share, round_id)
        result = shared_result(x.public_audience(language).words, state, x.who.name)
        try:
            await x.follow_up(result, public=True)
        except discord.HTTPException:
            await self.bot.db.run(rounds.release_share, round_id)
            raise
        await x.show(play_screen(x.audience, state, Place(round_id, as_text)))


async def setup(bot: App) -> None:
    await bot.add_cog(Rounds(bot))
