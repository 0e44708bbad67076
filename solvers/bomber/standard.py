"""The quality checks that a generated Bomber board must pass, and the recipes that players try."""

from enum import Enum, auto

from solvers.bomber.rules import (
    STANDING_ROOM,
    answers_near_best,
    blast,
    kill_table,
    reachable,
    solve,
    victims,
)
from solvers.game import Level, Puzzle
from solvers.grid import Cell, Rows, cells_with

RIVALS = 3
RIVAL_MARGIN = 2
LEAST_REACH = 15
MOST_FLOOR = 50
"""The most floor cells, the player's included. Two menus of 25 options can then list them all."""
MOST_FLOOR_FOR_TWO = 25
"""With two bombs one menu must list them all, so that both are chosen in one go."""


class Pairing(Enum):
    """How the best two bombs stand to the best single cell. Each calls for a different search."""

    ON = auto()
    """One bomb is on it, and the other is out of line with it."""
    IN_LINE = auto()
    """Neither bomb is on it, and both are in its row or column."""
    APART = auto()
    """Neither bomb is on it, and they are not both in line with it."""


def flaw(puzzle: Puzzle, level: Level) -> str | None:
    """Why the board falls short of the level, or None."""
    near = answers_near_best(puzzle, RIVAL_MARGIN)
    if len(near) <= RIVALS:
        return "too few rivals"
    most, best = max(near)
    if sum(kills == most for kills, _ in near) > 1:
        return "tied answers"
    rows = puzzle.rows
    floor = list(cells_with(rows, STANDING_ROOM))
    if len(floor) > (MOST_FLOOR_FOR_TWO if level is Level.EXPERT else MOST_FLOOR):
        return "too much floor"
    table = kill_table(rows)
    best_single = max(table[r][c] for r, c in floor)
    allowed = reachable(rows)
    if level in (Level.MEDIUM, Level.HARD):
        widest = max(len(blast(rows, cell)) for cell in allowed)
        if len(blast(rows, best[0])) == widest:
            return "the longest corridors win"
    if level is Level.HARD and best_single <= most:
        return "nothing better is out of reach"
    if level is Level.HARD and len(allowed) < LEAST_REACH:
        return "too little is within reach"
    return None


def decoy_corridors(puzzle: Puzzle) -> int:
    """How many corridors that can be bombed hold more enemies than either of the best cell's."""
    rows = puzzle.rows
    (best,) = solve(puzzle).best[0]
    own = max(map(len, _corridor_enemies(rows, best)))
    usable = {enemies for cell in reachable(rows) for enemies in _corridor_enemies(rows, cell)}
    return sum(len(enemies) > own for enemies in usable)


def _corridor_enemies(rows: Rows, cell: Cell) -> list[frozenset[Cell]]:
    """The enemies in the cell's corridor down, and those in its corridor across."""
    hit = victims(rows, [cell])
    return [frozenset(enemy for enemy in hit if enemy[axis] == cell[axis]) for axis in (1, 0)]


def pairing(puzzle: Puzzle) -> Pairing | None:
    """The best pair's `Pairing`, or None if it is both on and in line with a best single cell.

    Any of several tied cells counts, and walls do not break a line, since a player may try those.
    """
    pair = solve(puzzle).best[0]
    singles = [cell for (cell,) in solve(Puzzle(puzzle.game, puzzle.rows)).best]
    is_on = any(cell in pair for cell in singles)
    if any(all(r == row or c == column for r, c in pair) for row, column in singles):
        return None if is_on else Pairing.IN_LINE
    return Pairing.ON if is_on else Pairing.APART
