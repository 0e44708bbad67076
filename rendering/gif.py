"""Writes an animated GIF from frames that each cover only part of the picture.

Compressing is most of the cost, and a transparent pixel costs as much as any other. So Pillow
compresses each band alone, and a band that has been seen before, such as a blank one, is reused.
The block layout is that of the GIF89a specification.
"""

import struct
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from PIL import Image

from rendering import palette
from rendering.bands import Band, BandCache, pixels_of, size_of

CACHE_BYTES = 2_000_000

_HAS_256_COLOURS = 0x87
_GRAPHIC_CONTROL, _IMAGE, _TRAILER = b"!\xf9\x04", b",", b";"
_KEEP_PREVIOUS_FRAME, _HAS_TRANSPARENCY = 0b100, 0b1
_SUB_BLOCK_BYTES = 255

_PIXEL_BITS, _NARROWEST_CODE = 8, 9
_CLEAR, _END = 256, 257
*_WIDENINGS, _TABLE_BITS = accumulate((255 * 9, 512 * 10, 1024 * 11, 2049 * 12))
"""How many bits after a clear code the codes widen, and the table is full and cleared again."""


@dataclass(frozen=True)
class Frame:
    """Bands that are drawn over the earlier frames, with their top left at `corner`."""

    bands: Sequence[Band]
    duration_ms: int
    corner: tuple[int, int] = (0, 0)


def encode(frames: Sequence[Frame]) -> bytes:
    """A GIF that plays once. The first frame sets the size, and the others may be transparent."""
    screen = struct.pack("<HHBxx", *size_of(frames[0].bands), _HAS_256_COLOURS)
    parts = [b"GIF89a", screen, palette.colour_table()]
    ending = _sub_blocks(_END.to_bytes(2, "little")) + b"\0"
    for index, frame in enumerate(frames):
        flags = _KEEP_PREVIOUS_FRAME | (_HAS_TRANSPARENCY if index else 0)
        control = struct.pack("<BHBx", flags, frame.duration_ms // 10, palette.TRANSPARENT)
        place = struct.pack("<HHHHxB", *frame.corner, *size_of(frame.bands), _PIXEL_BITS)
        parts += [_GRAPHIC_CONTROL, control, _IMAGE, place]
        parts += [*map(_cache.compressed, frame.bands), ending]
    return b"".join([*parts, _TRAILER])


def _compress(band: Band) -> bytes:
    """The band's LZW codes in sub-blocks, which those of any other band can follow."""
    image = Image.frombuffer("L", size_of([band]), pixels_of(band), "raw", "L", 0, 1)
    codes = bytearray(image.tobytes("gif", "L", _PIXEL_BITS))
    del codes[:: 1 + _SUB_BLOCK_BYTES]
    return _sub_blocks(_left_open(bytes(codes)))


def _left_open(codes: bytes) -> bytes:
    """The codes with their end code replaced by clear codes, as many as it takes to fill a byte.

    The first must be as wide as a decoder expects. That follows from where it stands, since
    Pillow starts with a clear code and sends another only when the table is full.
    """
    # The end code's top bit is the last that is set, and its other bits fit in the last 3 bytes.
    head, tail = codes[:-3], int.from_bytes(codes[-3:], "little")
    used = tail.bit_length() - _END.bit_length()
    since_clear = (len(head) * 8 + used - _NARROWEST_CODE) % _TABLE_BITS
    tail ^= (_END ^ _CLEAR) << used
    used += _NARROWEST_CODE + bisect_right(_WIDENINGS, since_clear)
    while used % 8:
        tail |= _CLEAR << used
        used += _NARROWEST_CODE
    return head + tail.to_bytes(used // 8, "little")


def _sub_blocks(data: bytes) -> bytes:
    """The data in pieces that each start with their length."""
    starts = range(0, len(data), _SUB_BLOCK_BYTES)
    pieces = [data[start : start + _SUB_BLOCK_BYTES] for start in starts]
    return b"".join([len(piece).to_bytes() + piece for piece in pieces])


_cache = BandCache(_compress, CACHE_BYTES)
