"""Full House's clues: one cell of each digit, and one at each distance from S."""

from solvers.grid import Rows
from solvers.logic.clues import Clue, Problem, Routes
from solvers.paths.rules import DIGITS

LARGEST_SIDE = 6
"""A longer route would need more than nine digits."""


def digits_of(side: int) -> str:
    """The digits that a board of this side uses: one for each cell between S and E."""
    return DIGITS[: 2 * side - 3]


def problem_of(rows: Rows) -> Problem:
    side, digits = len(rows), digits_of(len(rows))
    by_digit, layers = dict.fromkeys(digits, 0), [0] * len(digits)
    for index, symbol in enumerate("".join(rows)):
        if symbol in by_digit:
            by_digit[symbol] |= 1 << index
            layers[len(digits) - sum(divmod(index, side))] |= 1 << index
    clues = [Clue(cells, 1, "digit", int(digit)) for digit, cells in by_digit.items()]
    clues += [Clue(cells, 1, "distance", steps) for steps, cells in enumerate(layers, 1)]
    return Problem(side, sum(layers), tuple(clues), Routes(side, tuple(layers)))
