"""A board as stacks of sprites, and its encoding. Sprites and stacks are cached once drawn."""

import zlib
from collections.abc import Callable, Hashable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from io import BytesIO
from itertools import chain, starmap
from typing import TypeAlias

from PIL import Image

from rendering import gif, palette
from rendering.pen import Pen
from solvers.grid import Cell, Rows, column_name

# Few tile sizes keep the caches small. Each entry: up to this many cells a side, this many pixels.
TILE_SIZES = ((4, 128), (6, 96), (8, 72), (10, 60), (15, 48), (60, 32), (150, 20), (10**9, 10))

PREVIEW_MS = 20
"""The shortest delay that viewers honour; they stretch a shorter one to 100 ms."""
START_MS, STEP_MS = 700, 170
END_MS = 60_000
"""Long, because some viewers loop every GIF."""

_Layer: TypeAlias = tuple[Callable[..., None], tuple[Hashable, ...]]
_Block: TypeAlias = tuple[bytes, ...]
"""A rectangle of palette indexes, a line of pixels at a time."""


class Sheet:
    """A picture of a board before it is drawn: a stack of sprites for each cell."""

    def __init__(self, rows: Rows) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.stacks: list[list[tuple[_Layer, ...]]] = [[()] * self.width for _ in rows]
        self.tile = next(size for side, size in TILE_SIZES if max(self.height, self.width) <= side)
        self.margin = max(self.tile * 4 // 10, min(36, self.tile))
        self.strip: tuple[tuple[_Layer, ...], ...] = ()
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


@lru_cache(maxsize=1024)
def _sprite(size: int, layer: _Layer) -> bytes:
    """One sprite's RGBA pixels. They are cached compressed, since only a new tile needs them."""
    pen = Pen(size)
    sprite, details = layer
    sprite(pen, *details)
    return zlib.compress(pen.finish().tobytes(), 3)


def _to_block(image: Image.Image) -> _Block:
    """The image as lines of palette indexes. Equal lines share one object, to save memory."""
    pixels, width = palette.indexed(image).tobytes(), image.width
    lines = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    shared = {line: line for line in lines}
    return tuple(map(shared.__getitem__, lines))


# The five games share over 600 usual tiles. With room for fewer, most would be drawn again.
@lru_cache(maxsize=1024)
def _tile(size: int, stack: tuple[_Layer, ...]) -> _Block:
    """One cell's pixels: its sprites drawn from the bottom of the stack up."""
    tile = Image.new("RGBA", (size, size), palette.FRAME)
    for layer in stack:
        pixels = zlib.decompress(_sprite(size, layer))
        tile.alpha_composite(Image.frombytes("RGBA", tile.size, pixels))
    return _to_block(tile)


@lru_cache(maxsize=256)
def _label(text: str, size: int, width: int, height: int) -> _Block:
    """A column letter or row number for the margin."""
    pen = Pen(size, width, height)
    pen.box((0, 0, width / size, height / size), palette.FRAME)
    pen.text((width / size / 2, height / size / 2), text, 0.72, palette.LABEL, room=0.95)
    return _to_block(pen.finish())


def _solid_block(index: int, width: int, height: int) -> _Block:
    return (bytes([index]) * width,) * height


def _joined(bands: Sequence[Sequence[_Block]]) -> Image.Image:
    """One image from rows of blocks.

    Joining bytes is quicker than `Image.paste`, which releases the GIL for every tile.
    """
    pixels = b"".join(chain.from_iterable(chain.from_iterable(starmap(zip, bands))))
    width = sum(len(block[0]) for block in bands[0])
    return palette.from_indexes((width, len(pixels) // width), pixels)


def _strip_bands(sheet: Sheet) -> list[list[_Block]]:
    """A gap and then the strip, centred, each as wide as the board. Empty if there is no strip."""
    if not sheet.strip:
        return []
    width, frame = sheet.width * sheet.tile, palette.frame_index()
    size = min(sheet.tile * 2 // 3, width // len(sheet.strip))
    spare = width - size * len(sheet.strip)
    left, right = (_solid_block(frame, part, size) for part in (spare // 2, spare - spare // 2))
    tiles = [_tile(size, stack) for stack in sheet.strip]
    return [[_solid_block(frame, width, sheet.margin // 2)], [left, *tiles, right]]


def _picture(sheet: Sheet) -> Image.Image:
    """The whole sheet as an image, with column letters and row numbers."""
    tile, margin, frame = sheet.tile, sheet.margin, palette.frame_index()
    rim = margin // 3
    letters = [_label(column_name(c), margin, tile, margin) for c in range(sheet.width)]
    bands = [[_solid_block(frame, margin, margin), *letters, _solid_block(frame, rim, margin)]]
    for number, stacks in enumerate(sheet.stacks, 1):
        tiles = [_tile(tile, stack) for stack in stacks]
        bands.append(
            [_label(str(number), margin, margin, tile), *tiles, _solid_block(frame, rim, tile)]
        )
    for band in _strip_bands(sheet):
        left, right = (_solid_block(frame, width, len(band[0])) for width in (margin, rim))
        bands.append([left, *band, right])
    return _joined([*bands, [_solid_block(frame, margin + sheet.width * tile + rim, rim)]])


def png_bytes(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def to_png(sheet: Sheet) -> bytes:
    return png_bytes(_picture(sheet))


def to_gif(sheets: Sequence[Sheet]) -> bytes:
    """A GIF that plays the sheets once. Each frame after the first holds only the changed tiles.

    The last sheet is also shown briefly at the start, because clients with autoplay off show
    only the first frame.
    """
    return gif.encode(_gif_frames(sheets))


def _gif_frames(sheets: Sequence[Sheet]) -> Iterator[gif.Frame]:
    shown = sheets[-1]
    yield gif.Frame(_picture(shown), PREVIEW_MS)
    for index, sheet in enumerate(sheets):
        patch, corner = _changes(shown, sheet)
        duration = END_MS if index == len(sheets) - 1 else STEP_MS if index else START_MS
        yield gif.Frame(patch, duration, corner, palette.TRANSPARENT)
        shown = sheet


def _changes(before: Sheet, after: Sheet) -> tuple[Image.Image, tuple[int, int]]:
    """An image of the tiles that differ, transparent between them, and its top left pixel."""
    changed = [
        (r, c)
        for r in range(after.height)
        for c in range(after.width)
        if before.stacks[r][c] != after.stacks[r][c]
    ] or [(0, 0)]
    rows, columns = zip(*changed, strict=True)
    strip = _strip_bands(after) if before.strip != after.strip else []
    if strip:
        # The strip is redrawn whole, so the image must reach the board's sides and foot.
        rows, columns = (*rows, after.height - 1), (0, after.width - 1)
    top, left, tile = min(rows), min(columns), after.tile
    unchanged = _solid_block(palette.TRANSPARENT, tile, tile)
    bands = [[unchanged] * (max(columns) - left + 1) for _ in range(top, max(rows) + 1)]
    for r, c in changed:
        bands[r - top][c - left] = _tile(tile, after.stacks[r][c])
    return _joined([*bands, *strip]), (after.margin + left * tile, after.margin + top * tile)
