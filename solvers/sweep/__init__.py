"""Clean Sweep: place bombs so that every enemy is hit exactly once."""

from collections.abc import Sequence

from solvers.bomber.rules import ENEMY, FLOOR, WALL
from solvers.game import MAX_SIDE, Puzzle, Reading, Size
from solvers.logic import pages
from solvers.logic.clues import Marks
from solvers.logic.engine import Rule
from solvers.logic.game import LogicGame
from solvers.logic.standard import EASY, TINY
from solvers.reading.boards import find_grid
from solvers.sweep import clues, generator

LARGEST_SIDE = 15

_SYMBOLS = {s: s for s in (WALL, ENEMY, FLOOR)} | {"W": WALL, "E": ENEMY, "0": FLOOR}


class CleanSweep(LogicGame):
    """Bomber's map and blast, with as many bombs as it takes."""

    id = "sweep"
    example = Puzzle(id, ("######", "#.G###", "#.G.##", "#..#G#", "#G...#", "######"))
    sides = {Size.COMPACT: (9, 9, 9, 9), Size.FULL: (9, 10, 11, 12)}  # noqa: RUF012
    first_rungs = ((6, TINY), (7, TINY), (8, EASY))
    routine = (Rule.MET,)
    problem_of = staticmethod(clues.problem_of)
    planter = staticmethod(generator.planter)

    def read_pasted(self, text: str, variant: str = "", max_side: int = MAX_SIDE) -> Reading:
        grid = find_grid(text, _SYMBOLS, min(max_side, LARGEST_SIDE))
        return Reading(Puzzle(self.id, grid.rows), grid.skipped)

    def broken_clues(self, puzzle: Puzzle, marks: Marks) -> dict[str, int | str]:
        """Also the bombs that hit nobody."""
        problem = self.problem(puzzle)
        idle = sum(clue.cells for clue in problem.clues if clue.at is None) & marks.inside
        facts = super().broken_clues(puzzle, marks)
        return {**facts, "idle": pages.names(problem, idle), "idle_count": idle.bit_count()}

    def sketch(self, puzzle: Puzzle, marks: Marks) -> Sequence[Sequence[str]]:
        table, problem = [list(row) for row in puzzle.rows], self.problem(puzzle)
        for cells, symbol in zip(marks, "*-", strict=True):
            for r, c in problem.cells_in(cells):
                table[r][c] = symbol
        for clue in problem.clues:
            if clue.at and (hits := (clue.cells & marks.inside).bit_count()):
                table[clue.at[0]][clue.at[1]] = "x" if hits == 1 else "!"
        return table

    def marked(self, puzzle: Puzzle) -> Sequence[Sequence[str]]:
        return self.sketch(puzzle, Marks(self.solved_marks(puzzle).inside))
