"""Plants enemies in the fog, and writes each digit from them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Self

from solvers.bomber.rules import ENEMY, FLOOR, kill_table
from solvers.fog.clues import FOG, WALL, problem_of
from solvers.grid import Rows
from solvers.logic.clues import Problem

DIGIT = "n"
DIGITS_BY_SIDE = {3: (3, 3), 4: (5, 6), 5: (7, 9)}
WALLS_BY_SIDE = {3: (0, 1), 4: (1, 2), 5: (1, 3)}
ENEMY_SHARE = (0.35, 0.65)


@dataclass(frozen=True)
class FogPlan:
    """A square of walls, digits, enemies and floor. A mutation swaps two cells."""

    side: int
    cells: str

    @cached_property
    def rows(self) -> Rows:
        side = self.side
        hidden = tuple(self.cells[start : start + side] for start in range(0, side * side, side))
        return tuple(
            "".join(
                [
                    str(count) if symbol == DIGIT else WALL if symbol == WALL else FOG
                    for symbol, count in zip(row, counts, strict=True)
                ]
            )
            for row, counts in zip(hidden, kill_table(hidden), strict=True)
        )

    @property
    def problem(self) -> Problem:
        return problem_of(self.rows)

    @property
    def blemishes(self) -> int:
        """Zeros past the first: each gives a whole cross away."""
        return max(0, "".join(self.rows).count("0") - 1)

    def mutated(self, rng: Random) -> Self:
        cells = list(self.cells)
        a = rng.randrange(len(cells))
        b = rng.choice([i for i, symbol in enumerate(cells) if symbol != cells[a]])
        cells[a], cells[b] = cells[b], cells[a]
        return type(self)(self.side, "".join(cells))


def planter(side: int, rng: Random) -> Callable[[], FogPlan]:
    """Plants boards that all have one share of enemies, so that hard shares are not dropped."""
    share = rng.uniform(*ENEMY_SHARE)

    def plant() -> FogPlan:
        shown = DIGIT * rng.randint(*DIGITS_BY_SIDE[side]) + WALL * rng.randint(
            *WALLS_BY_SIDE[side]
        )
        cells = (shown + ENEMY * round((side * side - len(shown)) * share)).ljust(
            side * side, FLOOR
        )
        return FogPlan(side, "".join(rng.sample(cells, len(cells))))

    return plant
