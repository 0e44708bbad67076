"""Generates Pathfinder boards: picks the number of best routes, then changes digits to match.

Most random boards have one best route, which would make the count easy to guess.
"""

from dataclasses import dataclass
from random import Random

from solvers.game import Level, Puzzle, first_valid
from solvers.grid import Cell
from solvers.paths.rules import BLOCK, DIGITS, END, NO_ROUTE, START, fill_table
from solvers.paths.standard import flaw, greedy_sum, sums_to_end

SIDES = {Level.EASY: (4,), Level.MEDIUM: (5, 6), Level.HARD: (7,), Level.EXPERT: (8,)}
MOST_ROUTES_BY_SIDE = {3: 2, 4: 4, 5: 6, 6: 8, 7: 9, 8: 10}
BLOCKS_BY_SIDE = {3: 1, 4: 2, 5: 3, 6: 5, 7: 7, 8: 10}
DIAGONAL_SHARE = 0.4
"""The share of boards on which a best route is made to use the gap, where there is room."""
GAP_SHARE = 0.8
"""The share of boards given a gap: two X that touch at a corner, with a diagonal move between.

It exceeds `DIAGONAL_SHARE`, so a gap does not reveal that a best route uses it.
"""
GREEDY_TRAP_SHARE = 0.62
"""The share of 4×4 boards on which the greedy walk is made to miss. The rest are left to chance.

On larger boards it always misses, and smaller ones have no room for a trap.
"""
CHANGES = 70


@dataclass(frozen=True)
class _Goal:
    """What the board must have. It is chosen once and kept for every draft."""

    side: int
    routes: int
    has_gap: bool
    uses_gap: bool
    traps_greedy: bool


@dataclass(frozen=True)
class _Evaluation:
    """How close a draft is to its goal. A `shortfall` of 0 meets it."""

    shortfall: int
    routes: int
    slack: dict[Cell, int]
    """How far the best route through each digit is behind the best of all."""


def level_of(side: int) -> Level:
    """The level whose boards have this side. Smaller boards count as easy."""
    return next((level for level, sides in SIDES.items() if side in sides), Level.EASY)


def generate(side: int, rng: Random, routes: int = 0) -> Puzzle:
    """A board of this side. Unless given, its number of best routes is drawn evenly."""
    level = level_of(side)
    chance = rng.random() if side >= 4 else 1.0
    routes = routes or rng.randint(1, MOST_ROUTES_BY_SIDE[side])
    # On a small board, routes through a gap have too few cells left to branch much.
    uses_gap = chance < DIAGONAL_SHARE and (side > 5 or routes < side)
    traps_greedy = level is not Level.EASY or (side == 4 and rng.random() < GREEDY_TRAP_SHARE)
    goal = _Goal(side, routes, chance < GAP_SHARE, uses_gap, traps_greedy)
    return first_valid(lambda: _draft(goal, rng), lambda puzzle: flaw(puzzle, level))


def _draft(goal: _Goal, rng: Random) -> Puzzle | None:
    """A board that meets the goal, found by hill climbing, or None if this attempt failed."""
    board, gap = _random_board(goal, rng)
    evaluation = _evaluate(board, goal, gap)
    for _ in range(CHANGES):
        if evaluation is None:
            return None
        if not evaluation.shortfall:
            return Puzzle("paths", tuple(map("".join, board)))
        (r, c), digit = _propose(board, evaluation, goal, rng)
        board[r][c], before = digit, board[r][c]
        changed = _evaluate(board, goal, gap)
        if changed is not None and changed.shortfall <= evaluation.shortfall:
            evaluation = changed
        else:
            board[r][c] = before
    return None


def _random_board(goal: _Goal, rng: Random) -> tuple[list[list[str]], Cell]:
    """Random digits and obstacles, and the cell that the diagonal through the gap lands on."""
    side = goal.side
    board = [rng.choices(DIGITS, k=side) for _ in range(side)]
    r, c = rng.randrange(side - 1), rng.randrange(side - 1)
    while goal.has_gap and (r, c) in ((0, 0), (side - 2, side - 2)):
        r, c = rng.randrange(side - 1), rng.randrange(side - 1)
    blocks = [(r + 1, c), (r, c + 1)] if goal.has_gap else []
    taken = {(0, 0), (side - 1, side - 1), *blocks}
    if goal.has_gap:
        taken |= {(r, c), (r + 1, c + 1)}
    free = [(a, b) for a in range(side) for b in range(side) if (a, b) not in taken]
    for a, b in blocks + rng.sample(free, BLOCKS_BY_SIDE[side] - len(blocks)):
        board[a][b] = BLOCK
    board[0][0], board[-1][-1] = END, START
    return board, (r, c)


def _evaluate(board: list[list[str]], goal: _Goal, gap: Cell) -> _Evaluation | None:
    """Compare the board with the goal. None if changing digits cannot make it meet the goal."""
    table, to_end = fill_table(board), sums_to_end(board)
    sums, best, routes = table.sums, table.sums[0][0], table.counts[0][0]
    if not routes:
        return None
    shortfall = abs(routes - goal.routes)
    if goal.uses_gap:
        before, after = sums[gap[0] + 1][gap[1] + 1], to_end[gap[0]][gap[1]]
        if NO_ROUTE in (before, after):
            return None
        shortfall += 2 * (best - before - after)
    if goal.traps_greedy and greedy_sum(board, to_end) == best:
        shortfall += 2
    slack = {
        (r, c): best - (sums[r][c] + to_end[r][c] - int(symbol))
        for r, row in enumerate(board)
        for c, symbol in enumerate(row)
        if symbol in DIGITS and NO_ROUTE not in (sums[r][c], to_end[r][c])
    }
    return _Evaluation(shortfall, routes, slack) if slack else None


def _propose(
    board: list[list[str]], evaluation: _Evaluation, goal: _Goal, rng: Random
) -> tuple[Cell, str]:
    """A cell and a new digit to try in it.

    Raising a digit by its slack adds a tied route. Lowering one on a best route brings the other
    routes closer.
    """
    slack = evaluation.slack
    ties = [(r, c) for (r, c), gap in slack.items() if 0 < gap <= 9 - int(board[r][c])]
    leading = [(r, c) for (r, c), gap in slack.items() if not gap and board[r][c] != "1"]
    chance = rng.random()
    if ties and evaluation.routes < goal.routes and chance < 0.5:
        r, c = rng.choice(ties)
        return (r, c), str(int(board[r][c]) + slack[r, c])
    if leading and chance < 0.75:
        r, c = rng.choice(leading)
        return (r, c), str(max(1, int(board[r][c]) - rng.randint(1, 3)))
    return rng.choice(list(slack)), rng.choice(DIGITS)
