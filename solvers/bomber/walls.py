"""Generates Bomber's walls. They are straight and symmetric, so they form rooms and corridors."""

from collections.abc import Callable
from random import Random

from solvers.bomber.rules import DIRECTIONS
from solvers.grid import Cell

WALL_SHARE = (0.2, 0.28)
WALL_ATTEMPTS = 120


def draw_plan(rng: Random, side: int) -> list[Cell]:
    """The open cells of a walled square: all connected, with no walls meeting at a corner alone."""
    last = side - 1
    symmetries: list[Callable[[int, int], set[Cell]]] = [
        lambda r, c: {(r, c), (r, last - c)},
        lambda r, c: {(r, c), (last - r, c)},
        lambda r, c: {(r, c), (last - r, last - c)},
        lambda r, c: {(r, c), (c, last - r), (last - r, last - c), (last - c, r)},
    ]
    symmetric_cells = rng.choice(symmetries)
    inside = {(r, c) for r in range(1, last) for c in range(1, last)}
    least_open = len(inside) * (1 - WALL_SHARE[1])
    enough_walls = len(inside) * (1 - WALL_SHARE[0])
    open_cells = inside
    for _ in range(WALL_ATTEMPTS):
        r, c = rng.randrange(1, last), rng.randrange(1, last)
        dr, dc = rng.choice(DIRECTIONS)
        length = rng.randint(2 if side > 10 else 1, max(2, side // 3))
        wall = {
            cell for step in range(length) for cell in symmetric_cells(r + dr * step, c + dc * step)
        }
        remaining = open_cells - wall
        if (
            wall <= open_cells
            and len(remaining) >= least_open
            and _is_tidy(wall, remaining)
            and _is_connected(remaining)
        ):
            open_cells = remaining
            if len(open_cells) <= enough_walls:
                break
    return sorted(open_cells)


def _is_tidy(wall: set[Cell], open_cells: set[Cell]) -> bool:
    """Whether the new wall avoids touching another only at a corner, and forming a 2×2 block."""
    for r, c in wall:
        for dr, dc in ((-1, -1), (-1, 1), (1, -1), (1, 1)):
            corner = (r + dr, c + dc)
            sides_open = ((r + dr, c) in open_cells) + ((r, c + dc) in open_cells)
            if corner not in open_cells and sides_open != 1:
                return False
    return True


def _is_connected(cells: set[Cell]) -> bool:
    unseen = set(cells)
    frontier = [unseen.pop()]
    while frontier:
        r, c = frontier.pop()
        for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if neighbour in unseen:
                unseen.remove(neighbour)
                frontier.append(neighbour)
    return not unseen
