"""What all logic games share. One of them adds its clues, its generator and its text form."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from solvers.game import GridGame, Hint, Level, Puzzle, Size, Verdict
from solvers.grid import Cell, Rows, cell_name, named_cell
from solvers.logic import pages, standard
from solvers.logic.clues import Clue, ClueStatus, Marks, Problem, SearchLimit
from solvers.logic.engine import Rule, deduce
from solvers.logic.pages import Page
from solvers.logic.pars import par_seconds
from solvers.logic.search import find_solutions
from solvers.logic.standard import STANDARDS, Plan, Standard
from solvers.notes import InputError, Note
from solvers.reading.answers import read_cells, spanned_cells

MOST_NAMED_CLUES = 9
FEWEST_TYPED_CELLS = 3
"""An answer with fewer cells, and no game named, is taken to be for Bomber."""


@dataclass(frozen=True)
class LogicSolution:
    """One solution's cells, how many solutions there are (2 for more), and the grade it needs."""

    game: str
    cells: tuple[Cell, ...]
    solutions: int
    grade: int | None
    """None unless deduction alone solves the board."""
    differs_at: Cell | None = None
    """A cell on which two solutions differ."""
    reads_backwards: bool = False
    """Whether a sentence lists the cells from the last, as a route from S needs."""

    @property
    def answer(self) -> str | None:
        return " ".join(map(cell_name, self.cells)) or None

    @property
    def note(self) -> Note:
        if not self.solutions:
            return Note("logic-no-solution")
        if self.differs_at:
            return Note("logic-many-solutions", {"cell": cell_name(self.differs_at)})
        if not self.cells:
            return Note("logic-nothing-to-find")
        cells = self.cells[::-1] if self.reads_backwards else self.cells
        return Note(f"{self.game}-solution", {"cells": ", ".join(map(cell_name, cells))})

    def as_json(self) -> dict[str, object]:
        cells = list(map(cell_name, self.cells))
        return {"cells": cells, "solutions": self.solutions, "grade": self.grade}


class Advice(NamedTuple):
    """What a hint is about: the player's wrong marks, and the next step from the right ones."""

    wrong: Marks
    page: Page | None


