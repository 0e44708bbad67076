"""Blasts, walking, and the best place for the bombs."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, islice

from solvers.bomber.pairs import PackedPairs
from solvers.game import Puzzle, cached_if_small
from solvers.grid import Cell, Rows, cell_name, cells_with
from solvers.notes import Note

WALL, ENEMY, FLOOR, PLAYER = "#", "G", ".", "P"
STANDING_ROOM = FLOOR + PLAYER
TWO_BOMBS = "two-bombs"
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
MOST_UNPACKED_PAIRS = 1000

_CORRIDOR = re.compile(f"[^{WALL}]+")


@dataclass(frozen=True)
class BomberSolution:
    """The most kills possible, and every placement of the bombs that achieves it."""

    kills: int
    best: Sequence[tuple[Cell, ...]]
    """A tuple, or `PackedPairs` past `MOST_UNPACKED_PAIRS` pairs."""

    @property
    def answer(self) -> str | None:
        return " ".join(map(cell_name, self.best[0])) if self.best else None

    @property
    def note(self) -> Note:
        if not self.best:
            return Note("bomber-no-floor")
        facts = {"kills": self.kills, "others": len(self.best) - 1}
        return Note("bomber-solution", {"cells": joined(self.best[0]), **facts})

    def as_json(self) -> dict[str, object]:
        return {"kills": self.kills, "best": [list(map(cell_name, cells)) for cells in self.best]}

    def json_pieces(self) -> Iterator[str]:
        """The text of `json.dumps(self.as_json())`, in pieces, since the whole may be huge."""
        yield f'{{"kills": {self.kills}, "best": ['
        name, answers, comma = cache(cell_name), iter(self.best), ""
        while batch := [list(map(name, cells)) for cells in islice(answers, 1000)]:
            yield comma + json.dumps(batch)[1:-1]
            comma = ", "
        yield "]}"


def joined(cells: Iterable[Cell]) -> str:
    """The cells' names for display, such as `D2 + F7`."""
    return " + ".join(map(cell_name, cells))


def bomb_count(puzzle: Puzzle) -> int:
    return 2 if puzzle.variant == TWO_BOMBS else 1


def has_player(rows: Rows) -> bool:
    return any(PLAYER in row for row in rows)


def ray(rows: Rows, cell: Cell, direction: Cell) -> list[Cell]:
    """The cells that a blast crosses in one direction, the nearest first."""
    (r, c), (dr, dc) = cell, direction
    cells = []
    while 0 <= r + dr < len(rows) and 0 <= c + dc < len(rows[0]) and rows[r + dr][c + dc] != WALL:
        r, c = r + dr, c + dc
        cells.append((r, c))
    return cells


def blast(rows: Rows, cell: Cell) -> list[Cell]:
    """The cells that a bomb covers, its own included."""
    return [cell, *(hit for direction in DIRECTIONS for hit in ray(rows, cell, direction))]


def victims(rows: Rows, bombs: Iterable[Cell]) -> set[Cell]:
    """The enemies that any of the bombs hits."""
    return {(r, c) for bomb in bombs for r, c in blast(rows, bomb) if rows[r][c] == ENEMY}


def kill_table(rows: Rows) -> list[list[int]]:
    """What one bomb takes out from each floor cell. Each corridor is counted once."""
    across = map(_corridor_counts, rows)
    columns = map("".join, zip(*rows, strict=True))
    down = zip(*map(_corridor_counts, columns), strict=True)
    return [list(map(int.__add__, a, d)) for a, d in zip(across, down, strict=True)]


def _corridor_counts(line: str) -> list[int]:
    """For each cell of a row or column, the enemies in its stretch between walls."""
    counts = [0] * len(line)
    for corridor in _CORRIDOR.finditer(line):
        start, end = corridor.span()
        counts[start:end] = [corridor[0].count(ENEMY)] * (end - start)
    return counts


