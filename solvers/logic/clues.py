"""A board as clues, and what is known of its cells.

A set of cells is an integer with one bit for each cell, in reading order.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from solvers.grid import Cell
from solvers.notes import InputError


def bits(cells: int) -> Iterator[int]:
    """Each cell of a set, as a set of one, in reading order."""
    while cells:
        yield (lowest := cells & -cells)
        cells ^= lowest


class Marks(NamedTuple):
    """The cells that are taken to be in the solution, and those that are taken to be out."""

    inside: int = 0
    outside: int = 0

    def plus(self, other: "Marks") -> "Marks":
        return Marks(self.inside | other.inside, self.outside | other.outside)

    @property
    def decided(self) -> int:
        return self.inside | self.outside


class ClueStatus(StrEnum):
    """How a clue stands under some marks."""

    OPEN = "open"
    MET = "met"
    OVER = "over"
    """Broken: too many of its cells are in."""
    SHORT = "short"
    """Broken: too few of its cells are left."""


class Clue(NamedTuple):
    """Exactly `total` of `cells` are in the solution."""

    cells: int
    total: int
    kind: str
    """Chooses among a game's wordings, where it has more than one kind of clue."""
    value: int = 0
    """The number that a player knows the clue by."""
    at: Cell | None = None
    """Where the clue is written, if it has a cell of its own."""
    name: str = ""
    """What a player calls it, where that may differ from its number."""

    def status(self, marks: Marks) -> ClueStatus:
        found = (self.cells & marks.inside).bit_count()
        if found >= self.total:
            return ClueStatus.MET if found == self.total else ClueStatus.OVER
        is_short = (self.cells & ~marks.outside).bit_count() < self.total
        return ClueStatus.SHORT if is_short else ClueStatus.OPEN


@dataclass(frozen=True)
class Routes:
    """The rule that the cells in the solution form a route, by moves left and up."""

    width: int
    layers: tuple[int, ...]
    """The cells at each distance from the start, the nearest first."""

    def passable(self, marks: Marks) -> int:
        """The cells on some route that passes every cell that is in, and none that is out."""
        width, reached, forward = self.width, -1, []
        for layer in self.layers:
            reached &= layer & marks.inside or layer & ~marks.outside
            forward.append(reached)
            # A move that wraps round the board's edge lands outside the next layer.
            reached = reached >> 1 | reached >> width
        found, reached = 0, -1
        for layer in reversed(forward):
            reached &= layer
            found |= reached
            reached = reached << 1 | reached << width
        return found


@dataclass(frozen=True)
class Problem:
    """Everything that the engine knows of a board."""

    width: int
    cells: int
    """The cells that may be in or out."""
    clues: tuple[Clue, ...]
    routes: Routes | None = None

    def set_of(self, cells: Iterable[Cell]) -> int:
        return sum({1 << (r * self.width + c) for r, c in cells})

    def cells_in(self, cells: int) -> list[Cell]:
        return [divmod(bit.bit_length() - 1, self.width) for bit in bits(cells)]

    def broken_by(self, inside: int) -> list[Clue]:
        """The clues that fail if these cells are in, and all others out."""
        return [clue for clue in self.clues if (clue.cells & inside).bit_count() != clue.total]

    def is_solved_by(self, inside: int) -> bool:
        marks = Marks(inside, self.cells & ~inside)
        is_route = self.routes is None or self.routes.passable(marks) == inside
        return is_route and not self.broken_by(inside)


class SearchLimit:
    """A limit on work, counted in looks at a clue, since solvers read no clock.

    The default is about half a second's work, which leaves a slow host room to refuse within two.
    """

    def __init__(self, looks: int = 2_000_000) -> None:
        self.left = looks

    def spend(self, looks: int) -> None:
        self.left -= looks
        if self.left < 0:
            raise InputError("logic-too-hard")
