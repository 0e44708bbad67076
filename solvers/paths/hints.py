"""Half of the way, short of the answer."""

from solvers.grid import Cell, Rows
from solvers.paths.rules import fill_table, solve

SMALLEST_HINTED_SIDE = 4


def waypoint(rows: Rows) -> Cell | None:
    """The middle cell of a best route."""
    route = solve(rows).route
    return route[len(route) // 2] if route and len(rows) >= SMALLEST_HINTED_SIDE else None


def halfway_values(rows: Rows) -> dict[Cell, tuple[int, int]]:
    """Best sum and routes from S, on the long diagonal (or the next, if routes jump it)."""
    table, side = fill_table(rows), len(rows)
    crossed = {r + c for r, c in solve(rows).route}
    diagonal = side - 1 if side - 1 in crossed else side
    cells = [(r, diagonal - r) for r in range(side - 1, diagonal - side, -1)]
    return {(r, c): (table.sums[r][c], table.counts[r][c]) for r, c in cells if table.counts[r][c]}
