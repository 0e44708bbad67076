"""What the generators share about a square map: its symmetry, and which cells are in line.

Sets of cells are integers, as in the engine, which makes a mutation cheap to score.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from solvers.grid import Cell
from solvers.logic.clues import bits

_SYMMETRIES: tuple[Callable[[int, int, int], Cell], ...] = (
    lambda last, r, c: (last - r, last - c),
    lambda last, r, c: (r, last - c),
    lambda last, r, c: (last - r, c),
    lambda last, r, c: (c, r),
    lambda last, r, c: (last - c, last - r),
    lambda last, r, c: (c, last - r),
)
"""Where a cell goes in a half turn, in each of four mirrors, and in a quarter turn."""


def symmetric_groups(side: int, rng: Random, margin: int = 0) -> tuple[int, ...]:
    """The cells within the margin, in groups that one random symmetry maps onto themselves.

    Walls that are laid a group at a time look built, and not scattered.
    """
    moved, lines, groups = rng.choice(_SYMMETRIES), range(margin, side - margin), set()
    for r, c in [(r, c) for r in lines for c in lines]:
        group = 0
        while not group & (bit := 1 << (r * side + c)):
            group, (r, c) = group | bit, moved(side - 1, r, c)
        groups.add(group)
    return tuple(sorted(groups))


@lru_cache(maxsize=8)
def _not_first_column(side: int) -> int:
    return sum(1 << index for index in range(side * side) if index % side)


def with_neighbours(side: int, cells: int) -> int:
    inner = _not_first_column(side)
    return cells | cells << 1 & inner | (cells & inner) >> 1 | cells << side | cells >> side


def is_one_room(side: int, cells: int, whole: int) -> bool:
    """Whether the cells join up, and reach every row and column that `whole` does."""
    room = cells & -cells
    while (wider := with_neighbours(side, room) & cells) != room:
        room = wider
    first_column = ~_not_first_column(side) & (1 << side * side) - 1
    lines = (line for n in range(side) for line in (first_column << n, (1 << side) - 1 << n * side))
    return room == cells and all(line & cells for line in lines if line & whole)


def walled(side: int, groups: tuple[int, ...], most: int, rng: Random) -> int:
    """The cells that stay open, in one piece, once up to `most` have become walls.

    Each map has its own liking for walls that touch, so some have pillars and others long walls.
    """
    open_cells, walls, joining = sum(groups), 0, rng.choice((0, 0.4, 0.8))
    left = rng.sample(groups, len(groups))
    while left:
        near = with_neighbours(side, walls) if rng.random() < joining else 0
        left.remove(group := next((each for each in left if each & near), left[0]))
        if (walls | group).bit_count() <= most and is_one_room(
            side, open_cells ^ group, sum(groups)
        ):
            open_cells, walls = open_cells ^ group, walls | group
    return open_cells


@lru_cache(maxsize=8)
def blasts(side: int, open_cells: int) -> dict[int, int]:
    """For each open cell in reading order, the cells that share a corridor with it."""
    found = dict.fromkeys(bits(open_cells), 0)
    for step, may_follow in ((1, open_cells & _not_first_column(side)), (side, open_cells)):
        for bit in bits(open_cells & ~(open_cells << step & may_follow)):
            corridor = [bit]
            while (bit := bit << step) & may_follow:
                corridor.append(bit)
            whole = sum(corridor)
            for bit in corridor:
                found[bit] |= whole
    return found
