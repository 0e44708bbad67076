"""The one path for moves, hints and answers, which every mode and every game goes through."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from bot.play.actor import Actor, Refusal
from bot.play.modes import custom
from bot.play.modes.registry import MODES, ModeDetails
from bot.play.rounds.mode import Mode, own_round
from bot.storage.engine import jobs
from bot.storage.engine.sql import Tx
from bot.storage.games import boards, rounds
from bot.storage.games.boards import Board
from bot.storage.games.rounds import Round, RoundStatus
from bot.storage.members import leagues
from solvers import GAMES, InputError, Note
from solvers.game import Reading

P = ParamSpec("P")
T = TypeVar("T")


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
    is_timed: bool
    can_share: bool
    details: ModeDetails
    notice: Note | None = None
    """Why the last answer or move was not counted."""
    starts_clock: bool = False
    """Whether the round's clock was started just now, for the screen that shows this state."""


class _Current(NamedTuple):
    """A round that is up to date with the clock, with its board and its mode."""

    round: Round
    board: Board
    mode: Mode[ModeDetails]


def _current(tx: Tx, actor: Actor, round_id: int) -> _Current:
    round_ = own_round(tx, actor, round_id)
    mode = MODES[round_.mode]
    mode.catch_up(tx, round_, actor.now)
    return _Current(rounds.get(tx, round_id), boards.get(tx, round_.board_id), mode)


def _solving(tx: Tx, mode: Mode[ModeDetails], work: Callable[..., T], *arguments: Hashable) -> T:
    """Call something that solves a board; on the worker, if the mode's boards can be slow."""
    if mode.has_members_boards:
        return jobs.result_of(tx, work, *arguments, worker=jobs.Worker.REQUESTS)
    return work(*arguments)


def look(tx: Tx, actor: Actor, round_id: int, notice: Note | None = None) -> RoundState:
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
        is_timed=mode.is_timed(tx, board),
        can_share=not round_.shared and mode.can_share(tx, round_),
        details=mode.details(tx, round_, board, actor.now),
        notice=notice,
    )


def _keep_and_look(tx: Tx, actor: Actor, round_id: int) -> RoundState:
    """End an operation with the round's state. If that needs a worker, the play is kept meanwhile.

    Rolled back, a solve could be overtaken by the next tap, or by the end of the day.
    """
    try:
        return look(tx, actor, round_id)
    except jobs.Pending as pending:
        pending.keeps_changes, pending.rest = True, lambda tx: look(tx, actor, round_id)
        raise


def enter(
    tx: Tx,
    actor: Actor,
    open_round: Callable[Concatenate[Tx, Actor, P], int],
    *args: P.args,
    **kwargs: P.kwargs,
) -> RoundState:
    """Call a mode's `open_round`, and return the state of the round that it gives.

    A timed round's start is stored here, before its board can leave, so no crash restarts it.
    """
    state = look(tx, actor, open_round(tx, actor, *args, **kwargs))
    round_ = state.round
    if not (state.is_timed and round_.is_open and round_.shown_at is None):
        return state
    is_new = round_.started_at == actor.now
    shown_at = actor.sent_at or actor.now if is_new else round_.started_at
    rounds.change(tx, round_.id, shown_at=shown_at)
    return replace(state, round=rounds.get(tx, round_.id), starts_clock=is_new)


def answer(tx: Tx, actor: Actor, round_id: int, text: str) -> RoundState:
    """Judge a typed answer. Only one that is well-formed and new spends a try."""
    round_, board, mode = current = _current(tx, actor, round_id)
    if not round_.is_open:
        return look(tx, actor, round_id, Note("round-finished"))
    game = GAMES[board.game]
    try:
        clean = game.read_answer(board.puzzle, text)
        if clean in rounds.tries(tx, round_id):
            raise Refusal("answer-repeated")
        verdict = _solving(tx, mode, game.judge, board.puzzle, clean)
    except InputError as error:
        return look(tx, actor, round_id, error.note)
    if (draft := game.draft_after_try(board.puzzle, round_.draft, clean)) != round_.draft:
        rounds.change(tx, round_id, draft=draft)
    _record_try(tx, actor, current, clean, verdict.right)
    return _keep_and_look(tx, actor, round_id)


def submit(tx: Tx, actor: Actor, round_id: int, shown: str) -> RoundState:
    """Answer with the draft that a screen showed, unless the stored draft has changed since."""
    round_ = _current(tx, actor, round_id).round
    if round_.is_open and round_.draft not in ("", shown):
        return look(tx, actor, round_id, Note("draft-changed"))
    return answer(tx, actor, round_id, shown)


