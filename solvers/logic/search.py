"""Counts a board's solutions by search. It shares no reasoning with the engine."""

from solvers.logic.clues import Marks, Problem, SearchLimit


def find_solutions(
    problem: Problem, search_limit: SearchLimit, known: Marks | None = None
) -> list[int]:
    """Up to two solutions that agree with what is known, each as its set of cells."""
    found: list[int] = []
    pending = [known or Marks()]
    while pending and len(found) < 2:
        if (settled := _settle(problem, pending.pop(), search_limit)) is None:
            continue
        (inside, outside), choices = settled
        if bit := choices & -choices:
            pending += [Marks(inside, outside | bit), Marks(inside | bit, outside)]
        elif problem.is_solved_by(inside):
            found.append(inside)
    return found


def _settle(problem: Problem, marks: Marks, search_limit: SearchLimit) -> tuple[Marks, int] | None:
    """The marks with all that they force, and the cells to branch on; None on a contradiction."""
    inside, outside = marks
    while True:
        search_limit.spend(len(problem.clues) * 2 + 8)
        before = inside | outside
        if problem.routes:
            outside |= problem.cells & ~problem.routes.passable(Marks(inside, outside))
            if inside & outside:
                return None
        choices = problem.cells & ~before
        for clue in problem.clues:
            left = clue.cells & ~(inside | outside)
            need, room = clue.total - (clue.cells & inside).bit_count(), left.bit_count()
            if not 0 <= need <= room:
                return None
            if not need:
                outside |= left
            elif need == room:
                inside |= left
            elif room < choices.bit_count():
                choices = left
        if inside | outside == before:
            return Marks(inside, outside), choices
