"""What each level asks of a logic board, and the search that makes boards to meet it."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol, Self

from solvers.game import Level, Puzzle, first_valid
from solvers.grid import Rows
from solvers.logic.clues import Budget, Marks, Problem
from solvers.logic.engine import Rule, deduce
from solvers.logic.search import find_solutions

PAR_SECONDS = {Level.EASY: 60, Level.MEDIUM: 120, Level.HARD: 180, Level.EXPERT: 300}
LONGEST_CHAIN = 5
"""The most steps in a what-if. A longer one cannot be held in the head, and feels like a guess."""
MUTATIONS = 150


@dataclass(frozen=True)
class Standard:
    """The highest grade that a board needs, and how many steps of that grade it takes."""

    grade: int
    fewest: int
    most: int = 99


STANDARDS = {
    Level.EASY: Standard(1, 5),
    Level.MEDIUM: Standard(2, 1, 2),
    Level.HARD: Standard(2, 3),
    Level.EXPERT: Standard(3, 1, 3),
}
TINY = Standard(1, 2)
"""For the ladder's first rungs, which are too small for five steps."""


class Plan(Protocol):
    """A board under construction, with a planted solution that it always keeps."""

    @property
    def rows(self) -> Rows: ...

    @property
    def problem(self) -> Problem: ...

    @property
    def blemishes(self) -> int:
        """How many things about it break the game's own rules of taste or size."""

    def mutated(self, rng: Random) -> Self:
        """A copy with one small change."""


def shortfall(problem: Problem, standard: Standard) -> int:
    """How far the board is from the standard; 0 if it meets it.

    The engine always takes the easiest step, so one of a higher grade shows that the grades below
    were stuck.
    """
    undecided, steps, excess, highest = problem.cells, 0, 0, standard.grade
    # What-ifs are slow, and cannot finish a board that has two solutions.
    if highest > 2 and len(find_solutions(problem, Budget())) > 1:
        highest = 2
    for step in deduce(problem, Marks(), highest, Budget()):
        undecided &= ~step.result.decided
        steps += step.grade == standard.grade
        if step.rule is Rule.WHAT_IF:
            excess += max(0, len(step.chain) - LONGEST_CHAIN)
    wrong_count = max(0, standard.fewest - steps, steps - standard.most)
    return undecided.bit_count() + 3 * wrong_count + excess


def generate(
    game: str,
    plant: Callable[[], Plan],
    problem_of: Callable[[Rows], Problem],
    standard: Standard,
    rng: Random,
) -> Puzzle:
    """Plant a solution, and keep each mutation that goes no farther from the standard."""

    def distance(plan: Plan, limit: int) -> int:
        if (blemishes := 3 * plan.blemishes) > limit:
            return blemishes
        return blemishes + shortfall(plan.problem, standard)

    def draft() -> Puzzle | None:
        plan = plant()
        nearest = distance(plan, 999)
        for _ in range(MUTATIONS):
            if not nearest:
                break
            changed = plan.mutated(rng)
            if (found := distance(changed, nearest)) <= nearest:
                plan, nearest = changed, found
        return None if nearest else Puzzle(game, plan.rows)

    def flaw(puzzle: Puzzle) -> str | None:
        problem = problem_of(puzzle.rows)
        if len(find_solutions(problem, Budget())) != 1:
            return "not one solution"
        return "not of this level" if shortfall(problem, standard) else None

    return first_valid(draft, flaw)
