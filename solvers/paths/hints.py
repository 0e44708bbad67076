"""Pathfinder's first hint: a cell on a best route."""

from solvers.grid import Cell, Rows
from solvers.paths.rules import solve

SMALLEST_HINTED_SIDE = 4


def waypoint(rows: Rows) -> Cell | None:
    """The middle cell of a best route."""
    route = solve(rows).route
    return route[len(route) // 2] if route and len(rows) >= SMALLEST_HINTED_SIDE else None
