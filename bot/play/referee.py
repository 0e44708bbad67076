"""The one answer path, which every mode and every game goes through."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec

from bot.play.actor import Actor, Refusal
from bot.play.mode import Mode, own_round
from bot.play.modes import MODES, ModeDetails
from bot.storage import boards, leagues, players, rounds
from bot.storage.boards import Board
from bot.storage.rounds import Round, RoundStatus
from bot.storage.sql import Tx
from solvers import GAMES, InputError, Note

P = ParamSpec("P")


@dataclass(frozen=True)
class RoundState:
    """All that the play screen shows."""

    round: Round
    board: Board
    mode: Mode[ModeDetails]
    tries: tuple[str, ...]
    revealed: bool
    worth: int
    worth_after_hint: int
    can_share: bool
    details: ModeDetails
    notice: Note | None = None
    """Why the last answer was not counted."""


def _current(tx: Tx, actor: Actor, round_id: int) -> tuple[Round, Board, Mode[ModeDetails]]:
    round_ = own_round(tx, actor, round_id)
    mode = MODES[round_.mode]
    mode.catch_up(tx, round_, actor.now)
    return rounds.get(tx, round_id), boards.get(tx, round_.board_id), mode


def look(tx: Tx, actor: Actor, round_id: int) -> RoundState:
    """The round's state now."""
    round_, board, mode = _current(tx, actor, round_id)
    tries = rounds.tries(tx, round_id)
    worth, after_hint = (
        mode.worth(tx, board, len(tries) + 1, round_.hints + extra) if round_.is_open else 0
        for extra in (0, 1)
    )
    return RoundState(
        round_,
        board,
        mode,
        tries,
        revealed=not round_.is_open and mode.reveals(tx, round_, board),
        worth=worth,
        worth_after_hint=after_hint,
        can_share=not round_.shared and mode.can_share(tx, round_),
        details=mode.details(tx, round_, board, actor.now),
    )


def enter(
    tx: Tx,
    actor: Actor,
    open_round: Callable[Concatenate[Tx, Actor, P], int],
    *args: P.args,
    **kwargs: P.kwargs,
) -> RoundState:
    """Call a mode's `open_round`, and return the state of the round that it gives."""
    return look(tx, actor, open_round(tx, actor, *args, **kwargs))


def answer(tx: Tx, actor: Actor, round_id: int, text: str) -> RoundState:
    """Judge a typed answer. Only one that is well-formed and new spends a try."""
    round_, board, mode = _current(tx, actor, round_id)
    if not round_.is_open:
        return replace(look(tx, actor, round_id), notice=Note("round-finished"))
    game, tries = GAMES[board.game], rounds.tries(tx, round_id)
    try:
        clean = game.read_answer(board.puzzle, text)
        if clean in tries:
            raise Refusal("answer-repeated")
        verdict = game.judge(board.puzzle, clean)
    except InputError as error:
        return replace(look(tx, actor, round_id), notice=error.note)
    number = len(tries) + 1
    rounds.add_try(tx, round_id, number, clean)
    players.rename(tx, actor.league_id, actor.player_id, actor.name)
    if verdict.right:
        _finish(
            tx,
            actor,
            round_,
            board,
            RoundStatus.SOLVED,
            mode.worth(tx, board, number, round_.hints),
        )
    elif number == mode.tries:
        _finish(tx, actor, round_, board, RoundStatus.FAILED, 0)
    return look(tx, actor, round_id)


def _finish(
    tx: Tx, actor: Actor, round_: Round, board: Board, state: RoundStatus, points: int
) -> None:
    finished = rounds.change(tx, round_.id, state=state, points=points, finished_at=actor.now)
    MODES[round_.mode].on_finish(tx, finished, board, actor.now)


def take_hint(tx: Tx, actor: Actor, round_id: int, number: int) -> RoundState:
    """Take hint `number`, if it is the next. A second tap thus cannot buy another."""
    round_, board, mode = _current(tx, actor, round_id)
    on_offer = round_.is_open and mode.has_hints and number == round_.hints + 1
    if on_offer and number <= len(GAMES[board.game].hints(board.puzzle)):
        rounds.change(tx, round_id, hints=number)
    return look(tx, actor, round_id)


def give_up(tx: Tx, actor: Actor, round_id: int) -> RoundState:
    round_, board, mode = _current(tx, actor, round_id)
    if round_.is_open and mode.can_give_up:
        _finish(tx, actor, round_, board, RoundStatus.FAILED, 0)
    return look(tx, actor, round_id)


def secret_boards(tx: Tx, actor: Actor, game: str) -> tuple[Sequence[Board], Collection[int]]:
    """The boards that must not be solved for the player, and the leagues known to be theirs."""
    own = {
        actor.league_id,
        leagues.personal_id(actor.player_id),
        *players.leagues_of(tx, actor.player_id),
    }
    modes = [mode.name for mode in MODES.values() if mode.is_competitive]
    return boards.still_secret(tx, game, actor.now, actor.player_id, modes), own


def claim_share(tx: Tx, actor: Actor, round_id: int) -> tuple[RoundState, str]:
    """The round, now marked as shared, and its league's language."""
    state = look(tx, actor, round_id)
    if not state.can_share:
        raise Refusal("already-shared")
    rounds.change(tx, round_id, shared=True)
    return replace(state, can_share=False), leagues.get(tx, state.round.league_id).language
