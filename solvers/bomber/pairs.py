"""A long run of two-bomb answers, in little memory."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import eq
from typing import overload

from solvers.grid import Cell


class PackedPairs(Sequence[tuple[Cell, ...]]):
    """Pairs of cells, which read and compare as a tuple of them would.

    An empty 40×40 board has 1.28 million best answers. Here each takes 8 bytes rather than 64.
    """

    def __init__(self, cells: Sequence[Cell], pairs: Iterable[tuple[Cell, ...]]) -> None:
        """`cells` are all those that the pairs may hold."""
        numbers = {cell: number for number, cell in enumerate(cells)}
        self._cells = cells
        self._numbers = array("I", map(numbers.__getitem__, chain.from_iterable(pairs)))

    def __len__(self) -> int:
        return len(self._numbers) // 2

    def __iter__(self) -> Iterator[tuple[Cell, ...]]:
        cells = map(self._cells.__getitem__, self._numbers)
        return zip(cells, cells, strict=True)

    @overload
    def __getitem__(self, index: int) -> tuple[Cell, ...]: ...

    @overload
    def __getitem__(self, index: slice) -> tuple[tuple[Cell, ...], ...]: ...

    def __getitem__(self, index: int | slice) -> tuple[Cell, ...] | tuple[tuple[Cell, ...], ...]:
        if isinstance(index, slice):
            return tuple(self[place] for place in range(len(self))[index])
        return self._cells[self._numbers[2 * index]], self._cells[self._numbers[2 * index + 1]]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, tuple | PackedPairs):
            return NotImplemented
        return len(self) == len(other) and all(map(eq, self, other))

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))
