"""Bomber's first hint: a region that holds a best cell."""

from random import Random

from solvers.bomber.rules import reachable, solve
from solvers.game import Puzzle, cached_if_small
from solvers.grid import Cell

LEAST_CANDIDATES = 4
"""The fewest playable cells in a region. It exceeds a round's tries, so not all can be tried."""


@cached_if_small
def hint_region(puzzle: Puzzle) -> tuple[Cell, Cell] | None:
    """The top left and bottom right of a random area that holds a best cell, or None.

    The board seeds the choice, so every player gets the same hint.
    """
    solution = solve(puzzle)
    if not solution.best:
        return None
    rng = Random("/".join(puzzle.rows))
    row, column = rng.choice(solution.best[0])
    height, width = len(puzzle.rows), len(puzzle.rows[0])
    candidates = reachable(puzzle.rows)
    for side in range(max(2, (max(height, width) - 1) // 2), max(height, width)):
        regions = [
            ((top, left), (min(top + side, height) - 1, min(left + side, width) - 1))
            for top in range(max(0, row - side + 1), min(row, max(0, height - side)) + 1)
            for left in range(max(0, column - side + 1), min(column, max(0, width - side)) + 1)
        ]
        rng.shuffle(regions)
        for (top, left), (bottom, right) in regions:
            inside = sum(top <= r <= bottom and left <= c <= right for r, c in candidates)
            if LEAST_CANDIDATES <= inside < len(candidates):
                return (top, left), (bottom, right)
    return None
