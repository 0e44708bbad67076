"""Boards that members make for each other."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from bot.play.mode import Mode, admit, own_round, resume_or_start, start_round
from bot.play.visitor import Refusal, Visitor
from bot.storage import boards, chores, leagues, players, rounds
from bot.storage.boards import Board
from bot.storage.rounds import Round
from bot.storage.sql import Tx
from solvers import GAMES, Puzzle
from solvers.likeness import Likeness, without_each_line

MAX_SIDE = 15
NEAR_COPY = 0.8
CLOSE_COPY = 0.93
"""For comparisons made in their thousands, where some board is bound to look a little alike."""


@dataclass(frozen=True)
class CustomCard:
    board: Board
    author: str
    solvers: int
    post: tuple[int, int | None] | None
    """Channel and message, once it is posted."""
    language: str


class Custom(Mode):
    name = "custom"

    def on_finish(self, tx: Tx, round_: Round, board: Board, now: float) -> None:
        if round_.is_solved and not leagues.is_personal(board.league_id):
            chores.queue(tx, chores.Kind.CUSTOM_COUNT, board.id, board.league_id, now)

    def context(self, tx: Tx, round_: Round, board: Board, now: float) -> CustomCard:
        return card(tx, board.id)


def find_card(tx: Tx, board_id: int) -> CustomCard | None:
    board = boards.find(tx, board_id)
    if board is None or board.owner_id is None:
        return None
    return CustomCard(
        board,
        players.name(tx, board.league_id, board.owner_id),
        boards.solver_count(tx, board.id),
        boards.post_of(tx, board.id),
        leagues.get(tx, board.league_id).language,
    )


def card(tx: Tx, board_id: int) -> CustomCard:
    if (found := find_card(tx, board_id)) is None:
        raise Refusal("round-gone")
    return found


def secret_boards(tx: Tx, who: Visitor, game: str) -> tuple[Sequence[Board], Collection[int]]:
    """The boards that must not be solved for the author, and the leagues known to be theirs."""
    own = {
        who.league_id,
        leagues.personal_id(who.player_id),
        *players.leagues_of(tx, who.player_id),
    }
    return boards.secret_ones(tx, game, who.now, who.player_id), own


def read(
    game: str, text: str, variant: str, secret: Sequence[Board], own: Collection[int]
) -> Puzzle:
    """Slow with many leagues, so it runs outside any transaction.

    The bot has no member list, so the author may have seen the post of any league at all.
    """
    puzzle = GAMES[game].read_board(text, variant, MAX_SIDE)
    whole, thinned = Likeness(puzzle.rows), list(map(Likeness, without_each_line(puzzle.rows)))
    for board in secret:
        rows = board.puzzle.rows
        if board.league_id not in own:
            is_copy = whole.share_of(rows, 2) >= CLOSE_COPY
        else:
            is_copy = whole.share_of(rows, MAX_SIDE) >= NEAR_COPY or any(
                likeness.share_of(rows, 2) >= CLOSE_COPY for likeness in thinned
            )
        if is_copy:
            raise Refusal("custom-copy")
    if GAMES[game].solve(puzzle).answer is None:
        raise Refusal("custom-no-answer")
    return puzzle


def preview(tx: Tx, who: Visitor, puzzle: Puzzle) -> int:
    admit(tx, who)
    board_id = boards.add(tx, who.league_id, puzzle, who.now, owner_id=who.player_id)
    return start_round(tx, who, board_id, Custom.name, state="shown", finished_at=who.now)


def previewed(tx: Tx, who: Visitor, round_id: int) -> Board:
    return boards.get(tx, own_round(tx, who, round_id).board_id)


def claim_post(tx: Tx, who: Visitor, round_id: int, channel_id: int) -> CustomCard:
    board = previewed(tx, who, round_id)
    if not boards.claim_post(tx, board.id, channel_id):
        raise Refusal("custom-already-posted")
    return card(tx, board.id)


def play(tx: Tx, who: Visitor, board_id: int) -> int:
    if card(tx, board_id).post is None and not rounds.on_board(
        tx, board_id, who.player_id, Custom.name
    ):
        raise Refusal("round-gone")
    return resume_or_start(tx, who, board_id, Custom.name)
