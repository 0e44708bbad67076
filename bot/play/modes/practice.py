"""Endless boards, at a chosen level or at one that follows the player."""

from dataclasses import dataclass

from bot.play.actor import Actor
from bot.play.dealing import sizes, supply
from bot.play.rounds.mode import Mode, admit_player, start_round
from bot.storage.engine.sql import Tx
from bot.storage.games import boards, progress, rounds
from bot.storage.games.boards import Board
from bot.storage.games.progress import Skill
from bot.storage.games.rounds import Round
from solvers import GAMES, Level, Puzzle

CLEAN_SOLVES_TO_RISE = 3
MISSES_TO_DROP = 2
_SAMPLE_ROWS = "########/#GGG#..#/#.G.#.##/#.#....#/#.GG.#G#/##G#G..#/#GG#G..#/########"
SAMPLE = Puzzle("bomber", tuple(_SAMPLE_ROWS.split("/")))
"""The board in the bot's hello. Old hellos still show it, so it must never change."""


@dataclass(frozen=True)
class PracticeDetails:
    """The level of the next practice board."""

    next_level: Level | None
    """Where an adaptive round leads; None if the player chose the level."""


class Practice(Mode[PracticeDetails]):
    """A fresh board, unranked, with free hints."""

    name = "practice"

    def on_finish(self, tx: Tx, round_: Round, board: Board, now: float) -> None:
        # The sample is always the same easy board, so it tells nothing of a player's level.
        if not round_.adaptive or board.puzzle == SAMPLE:
            return
        skill = _skill(tx, round_.player_id, board.game)
        if not round_.is_solved:
            form = min(skill.form, 0) - 1
        elif len(rounds.tries(tx, round_.id)) == 1 and not round_.hints:
            form = max(skill.form, 0) + 1
        else:
            form = 0
        move = (form >= CLEAN_SOLVES_TO_RISE) - (form <= -MISSES_TO_DROP)
        levels = list(Level)
        level = levels[max(0, min(len(levels) - 1, levels.index(skill.level) + move))]
        progress.set_skill(tx, round_.player_id, board.game, Skill(level, 0 if move else form))

    def details(self, tx: Tx, round_: Round, board: Board, now: float) -> PracticeDetails:
        level = _skill(tx, round_.player_id, board.game).level if round_.adaptive else None
        return PracticeDetails(level)


def _skill(tx: Tx, player_id: int, game: str) -> Skill:
    return progress.skill(tx, player_id, game) or Skill(Level.EASY, 0)


def play(tx: Tx, actor: Actor, game: str | None, level: Level | None) -> int:
    """Resume the unfinished board of this kind, or deal one. No game means the last practised."""
    if game is None:
        latest = rounds.latest(tx, actor.league_id, actor.player_id, Practice.name)
        game = boards.get(tx, latest.board_id).game if latest else next(iter(GAMES))
    for round_ in rounds.open_of_game(tx, actor.league_id, actor.player_id, Practice.name, game):
        chosen_level = None if round_.adaptive else boards.get(tx, round_.board_id).level
        if chosen_level == level:
            return round_.id
    admit_player(tx, actor)
    dealt = level or _skill(tx, actor.player_id, game).level
    size = sizes.for_new_board(tx, actor.league_id, game)
    puzzle = supply.board(tx, game, dealt, size)
    board_id = boards.add(
        tx, actor.league_id, puzzle, actor.now, level=dealt, size=size, owner_id=actor.player_id
    )
    return start_round(tx, actor, board_id, Practice.name, adaptive=level is None)


def play_sample(tx: Tx, actor: Actor) -> int:
    """Resume the player's round on the sample board, or begin one."""
    league_id, player_id = actor.league_id, actor.player_id
    for round_ in rounds.open_of_game(tx, league_id, player_id, Practice.name, SAMPLE.game):
        if boards.get(tx, round_.board_id).puzzle == SAMPLE:
            return round_.id
    admit_player(tx, actor)
    board_id = boards.add(tx, league_id, SAMPLE, actor.now, level=Level.EASY, owner_id=player_id)
    return start_round(tx, actor, board_id, Practice.name, adaptive=True)
