"""Right and wrong answers to a board of any game."""

from itertools import islice
from random import Random

from bot.demo.crowd import wrong_answers
from solvers import GAMES


def right(puzzle):
    return GAMES[puzzle.game].solve(puzzle).answer


def wrong(puzzle, number=0):
    """Well-formed wrong answers, a different one for each number."""
    return next(islice(wrong_answers(puzzle, Random(0)), number, None))
