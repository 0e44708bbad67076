"""The play screen's own buttons, the same in every mode."""

import discord

from bot.commands.routing import Cog, action
from bot.play import referee
from bot.runtime import publishing
from bot.runtime.app import App
from bot.runtime.context import Context, Defer
from bot.screens import play as screens
from bot.screens.games import CONTROLS
from bot.screens.games.controls import BLANK, ViewState
from bot.screens.ids import Action
from bot.screens.play import play_screen
from bot.screens.share import result_to_copy, shared_result
from bot.storage import rounds


class Rounds(Cog):
    """The buttons, selects and modal of the play screen."""

    @action(Action.TAP)
    async def tap(self, ctx: Context, round_id: int, as_text: bool, draft: str, pane: str) -> None:
        view_state = ViewState(round_id, as_text, draft.replace(BLANK, "".join(ctx.values)))
        await ctx.show(
            play_screen(ctx.audience, await ctx.run(referee.look, round_id), view_state, pane)
        )

    @action(Action.TYPE, Defer.MANUAL)
    async def open_modal(
        self,
        ctx: Context,
        round_id: int,
        as_text: bool,
        draft: str,
        game: str,
        rule: str,
        prefill: str,
    ) -> None:
        await ctx.send_modal(
            screens.answer_modal(ctx.tr, ViewState(round_id, as_text, draft), game, rule, prefill)
        )

    @action(Action.TYPED)
    async def typed(self, ctx: Context, round_id: int, as_text: bool, draft: str) -> None:
        text = ctx.field("answer")
        state = await ctx.run(referee.answer, round_id, text)
        if not state.notice:
            # Where an answer is also a move, the controls follow it, so its feedback is drawn.
            draft = (
                CONTROLS[state.board.game].clean_draft(state.board.puzzle, state.tries[-1]) or draft
            )
        await ctx.show(
            play_screen(ctx.audience, state, ViewState(round_id, as_text, draft), typed=text)
        )

    @action(Action.SUBMIT)
    async def submit(self, ctx: Context, round_id: int, as_text: bool, answer: str) -> None:
        state = await ctx.run(referee.answer, round_id, answer)
        await ctx.show(
            play_screen(ctx.audience, state, ViewState(round_id, as_text, answer), typed=answer)
        )

    @action(Action.HINT)
    async def hint(
        self, ctx: Context, round_id: int, as_text: bool, draft: str, number: int
    ) -> None:
        state = await ctx.run(referee.take_hint, round_id, number)
        await ctx.show(play_screen(ctx.audience, state, ViewState(round_id, as_text, draft)))

    @action(Action.GIVE_UP)
    async def give_up(self, ctx: Context, round_id: int, as_text: bool) -> None:
        state = await ctx.run(referee.give_up, round_id)
        await ctx.show(play_screen(ctx.audience, state, ViewState(round_id, as_text)))

    @action(Action.SHARE)
    async def share(
        self, ctx: Context, round_id: int, as_text: bool, in_thread: bool = False
    ) -> None:
        if channel_id := await publishing.destination(ctx, in_thread):
            state, language = await ctx.run(referee.claim_share, round_id)
            result = shared_result(ctx.public_audience(language).tr, state, ctx.actor.name)
            try:
                is_public = await publishing.publish(ctx, channel_id, result) is not None
            except discord.HTTPException:
                await self.bot.db.run(rounds.release_share, round_id)
                raise
            if is_public:
                await ctx.show(play_screen(ctx.audience, state, ViewState(round_id, as_text)))
                return
            await self.bot.db.run(rounds.release_share, round_id)
        text = result_to_copy(ctx.tr, await ctx.run(referee.look, round_id))
        await ctx.followup(await publishing.refusal(ctx, text, Action.SHARE, round_id, as_text))


async def setup(bot: App) -> None:
    await bot.add_cog(Rounds(bot))
