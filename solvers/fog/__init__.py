"""Fog: which cells hide enemies?"""

from collections.abc import Sequence

from solvers.fog import clues, generator
from solvers.fog.clues import DIGITS, FOG, WALL
from solvers.game import MAX_SIDE, Puzzle, Reading, Size
from solvers.grid import cell_name
from solvers.logic.clues import ClueStatus, Marks
from solvers.logic.engine import Rule
from solvers.logic.game import LogicGame
from solvers.logic.standard import EASY, TINY
from solvers.notes import InputError
from solvers.reading.boards import find_grid

LARGEST_SIDE = 12

_SYMBOLS = {symbol: symbol for symbol in WALL + FOG + DIGITS}


class Fog(LogicGame):
    """Each digit says how many enemies a bomb there would take out. A move names a tapped cell."""

    id = "fog"
    example = Puzzle(id, ("2#1", "???", "?1?"))
    sides = {Size.COMPACT: (5, 5, 5, 5), Size.FULL: (5, 6, 7, 8)}  # noqa: RUF012
    first_rungs = ((3, TINY), (4, TINY), (4, EASY))
    free = (Rule.MET,)
    problem_of = staticmethod(clues.problem_of)
    planter = staticmethod(generator.planter)

    def read_pasted(self, text: str, variant: str = "", max_side: int = MAX_SIDE) -> Reading:
        grid = find_grid(text, _SYMBOLS, min(max_side, LARGEST_SIDE))
        return Reading(Puzzle(self.id, grid.rows), grid.skipped)

    def changed(self, puzzle: Puzzle, marks: Marks, change: str) -> Marks:
        """Fog goes to enemy, to floor, and back. A digit that is met clears the rest of its fog."""
        problem = self.problem(puzzle)
        if bit := self.cell_named(puzzle, change) & problem.cells:
            inside = marks.inside & ~bit | bit & ~marks.decided
            return Marks(inside, marks.outside & ~bit | bit & marks.inside)
        for clue in problem.clues:
            if clue.at and cell_name(clue.at) == change:
                if clue.status(marks) is not ClueStatus.MET:
                    found = (clue.cells & marks.inside).bit_count()
                    raise InputError("fog-not-met", at=change, value=clue.value, found=found)
                marks = marks.plus(Marks(0, clue.cells & ~marks.inside))
        return marks

    def sketch(self, puzzle: Puzzle, marks: Marks) -> Sequence[Sequence[str]]:
        table = [list(row) for row in puzzle.rows]
        for cells, symbol in zip(marks, "G.", strict=True):
            for r, c in self.problem(puzzle).cells_in(cells):
                table[r][c] = symbol
        return table
