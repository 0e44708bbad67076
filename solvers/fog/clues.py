"""Fog's symbols and clues: each digit counts the enemies that a bomb there would take out."""

from solvers.bomber.rules import blast
from solvers.grid import Rows, cells_with
from solvers.logic.clues import Clue, Problem

WALL, FOG, DIGITS = "#", "?", "0123456789"


def problem_of(rows: Rows) -> Problem:
    width = len(rows[0])
    fog = sum(1 << (r * width + c) for r, c in cells_with(rows, FOG))
    clues = []
    for r, c in cells_with(rows, DIGITS):
        seen = sum([1 << (a * width + b) for a, b in blast(rows, (r, c))])
        clues.append(Clue(seen & fog, int(rows[r][c]), "digit", int(rows[r][c]), (r, c)))
    return Problem(width, fog, tuple(clues))
