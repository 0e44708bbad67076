"""Solves as a person would: always the easiest step that is open, each one logged."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import combinations
from operator import itemgetter
from typing import NamedTuple

from solvers.logic.clues import Clue, ClueStatus, Marks, Problem, SearchLimit, bits


class Rule(StrEnum):
    """The reason for a step."""

    MET = "met"
    """A clue has all that it needs, so its other cells are out."""
    NEEDED = "needed"
    """A clue needs all the cells that it has left."""
    OFF_ROUTE = "off-route"
    """No remaining route passes these cells."""
    OVERLAP = "overlap"
    """Two clues share cells. Say a 3 and a 1 do, and the 3 has two cells of its own. The shared
    cells hold at most one, so both of those two are in."""
    EITHER = "either"
    """A clue has two cells left, and these cells share a route with neither."""
    WHAT_IF = "what-if"
    """The opposite would break a clue, by steps of grade 1 alone."""
    TRIAL = "trial"
    """No deduction is left, so the cell is taken from the solution. No generated board needs it."""


GRADES = {
    Rule.MET: 1,
    Rule.NEEDED: 1,
    Rule.OFF_ROUTE: 1,
    Rule.OVERLAP: 2,
    Rule.EITHER: 2,
    Rule.WHAT_IF: 3,
    Rule.TRIAL: 4,
}


class Step(NamedTuple):
    """One deduction: its rule, the clues that it used, and the cells that it decides."""

    rule: Rule
    clues: tuple[Clue, ...]
    result: Marks
    chain: tuple["Step", ...] = ()
    """For a what-if, the steps from the supposition to the broken clue, which is in `clues`."""

    @property
    def grade(self) -> int:
        return GRADES[self.rule]

    @property
    def supposition(self) -> Marks:
        """For a what-if, what was supposed: the opposite of its result."""
        return Marks(self.result.outside, self.result.inside)


def deduce(
    problem: Problem, marks: Marks, highest: int, search_limit: SearchLimit
) -> Iterator[Step]:
    """The steps from true marks, up to grade `highest`, until all is decided or none is left."""
    while problem.cells & ~marks.decided:
        step = _single_step(problem, marks, search_limit) or harder_step(
            problem, marks, highest, search_limit
        )
        if step is None:
            return
        yield step
        marks = marks.plus(step.result)


def harder_step(
    problem: Problem, marks: Marks, highest: int, search_limit: SearchLimit, longest: int = 0
) -> Step | None:
    """The easiest step up to grade `highest`, from marks that leave none of grade 1.

    A what-if has at most `longest` links, if that is given.
    """
    step = None
    if highest > 1:
        step = (_either_step if problem.routes else _overlap_step)(problem, marks, search_limit)
    if highest > 2 and step is None:
        step = _what_if_step(problem, marks, search_limit, longest or problem.cells.bit_count())
    return step


def take_single_steps(problem: Problem, marks: Marks) -> tuple[Marks, int]:
    """The true marks after every step of grade 1, and in how many waves those steps open up.

    The order of such steps does not change where they end, so a generator can skip their log.
    """
    (inside, outside), waves = marks, 0
    while undecided := problem.cells & ~(inside | outside):
        found, dead = 0, 0
        if problem.routes:
            dead = undecided & ~problem.routes.passable(Marks(inside, outside))
        for clue in problem.clues:
            if left := clue.cells & undecided:
                need = clue.total - (clue.cells & inside).bit_count()
                if not need:
                    dead |= left
                elif need == left.bit_count():
                    found |= left
        if not found | dead:
            break
        inside, outside, waves = inside | found, outside | dead, waves + 1
    return Marks(inside, outside), waves


def _single_step(problem: Problem, marks: Marks, search_limit: SearchLimit) -> Step | None:
    return next(_single_steps(problem, marks, search_limit), None)


def _single_steps(problem: Problem, marks: Marks, search_limit: SearchLimit) -> Iterator[Step]:
    """Every open step of grade 1. Those that rule cells out come first, being the easiest."""
    search_limit.spend(len(problem.clues) + 8)
    inside, undecided = marks.inside, problem.cells & ~(marks.inside | marks.outside)
    if problem.routes and (dead := undecided & ~problem.routes.passable(marks)):
        yield Step(Rule.OFF_ROUTE, (), Marks(0, dead))
    needy = []
    for clue in problem.clues:
        if left := clue.cells & undecided:
            need = clue.total - (clue.cells & inside).bit_count()
            if not need:
                yield Step(Rule.MET, (clue,), Marks(0, left))
            elif need == left.bit_count():
                needy.append(clue)
    for clue in needy:
        yield Step(Rule.NEEDED, (clue,), Marks(clue.cells & undecided, 0))


def _open_clues(problem: Problem, marks: Marks) -> list[tuple[Clue, int, int]]:
    """Each clue that has undecided cells, with those cells and how many of them it needs."""
    undecided = ~marks.decided
    return [
        (clue, left, clue.total - (clue.cells & marks.inside).bit_count())
        for clue in problem.clues
        if (left := clue.cells & undecided)
    ]


def _overlap_step(problem: Problem, marks: Marks, search_limit: SearchLimit) -> Step | None:
    """The overlap with the fewest cells to keep in mind, of those that lead on if any does.

    Otherwise true but idle steps would pad the log, and make an easy board look hard.
    """
    clues, found = _open_clues(problem, marks), []
    search_limit.spend(len(problem.clues) + len(clues) ** 2 // 4)
    # Two clues that need the same tell nothing, unless one lies within the other.
    pairs = [
        (one, other)
        for one, other in combinations(clues, 2)
        if (shared := one[1] & other[1]) and (one[2] != other[2] or shared in (one[1], other[1]))
    ]
    for one, other in pairs:
        a, b, surplus = one[1], other[1], one[2] - other[2]
        if a != b and surplus == (a & ~b).bit_count():
            found.append(((a | b).bit_count(), one[0], other[0], a & ~b, b & ~a))
        elif a != b and -surplus == (b & ~a).bit_count():
            found.append(((a | b).bit_count(), other[0], one[0], b & ~a, a & ~b))
    found.sort(key=itemgetter(0))
    # With none that leads on, the one that rules out most is likeliest to.
    best, idle = None, set()
    for _, first, second, inside, outside in found:
        search_limit.spend(len(clues))
        if outside in idle and not inside:
            continue
        step = Step(Rule.OVERLAP, (first, second), Marks(inside, outside))
        if inside or any(
            (left & ~outside).bit_count() == need for _, left, need in clues if left & outside
        ):
            return step
        idle.add(outside)
        if best is None or outside.bit_count() > best.result.outside.bit_count():
            best = step
    return best


def _either_step(problem: Problem, marks: Marks, search_limit: SearchLimit) -> Step | None:
    """The clue with two cells left that rules out the most.

    A cell shares no route with one that is out of line with it, or that has its symbol. The
    symbols' clues come first in the problem.
    """
    assert problem.routes is not None
    search_limit.spend(len(problem.clues))
    best, undecided = None, problem.cells & ~marks.decided
    for clue, left, _ in _open_clues(problem, marks):
        if left.bit_count() == 2:
            dead = undecided
            for bit in bits(left):
                passable = problem.routes.passable(Marks(marks.inside | bit, marks.outside))
                twins = next(each.cells for each in problem.clues if each.cells & bit) ^ bit
                dead &= ~passable | twins
            if dead.bit_count() > (best.result.outside.bit_count() if best else 0):
                best = Step(Rule.EITHER, (clue,), Marks(0, dead))
    return best


def _what_if_step(
    problem: Problem, marks: Marks, search_limit: SearchLimit, longest: int
) -> Step | None:
    """The supposition that breaks a clue by the shortest chain."""
    best = None
    for bit in bits(problem.cells & ~marks.decided):
        for supposed in (Marks(bit, 0), Marks(0, bit)):
            most = len(best.chain) - 1 if best else longest
            found = _refute(problem, marks.plus(supposed), most, search_limit)
            if found and len(found[1]) <= most:
                best = Step(Rule.WHAT_IF, (found[0],), Marks(*supposed[::-1]), found[1])
    return best


def _refute(
    problem: Problem, marks: Marks, most_rounds: int, search_limit: SearchLimit
) -> tuple[Clue, tuple[Step, ...]] | None:
    """A clue that the marks break, and the steps that lead to it; None if there is none.

    Each round takes all the open steps, so a nearer contradiction is found before a farther one.
    """
    log = []
    for _ in range(most_rounds):
        steps = list(_single_steps(problem, marks, search_limit))
        for step in steps:
            # An earlier step of this round may have decided some of the same cells.
            fresh = Marks(step.result.inside & ~marks.decided, step.result.outside & ~marks.decided)
            if fresh.decided:
                log.append(Step(step.rule, step.clues, fresh))
                marks = marks.plus(fresh)
                search_limit.spend(len(problem.clues) // 2 + 16)
                if broken := _broken(problem, marks, fresh.decided):
                    chains = [(clue, _needed_for(clue, log, marks)) for clue in broken]
                    return min(chains, key=lambda pair: len(pair[1]))
        if not steps:
            break
    return None


def _broken(problem: Problem, marks: Marks, changed: int) -> list[Clue]:
    return [
        clue
        for clue in problem.clues
        if clue.cells & changed
        and not (clue.cells & marks.inside).bit_count()
        <= clue.total
        <= (clue.cells & ~marks.outside).bit_count()
    ]


def _needed_for(broken: Clue, log: list[Step], end: Marks) -> tuple[Step, ...]:
    """The steps of the log that the broken clue depends on, each with only the cells that count."""
    is_over = broken.status(end) is ClueStatus.OVER
    wanted, chain = broken.cells & (end.inside if is_over else end.outside), []
    for step in reversed(log):
        if step.result.decided & wanted:
            result = Marks(step.result.inside & wanted, step.result.outside & wanted)
            chain.append(Step(step.rule, step.clues, result))
            if step.rule is Rule.OFF_ROUTE:
                wanted = -1
            else:
                wanted |= step.clues[0].cells & (
                    end.inside if step.rule is Rule.MET else end.outside
                )
    return tuple(reversed(chain))
