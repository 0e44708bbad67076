"""The tapper: a player who never thinks, and only fiddles until every clue is met."""

from random import Random

from solvers.logic.clues import Problem, bits

RUNS = 9
"""A board's figure is the median of this many runs."""


def resists(problem: Problem, fewest: int, rng: Random) -> bool:
    """Whether the tapper's median run takes at least `fewest` taps."""
    long = short = 0
    while max(long, short) <= RUNS // 2:
        if _is_solved_within(problem, fewest - 1, rng):
            short += 1
        else:
            long += 1
    return long > short


def _is_solved_within(problem: Problem, taps: int, rng: Random) -> bool:
    """Each tap picks an unmet clue, and marks or unmarks one of its cells to help it."""
    cells = [list(bits(clue.cells)) for clue in problem.clues]
    counted_by: dict[int, list[int]] = {}
    for number, own in enumerate(cells):
        for bit in own:
            counted_by.setdefault(bit, []).append(number)
    needs, marked, chance = [clue.total for clue in problem.clues], 0, rng.random
    for _ in range(taps):
        if not any(needs):
            break
        while not needs[number := int(chance() * len(needs))]:
            pass
        own, is_over = cells[number], needs[number] < 0
        while bool((bit := own[int(chance() * len(own))]) & marked) != is_over:
            pass
        marked ^= bit
        for other in counted_by[bit]:
            needs[other] += 1 if is_over else -1
    return not any(needs)
