"""A board as stacks of sprites, and its encoding. Each sprite and each stack is drawn once."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from io import BytesIO
from typing import TypeAlias

from PIL import GifImagePlugin, Image

from rendering import palette
from rendering.pen import Pen
from solvers.grid import Cell, Rows, column_name

# Few tile sizes keep the caches small. Each entry: up to this many cells a side, this many pixels.
TILE_SIZES = ((4, 128), (6, 96), (8, 72), (10, 60), (15, 48), (60, 32), (150, 20), (10**9, 10))
FIRST_FRAME_MS, FRAME_MS, LAST_FRAME_MS = 700, 170, 60_000

_Layer: TypeAlias = tuple[Callable[..., None], tuple[Hashable, ...]]


class Sheet:
    def __init__(self, rows: Rows) -> None:
        self.height, self.width = len(rows), len(rows[0])
        self.stacks: list[list[tuple[_Layer, ...]]] = [[()] * self.width for _ in rows]
        self.tile = next(size for side, size in TILE_SIZES if max(self.height, self.width) <= side)
        self.margin = max(self.tile * 4 // 10, min(36, self.tile))

    def put(self, cell: Cell, sprite: Callable[..., None], *details: Hashable) -> None:
        """Lay `sprite(pen, *details)` over what the cell already holds."""
        self.stacks[cell[0]][cell[1]] += ((sprite, details),)


@lru_cache(maxsize=256)
def _sprite(size: int, layer: _Layer) -> Image.Image:
    pen = Pen(size)
    sprite, details = layer
    sprite(pen, *details)
    return pen.finish()


@lru_cache(maxsize=1024)
def _tile(size: int, stack: tuple[_Layer, ...]) -> Image.Image:
    tile = Image.new("RGBA", (size, size), palette.FRAME)
    for layer in stack:
        tile.alpha_composite(_sprite(size, layer))
    return palette.indexed(tile)


@lru_cache(maxsize=256)
def _label(text: str, size: int) -> Image.Image:
    pen = Pen(size)
    pen.box((0, 0, 1, 1), palette.FRAME)
    pen.text((0.5, 0.5), text, 0.72, palette.LABEL, room=0.95)
    return palette.indexed(pen.finish())


def _picture(sheet: Sheet) -> Image.Image:
    tile, margin = sheet.tile, sheet.margin
    rim, inset = margin // 3, (tile - margin) // 2
    image = palette.blank((margin + sheet.width * tile + rim, margin + sheet.height * tile + rim))
    for c in range(sheet.width):
        image.paste(_label(column_name(c), margin), (margin + c * tile + inset, 0))
    for r, stacks in enumerate(sheet.stacks):
        image.paste(_label(str(r + 1), margin), (0, margin + r * tile + inset))
        for c, stack in enumerate(stacks):
            image.paste(_tile(tile, stack), (margin + c * tile, margin + r * tile))
    return image


def png_bytes(image: Image.Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=2)
    return buffer.getvalue()


def to_png(sheet: Sheet) -> bytes:
    return png_bytes(_picture(sheet))


def to_gif(sheets: Sequence[Sheet]) -> bytes:
    """Plays once. Later frames hold only the tiles that changed, which Pillow would search for."""
    first = _picture(sheets[0])
    header, _ = GifImagePlugin.getheader(first, info={"optimize": False, "transparency": 0})
    parts = [*header, *GifImagePlugin.getdata(first, duration=FIRST_FRAME_MS, disposal=1)]
    for index in range(1, len(sheets)):
        patch, corner = _changes(sheets[index - 1], sheets[index])
        # The long last frame is for viewers that loop every GIF.
        duration = LAST_FRAME_MS if index == len(sheets) - 1 else FRAME_MS
        parts += GifImagePlugin.getdata(
            patch, corner, duration=duration, disposal=1, transparency=palette.TRANSPARENT
        )
    return b"".join([*parts, b";"])


def _changes(before: Sheet, after: Sheet) -> tuple[Image.Image, tuple[int, int]]:
    changed = [
        (r, c)
        for r in range(after.height)
        for c in range(after.width)
        if before.stacks[r][c] != after.stacks[r][c]
    ] or [(0, 0)]
    rows, columns = zip(*changed, strict=True)
    top, left, tile = min(rows), min(columns), after.tile
    size = ((max(columns) - left + 1) * tile, (max(rows) - top + 1) * tile)
    patch = palette.blank(size, palette.TRANSPARENT)
    for r, c in changed:
        patch.paste(_tile(tile, after.stacks[r][c]), ((c - left) * tile, (r - top) * tile))
    return patch, (after.margin + left * tile, after.margin + top * tile)
