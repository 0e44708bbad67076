"""Levels and points."""

from datetime import date
from fractions import Fraction
from functools import cache

from solvers import Level

TRIES = 3
HINTS = 2
POINTS = {Level.EASY: 100, Level.MEDIUM: 150, Level.HARD: 200, Level.EXPERT: 300}
_SHARE_BY_TRY = (Fraction(1), Fraction(6, 10), Fraction(3, 10))
_SHARE_PER_HINT = Fraction(3, 4)


def ramp_level(day: date) -> Level:
    """The weekday's level: two days of each from Monday, and expert on Sunday."""
    return list(Level)[day.weekday() // 2]


def quick_bonus(level: Level, par: int, seconds: float) -> int:
    """Half the level's points at once, a quarter at par, and less the longer it takes."""
    return int(Fraction(POINTS[level], 2) * par / (par + Fraction(seconds)) + Fraction(1, 2))


@cache
def points(level: Level, try_number: int = 1, hints: int = 0) -> int:
    exact = POINTS[level] * _SHARE_BY_TRY[try_number - 1] * _SHARE_PER_HINT**hints
    return int(exact + Fraction(1, 2))
