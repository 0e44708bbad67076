"""Shows a round's play screen, for every cog that opens or changes a round."""

from collections.abc import Callable
from functools import partial

from bot.play.modes.dungeon import DungeonDetails
from bot.play.rounds import referee
from bot.play.rounds.cover import Cover
from bot.play.rounds.state import RoundState
from bot.runtime.interactions.context import Context
from bot.screens.games.controls import ViewState
from bot.screens.parts.screen import Screen
from bot.screens.rounds.cover import cover
from bot.screens.rounds.play import play_screen
from bot.screens.together.dungeon import FloorView, floor_screen


def builder(
    ctx: Context,
    state: RoundState,
    view_state: ViewState | None = None,
    *,
    typed: str = "",
    remark: str = "",
    floor_view: FloorView | None = None,
) -> Callable[[], Screen]:
    """The play screen, or a floor's, to be built on the drawing thread."""
    if isinstance(state.details, DungeonDetails):
        view, url = floor_view or FloorView(), ctx.board_url(state)
        return partial(floor_screen, ctx.audience, state, state.details, view, url)
    return partial(
        play_screen, ctx.audience, state, view_state, typed, remark, ctx.board_url(state)
    )


async def show_round(
    ctx: Context,
    state: RoundState,
    view_state: ViewState | None = None,
    *,
    typed: str = "",
    remark: str = "",
    floor_view: FloorView | None = None,
) -> None:
    """Show the play screen. A new round's clock leaves out the wait for that to reach Discord."""
    ctx.round_id = state.round.id
    unseen = ctx.bot.unseen_rounds if state.starts_clock else set()
    unseen.add(state.round.id)
    try:
        await ctx.show(
            builder(ctx, state, view_state, typed=typed, remark=remark, floor_view=floor_view)
        )
        if state.starts_clock and state.round.id in unseen:
            await ctx.bot.db.run(referee.note_shown, state.round.id, ctx.shown_at)
    finally:
        unseen.discard(state.round.id)


async def show_round_or_cover(
    ctx: Context, shown: RoundState | Cover, typed: str = "", remark: str = ""
) -> None:
    if isinstance(shown, Cover):
        await ctx.show(partial(cover, ctx.audience, shown, ctx.board_url(shown), typed=bool(typed)))
    else:
        await show_round(ctx, shown, typed=typed, remark=remark)
