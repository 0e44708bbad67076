"""What makes a Pathfinder board worth solving."""

from collections.abc import Sequence

from solvers.game import Level, Puzzle
from solvers.paths.rules import BLOCK, NO_ROUTE, VALUES, fill_table, solve, step

MOST_ROUTES = 12


def sums_to_end(rows: Sequence[Sequence[str]]) -> list[list[int]]:
    """The best sum from each cell, itself included, to E: the table of the board turned round."""
    turned = fill_table([row[::-1] for row in reversed(rows)])
    return [line[::-1] for line in reversed(turned.sums)]


def greedy_sum(rows: Sequence[Sequence[str]], to_end: list[list[int]]) -> int:
    """The most that stepping to the larger of left and up can score, with the luckiest ties."""
    last = len(rows) - 1
    walkers, best = {(last, last): 0}, NO_ROUTE
    while walkers:
        cell = max(walkers)
        total = walkers.pop(cell)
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
                    walkers[option] = max(walkers.get(option, 0), total + value)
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
