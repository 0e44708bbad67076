"""A board as stacks of sprites, and its layout as a still picture or an animation."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from typing import NamedTuple

from rendering import gif, palette, png
from rendering.bands import Band, solid
from rendering.tiles import Stack, label, tile
from solvers.grid import Cell, Rows, column_name

# Few tile sizes keep the caches small. Each entry: up to this many cells a side, this many pixels.
TILE_SIZES = ((4, 128), (6, 96), (8, 72), (10, 60), (15, 48), (60, 32), (150, 20), (10**9, 10))

PREVIEW_MS = 20
"""The shortest delay that viewers honour; they stretch a shorter one to 100 ms."""
START_MS, STEP_MS = 700, 170
END_MS = 60_000
"""Long, because some viewers loop every GIF."""


class Sheet:
    """A picture of a board before it is drawn: a stack of sprites for each cell."""

    def __init__(self, rows: Rows) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.stacks: list[list[Stack]] = [[()] * self.width for _ in rows]
        self.tile = next(size for side, size in TILE_SIZES if max(self.height, self.width) <= side)
        self.margin = max(self.tile * 4 // 10, min(36, self.tile))
        self.strip: tuple[Stack, ...] = ()
        """The stacks of a row of smaller tiles under the board, if it has one."""

    def copy(self) -> "Sheet":
        """A sheet with the same sprites, which can be changed without affecting this one."""
        duplicate = copy(self)
        duplicate.stacks = [list(stacks) for stacks in self.stacks]
        return duplicate

    def put(self, cell: Cell, sprite: Callable[..., None], *details: Hashable) -> None:
        """Lay `sprite(pen, *details)` over what the cell already holds."""
        self.stacks[cell[0]][cell[1]] += ((sprite, details),)

    def put_below(self, place: int, sprite: Callable[..., None], *details: Hashable) -> None:
        """Lay a sprite on a tile of the strip, counted from 0. The strip grows to hold it."""
        stacks = [*self.strip, *[()] * (place + 1 - len(self.strip))]
        stacks[place] += ((sprite, details),)
        self.strip = tuple(stacks)

    def lift(self, cell: Cell) -> None:
        """Take the cell's top sprite off."""
        self.stacks[cell[0]][cell[1]] = self.stacks[cell[0]][cell[1]][:-1]


class _Row(NamedTuple):
    """A row of the board or its strip, and where its tiles go, in pixels."""

    left: int
    top: int
    size: int
    stacks: Sequence[Stack]


def _rows(sheet: Sheet) -> list[_Row]:
    """The board's rows and then, after a gap, its strip in the centre."""
    size, margin = sheet.tile, sheet.margin
    rows = [_Row(margin, margin + r * size, size, stacks) for r, stacks in enumerate(sheet.stacks)]
    if count := len(sheet.strip):
        width, top = sheet.width * size, margin + sheet.height * size + margin // 2
        small = min(size * 2 // 3, width // count)
        rows.append(_Row(margin + (width - small * count) // 2, top, small, sheet.strip))
    return rows


def _picture(sheet: Sheet) -> list[Band]:
    """The whole sheet, with column letters and row numbers."""
    margin, rim, frame = sheet.margin, sheet.margin // 3, palette.frame_index()
    width, foot = margin + sheet.width * sheet.tile + rim, margin
    letters = [label(column_name(c), margin, sheet.tile, margin) for c in range(sheet.width)]
    bands: list[Band] = [[solid(frame, margin, margin), *letters, solid(frame, rim, margin)]]
    for number, (left, top, size, stacks) in enumerate(_rows(sheet), 1):
        if top > foot:
            bands.append([solid(frame, width, top - foot)])
        is_strip = number > sheet.height
        start = solid(frame, left, size) if is_strip else label(str(number), margin, left, size)
        end = solid(frame, width - left - size * len(stacks), size)
        bands.append([start, *[tile(size, stack) for stack in stacks], end])
        foot = top + size
    return [*bands, [solid(frame, width, rim)]]


def to_png(sheet: Sheet) -> bytes:
    return png.encode(_picture(sheet))


def to_gif(sheets: Sequence[Sheet]) -> bytes:
    """A GIF that plays the sheets once. Each frame after the first holds only the changed tiles.

    The last sheet is also shown briefly at the start, because clients with autoplay off show
    only the first frame. All must be of one board, with strips of one length.
    """
    frames = [gif.Frame(_picture(sheets[-1]), PREVIEW_MS)]
    for index, sheet in enumerate(sheets):
        bands, corner = _patch(_changes(sheets[index - 1], sheet))
        duration = END_MS if index == len(sheets) - 1 else STEP_MS if index else START_MS
        frames.append(gif.Frame(bands, duration, corner))
    return gif.encode(frames)


def _changes(before: Sheet, after: Sheet) -> list[tuple[_Row, list[int]]]:
    """Each row that differs, with the places in it that do. A frame needs at least one."""
    rows = _rows(after)
    return [
        (new, [place for place, stack in enumerate(new.stacks) if stack != old.stacks[place]])
        for old, new in zip(_rows(before), rows, strict=True)
        if old.stacks != new.stacks
    ] or [(rows[0], [0])]


def _patch(changes: Sequence[tuple[_Row, list[int]]]) -> tuple[list[Band], tuple[int, int]]:
    """The smallest rectangle that holds these tiles, transparent between them, and its corner."""
    left = min(row.left + places[0] * row.size for row, places in changes)
    right = max(row.left + (places[-1] + 1) * row.size for row, places in changes)
    _, top, pitch, _ = changes[0][0]
    foot = top
    bands: list[Band] = []
    for row, places in changes:
        # A band for each row that is passed over, since a few sizes then serve every gap.
        for y in range(foot, row.top, pitch):
            bands.append([solid(palette.TRANSPARENT, right - left, min(pitch, row.top - y))])
        band, reached = [], left
        for place in places:
            start = row.left + place * row.size
            gap = solid(palette.TRANSPARENT, start - reached, row.size)
            band += [gap, tile(row.size, row.stacks[place])]
            reached = start + row.size
        bands.append([*band, solid(palette.TRANSPARENT, right - reached, row.size)])
        foot = row.top + row.size
    return bands, (left, top)
