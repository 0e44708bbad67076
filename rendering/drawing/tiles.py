"""Draws the tiles that boards are made of. Sprites, tiles and labels are cached once drawn."""

import zlib
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeAlias

from PIL import Image

from rendering.drawing import palette
from rendering.drawing.pen import Pen

Layer: TypeAlias = tuple[Callable[..., None], tuple[Hashable, ...]]
"""A sprite, and the details that it is drawn with."""
Stack: TypeAlias = tuple[Layer, ...]


@lru_cache(maxsize=1024)
def _sprite(size: int, layer: Layer) -> tuple[tuple[int, int], tuple[int, int], bytes]:
    """The corner, size and RGBA pixels of the part of a tile that a sprite covers.

    The pixels are cached compressed, since only a new tile needs them.
    """
    pen = Pen(size)
    sprite, details = layer
    sprite(pen, *details)
    image = pen.finish()
    box = image.getbbox() or (0, 0, 1, 1)
    image = image.crop(box)
    return box[:2], image.size, zlib.compress(image.tobytes(), 3)


# The games share over 1,000 usual tiles. With room for fewer, most would be drawn again.
@lru_cache(maxsize=1536)
def tile(size: int, stack: Stack) -> bytes:
    """One cell's sprites, drawn from the bottom of the stack up, as indexes of the palette."""
    image = Image.new("RGB", (size, size), palette.FRAME)
    for layer in stack:
        corner, extent, pixels = _sprite(size, layer)
        sprite = Image.frombytes("RGBA", extent, zlib.decompress(pixels))
        image.paste(sprite, corner, sprite)
    return palette.indexes(image)


@lru_cache(maxsize=256)
def label(text: str, size: int, width: int, height: int) -> bytes:
    """A column letter or row number for the margin."""
    pen = Pen(size, width, height)
    pen.box((0, 0, width / size, height / size), palette.FRAME)
    pen.text((width / size / 2, height / size / 2), text, 0.72, palette.LABEL, room=0.95)
    return palette.indexes(pen.finish())
