"""Plants enemies in the fog among symmetric walls, and writes each digit from them."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, Self

from solvers.fog.clues import FOG, WALL
from solvers.grid import Rows
from solvers.logic.clues import Clue, Problem, bits
from solvers.logic.layouts import blasts, symmetric_groups, walled
from solvers.logic.standard import Standard

DIGITS_BY_SIDE = {
    3: (3, 3),
    4: (5, 6),
    5: (8, 9),
    6: (11, 13),
    7: (15, 17),
    8: (19, 22),
    9: (25, 28),
    10: (31, 35),
}
WALLS_BY_SIDE = {
    3: (0, 1),
    4: (1, 2),
    5: (2, 4),
    6: (4, 6),
    7: (6, 10),
    8: (10, 14),
    9: (14, 19),
    10: (19, 25),
}
FEW_WALLS = (1, 2)
"""For a compact board that must resist tapping. More walls would leave it too little fog."""
ENEMY_SHARE = (0.38, 0.62)
HIGHEST_DIGIT = 9


class FogPlan(NamedTuple):
    """A square of walls, digits, enemies and floor. A mutation swaps two cells that are no wall."""

    side: int
    open_cells: int
    digits: int
    enemies: int

    @property
    def _counts(self) -> dict[int, int]:
        sight = blasts(self.side, self.open_cells)
        return {bit: (sight[bit] & self.enemies).bit_count() for bit in bits(self.digits)}

    @property
    def rows(self) -> Rows:
        counts, lines = self._counts, range(self.side)

        def symbol(bit: int) -> str:
            return str(counts.get(bit, FOG if bit & self.open_cells else WALL))

        return tuple("".join(symbol(1 << (r * self.side + c)) for c in lines) for r in lines)

    @property
    def problem(self) -> Problem:
        sight, fog = blasts(self.side, self.open_cells), self.open_cells ^ self.digits
        clues = [Clue(sight[bit] & fog, count, "digit") for bit, count in self._counts.items()]
        return Problem(self.side, fog, tuple(clues))

    @property
    def blemishes(self) -> int:
        """Counts that need two digits, and zeros past the first, which give a whole cross away."""
        counts = list(self._counts.values())
        return max(0, counts.count(0) - 1) + sum(count > HIGHEST_DIGIT for count in counts)

    def mutated(self, rng: Random) -> Self:
        kinds = [self.digits, self.enemies, self.open_cells ^ self.digits ^ self.enemies]
        first, second = rng.sample(range(len(kinds)), 2)
        pair = rng.choice(list(bits(kinds[first]))) | rng.choice(list(bits(kinds[second])))
        kinds[first] ^= pair
        kinds[second] ^= pair
        return self._replace(digits=kinds[0], enemies=kinds[1])


def planter(side: int, wanted: Standard, rng: Random) -> Callable[[], FogPlan]:
    """Plants boards that all have one share of enemies, so that hard shares are not dropped."""
    share = rng.uniform(*ENEMY_SHARE)

    def plant() -> FogPlan:
        fewest, most = FEW_WALLS if wanted.taps and side == 5 else WALLS_BY_SIDE[side]
        open_cells = None
        while open_cells is None or open_cells.bit_count() > side * side - fewest:
            # On the smallest board, symmetry would leave too few places for its one wall.
            groups = (
                symmetric_groups(side, rng) if most > 1 else tuple(bits(2 ** (side * side) - 1))
            )
            open_cells = walled(side, groups, rng.randint(fewest, most), rng)
        cells = rng.sample(list(bits(open_cells)), open_cells.bit_count())
        digits = rng.randint(*DIGITS_BY_SIDE[side])
        enemies = round((len(cells) - digits) * share)
        return FogPlan(side, open_cells, sum(cells[:digits]), sum(cells[digits:][:enemies]))

    return plant
