"""Shows a round's play screen, for every cog that opens or changes a round."""

from collections.abc import Callable
from functools import partial

from bot.play.referee import RoundState
from bot.runtime.context import Context
from bot.screens.games.controls import ViewState
from bot.screens.play import play_screen
from bot.screens.screen import Screen
from bot.storage import rounds


def builder(
    ctx: Context,
    state: RoundState,
    view_state: ViewState | None = None,
    *,
    typed: str = "",
    remark: str = "",
) -> Callable[[], Screen]:
    """The play screen, to be built on the drawing thread."""
    return partial(play_screen, ctx.audience, state, view_state, typed, remark)


async def show_round(
    ctx: Context,
    state: RoundState,
    view_state: ViewState | None = None,
    *,
    typed: str = "",
    remark: str = "",
) -> None:
    """Show the play screen. A timed round's clock starts once that has first reached Discord."""
    await ctx.show(builder(ctx, state, view_state, typed=typed, remark=remark))
    if state.is_timed and state.round.is_open and state.round.shown_at is None:
        await ctx.bot.db.run(rounds.start_clock, state.round.id, ctx.shown_at)
