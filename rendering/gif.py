"""Writes an animated GIF from frames that each cover only part of the picture.

Pillow's `save_all` takes whole pictures and searches them for changes, which takes up to twice
as long. Here Pillow saves each frame as a GIF of its own, and their blocks are joined.
The block layout is that of the GIF89a specification.
"""

import struct
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO

from PIL import Image

_HEADER_BYTES = 13
"""The signature and the logical screen descriptor."""
_SCREEN_FLAGS_OFFSET = 10
_EXTENSION, _TRAILER = b"!", b";"
_KEEP_PREVIOUS_FRAME = 1


@dataclass(frozen=True)
class Frame:
    """A palette image that is drawn over the earlier frames, with its top left at `corner`."""

    image: Image.Image
    duration_ms: int
    corner: tuple[int, int] = (0, 0)
    transparent_index: int | None = None


def encode(frames: Iterable[Frame]) -> bytes:
    """A GIF that plays once. The first frame sets the size, and all must share its palette."""
    parts: list[bytes] = []
    for frame in frames:
        header, extensions, image = _split(_save(frame))
        if not parts:
            parts.append(header)
        # The image descriptor starts with a separator byte, then the left and top offsets.
        parts += [extensions, image[:1], struct.pack("<HH", *frame.corner), image[5:]]
    return b"".join([*parts, _TRAILER])


def _save(frame: Frame) -> bytes:
    """The frame as a GIF of its own. `optimize` is off because it would renumber the palette."""
    buffer = BytesIO()
    index = frame.transparent_index
    frame.image.save(
        buffer,
        "GIF",
        optimize=False,
        interlace=False,
        duration=frame.duration_ms,
        disposal=_KEEP_PREVIOUS_FRAME,
        **({} if index is None else {"transparency": index}),
    )
    return buffer.getvalue()


def _split(gif: bytes) -> tuple[bytes, bytes, bytes]:
    """A one-frame GIF's header with its palette, its extension blocks, and its image block."""
    colours = 2 << (gif[_SCREEN_FLAGS_OFFSET] & 0b111)
    header_end = position = _HEADER_BYTES + 3 * colours
    while gif.startswith(_EXTENSION, position):
        # An introducer and a label, then length-prefixed sub-blocks up to an empty one.
        position += 2
        while gif[position]:
            position += 1 + gif[position]
        position += 1
    return gif[:header_end], gif[header_end:position], gif[position : -len(_TRAILER)]
