"""A board as stacks of sprites, and its layout as a still picture or an animation."""

from collections.abc import Callable, Hashable, Sequence
from copy import copy
from io import BytesIO
from itertools import pairwise

from PIL import GifImagePlugin, Image

from rendering.drawing import palette
from rendering.drawing.tiles import Stack, label, tile
from solvers.grid import Cell, Rows, column_name

# Few tile sizes keep the caches small. Each entry: up to this many cells a side, this many pixels.
# A board comes to about 500 pixels, which is twice the height that a phone gives it.
TILE_SIZES = ((4, 112), (6, 80), (8, 60), (10, 52), (15, 44), (60, 32), (150, 20), (10**9, 10))

PREVIEW_MS = 20
"""The shortest delay that viewers honour; they stretch a shorter one to 100 ms."""
START_MS, STEP_MS = 700, 170
END_MS = 60_000
"""Long, because some viewers loop every GIF."""
_KEEP_FRAME, _END_OF_GIF = 1, b";"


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


def _rows(sheet: Sheet) -> list[tuple[int, int, int, Sequence[Stack]]]:
    """The board's rows and then its strip, each with its left, its top and its tiles' size."""
    size, margin = sheet.tile, sheet.margin
    rows: list[tuple[int, int, int, Sequence[Stack]]] = [
        (margin, margin + r * size, size, stacks) for r, stacks in enumerate(sheet.stacks)
    ]
    if count := len(sheet.strip):
        width, top = sheet.width * size, margin + sheet.height * size + margin // 2
        small = min(size * 2 // 3, width // count)
        rows.append((margin + (width - small * count) // 2, top, small, sheet.strip))
    return rows


def _picture(sheet: Sheet, aspect: float) -> tuple[Image.Image, int]:
    """The sheet with its letters and numbers, and the plain margin on its left, in pixels.

    It has plain margins if it would otherwise be less than `aspect` times as wide as high.
    """
    size, margin, rows = sheet.tile, sheet.margin, _rows(sheet)
    needed = margin + sheet.width * size + margin // 3
    _, last_top, last_size, _ = rows[-1]
    height = last_top + last_size + margin // 3
    image = palette.blank((max(needed, round(height * aspect)), height))
    left = (image.width - needed) // 2
    # A column is pasted whole. Each paste lets the other threads in, and then waits for its turn.
    numbers = b"".join(label(str(r + 1), margin, margin, size) for r in range(sheet.height))
    image.paste(palette.image_of(numbers, margin), (left, margin))
    for c, stacks in enumerate(zip(*sheet.stacks, strict=True)):
        column = [label(column_name(c), margin, size, margin), *(tile(size, s) for s in stacks)]
        image.paste(palette.image_of(b"".join(column), size), (left + margin + c * size, 0))
    for x, y, side, strip in rows[sheet.height :]:
        for place, stack in enumerate(strip):
            image.paste(palette.image_of(tile(side, stack), side), (left + x + place * side, y))
    return palette.coloured(image), left


def to_png(sheet: Sheet, aspect: float = 0) -> bytes:
    file = BytesIO()
    _picture(sheet, aspect)[0].save(file, "PNG", compress_level=1)
    return file.getvalue()


def _change(before: Sheet, after: Sheet) -> tuple[Image.Image, int, int]:
    """The tiles that differ, on a clear picture that just holds them, and its left and top."""
    changed = [
        (left + place * size, top, size, stack)
        for (*_, old), (left, top, size, new) in zip(_rows(before), _rows(after), strict=True)
        for place, stack in enumerate(new)
        if stack != old[place]
    ]
    left = min((x for x, _, _, _ in changed), default=0)
    top = min((y for _, y, _, _ in changed), default=0)
    right = max((x + size for x, _, size, _ in changed), default=1)
    foot = max((y + size for _, y, size, _ in changed), default=1)
    image = Image.new("L", (right - left, foot - top), palette.CLEAR)
    for x, y, size, stack in changed:
        image.paste(palette.image_of(tile(size, stack), size), (x - left, y - top))
    return image, left, top


def to_gif(sheets: Sequence[Sheet], aspect: float = 0) -> bytes:
    """A GIF that plays the sheets once. All must be of one board, with strips of one length.

    The last sheet is also shown briefly at the start, because clients with autoplay off show
    only the first frame.
    """
    durations = [START_MS, *[STEP_MS] * (len(sheets) - 1)]
    durations[-1] = END_MS
    first, margin = _picture(sheets[-1], aspect)
    # Frame by frame, since `save_all` would compare whole pictures to find what changed.
    parts, _ = GifImagePlugin.getheader(first, info={"duration": PREVIEW_MS})
    parts += GifImagePlugin.getdata(first, duration=PREVIEW_MS, disposal=_KEEP_FRAME)
    for (before, after), duration in zip(pairwise([sheets[-1], *sheets]), durations, strict=True):
        image, left, top = _change(before, after)
        corner = (margin + left, top)
        parts += GifImagePlugin.getdata(
            image, corner, duration=duration, disposal=_KEEP_FRAME, transparency=palette.CLEAR
        )
    return b"".join([*parts, _END_OF_GIF])
