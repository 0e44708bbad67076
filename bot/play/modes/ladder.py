"""A run up ever harder boards, on three lives."""

from dataclasses import dataclass

from bot.play.actor import Actor
from bot.play.dealing import sizes, supply
from bot.play.rounds.cover import Cover
from bot.play.rounds.mode import Mode, admit_player, own_round, start_round
from bot.storage.engine.sql import Tx, existing
from bot.storage.games import boards, progress, rounds, standings
from bot.storage.games.boards import Board
from bot.storage.games.progress import Run
from bot.storage.games.rounds import Round
from bot.storage.games.standings import Standing
from bot.storage.members import moderation, players
from solvers import GAMES, Size

LIVES = 3
DEFAULT_GAME = "paths"
LONGEST_BOARD_SECONDS = 15 * 60
"""The most that one board adds to a run's time, so that leaving it open ruins nothing."""


@dataclass(frozen=True)
class LadderDetails:
    """The round's run, and the player's record once the run has ended."""

    run: Run
    record: Standing | None
    is_excluded: bool


class Ladder(Mode[LadderDetails]):
    """One rung of a run: a single try, which costs a life if it is wrong."""

    name = "ladder"
    tries = 1
    has_hints = False
    can_give_up = False
    is_competitive = True

    def is_timed(self, tx: Tx, board: Board) -> bool:
        return True

    def on_finish(self, tx: Tx, round_: Round, board: Board, now: float) -> None:
        run = progress.get_run(tx, round_.run_id)
        cleared, lives = run.cleared + round_.is_solved, run.lives - (not round_.is_solved)
        run = progress.change_run(
            tx,
            run.id,
            cleared=cleared,
            lives=lives,
            seconds=round(run.seconds + min(round_.seconds, LONGEST_BOARD_SECONDS), 1),
            ended=not lives or cleared == GAMES[run.game].rungs,
        )
        if round_.is_solved:
            progress.offer_record(tx, run)

    def can_share(self, tx: Tx, round_: Round) -> bool:
        run = progress.get_run(tx, round_.run_id)
        return bool(run.ended) and rounds.latest_of_run(tx, run.id) == round_

    def details(self, tx: Tx, round_: Round, board: Board, now: float) -> LadderDetails:
        run = progress.get_run(tx, round_.run_id)
        ranking = standings.ladder(run.league_id, run.game, run.size)
        record = ranking.of(tx, run.player_id) if run.ended else None
        return LadderDetails(run, record, moderation.is_excluded(tx, run.league_id, run.player_id))


def _start_rung(tx: Tx, actor: Actor, run: Run) -> int:
    rung = run.cleared + 1
    puzzle = supply.rung(tx, run.game, rung, run.size)
    board_id = boards.add(
        tx, actor.league_id, puzzle, actor.now, owner_id=actor.player_id, size=run.size
    )
    return start_round(tx, actor, board_id, Ladder.name, run_id=run.id, rung=rung)


def round_or_cover(tx: Tx, actor: Actor, game: str | None) -> int | Cover:
    """The latest round of the run under way, or else the cover of a new run."""
    game = game or DEFAULT_GAME
    run = progress.live_run(tx, actor.league_id, actor.player_id, game)
    if run and (latest := rounds.latest_of_run(tx, run.id)):
        return latest.id
    key = players.link_key(tx, actor.league_id, actor.player_id)
    return Cover(Ladder.name, actor.league_id, key, GAMES[game].example)


def play(tx: Tx, actor: Actor, game: str | None) -> int:
    """Resume the run under way, or begin one."""
    if not isinstance(found := round_or_cover(tx, actor, game), Cover):
        return found
    admit_player(tx, actor)
    game = found.game
    size = sizes.for_new_board(tx, actor.league_id, game)
    run = progress.live_run(tx, actor.league_id, actor.player_id, game)
    run = run or progress.add_run(tx, actor.league_id, actor.player_id, game, size, LIVES)
    return _start_rung(tx, actor, run)


def decide(tx: Tx, actor: Actor, round_id: int, go_on: bool) -> int:
    """Continue or stop after a round. From an outdated screen, it only catches that screen up."""
    run = progress.get_run(tx, own_round(tx, actor, round_id, Ladder.name).run_id)
    latest = existing(rounds.latest_of_run(tx, run.id))
    if run.ended or latest.id != round_id or latest.is_open:
        return latest.id
    # A full board with one try and no marks is no fair rung, so such a run ends with its record.
    if not go_on or (run.size is Size.FULL and sizes.of_league(tx, run.league_id) is Size.COMPACT):
        progress.change_run(tx, run.id, ended=True)
        return latest.id
    admit_player(tx, actor)
    return _start_rung(tx, actor, run)
