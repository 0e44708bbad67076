"""Full House's clues: one cell of each rank, and one at each distance from S."""

from solvers.grid import Rows
from solvers.logic.clues import Clue, Problem, Routes

RANKS = "123456789TJQK"
"""The symbols that a route picks up: the thirteen card ranks, with T for 10."""
LARGEST_SIDE = 8
"""A longer route would need more than thirteen ranks."""


def ranks_of(side: int) -> str:
    """The ranks that a board of this side uses: one for each cell between S and E."""
    return RANKS[: max(0, 2 * side - 3)]


def rank_name(symbol: str) -> str:
    """A symbol as pictures and sentences show it."""
    return "10" if symbol == "T" else symbol


def problem_of(rows: Rows) -> Problem:
    side, ranks = len(rows), ranks_of(len(rows))
    by_rank, layers = dict.fromkeys(ranks, 0), [0] * len(ranks)
    for index, symbol in enumerate("".join(rows)):
        if symbol in by_rank:
            by_rank[symbol] |= 1 << index
            layers[len(ranks) - sum(divmod(index, side))] |= 1 << index
    clues = [
        Clue(cells, 1, "digit", value, name=rank_name(rank))
        for value, (rank, cells) in enumerate(by_rank.items(), 1)
    ]
    clues += [Clue(cells, 1, "distance", steps) for steps, cells in enumerate(layers, 1)]
    return Problem(side, sum(layers), tuple(clues), Routes(side, tuple(layers)))
