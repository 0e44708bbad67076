"""What it is to play a plan: placing pieces, their gain, the hints and the explanation."""

from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from solvers.game import MAX_SIDE, Game, Goal, Hint, Level, Puzzle, Reading, Verdict
from solvers.grid import Cell, Rows, cell_name, named_cell
from solvers.notes import InputError, Note
from solvers.plans.search import BestPlans
from solvers.reading.answers import is_unclear_cell, read_cells
from solvers.reading.names import without_name

UNDO, CLEAR = "<", "="
HINT_SIDE = 3


def cells_of(draft: str) -> list[Cell]:
    return list(map(named_cell, draft.split()))


def draft_of(cells: Collection[Cell]) -> str:
    return " ".join(map(cell_name, cells))


def goal_of(puzzle: Puzzle) -> Goal:
    if puzzle.goal is None:
        raise ValueError("the board is not a plan's")
    return puzzle.goal


@dataclass(frozen=True)
class PlanSolution:
    """A board's stored best plan."""

    goal: Goal
    game: str

    @property
    def answer(self) -> str:
        return draft_of(sorted(self.goal.plan))

    @property
    def note(self) -> Note:
        if not self.goal.gain:
            return Note("plan-no-gain")
        cells = self.answer.replace(" ", " + ")
        return Note(f"{self.game}-solution", {"cells": cells, "gain": self.goal.gain})

    def as_json(self) -> dict[str, object]:
        return {"gain": self.goal.gain, "best": [self.answer.split()]}


