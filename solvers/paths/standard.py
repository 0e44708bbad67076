"""The quality checks that a generated Pathfinder board must pass."""

from collections.abc import Sequence

from solvers.game import Level, Puzzle
from solvers.paths.rules import BLOCK, NO_ROUTE, VALUES, fill_table, solve, step

MOST_ROUTES = 12


def sums_to_end(rows: Sequence[Sequence[str]]) -> list[list[int]]:
    """The best sum from each cell, itself included, to E: the table of the board turned round."""
    turned = fill_table([row[::-1] for row in reversed(rows)])
    return [line[::-1] for line in reversed(turned.sums)]


def greedy_sum(rows: Sequence[Sequence[str]], to_end: list[list[int]]) -> int:
    """The best sum of a walk that always steps to the larger of left and up, over all ties.

    The walk avoids dead ends, and moves diagonally only when it has no other move.
    """
    last = len(rows) - 1
    totals, best = {(last, last): 0}, NO_ROUTE
    while totals:
        cell = max(totals)
        total = totals.pop(cell)
        if cell == (0, 0):
            best = total
        for moves in ("LU", "D"):
            steps = [step(rows, cell, move) for move in moves]
            options = {
                (r, c): VALUES[rows[r][c]]
                for r, c in filter(None, steps)
                if rows[r][c] != BLOCK and to_end[r][c] != NO_ROUTE
            }
            for option, value in options.items():
                if value == max(options.values()):
                    totals[option] = max(totals.get(option, 0), total + value)
            if options:
                break
    return best


def flaw(puzzle: Puzzle, level: Level) -> str | None:
    """Why the board falls short of the level, or None."""
    solution = solve(puzzle.rows)
    if not solution.count:
        return "no route"
    if solution.count > MOST_ROUTES:
        return "too many routes to count"
    greedy = greedy_sum(puzzle.rows, sums_to_end(puzzle.rows))
    if level is not Level.EASY and greedy == solution.score:
        return "the greedy walk wins"
    return None
