"""Plants a route with one of each digit, and fills the other cells with decoys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random
from typing import Self

from solvers.grid import Rows
from solvers.house.clues import digits_of, problem_of
from solvers.logic.clues import Problem
from solvers.paths.rules import BLOCK, END, START

BLOCKS_BY_SIDE = {3: (1, 1), 4: (1, 2), 5: (1, 2), 6: (1, 3)}


@dataclass(frozen=True)
class HousePlan:
    """A board's cells in reading order. Mutations change only those that are off the route."""

    side: int
    cells: str
    off_route: tuple[int, ...]

    @property
    def rows(self) -> Rows:
        return tuple(
            self.cells[start : start + self.side] for start in range(0, len(self.cells), self.side)
        )

    @property
    def problem(self) -> Problem:
        return problem_of(self.rows)

    @property
    def blemishes(self) -> int:
        """Copies of a digit past its share and one more. A crowd of one digit tempts nobody."""
        digits = digits_of(self.side)
        most = ceil((len(self.cells) - 2) / len(digits)) + 1
        return sum([max(0, self.cells.count(digit) - most) for digit in digits])

    def mutated(self, rng: Random) -> Self:
        cells, (a, b) = list(self.cells), rng.sample(self.off_route, 2)
        if cells[a] == BLOCK:
            cells[a], cells[b] = cells[b], cells[a]
        else:
            cells[a] = rng.choice(digits_of(self.side))
        return replace(self, cells="".join(cells))


def planter(side: int, rng: Random) -> Callable[[], HousePlan]:
    """Plants boards that all have one route, drawn evenly from all, so its shape tells nothing."""
    return planter_of_route(side, rng.sample([1, side] * (side - 1), 2 * side - 2), rng)


def planter_of_route(side: int, moves: Sequence[int], rng: Random) -> Callable[[], HousePlan]:
    """Plants boards with this route. A move is 1 for left, and `side` for up."""
    digits, route = digits_of(side), [side * side - 1]
    for move in moves:
        route.append(route[-1] - move)
    off_route = tuple(index for index in range(side * side) if index not in route)

    def plant() -> HousePlan:
        cells = rng.choices(digits, k=side * side)
        for index, symbol in zip(
            route, [START, *rng.sample(digits, len(digits)), END], strict=True
        ):
            cells[index] = symbol
        for index in rng.sample(off_route, rng.randint(*BLOCKS_BY_SIDE[side])):
            cells[index] = BLOCK
        return HousePlan(side, "".join(cells), off_route)

    return plant