def move(tx: Tx, actor: Actor, round_id: int, change: str) -> RoundState:
    """Apply a change to the round's draft. The move that meets every clue solves the board."""
    round_, board, _ = current = _current(tx, actor, round_id)
    if round_.is_open:
        try:
            draft = GAMES[board.game].move_keeping(board.puzzle, round_.draft, change, round_.given)
        except InputError as error:
            return look(tx, actor, round_id, error.note)
        _store_draft(tx, actor, current, draft)
    return _keep_and_look(tx, actor, round_id)


def _store_draft(tx: Tx, actor: Actor, current: _Current, draft: str) -> None:
    board = current.board
    if GAMES[board.game].is_logic:
        _note_attempt(tx, current)
    rounds.change(tx, current.round.id, draft=draft)
    if solved := GAMES[board.game].drafted_answer(board.puzzle, draft):
        _record_try(tx, actor, current, solved, True)


def _record_try(tx: Tx, actor: Actor, current: _Current, clean: str, is_right: bool) -> None:
    round_, board, mode = current
    number = len(rounds.tries(tx, round_.id)) + 1
    _note_attempt(tx, current)
    rounds.add_try(tx, round_.id, number, clean)
    if is_right:
        is_clean = number == 1 and not round_.hints
        bonus = mode.bonus(tx, board, _elapsed(actor, round_)) if is_clean else 0
        points = mode.worth(tx, board, number, round_.hints) + bonus
        _finish(tx, actor, current, RoundStatus.SOLVED, points, bonus)
    elif number == mode.tries:
        _finish(tx, actor, current, RoundStatus.FAILED)


def _note_attempt(tx: Tx, current: _Current) -> None:
    if not current.round.attempted and current.mode.worth(tx, current.board, 1, 0):
        rounds.change(tx, current.round.id, attempted=True)


def _elapsed(actor: Actor, round_: Round) -> float:
    """The round's time, by Discord's clock if it can be, so that a slow host costs nothing."""
    if round_.shown_at is None or actor.sent_at is None:
        return max(0.0, actor.now - round_.started_at)
    return max(0.0, actor.sent_at - round_.shown_at)


def _finish(
    tx: Tx, actor: Actor, current: _Current, state: RoundStatus, points: int = 0, bonus: int = 0
) -> None:
    round_, board, mode = current
    rounds.change(
        tx,
        round_.id,
        state=state,
        points=points,
        bonus=bonus,
        finished_at=actor.now,
        elapsed=_elapsed(actor, round_),
    )
    mode.on_finish(tx, rounds.get(tx, round_.id), board, actor.now)


def take_hint(tx: Tx, actor: Actor, round_id: int, number: int) -> RoundState:
    """Take hint `number`, if it is the next. A second tap thus cannot buy another."""
    round_, board, mode = current = _current(tx, actor, round_id)
    on_offer = round_.is_open and mode.offers_hint(number) and number == round_.hints + 1
    give = GAMES[board.game].hint
    if on_offer and (hint := _solving(tx, mode, give, board.puzzle, number, round_.draft)):
        drafts = [round_.hinted_draft] * bool(round_.hints) + [round_.draft]
        given = f"{round_.given} {hint.given}".strip()
        rounds.change(tx, round_id, hints=number, hinted_draft="\n".join(drafts), given=given)
        _store_draft(tx, actor, current._replace(round=rounds.get(tx, round_id)), hint.draft)
    return _keep_and_look(tx, actor, round_id)


def give_up(tx: Tx, actor: Actor, round_id: int) -> RoundState:
    round_, board, mode = current = _current(tx, actor, round_id)
    if round_.is_open and mode.offers_give_up(board):
        _note_attempt(tx, current)
        _finish(tx, actor, current, RoundStatus.FAILED)
    return _keep_and_look(tx, actor, round_id)


def read_custom(tx: Tx, actor: Actor, game: str, text: str, variant: str = "") -> Reading:
    """A member's board, unless it copies one that must not be solved for them."""
    ranked = [mode.name for mode in MODES.values() if mode.is_competitive]
    return custom.read(tx, actor, game, text, variant, ranked)


def claim_share(tx: Tx, actor: Actor, round_id: int) -> tuple[RoundState, str]:
    """The round, now marked as shared, and its league's language."""
    state = look(tx, actor, round_id)
    if not state.can_share:
        raise Refusal("already-shared")
    rounds.change(tx, round_id, shared=True)
    return replace(state, can_share=False), leagues.get(tx, state.round.league_id).language
