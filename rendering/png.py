"""Writes a PNG from bands that are deflated apart, so that an unchanged band costs nothing.

Each band is an IDAT chunk of its own. A flush ends its data on a byte without ending the stream,
so the chunks join into one zlib stream.
"""

import struct
from collections.abc import Sequence

from isal import isal_zlib as zlib

from rendering import palette
from rendering.bands import Band, BandCache, pixels_of, size_of, solid

CACHE_BYTES = 4_000_000
_LEVEL = 1
"""On these pictures, ISA-L's level 1 gives nearly zlib's sizes in two fifths of the time."""

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR, _NO_FILTER = 8, 3, 0
_ZLIB_HEADER, _EMPTY_LAST_BLOCK = b"\x78\x5e", b"\x03\x00"
_ADLER_MODULUS = 65521
_SUMS = struct.Struct(">HHI")
"""The high and low halves of a band's Adler-32, and the number of bytes that it covers."""


def encode(bands: Sequence[Band]) -> bytes:
    """A PNG of the bands, from the top down."""
    header = struct.pack(">IIBBxxx", *size_of(bands), _BIT_DEPTH, _INDEXED_COLOUR)
    parts = [
        _SIGNATURE,
        _chunk(b"IHDR", header),
        _chunk(b"PLTE", palette.colour_table()),
        _chunk(b"IDAT", _ZLIB_HEADER),
    ]
    high, low = 0, 1
    for data in map(_cache.compressed, bands):
        parts.append(data[_SUMS.size :])
        # This is zlib's `adler32_combine`, which Python 3.11 does not expose.
        band_high, band_low, length = _SUMS.unpack_from(data)
        high = (high + band_high + length * (low - 1)) % _ADLER_MODULUS
        low = (low + band_low - 1) % _ADLER_MODULUS
    ending = _EMPTY_LAST_BLOCK + struct.pack(">HH", high, low)
    return b"".join([*parts, _chunk(b"IDAT", ending), _chunk(b"IEND", b"")])


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(kind + data).to_bytes(4)


def _compress(band: Band) -> bytes:
    """The band's `_SUMS`, then its chunk."""
    # Each line starts with a byte that names its filter.
    lines = pixels_of([solid(_NO_FILTER, 1, len(band[0].lines)), *band])
    deflater = zlib.compressobj(_LEVEL, wbits=-zlib.MAX_WBITS)
    deflated = deflater.compress(lines) + deflater.flush(zlib.Z_SYNC_FLUSH)
    return _SUMS.pack(*divmod(zlib.adler32(lines), 1 << 16), len(lines)) + _chunk(b"IDAT", deflated)


_cache = BandCache(_compress, CACHE_BYTES)
