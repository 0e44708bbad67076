"""Clean Sweep's clues: each enemy is hit by exactly one bomb, and no bomb hits nobody."""

from solvers.bomber.rules import ENEMY, FLOOR, blast
from solvers.grid import Rows, cells_with
from solvers.logic.clues import Clue, Problem

MOST_FLOOR = 25
"""The most floor cells that a compact board has."""


def problem_of(rows: Rows) -> Problem:
    width = len(rows[0])
    idle = floor = sum(1 << (r * width + c) for r, c in cells_with(rows, FLOOR))
    clues = []
    for enemy in cells_with(rows, ENEMY):
        in_line = sum([1 << (r * width + c) for r, c in blast(rows, enemy)]) & floor
        clues.append(Clue(in_line, 1, "enemy", at=enemy))
        idle &= ~in_line
    return Problem(width, floor, (*clues, Clue(idle, 0, "idle")) if idle else tuple(clues))
