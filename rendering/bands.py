"""A picture as bands of blocks, and a cache of the bands that have been compressed.

Pictures of one board share most of their bands, and those of all boards share a few. Both file
formats can be joined from bands that were compressed apart, so each is compressed only once.
"""

from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b
from itertools import chain
from threading import Lock
from typing import NamedTuple, TypeAlias

_ENTRY_BYTES = 180
"""What Python spends on a cache entry, beyond the bytes of its key and value."""


class Block(NamedTuple):
    """A rectangle of palette indexes."""

    lines: tuple[bytes, ...]
    digest: bytes
    """Stands for the pixels in a cache's key, so that the key keeps none of them alive."""


Band: TypeAlias = Sequence[Block]
"""Blocks of one height, side by side across a picture."""


def block_of(pixels: bytes, width: int) -> Block:
    """A block from one byte per pixel. Equal lines share one object, to save memory."""
    lines = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    shared = {line: line for line in lines}
    digest = blake2b(pixels, digest_size=16, salt=width.to_bytes(4)).digest()
    return Block(tuple(map(shared.__getitem__, lines)), digest)


@lru_cache(maxsize=256)
def solid(index: int, width: int, height: int) -> Block:
    """A block of one colour."""
    digest = blake2b(f"{index} {width} {height}".encode(), digest_size=16).digest()
    return Block((bytes([index]) * width,) * height, digest)


def size_of(bands: Sequence[Band]) -> tuple[int, int]:
    """The width and height of the bands, one above another."""
    width = sum(len(block.lines[0]) for block in bands[0])
    return width, sum(len(band[0].lines) for band in bands)


def pixels_of(band: Band) -> bytes:
    """One byte per pixel, in reading order.

    Joining bytes is quicker than `Image.paste`, which releases the GIL for every tile.
    """
    return b"".join(chain.from_iterable(zip(*[block.lines for block in band], strict=True)))


class BandCache:
    """Remembers what `compress` gave for the latest bands, by what they show, within a size."""

    def __init__(self, compress: Callable[[Band], bytes], most_bytes: int) -> None:
        self._compress, self._free_bytes = compress, most_bytes
        self._entries: OrderedDict[bytes, bytes] = OrderedDict()
        self._lock = Lock()

    def compressed(self, band: Band) -> bytes:
        key = b"".join([block.digest for block in band])
        with self._lock:
            if (data := self._entries.get(key)) is not None:
                self._entries.move_to_end(key)
                return data
            data = self._entries[key] = self._compress(band)
            self._free_bytes -= _ENTRY_BYTES + len(key) + len(data)
            while self._free_bytes < 0:
                self._free_bytes += _ENTRY_BYTES + sum(map(len, self._entries.popitem(last=False)))
            return data
