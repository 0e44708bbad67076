"""Pathfinder's hints: a cell on a best route, and the solver's figures halfway to E."""

from solvers.grid import Cell, Rows
from solvers.paths.rules import fill_table, solve

SMALLEST_HINTED_SIDE = 4


def waypoint(rows: Rows) -> Cell | None:
    """The middle cell of a best route."""
    route = solve(rows).route
    return route[len(route) // 2] if route and len(rows) >= SMALLEST_HINTED_SIDE else None


def halfway_values(rows: Rows) -> dict[Cell, tuple[int, int]]:
    """The best sum and number of routes from S to each reachable cell of the anti-diagonal.

    If the solution's route skips that diagonal, the next one towards S is used.
    """
    table, side = fill_table(rows), len(rows)
    crossed = {r + c for r, c in solve(rows).route}
    diagonal = side - 1 if side - 1 in crossed else side
    cells = [(r, diagonal - r) for r in range(side - 1, diagonal - side, -1)]
    return {(r, c): (table.sums[r][c], table.counts[r][c]) for r, c in cells if table.counts[r][c]}
