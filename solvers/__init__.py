"""The games' rules: reading, solving, judging and generating. Standard library only."""

from solvers.bomber import Bomber
from solvers.fog import Fog
from solvers.game import Game, Level, Puzzle, Size, Solution, Verdict
from solvers.house import FullHouse
from solvers.notes import InputError, Note
from solvers.paths import Pathfinder
from solvers.sweep import CleanSweep

FOG, SWEEP, HOUSE = Fog(), CleanSweep(), FullHouse()
GAMES: dict[str, Game] = {game.id: game for game in (Bomber(), Pathfinder(), FOG, SWEEP, HOUSE)}

__all__ = ["GAMES", "Game", "InputError", "Level", "Note", "Puzzle", "Size", "Solution", "Verdict"]
