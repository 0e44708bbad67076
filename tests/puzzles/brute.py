"""The rules again, written the slow and obvious way, and the shortcuts that players try."""

from itertools import combinations

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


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


def greedy_sums(rows, cell=None):
    """What the greedy walk scores, for each way to break its ties."""
    r, c = cell or (len(rows) - 1, len(rows) - 1)
    if (r, c) == (0, 0):
        return {0}
    options = [to for to in ((r, c - 1), (r - 1, c)) if next(routes(rows, start=to), None)]
    options = options or [(r - 1, c - 1)]
    most = max(total(rows, [to]) for to in options)
    return {
        most + rest for to in options if total(rows, [to]) == most for rest in greedy_sums(rows, to)
    }