class LogicGame(GridGame):
    """A game whose boards are clues of the form "exactly k of these cells".

    A draft is the player's marks: the cells that are in, then with a minus those that are out.
    """

    is_logic = has_sizes = True
    CLEAR = "="
    """The change that removes every mark."""
    sample_answer = "A2 C2 A3"
    """The form of a typed answer, for a refusal to show."""
    sides: dict[Size, tuple[int, ...]]
    """The side of each level's boards, from easy up."""
    taps: dict[Size, tuple[int, ...]] = {  # noqa: RUF012
        Size.COMPACT: (0, 100, 150, 200),
        Size.FULL: (0, 300, 550, 900),
    }
    """The taps that a player who never thinks must need at each level."""
    first_rungs: tuple[tuple[int, Standard], ...]
    """The side and standard of the ladder's small rungs. Each level then has a rung."""
    routine: tuple[Rule, ...] = ()
    """Steps that a player takes at a glance, which get no page or hint of their own."""
    free: tuple[Rule, ...] = ()
    """Steps that the controls make for nothing. Explain shows them, but no hint is spent on one."""

    def __init__(self) -> None:
        self.rungs = len(self.first_rungs) + len(Level)
        # One screen asks for these several times, and every player of a board asks alike.
        self.problem = lru_cache(maxsize=256)(self._problem)
        self._solved = lru_cache(maxsize=256)(self._solve)
        self.pages = lru_cache(maxsize=32)(self._pages)
        self.advice = lru_cache(maxsize=64)(self._advice)

    @abstractmethod
    def problem_of(self, rows: Rows) -> Problem:
        """The board's clues."""

    @abstractmethod
    def planter(self, side: int, wanted: Standard, rng: Random, /) -> Callable[[], Plan]:
        """Makes boards of this side with a planted solution, for the generator to improve."""

    @abstractmethod
    def sketch(self, puzzle: Puzzle, marks: Marks) -> Sequence[Sequence[str]]:
        """The board's cells as text, with these marks."""

    def changed(self, puzzle: Puzzle, marks: Marks, change: str) -> Marks:
        """The marks after a move. Unless a game has its own, `+C4 -B6` marks and unmarks cells."""
        inside, outside = marks
        for word in change.split():
            bit = self.cell_named(puzzle, word[1:]) & self.problem(puzzle).cells
            inside = inside | bit if word[0] == "+" else inside & ~bit
        return Marks(inside, outside & ~inside)

    def move(self, puzzle: Puzzle, draft: str, change: str) -> str:
        if change == self.CLEAR:
            return ""
        return self.draft(puzzle, self.changed(puzzle, self.marks(puzzle, draft), change))

    def move_keeping(self, puzzle: Puzzle, draft: str, change: str, given: str) -> str:
        return self._with_given(puzzle, self.move(puzzle, draft, change), given)

    def read_draft(self, puzzle: Puzzle, draft: str, given: str = "") -> str:
        cells = [self.cell_named(puzzle, word.removeprefix("-")) for word in draft.split()]
        if len(set(cells)) < len(cells) or not all(c & self.problem(puzzle).cells for c in cells):
            raise InputError("draft-unreadable")
        return self._with_given(puzzle, draft, given)

    def _with_given(self, puzzle: Puzzle, draft: str, given: str) -> str:
        """The draft, with each given mark put back where the player has no mark."""
        marks, kept = self.marks(puzzle, draft), self.marks(puzzle, given)
        missing = Marks(kept.inside & ~marks.decided, kept.outside & ~marks.decided)
        return self.draft(puzzle, marks.plus(missing))

    def _problem(self, puzzle: Puzzle) -> Problem:
        return self.problem_of(puzzle.rows)

    def standard_of(self, level: Level, size: Size) -> tuple[int, Standard]:
        """The side of a level's boards, and what they must meet."""
        place = list(Level).index(level)
        return self.sides[size][place], replace(STANDARDS[size][level], taps=self.taps[size][place])

    def generate(self, level: Level, seed: int, size: Size = Size.COMPACT) -> Puzzle:
        level, size = Level(level), Size(size)
        return self._generate(*self.standard_of(level, size), f"{level} {size} {seed}")

    def rung_level(self, rung: int) -> Level | None:
        return [*[None] * len(self.first_rungs), *Level][rung - 1]

    def generate_rung(self, rung: int, seed: int) -> Puzzle:
        if level := self.rung_level(rung):
            return self._generate(*self.standard_of(level, Size.COMPACT), f"{rung} {seed}")
        return self._generate(*self.first_rungs[rung - 1], f"{rung} {seed}")

    def _generate(self, side: int, wanted: Standard, seed: str) -> Puzzle:
        rng = Random(f"{self.id} {seed}")
        plant = self.planter(side, wanted, rng)
        return standard.generate(self.id, plant, self.problem_of, wanted, rng)

    def par(self, level: Level) -> int:
        return self.par_at(level, Size.COMPACT)

    def par_at(self, level: Level, size: Size) -> int:
        return par_seconds(self.id, level, size)

    def solve(self, puzzle: Puzzle) -> LogicSolution:
        return self._solved(puzzle)

    def _solve(self, puzzle: Puzzle) -> LogicSolution:
        problem, search_limit = self.problem(puzzle), SearchLimit()
        found = find_solutions(problem, search_limit)
        cells = tuple(problem.cells_in(found[0])) if found else ()
        if len(found) != 1:
            differing = problem.cells_in(found[0] ^ found[1]) if found else [None]
            return LogicSolution(self.id, cells, len(found), None, differing[0])
        steps = list(deduce(problem, Marks(), 3, search_limit))
        is_deduced = sum(step.result.decided for step in steps) == problem.cells
        grade = max((step.grade for step in steps), default=1) if is_deduced else None
        return LogicSolution(self.id, cells, 1, grade)

    def solved_marks(self, puzzle: Puzzle) -> Marks:
        problem, solution = self.problem(puzzle), self.solve(puzzle)
        inside = problem.set_of(solution.cells)
        return Marks(inside, problem.cells & ~inside) if solution.solutions else Marks()

    def check_playable(self, puzzle: Puzzle) -> None:
        solution = self.solve(puzzle)
        if solution.solutions != 1 or not solution.cells:
            raise InputError(solution.note.code, **solution.note.facts)

    def read_answer(self, puzzle: Puzzle, text: str) -> str:
        return " ".join(map(cell_name, sorted(self.typed_cells(puzzle, text))))

    def typed_cells(self, puzzle: Puzzle, text: str) -> list[Cell]:
        """The cells that an answer names, each one that may be in the solution."""
        try:
            cells = read_cells(text)
        except InputError as error:
            if error.note.code == "answer-unknown-word":
                facts = {**error.note.facts, "example": self.sample_answer}
                raise InputError(error.note.code, **facts) from None
            if error.note.code != "answer-not-a-cell":
                raise
            raise InputError(f"{self.id}-unreadable") from None
        if span := spanned_cells(text):
            raise InputError("answer-range", first=span[0], last=span[1])
        last = (len(puzzle.rows) - 1, len(puzzle.rows[0]) - 1)
        for index, cell in enumerate(cells):
            if cell[0] > last[0] or cell[1] > last[1]:
                raise InputError("logic-off-board", cell=cell_name(cell), last=cell_name(last))
            if cell in cells[:index]:
                raise InputError("logic-cell-twice", cell=cell_name(cell))
        return self.check_cells(puzzle, cells)

    def check_cells(self, puzzle: Puzzle, cells: list[Cell]) -> list[Cell]:
        """The cells of the board, if they could form an answer; else raise `InputError`."""
        problem = self.problem(puzzle)
        for cell in cells:
            if not problem.set_of([cell]) & problem.cells:
                raise InputError(f"{self.id}-bad-cell", cell=cell_name(cell))
        return cells

    def could_mean(self, puzzle: Puzzle, text: str) -> bool:
        try:
            return len(read_cells(text)) >= FEWEST_TYPED_CELLS
        except InputError:
            return False

    def guess(self, puzzle: Puzzle, rng: Random) -> str:
        problem = self.problem(puzzle)
        cells = problem.cells_in(problem.cells)
        count = min(len(cells), max(FEWEST_TYPED_CELLS, len(self.solve(puzzle).cells)))
        return " ".join(map(cell_name, rng.sample(cells, count)))

    def judge_clean(self, puzzle: Puzzle, answer: str) -> Verdict:
        problem, inside = self.problem(puzzle), self.marks(puzzle, answer).inside
        if problem.is_solved_by(inside):
            return Verdict(True, Note(f"{self.id}-right"))
        facts = self.broken_clues(puzzle, Marks(inside, problem.cells & ~inside))
        return Verdict(
            False, Note(f"{self.id}-wrong", {"cells": pages.names(problem, inside), **facts})
        )

    def broken_clues(self, puzzle: Puzzle, marks: Marks) -> dict[str, int | str]:
        """The names and number of the clues that have too many cells, and too few."""
        facts: dict[str, int | str] = {}
        for status in (ClueStatus.OVER, ClueStatus.SHORT):
            broken = [clue for clue in self.named_clues(puzzle) if clue.status(marks) is status]
            names = list(map(pages.clue_name, broken))
            facts[status.value] = ", ".join(
                [*names[:MOST_NAMED_CLUES], *"…" * (len(names) > MOST_NAMED_CLUES)]
            )
            facts[f"{status}_count"] = len(broken)
        return facts

    def named_clues(self, puzzle: Puzzle) -> list[Clue]:
        """The clues that a player sees on the board: those of the first kind."""
        clues = self.problem(puzzle).clues
        return [clue for clue in clues if clue.kind == clues[0].kind]

    def marks(self, puzzle: Puzzle, draft: str) -> Marks:
        """The marks that a draft holds."""
        problem, words = self.problem(puzzle), draft.split()
        inside = problem.set_of(named_cell(word) for word in words if word[0] != "-")
        outside = problem.set_of(named_cell(word[1:]) for word in words if word[0] == "-")
        return Marks(inside & problem.cells, outside & problem.cells & ~inside)

    def draft(self, puzzle: Puzzle, marks: Marks) -> str:
        """The inverse of `marks`."""
        inside, outside = (map(cell_name, self.problem(puzzle).cells_in(cells)) for cells in marks)
        return " ".join([*inside, *(f"-{name}" for name in outside)])

    def cell_named(self, puzzle: Puzzle, name: str) -> int:
        """The one cell that a move names, as a set; empty if the board has no such cell."""
        return self._bits_by_name(len(puzzle.rows), len(puzzle.rows[0])).get(name, 0)

    @staticmethod
    @lru_cache(maxsize=16)
    def _bits_by_name(height: int, width: int) -> dict[str, int]:
        return {cell_name(divmod(index, width)): 1 << index for index in range(height * width)}

    def draft_after_try(self, puzzle: Puzzle, draft: str, answer: str) -> str:
        """A typed answer becomes the marks, unless the player has made some."""
        return draft or answer

    def shows_try(self, puzzle: Puzzle, draft: str, answer: str) -> bool:
        return self.marks(puzzle, draft).inside == self.marks(puzzle, answer).inside

    def drafted_answer(self, puzzle: Puzzle, draft: str) -> str | None:
        problem, inside = self.problem(puzzle), self.marks(puzzle, draft).inside
        return self.draft(puzzle, Marks(inside)) if problem.is_solved_by(inside) else None

    def _pages(self, puzzle: Puzzle) -> tuple[Page, ...]:
        """The pages of Explain; none unless the board has one solution."""
        if self.solve(puzzle).solutions != 1:
            return ()
        log = pages.full_log(self.problem(puzzle), Marks(), self.solved_marks(puzzle).inside)
        return tuple(pages.grouped(list(pages.paginate(log, Marks(), self.routine))))

    def steps(self, puzzle: Puzzle) -> Sequence[Hint]:
        return [
            Hint(self._told(puzzle, page), self.draft(puzzle, page.after))
            for page in self.pages(puzzle)
        ]

    def _told(self, puzzle: Puzzle, page: Page) -> tuple[Note, ...]:
        problem, parts = self.problem(puzzle), page.parts or (page,)
        notes = tuple(note for part in parts for note in pages.sentences(self.id, problem, part))
        has_more = any(part.after != part.before.plus(part.step.result) for part in parts)
        return (*notes, Note(f"{self.id}-follow-up")) if has_more else notes

    def _advice(self, puzzle: Puzzle, draft: str) -> Advice:
        marks, truth = self.marks(puzzle, draft), self.solved_marks(puzzle)
        right = Marks(marks.inside & truth.inside, marks.outside & truth.outside)
        skipped = self.routine + self.free
        # When only obvious steps are left, a hint names one after all.
        for known in (self.with_obvious(puzzle, right), right):
            log = pages.full_log(self.problem(puzzle), known, truth.inside)
            found = pages.paginate(log, known, skipped)
            if page := next((page for page in found if page.step.rule not in skipped), None):
                break
        wrong = Marks(marks.inside & ~right.inside, marks.outside & ~right.outside)
        # A hint makes one step, and leaves what follows from it to the player.
        return Advice(wrong, page and page._replace(after=page.before.plus(page.step.result)))

    def with_obvious(self, puzzle: Puzzle, marks: Marks) -> Marks:
        """Right marks, with those that the controls alone force. No hint is spent on these."""
        return marks

    def first_wrong(self, wrong: Marks) -> int:
        """The one wrong mark that a hint points at."""
        cells = wrong.inside or wrong.outside
        return cells & -cells

    def hint(self, puzzle: Puzzle, number: int, draft: str) -> Hint | None:
        """An odd hint points, and an even one makes the step. They never run out."""
        if self.solve(puzzle).solutions != 1:
            return None
        problem, (wrong, page) = self.problem(puzzle), self.advice(puzzle, draft)
        notes: tuple[Note, ...]
        if number % 2:
            if bit := self.first_wrong(wrong):
                facts: dict[str, int | str] = {
                    "cell": pages.names(problem, bit),
                    "in_count": (bit & wrong.inside).bit_count(),
                }
                note = Note(f"{self.id}-wrong-mark", facts)
                return Hint((note,), draft, cells=tuple(problem.cells_in(bit)))
            if page is None:
                return None
            notes = (pages.pointer(self.id, problem, page),)
            if self.free and page.before.outside & ~self.marks(puzzle, draft).outside:
                notes = (Note(f"{self.id}-free-steps-first"), *notes)
            return Hint(notes, draft, cells=pages.pointed_cells(problem, page))
        marks = self.marks(puzzle, draft)
        marks = Marks(marks.inside & ~wrong.inside, marks.outside & ~wrong.outside)
        notes = ()
        if wrong.decided:
            notes = (Note("logic-cleared", {"cells": pages.names(problem, wrong.decided)}),)
        if page:
            notes, marks = notes + self._told(puzzle, page), marks.plus(page.after)
        given = self.draft(puzzle, page.step.result) if page else ""
        cells = problem.cells_in(wrong.decided | (page.step.result.decided if page else 0))
        cells += [clue.at for clue in (page.step.clues if page else ()) if clue.at]
        return Hint(notes, self.draft(puzzle, marks), given, tuple(cells)) if notes else None

    def has_hint(self, puzzle: Puzzle, number: int) -> bool:
        return self.solve(puzzle).solutions == 1

    def hint_stands(self, puzzle: Puzzle, number: int, hinted_draft: str, draft: str) -> bool:
        """An odd hint stands until it is acted on, and an even one until the next move."""
        if not number % 2:
            return (
                given := self.hint(puzzle, number, hinted_draft)
            ) is not None and given.draft == draft
        marks, (wrong, page) = self.marks(puzzle, draft), self.advice(puzzle, hinted_draft)
        if bit := self.first_wrong(wrong):
            return bool(bit & (wrong.inside & marks.inside | wrong.outside & marks.outside))
        result = page.step.result if page else Marks()
        # Where cells cannot be marked out, a step that only does that ends with the next move.
        todo = result.inside & ~marks.inside | (
            0 if self.routine else result.outside & ~marks.outside
        )
        return bool(todo) or draft == hinted_draft

    def hints(self, puzzle: Puzzle) -> tuple[Note, ...]:
        given = ((number, self.hint(puzzle, number, "")) for number in (1, 2))
        return tuple(hint.notes[-1 if n == 1 else 0] for n, hint in given if hint)

    def marked(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        return self.sketch(puzzle, self.solved_marks(puzzle))

    def as_text(
        self, puzzle: Puzzle, draft: str, tries: Sequence[str] = ()
    ) -> Sequence[Sequence[str]]:
        return self.sketch(puzzle, self.marks(puzzle, draft))

    def workings(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        """Each cell's number is that of the step that decides it."""
        table = [list(row) for row in puzzle.rows]
        for number, page in enumerate(self.pages(puzzle), 1):
            for r, c in self.problem(puzzle).cells_in(page.after.decided & ~page.before.decided):
                table[r][c] = f"({number})"
        return table
