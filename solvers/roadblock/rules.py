"""The thief's route past the blocks, and the loot that they keep from him."""

from collections.abc import Collection
from functools import lru_cache

from solvers.grid import Cell, Rows, cells_with, with_symbol
from solvers.paths.rules import BLOCK, DIGITS, PathsSolution, solve

VARIANT = "roadblock"


def sites(rows: Rows) -> list[Cell]:
    """The cells that can take a block."""
    return list(cells_with(rows, DIGITS))


def theft(rows: Rows, blocks: Collection[Cell] = ()) -> PathsSolution:
    """The thief's loot and route. The route is empty if the blocks leave none."""
    return solve(with_symbol(rows, blocks, BLOCK))


@lru_cache(maxsize=512)
def _loot_without_blocks(rows: Rows) -> int:
    return theft(rows).score


def gain(rows: Rows, blocks: Collection[Cell]) -> int | None:
    """How much less loot the thief gets with these blocks than with none. None with no route."""
    after = theft(rows, blocks)
    return _loot_without_blocks(rows) - after.score if after.route else None
