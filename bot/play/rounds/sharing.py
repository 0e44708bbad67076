"""Sharing results. A round is marked before it is sent, so that two taps share it once."""

from collections.abc import Sequence
from dataclasses import replace

from bot.play import redraws
from bot.play.actor import Actor, Refusal
from bot.play.rounds import referee
from bot.play.rounds.state import RoundState
from bot.storage.engine.sql import Tx
from bot.storage.games import rounds
from bot.storage.members import leagues
from bot.storage.upkeep.outbox import Sent


def claim(tx: Tx, actor: Actor, round_id: int) -> tuple[RoundState, str]:
    """The round, now marked as shared, and its league's language."""
    state = referee.view(tx, actor, round_id)
    if not state.can_share:
        raise Refusal("already-shared")
    rounds.change(tx, round_id, shared=True)
    return replace(state, can_share=False), leagues.get(tx, state.round.league_id).language


def release(tx: Tx, round_ids: Sequence[int]) -> None:
    """Unmark rounds whose share nobody could see."""
    rounds.release_share(tx, *round_ids)


def sent(tx: Tx, actor: Actor, channel_id: int, message_id: int) -> None:
    where = Sent(channel_id, message_id)
    redraws.result_shared(tx, actor.league_id, actor.player_id, where, actor.now)
