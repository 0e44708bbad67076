"""Opening a race, joining it, starting it, and reading its result."""

import logging
from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.commands.routing import Cog, action, slash
from bot.commands.showing import show_round
from bot.play.actor import Refusal
from bot.play.races import lobby, message, standings
from bot.play.races.lineup import MOST_BOARDS, USUAL_BOARDS
from bot.play.races.lobby import Choices
from bot.play.races.standings import RaceCard, WaitingRoom
from bot.play.rounds import referee
from bot.play.rounds.state import RoundState
from bot.runtime import permissions
from bot.runtime.app import App
from bot.runtime.interactions import publishing
from bot.runtime.interactions.budget import COSTLY
from bot.runtime.interactions.context import Context, Defer
from bot.runtime.message import REQUEST_ERRORS
from bot.screens.parts.ids import Action
from bot.screens.together import race as screens
from solvers import Level

log = logging.getLogger(__name__)


async def _show(ctx: Context, shown: RoundState | WaitingRoom) -> None:
    """Show a racer's board, or their waiting room. During the countdown, the board follows."""
    if isinstance(shown, RoundState):
        await show_round(ctx, shown)
        return
    await ctx.show(screens.waiting_room(ctx.tr, shown, ctx.board_url(shown)))
    race = shown.card.race
    if shown.own and race.starts_at and race.is_counting_down(shown.card.moment):
        wait = race.starts_at - ctx.bot.clock.discord_now()
        ctx.bot.in_flight.later(wait, partial(_show_first_board, ctx, race.id, race.starts_at))


async def _show_first_board(ctx: Context, race_id: int, starts_at: float) -> None:
    clock = ctx.bot.clock
    ctx.actor = replace(ctx.actor, now=clock.now(), sent_at=max(starts_at, clock.discord_now()))
    try:
        await _show(ctx, await ctx.run(referee.open_race, race_id))
    except Exception as error:
        # The waiting room's own button still leads to the board.
        log.warning("A race's first board was not shown: %r", error)


async def _show_in_public(ctx: Context, card: RaceCard) -> None:
    """Answer a press on the race's message by drawing that message again."""
    await ctx.show(screens.public(ctx.public_audience(card.language), card))
    if pressed := ctx.interaction.message:
        await ctx.bot.db.run(message.shown, card, pressed.id, ctx.bot.clock.now())


class Race(Cog):
    """`/race`, and the buttons of its messages."""

    @slash(servers_only=True)
    async def race(
        self,
        ctx: Context,
        game: str | None = None,
        level: str | None = None,
        boards: app_commands.Range[int, 1, MOST_BOARDS] = USUAL_BOARDS,
        at: str | None = None,
    ) -> None:
        if not (channel_id := await publishing.lasting_destination(ctx, "race", in_thread=False)):
            raise Refusal("cannot-post")
        await self._open(
            ctx, channel_id, Choices(game, Level(level) if level else None, boards, at)
        )

    @action(Action.RACE_REMATCH, Defer.PRIVATE)
    async def rematch(self, ctx: Context, race_id: int) -> None:
        if not (channel_id := await publishing.lasting_destination(ctx, "race", in_thread=False)):
            raise Refusal("cannot-post")
        choices = await ctx.run(lobby.choices_of, race_id)
        await self._open(ctx, channel_id, choices, joins_other=True)

    async def _open(
        self, ctx: Context, channel_id: int, choices: Choices, *, joins_other: bool = False
    ) -> None:
        """Post a lobby. Several may press Rematch, so all but the first join the new race."""
        ctx.spend(COSTLY)
        bot, other = self.bot, await ctx.run(lobby.in_channel, channel_id)
        if other and other.message_id and await bot.sender.is_gone(channel_id, other.message_id):
            await bot.db.run(message.was_deleted, other, ctx.actor.now)
        room, is_new = await ctx.run(lobby.open_lobby, channel_id, choices)
        if is_new:
            await self._post(ctx, room.card)
            await _show(ctx, room)
        elif joins_other and room.card.race.is_lobby:
            await self.join(ctx, room.card.race.id)
        else:
            await ctx.show(screens.already_open(ctx.tr, room.card.race))

    async def _post(self, ctx: Context, card: RaceCard) -> None:
        bot, race = self.bot, card.race
        to = permissions.audience(bot.get_guild(race.league_id), race.channel_id, card.language)
        drawn = await bot.renderer.render(screens.public(to, card))
        try:
            sent = await bot.sender.send(race.channel_id, drawn, f"race {race.id}")
        except REQUEST_ERRORS as error:
            await bot.db.run(message.not_sent, race.id)
            if isinstance(error, discord.Forbidden):
                raise Refusal("race-cannot-post") from error
            raise
        await bot.db.run(message.shown, card, sent, bot.clock.now())

    @action(Action.RACE_JOIN, Defer.PRIVATE)
    async def join(self, ctx: Context, race_id: int) -> None:
        await _show(ctx, await ctx.run(referee.join_race, race_id))

    @action(Action.RACE_PLAY)
    async def play(self, ctx: Context, race_id: int) -> None:
        await _show(ctx, await ctx.run(referee.open_race, race_id))

    @action(Action.RACE_LEAVE)
    async def leave(self, ctx: Context, race_id: int) -> None:
        await _show(ctx, await ctx.run(lobby.leave, race_id))

    @action(Action.RACE_START)
    async def start(self, ctx: Context, race_id: int) -> None:
        is_manager = ctx.interaction.permissions.manage_guild
        await _show_in_public(
            ctx, await ctx.run(lobby.press_in_public, lobby.start, race_id, is_manager)
        )

    @action(Action.RACE_HOST_START)
    async def start_from_waiting_room(self, ctx: Context, race_id: int) -> None:
        await ctx.run(lobby.start, race_id, ctx.interaction.permissions.manage_guild)
        await self.play(ctx, race_id)

    @action(Action.RACE_STOP)
    async def stop(self, ctx: Context, race_id: int) -> None:
        is_manager = ctx.interaction.permissions.manage_guild
        await _show_in_public(
            ctx, await ctx.run(lobby.press_in_public, lobby.stop, race_id, is_manager)
        )

    @action(Action.RACE_TABLE, Defer.PRIVATE)
    @action(Action.RACE_TABLE_PAGE)
    async def table(self, ctx: Context, race_id: int, page: int = 0) -> None:
        await ctx.show(screens.table(ctx.tr, await ctx.run(standings.waiting_room, race_id), page))

    @action(Action.RACE_SOLUTIONS, Defer.PRIVATE)
    @action(Action.RACE_SOLUTION)
    async def solution(self, ctx: Context, race_id: int, index: int = 0) -> None:
        lineup = await ctx.run(standings.solutions, race_id)
        await ctx.show(partial(screens.solution, ctx.audience, race_id, lineup, index))

    @action(Action.RACE_STUDY)
    async def study(self, ctx: Context, race_id: int, index: int, page: int) -> None:
        lineup = await ctx.run(standings.solutions, race_id)
        await ctx.show(partial(screens.study, ctx.audience, race_id, lineup, index, page))


async def setup(bot: App) -> None:
    await bot.add_cog(Race(bot))
