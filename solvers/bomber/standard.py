"""The quality checks that a generated Bomber board must pass."""

from solvers.bomber.rules import (
    STANDING_ROOM,
    answers_near_best,
    blast,
    kill_table,
    reachable,
)
from solvers.game import Level, Puzzle
from solvers.grid import cells_with

RIVALS = 3
RIVAL_MARGIN = 2
LEAST_REACH = 15


def flaw(puzzle: Puzzle, level: Level) -> str | None:
    """Why the board falls short of the level, or None."""
    near = answers_near_best(puzzle, RIVAL_MARGIN)
    if len(near) <= RIVALS:
        return "too few rivals"
    most, best = max(near)
    if sum(kills == most for kills, _ in near) > 1:
        return "tied answers"
    rows = puzzle.rows
    table = kill_table(rows)
    best_single = max(table[r][c] for r, c in cells_with(rows, STANDING_ROOM))
    allowed = reachable(rows)
    if level in (Level.MEDIUM, Level.HARD):
        widest = max(len(blast(rows, cell)) for cell in allowed)
        if len(blast(rows, best[0])) == widest:
            return "the longest corridors win"
    if level is Level.HARD and best_single <= most:
        return "nothing better is out of reach"
    if level is Level.HARD and len(allowed) < LEAST_REACH:
        return "too little is within reach"
    if level is Level.EXPERT and any(table[r][c] == best_single for r, c in best):
        return "the best single cell is in the best pair"
    return None
