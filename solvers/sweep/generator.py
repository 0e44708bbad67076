"""Plants bombs among walls, and puts enemies only where exactly one bomb reaches.

Sets of cells are integers, as in the engine, which makes a mutation cheap to score.
"""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import NamedTuple, Self

from solvers.bomber.rules import ENEMY, FLOOR, WALL
from solvers.grid import Rows
from solvers.logic.clues import Clue, Problem, bits
from solvers.sweep.clues import MOST_FLOOR

BOMBS_BY_SIDE = {6: (2, 2), 7: (3, 4), 8: (3, 5), 9: (4, 6)}
WALL_SHARE = (0.24, 0.33)
ENEMY_SHARE = 0.65
"""Of the cells that exactly one bomb reaches."""


@lru_cache(maxsize=8)
def _blasts(side: int, open_cells: int) -> dict[int, int]:
    """For each open cell in reading order, the cells that share a corridor with it."""
    found = dict.fromkeys(bits(open_cells), 0)
    for step in (1, side):
        for bit in bits(open_cells & ~(open_cells << step)):
            corridor = [bit]
            while (bit := bit << step) & open_cells:
                corridor.append(bit)
            whole = sum(corridor)
            for bit in corridor:
                found[bit] |= whole
    return found


def _is_connected(side: int, cells: int) -> bool:
    room = cells & -cells
    while (wider := (room | room << 1 | room >> 1 | room << side | room >> side) & cells) != room:
        room = wider
    return room == cells


@lru_cache(maxsize=8)
def _inside(side: int) -> list[int]:
    return [1 << (r * side + c) for r in range(1, side - 1) for c in range(1, side - 1)]


class SweepPlan(NamedTuple):
    """A walled map in one piece, with its bombs and enemies."""

    side: int
    open_cells: int
    bombs: int
    wanted: int
    """Where enemies stand, as far as exactly one bomb reaches there."""

    @property
    def _hit_once(self) -> int:
        blasts, hit, twice = _blasts(self.side, self.open_cells), 0, 0
        for bomb in bits(self.bombs):
            twice |= hit & blasts[bomb]
            hit |= blasts[bomb]
        return hit & ~twice & ~self.bombs

    @property
    def rows(self) -> Rows:
        enemies, lines = self.wanted & self._hit_once, range(self.side)

        def symbol(bit: int) -> str:
            return ENEMY if bit & enemies else FLOOR if bit & self.open_cells else WALL

        return tuple("".join(symbol(1 << (r * self.side + c)) for c in lines) for r in lines)

    @property
    def problem(self) -> Problem:
        blasts, enemies = _blasts(self.side, self.open_cells), self.wanted & self._hit_once
        floor = self.open_cells & ~enemies
        # Enemies with the same floor in line are one clue, as far as grading goes.
        lines = dict.fromkeys(blasts[enemy] & floor for enemy in bits(enemies))
        return Problem(self.side, floor, tuple([Clue(line, 1, "enemy") for line in lines]))

    @property
    def blemishes(self) -> int:
        """Floor that hits nobody or does not fit the select, and too little floor or enemies."""
        blasts, enemies = _blasts(self.side, self.open_cells), self.wanted & self._hit_once
        floor, bombs = (self.open_cells & ~enemies).bit_count(), self.bombs.bit_count()
        return (
            sum([not blast & enemies for blast in blasts.values()])
            + max(0, floor - MOST_FLOOR)
            + max(0, 2 * bombs - enemies.bit_count())
            + max(0, 5 * bombs // 2 - floor)
        )

    def mutated(self, rng: Random) -> Self:
        chance, free = rng.random(), list(bits(self.open_cells & ~self.bombs))
        if chance < 0.55 and (hit_once := self._hit_once):
            return self._replace(wanted=self.wanted ^ rng.choice(list(bits(hit_once))))
        if chance < 0.7:
            return self._replace(
                bombs=self.bombs ^ rng.choice(list(bits(self.bombs))) ^ rng.choice(free)
            )
        walls = [bit for bit in _inside(self.side) if not bit & self.open_cells]
        while True:
            open_cells = self.open_cells ^ rng.choice(walls) ^ rng.choice(free)
            if _is_connected(self.side, open_cells):
                return self._replace(open_cells=open_cells)


def planter(side: int, rng: Random) -> Callable[[], SweepPlan]:
    """Plants boards that all have one number of bombs, so that hard numbers are not dropped."""
    count, inside = rng.randint(*BOMBS_BY_SIDE[side]), _inside(side)

    def plant() -> SweepPlan:
        open_cells, size = sum(inside), round(len(inside) * (1 - rng.uniform(*WALL_SHARE)))
        while open_cells.bit_count() > size:
            if _is_connected(side, fewer := open_cells & ~rng.choice(inside)):
                open_cells = fewer
        wanted = sum(bit for bit in inside if rng.random() < ENEMY_SHARE)
        cells = list(bits(open_cells))
        plans = [
            SweepPlan(side, open_cells, sum(rng.sample(cells, count)), wanted) for _ in range(12)
        ]
        return min(plans, key=lambda plan: plan.blemishes)

    return plant
