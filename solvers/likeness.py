"""Detects a board that is a rotated, mirrored, padded or lightly edited copy of another."""

from collections import Counter
from collections.abc import Iterator
from math import comb

from solvers.grid import Rows

CLOSE_COPY = 0.93
"""The share of cells that must match once a row or a column has been taken out of a copy."""
CLOSE_SLIDE = 2
"""How many rows or columns a close copy may have more, or fewer."""
_NEGLIGIBLE_CHANCE = 1e-8
_STRIDE = 40
"""Cells in a packed row: wider than two boards side by side, so that shifted rows never wrap."""


class Likeness:
    """Compares one board, of up to 19 cells a side, with many others."""

    def __init__(self, rows: Rows) -> None:
        self._symbols = {symbol: i for i, symbol in enumerate(sorted(set("".join(rows))))}
        self._orientations = [
            (self._packed(oriented), len(oriented), len(oriented[0]))
            for oriented in _orientations(_without_border(rows))
        ]

    def _packed(self, rows: Rows) -> int:
        """The board as an integer with a bit per cell and symbol, so `&` finds matching cells."""
        depth = len(self._symbols)
        return sum(
            1 << ((r * _STRIDE + c) * depth + self._symbols[symbol])
            for r, row in enumerate(rows)
            for c, symbol in enumerate(row)
            if symbol in self._symbols
        )

    def share_of(self, other: Rows, slide: int) -> float:
        """The largest share of the other board's cells that this one repeats in place.

        Boards whose sides differ by more than `slide` cells are not compared.
        """
        other = _without_border(other)
        packed, height, width = self._packed(other), len(other), len(other[0])
        most = 0
        for oriented, own_height, own_width in self._orientations:
            if max(abs(own_height - height), abs(own_width - width)) > slide:
                continue
            for down in _offsets(own_height - height):
                for across in _offsets(own_width - width):
                    shift = (down * _STRIDE + across) * len(self._symbols)
                    moved = oriented >> shift if shift >= 0 else oriented << -shift
                    most = max(most, (moved & packed).bit_count())
        return most / (height * width)


def relabelled_share(rows: Rows, other: Rows, labels: str) -> float:
    """The share of the other board that one of its size repeats, once its labels are swapped."""
    most = 0
    for oriented in _orientations(rows):
        if (len(oriented), len(oriented[0])) != (len(other), len(other[0])):
            continue
        pairs = Counter(zip("".join(oriented), "".join(other), strict=True))
        swaps: dict[str, str] = {}
        for (own, theirs), _ in pairs.most_common():
            if own in labels and theirs in labels and theirs not in swaps.values():
                swaps.setdefault(own, theirs)
        swaps |= {own: own for own, _ in pairs if own not in labels}
        most = max(most, sum(pairs[pair] for pair in swaps.items()))
    return most / (len(other) * len(other[0]))


def without_each_line(rows: Rows) -> Iterator[Rows]:
    """Each board left by removing one row or column. Used to detect a copy with a line added."""
    for lines in (rows, tuple(map("".join, zip(*rows, strict=True)))):
        if len(lines) > 1:
            yield from (lines[:index] + lines[index + 1 :] for index in range(len(lines)))


def _offsets(spare: int) -> range:
    """The shifts to try between boards whose sides differ by `spare`, plus one more each way."""
    return range(min(0, spare) - 1, max(0, spare) + 2)


def _without_border(rows: Rows) -> Rows:
    """The board without borders of one symbol, which all walled boards would have in common."""
    while min(len(rows), len(rows[0])) > 2:
        border = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
        if len(set(border)) > 1:
            break
        rows = tuple(row[1:-1] for row in rows[1:-1])
    return rows


def _orientations(rows: Rows) -> Iterator[Rows]:
    """The board's eight rotations and reflections."""
    for _ in range(4):
        yield rows
        yield rows[::-1]
        rows = tuple(map("".join, zip(*rows[::-1], strict=True)))


def least_telling_share(rows: Rows) -> float:
    """The share of this board's cells that an unrelated board will practically never repeat.

    A small board, or one that is mostly one symbol, is easily matched by chance.
    """
    cells = "".join(_without_border(rows))
    size, tail = len(cells), 0.0
    agree = sum((cells.count(symbol) / size) ** 2 for symbol in set(cells))
    for same in range(size, 0, -1):
        tail += comb(size, same) * agree**same * (1 - agree) ** (size - same)
        if tail > _NEGLIGIBLE_CHANCE:
            return min(1.0, (same + 1) / size)
    return 0.0
