"""The logic games by brute force, from their rules alone. It shares no code with `solvers`.

A cell is (row, column), and an answer is a frozenset of cells.
"""

from functools import cache
from itertools import permutations
from statistics import median

RANKS = "123456789TJQK"


def name(cell):
    return f"{'ABCDEFGHIJKLMNO'[cell[1]]}{cell[0] + 1}"


def names(cells):
    return [name(cell) for cell in sorted(cells)]


def where(rows, symbols):
    return [(r, c) for r, row in enumerate(rows) for c, s in enumerate(row) if s in symbols]


def in_line(rows, a, b):
    """Whether two cells share a row or a column, with no wall between them."""
    (top, bottom), (left, right) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    between = "".join(row[left : right + 1] for row in rows[top : bottom + 1])
    return (top == bottom or left == right) and "#" not in between


def fog_clues(rows):
    fog = where(rows, "?")
    return [
        (frozenset(cell for cell in fog if in_line(rows, cell, (r, c))), int(rows[r][c]))
        for r, c in where(rows, "0123456789")
    ]


def sweep_clues(rows):
    floor, enemies = where(rows, "."), where(rows, "G")
    lines = [frozenset(cell for cell in floor if in_line(rows, cell, at)) for at in enemies]
    return [(line, 1) for line in lines] + [(frozenset(floor).difference(*lines), 0)]


def house_clues(rows):
    count, cells = 2 * len(rows) - 3, where(rows, RANKS)
    digits = [frozenset(where(rows, RANKS[n])) for n in range(count)]
    layers = [frozenset(cell for cell in cells if sum(cell) == n + 1) for n in range(count)]
    return [(group, 1) for group in digits + layers]


@cache
def routes(rows):
    """Every way from S to E by moves left and up, as the cells between them."""

    def walk(r, c):
        if r < 0 or c < 0 or rows[r][c] == "X":
            return []
        if (r, c) == (0, 0):
            return [[]]
        return [[(r, c), *rest] for rest in walk(r - 1, c) + walk(r, c - 1)]

    return [frozenset(route[1:]) for route in walk(len(rows) - 1, len(rows) - 1)]


CLUES = {"fog": fog_clues, "sweep": sweep_clues, "house": house_clues}
CANDIDATES = {"fog": "?", "sweep": ".", "house": RANKS}


def fitting(cells, clues):
    """Every choice among the cells that meets the clues, dropping a choice once it cannot."""
    choices, undecided = [frozenset()], set(cells)
    for cell in [None, *cells]:
        if cell:
            undecided.remove(cell)
            choices += [choice | {cell} for choice in choices]
        for group, total in clues:
            if cell is None or cell in group:
                room = len(group & undecided)
                choices = [c for c in choices if total - room <= len(c & group) <= total]
    return choices


def solutions(game, rows):
    if game == "house":
        wanted = sorted(RANKS[: 2 * len(rows) - 3])
        return [way for way in routes(rows) if sorted(rows[r][c] for r, c in way) == wanted]
    return fitting(where(rows, CANDIDATES[game]), CLUES[game](rows))


class Reasoner:
    """The three grades of step, as the rules word them. `known` maps cells to True if in."""

    def __init__(self, cells, clues, ways=None):
        self.cells, self.clues, self.ways = frozenset(cells), clues, ways

    @classmethod
    def of(cls, game, rows):
        ways = routes(rows) if game == "house" else None
        return cls(where(rows, CANDIDATES[game]), CLUES[game](rows), ways)

    def remaining(self, known):
        return [
            (group.difference(known), total - sum(known.get(cell, 0) for cell in group))
            for group, total in self.clues
        ]

    def open_ways(self, known):
        inside = {cell for cell in known if known[cell]}
        return [way for way in self.ways if way.intersection(known) == inside]

    def same_symbol(self, cell):
        return next(group for group, _ in self.clues[: len(self.clues) // 2] if cell in group)

    def grade_1(self, known):
        found = {}
        for left, need in self.remaining(known):
            if need in (0, len(left)):
                found |= dict.fromkeys(left, need > 0)
        if self.ways is not None:
            found |= dict.fromkeys(self.cells.difference(known, *self.open_ways(known)), False)
        return found

    def grade_2(self, known):
        found = {}
        if self.ways is not None:
            ways = self.open_ways(known)
            for left, _ in self.remaining(known):
                if len(left) == 2:
                    shared = [
                        way - (self.same_symbol(cell) - {cell})
                        for cell in left
                        for way in ways
                        if cell in way
                    ]
                    dead = self.cells.difference(known, *shared)
                    found |= dict.fromkeys(dead, False)
            return found
        for (a, need_a), (b, need_b) in permutations(self.remaining(known), 2):
            if a & b and need_a - need_b == len(a - b):
                found |= dict.fromkeys(a - b, True) | dict.fromkeys(b - a, False)
        return found

    def breaks(self, known):
        while all(0 <= need <= len(left) for left, need in self.remaining(known)):
            if not (found := self.grade_1(known)):
                return self.ways is not None and not self.open_ways(known)
            known = known | found
        return True

    def grade_3(self, known):
        for cell in sorted(self.cells.difference(known)):
            for value in (True, False):
                if self.breaks(known | {cell: value}):
                    return {cell: not value}
        return {}

    def easiest(self, known):
        """The lowest grade that is open and what it finds, or None and nothing."""
        for grade, find in enumerate((self.grade_1, self.grade_2, self.grade_3), 1):
            if found := find(known):
                return grade, found
        return None, {}

    def grade(self):
        """The grade that a board with one solution needs; None if deduction cannot finish it."""
        known, highest = {}, 1
        while len(known) < len(self.cells):
            grade, found = self.easiest(known)
            if grade is None:
                return None
            known, highest = known | found, max(highest, grade)
        return highest


def _taps_to_meet(clues, most, rng):
    marked, counts = set(), [0] * len(clues)
    for taps in range(most):
        if not (unmet := [n for n, (_, total) in enumerate(clues) if counts[n] != total]):
            return taps
        group, total = clues[number := rng.choice(unmet)]
        is_over = counts[number] > total
        cell = rng.choice(sorted(group & marked if is_over else group - marked))
        marked ^= {cell}
        for number, (group, _) in enumerate(clues):
            counts[number] += (cell in group) * (-1 if is_over else 1)
    return most


def _taps_to_walk(rows, rng):
    taps = 0

    def walk(r, c, held):
        nonlocal taps
        for a, b in rng.sample([(r - 1, c), (r, c - 1)], 2):
            if min(a, b) >= 0 and rows[a][b] in RANKS and rows[a][b] not in held:
                taps += 1
                if a + b == 1 or walk(a, b, held + rows[a][b]):
                    return True
                taps += 1
        return False

    assert walk(len(rows) - 1, len(rows) - 1, "")
    return taps


def tapper(game, rows, rng, most=5000):
    """The median taps of nine runs by a player who never thinks. A run stops at `most`."""
    if game == "house":
        return median(_taps_to_walk(rows, rng) for _ in range(9))
    return median(_taps_to_meet(CLUES[game](rows), most, rng) for _ in range(9))


FEWEST_TAPS = {
    ("fog", "compact"): (0, 100, 150, 200),
    ("fog", "full"): (0, 300, 550, 900),
    ("sweep", "compact"): (0, 100, 150, 200),
    ("sweep", "full"): (0, 300, 550, 900),
    ("house", "compact"): (0, 80, 80, 80),
    ("house", "full"): (0, 200, 300, 400),
}
"""What the tapper must need on the median board of each level."""