def within_reach(rows: Rows) -> Rows:
    """The board with the floor that may take a bomb as FLOOR, and all else as WALL."""
    if not has_player(rows):
        return tuple(row.replace(ENEMY, WALL) for row in rows)
    # A border of walls lets the flood fill skip bounds checks.
    stride = len(rows[0]) + 1
    flat = WALL * stride + WALL.join(rows) + WALL * (stride + 1)
    reached = [WALL] * len(flat)
    frontier = [flat.index(PLAYER)]
    reached[frontier[0]] = FLOOR
    while frontier:
        here = frontier.pop()
        for there in (here - 1, here + 1, here - stride, here + stride):
            if flat[there] == FLOOR != reached[there]:
                reached[there] = FLOOR
                frontier.append(there)
    starts = range(stride, stride * (len(rows) + 1), stride)
    return tuple("".join(reached[start : start + stride - 1]) for start in starts)


def reachable(rows: Rows) -> list[Cell]:
    """The cells where a bomb may be placed, in reading order."""
    return list(cells_with(within_reach(rows), FLOOR))


def answers_near_best(puzzle: Puzzle, margin: int) -> list[tuple[int, tuple[Cell, ...]]]:
    """Every answer within `margin` kills of the best, with its kills, in reading order."""
    rows = puzzle.rows
    if bomb_count(puzzle) == 2:
        return list(_pairs_near_best(rows, margin))
    table = [
        [kills if symbol == FLOOR else -1 for kills, symbol in zip(counts, row, strict=True)]
        for counts, row in zip(kill_table(rows), within_reach(rows), strict=True)
    ]
    least = max(0, max(map(max, table)) - margin)
    return [
        (kills, ((r, c),))
        for r, row in enumerate(table)
        for c, kills in enumerate(row)
        if kills >= least
    ]


def _pairs_near_best(rows: Rows, margin: int) -> Iterator[tuple[int, tuple[Cell, ...]]]:
    """`answers_near_best` for two bombs, one at a time, since there may be over a million."""
    width = len(rows[0])
    hits = {
        cell: sum(1 << (r * width + c) for r, c in victims(rows, [cell]))
        for cell in reachable(rows)
    }
    least = _most_kills_of_two(hits.values()) - margin
    singles = [(mask.bit_count(), mask, cell) for cell, mask in hits.items()]
    strongest = max((kills for kills, _, _ in singles), default=0)
    singles = [single for single in singles if single[0] + strongest >= least]
    for index, (kills_a, mask_a, a) in enumerate(singles):
        for kills_b, mask_b, b in singles[index + 1 :]:
            if kills_a + kills_b >= least and (kills := (mask_a | mask_b).bit_count()) >= least:
                yield kills, (a, b)


def _most_kills_of_two(hits: Iterable[int]) -> int:
    """The most enemies in two of these sets. Trying the largest first lets it stop early."""
    strongest_first = sorted(((mask.bit_count(), mask) for mask in hits), reverse=True)
    most = 0
    for index, (kills_a, mask_a) in enumerate(strongest_first):
        for kills_b, mask_b in strongest_first[index + 1 :]:
            if kills_a + kills_b <= most:
                break
            most = max(most, (mask_a | mask_b).bit_count())
    return most


@cached_if_small
def solve(puzzle: Puzzle) -> BomberSolution:
    if bomb_count(puzzle) == 2:
        return _solve_for_two(puzzle.rows)
    best = answers_near_best(puzzle, 0)
    return BomberSolution(best[0][0] if best else 0, tuple(cells for _, cells in best))


def _solve_for_two(rows: Rows) -> BomberSolution:
    pairs = (cells for _, cells in _pairs_near_best(rows, 0))
    first = tuple(islice(pairs, MOST_UNPACKED_PAIRS + 1))
    kills = len(victims(rows, first[0])) if first else 0
    if len(first) <= MOST_UNPACKED_PAIRS:
        return BomberSolution(kills, first)
    return BomberSolution(kills, PackedPairs(reachable(rows), chain(first, pairs)))
