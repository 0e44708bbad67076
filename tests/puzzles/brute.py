"""The rules again, written the slow and obvious way, and the shortcuts that players try."""

from itertools import combinations
from statistics import mean

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
RECIPE_LIMITS = {
    ("bomber", "medium"): 0.4,
    ("bomber", "hard"): 0.4,
    ("bomber", "expert"): 0.55,
    ("paths", "easy"): 0.5,
}
"""The most that any recipe may win, by game and level."""
RECIPE_FLOOR = 0.1
"""The least that a recipe may win. If it never won, doing the opposite would be a recipe."""


def at(rows, r, c):
    return rows[r][c] if 0 <= r < len(rows) and 0 <= c < len(rows[0]) else "#"


def floor(rows):
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in ".P"]


def covered(rows, cell):
    cells = {cell}
    for dr, dc in STEPS:
        r, c = cell
        while at(rows, r + dr, c + dc) != "#":
            r, c = r + dr, c + dc
            cells.add((r, c))
    return cells


def kills(rows, *bombs):
    return sum(rows[r][c] == "G" for r, c in set().union(*(covered(rows, bomb) for bomb in bombs)))


def allowed(rows):
    reached = {(r, c) for r, c in floor(rows) if rows[r][c] == "P"}
    if not reached:
        return floor(rows)
    while (
        more := {
            (r + dr, c + dc)
            for r, c in reached
            for dr, dc in STEPS
            if at(rows, r + dr, c + dc) == "."
        }
        - reached
    ):
        reached |= more
    return sorted(reached)


def bomber_answers(puzzle):
    """Every legal answer, with its kills."""
    bombs = 2 if puzzle.variant else 1
    return {
        cells: kills(puzzle.rows, *cells) for cells in combinations(allowed(puzzle.rows), bombs)
    }


def best_answers(puzzle):
    answers = bomber_answers(puzzle)
    most = max(answers.values())
    return [cells for cells, count in answers.items() if count == most]


def corridor_places(puzzle):
    """The places, from 1, that a best cell's corridor can take when the fullest are listed first.

    Only corridors that can be bombed are listed, and tied ones may come in any order.
    """
    rows, best = puzzle.rows, {cell for (cell,) in best_answers(puzzle)}
    corridors = {
        frozenset(other for other in covered(rows, cell) if other[axis] == cell[axis])
        for cell in allowed(rows)
        for axis in (0, 1)
    }
    counts = {cells: sum(rows[r][c] == "G" for r, c in cells) for cells in corridors}
    own = {count for cells, count in counts.items() if cells & best}
    ranked = sorted(counts.values(), reverse=True)
    return [place for place, count in enumerate(ranked, 1) if count in own]


def pair_recipes(puzzle):
    """Whether each recipe for two bombs wins, with every tie broken the player's way."""
    rows, best = puzzle.rows, best_answers(puzzle)
    singles = {cell: kills(rows, cell) for cell in allowed(rows)}
    *_, second, most = sorted(singles.values())
    tops = [cell for cell, count in singles.items() if count == most]
    return {
        "in line with the best single cell": any(
            all(r == row or c == column for r, c in pair) for pair in best for row, column in tops
        ),
        # The best cell to add to a bomb of the best pair is the other bomb, so this is also the
        # recipe of taking the best single cell and then the best of what remains.
        "on the best single cell": any(top in pair for pair in best for top in tops),
        "the two best single cells": any(
            sorted(map(singles.get, pair)) == [second, most] for pair in best
        ),
    }


def routes(rows, moves=((0, 1), (1, 0), (1, 1)), start=None):
    r, c = start or (len(rows) - 1, len(rows) - 1)
    if r < 0 or c < 0 or rows[r][c] == "X":
        return
    if (r, c) == (0, 0):
        yield ((0, 0),)
        return
    for dr, dc in moves:
        for rest in routes(rows, moves, (r - dr, c - dc)):
            yield ((r, c), *rest)


def total(rows, route):
    return sum(int(rows[r][c]) for r, c in route if rows[r][c].isdigit())


def best_routes(rows, **options):
    found = [(total(rows, route), route) for route in routes(rows, **options)]
    best = max((score for score, _ in found), default=0)
    return best, [route for score, route in found if score == best]


def greedy_sums(rows, cell=None, *, diagonals=False):
    """What the greedy walk scores, for each way to break its ties.

    It moves diagonally only when it must, unless `diagonals` lets it weigh that move too.
    """
    r, c = cell or (len(rows) - 1, len(rows) - 1)
    if (r, c) == (0, 0):
        return {0}
    steps = [(r, c - 1), (r - 1, c)] + [(r - 1, c - 1)] * diagonals
    options = [to for to in steps if next(routes(rows, start=to), None)]
    options = options or [(r - 1, c - 1)]
    most = max(total(rows, [to]) for to in options)
    return {
        most + rest
        for to in options
        if total(rows, [to]) == most
        for rest in greedy_sums(rows, to, diagonals=diagonals)
    }


def recipes(puzzle):
    """Whether each recipe that is held to a rate wins on this board."""
    if puzzle.game == "paths":
        sums = greedy_sums(puzzle.rows) | greedy_sums(puzzle.rows, diagonals=True)
        return {"either greedy walk": best_routes(puzzle.rows)[0] in sums}
    if puzzle.variant:
        return pair_recipes(puzzle)
    return {"the fullest corridor": 1 in corridor_places(puzzle)}


def recipe_rates(boards):
    """The share of the boards on which each recipe wins."""
    results = [recipes(puzzle) for puzzle in boards]
    return {name: mean(result[name] for result in results) for name in results[0]}