class Plan(Game):
    """A classic game's second question. A draft names the pieces, in the order of their placing."""

    is_plan = True
    rungs = 0
    classic: str
    """The id of the game that it is the plan of."""

    def __init__(self) -> None:
        # One move asks for its gain several times: to check it, to store it and to show it.
        self._gain_of = lru_cache(maxsize=64)(self.gain_of)

    @abstractmethod
    def read_rows(self, text: str, max_side: int) -> Reading: ...

    @abstractmethod
    def sites(self, rows: Rows) -> list[Cell]:
        """The cells that can take a piece."""

    @abstractmethod
    def useful_sites(self, rows: Rows, pieces: Collection[Cell]) -> list[Cell]:
        """The sites where one more piece could change anything, in reading order."""

    @abstractmethod
    def gain_of(self, rows: Rows, pieces: Collection[Cell]) -> int | None:
        """None if the rules forbid these pieces together."""

    @abstractmethod
    def best_plans(self, rows: Rows, pieces: int) -> BestPlans:
        """By an exact search. Raises `InputError` if that would be too much work."""

    def gain(self, puzzle: Puzzle, draft: str) -> int:
        return self._gain_of(puzzle.rows, tuple(cells_of(draft))) or 0

    def board(self, rows: Rows, goal: Goal) -> Puzzle:
        return Puzzle(self.classic, rows, self.id, goal)

    def read_pasted(self, text: str, variant: str = "", max_side: int = MAX_SIDE) -> Reading:
        """The board has no goal yet, since that depends on the number of pieces."""
        return self.read_rows(text, max_side)

    def _typed_cells(self, puzzle: Puzzle, text: str) -> list[Cell]:
        text = without_name(without_name(text, self.id), self.classic)
        return list(dict.fromkeys(read_cells(text, len(puzzle.rows[0]))))

    def read_answer(self, puzzle: Puzzle, text: str) -> str:
        return draft_of(self._checked(puzzle, self._typed_cells(puzzle, text)))

    def could_mean(self, puzzle: Puzzle, text: str) -> bool:
        try:
            cells = self._typed_cells(puzzle, text)
        except InputError as error:
            return is_unclear_cell(error, puzzle.rows)
        # Too many may still be meant for this board, and are told so.
        is_few = len(cells) <= goal_of(puzzle).pieces + 1
        return is_few or set(cells) <= set(self.sites(puzzle.rows))

    def _checked(self, puzzle: Puzzle, cells: list[Cell]) -> list[Cell]:
        """Raises `InputError` for the first piece that cannot join those before it."""
        rows, most = puzzle.rows, goal_of(puzzle).pieces
        sites, last = self.sites(rows), (len(rows) - 1, len(rows[0]) - 1)
        for count, cell in enumerate(cells, 1):
            name = cell_name(cell)
            if cell[0] > last[0] or cell[1] > last[1]:
                raise InputError("bomber-off-board", cell=name, last=cell_name(last))
            if cell not in sites:
                raise InputError(f"{self.id}-no-site", cell=name)
            if count > most:
                raise InputError(f"{self.id}-too-many", cell=name, most=most)
            if self._gain_of(rows, tuple(cells[:count])) is None:
                raise InputError(f"{self.id}-forbidden", cell=name)
        return cells

    def move(self, puzzle: Puzzle, draft: str, change: str, given: str = "") -> str:
        """`+D2` places a piece and `-D2` takes it back. `UNDO` takes the last, and `CLEAR` all."""
        cells = cells_of(draft)
        named = {cell_name(cell): cell for cell in self.sites(puzzle.rows)}
        for word in change.split():
            cell = named.get(word[1:])
            if word in (UNDO, CLEAR):
                cells = cells[:-1] if word == UNDO else []
            elif word[0] == "-":
                cells = [each for each in cells if each != cell]
            elif cell and cell not in cells:
                cells.append(cell)
        return draft_of(self._checked(puzzle, cells))

    def placing(self, puzzle: Puzzle, text: str) -> str:
        """The change that typed cells make. A whole plan replaces the pieces; fewer join them."""
        names = self.read_answer(puzzle, text).split()
        cleared = [CLEAR] if len(names) == goal_of(puzzle).pieces else []
        return " ".join([*cleared, *(f"+{name}" for name in names)])

    def read_draft(self, puzzle: Puzzle, draft: str, given: str = "") -> str:
        if self.move(puzzle, "", " ".join(f"+{name}" for name in draft.split())) != draft:
            raise InputError("draft-unreadable")
        return draft

    def drafted_answer(self, puzzle: Puzzle, draft: str) -> str | None:
        return draft if self.gain(puzzle, draft) >= goal_of(puzzle).gain else None

    def verdict(self, puzzle: Puzzle, answer: str) -> Verdict:
        gain = self.gain(puzzle, answer)
        cells, best = answer.replace(" ", " + "), goal_of(puzzle).gain
        return Verdict(gain > 0, Note("plan-verdict", {"cells": cells, "gain": gain, "best": best}))

    def solve(self, puzzle: Puzzle) -> PlanSolution:
        return PlanSolution(goal_of(puzzle), self.id)

    def guess(self, puzzle: Puzzle, rng: Random) -> str:
        """Each piece goes where it gains most, as a beginner's would."""
        cells: list[Cell] = []
        for _ in range(rng.randint(1, goal_of(puzzle).pieces)):
            options = [[*cells, each] for each in self.useful_sites(puzzle.rows, cells)]
            rng.shuffle(options)
            cells = max([cells, *options], key=lambda each: self.gain_of(puzzle.rows, each) or 0)
        return draft_of(cells)

    def generate_rung(self, rung: int, seed: int) -> Puzzle:
        return self.generate(Level.EASY, seed)

    def building_order(self, puzzle: Puzzle) -> list[Cell]:
        """The best plan's pieces, from the one that gains most alone to the hardest to see."""
        plan = sorted(goal_of(puzzle).plan)
        return sorted(plan, key=lambda cell: -(self.gain_of(puzzle.rows, [cell]) or 0))

    def has_hint(self, puzzle: Puzzle, number: int) -> bool:
        return number <= 2

    def hint(self, puzzle: Puzzle, number: int, draft: str) -> Hint | None:
        """The first shades an area around the piece that is hardest to see. The second names it."""
        piece, rows = self.building_order(puzzle)[-1], puzzle.rows
        if number > 1:
            named = Note(f"{self.id}-hint-piece", {"cell": cell_name(piece)})
            return Hint((named,), draft, cells=(piece,)) if number == 2 else None
        # Seeded by the board, so that the piece is not always in the middle.
        rng = Random("".join(rows))
        top, left = (
            max(0, min(place - rng.randrange(HINT_SIDE), length - HINT_SIDE))
            for place, length in zip(piece, (len(rows), len(rows[0])), strict=True)
        )
        last = (top + HINT_SIDE - 1, left + HINT_SIDE - 1)
        area = [(r, c) for r, c in self.sites(rows) if top <= r <= last[0] and left <= c <= last[1]]
        # The corners of what is shaded, since the page shows no border.
        lines, columns = zip(*area, strict=True)
        first, last = (min(lines), min(columns)), (max(lines), max(columns))
        facts = {"first": cell_name(first), "last": cell_name(last)}
        return Hint((Note(f"{self.id}-hint-area", facts),), draft, cells=tuple(area))

    def steps(self, puzzle: Puzzle) -> Sequence[Hint]:
        """A step for each piece of the best plan: what it does alone, and with the others."""
        order, best, found = self.building_order(puzzle), goal_of(puzzle).gain, []
        for count, cell in enumerate(order, 1):
            others = draft_of([each for each in order if each != cell])
            facts: dict[str, int | str] = {
                "cell": cell_name(cell),
                "alone": self.gain(puzzle, cell_name(cell)),
                "without": self.gain(puzzle, others),
                "gain": self.gain(puzzle, draft_of(order[:count])),
                "best": best,
            }
            found.append(Hint((Note("plan-step", facts),), draft_of(order[:count]), cells=(cell,)))
        return found

    def marked(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        return self.as_text(puzzle, self.solve(puzzle).answer)

    def workings(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        return self.marked(puzzle)

    def as_json(self, puzzle: Puzzle) -> dict[str, object]:
        return {**super().as_json(puzzle), "pieces": goal_of(puzzle).pieces}
