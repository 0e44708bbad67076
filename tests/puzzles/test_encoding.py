"""Files that are joined from bands, against pictures that are composed the plain way."""

import zlib
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from rendering import PAINTERS, Scene, gif, palette, png
from rendering.bands import BandCache, block_of, pixels_of, solid
from rendering.pen import Pen
from rendering.sheet import to_png
from rendering.tiles import label
from solvers import GAMES, Level
from solvers.grid import column_name


def plain_tile(size, stack):
    image = Image.new("RGBA", (size, size), palette.FRAME)
    for sprite, details in stack:
        sprite(pen := Pen(size), *details)
        image.alpha_composite(pen.finish())
    return palette.indexed(image)


def plain_picture(sheet):
    size, margin = sheet.tile, sheet.margin
    width, height = sheet.width * size, sheet.height * size
    small = min(size * 2 // 3, width // len(sheet.strip)) if sheet.strip else 0
    below = small and margin // 2 + small
    whole = (margin + width + margin // 3, margin + height + below + margin // 3)
    image = palette.indexed(Image.new("RGB", whole, palette.FRAME))

    def write(text, extent, corner):
        pixels = pixels_of([label(text, margin, *extent)])
        image.paste(Image.frombytes("P", extent, pixels), corner)

    for c in range(sheet.width):
        write(column_name(c), (size, margin), (margin + c * size, 0))
    for r, stacks in enumerate(sheet.stacks):
        write(str(r + 1), (margin, size), (0, margin + r * size))
        for c, stack in enumerate(stacks):
            image.paste(plain_tile(size, stack), (margin + c * size, margin + r * size))
    left, top = margin + (width - small * len(sheet.strip)) // 2, margin + height + margin // 2
    for place, stack in enumerate(sheet.strip):
        image.paste(plain_tile(small, stack), (left + place * small, top))
    return image


def inflated(data):
    """A PNG's lines. Unlike Pillow's decoding, this checks every checksum and the stream's end."""
    stream, at = b"", 8
    while at < len(data):
        end = at + 8 + int.from_bytes(data[at : at + 4])
        assert zlib.crc32(data[at + 4 : end]).to_bytes(4) == data[end : end + 4]
        if data[at + 4 : at + 8] == b"IDAT":
            stream += data[at + 8 : end]
        at = end + 4
    return zlib.decompress(stream)


@pytest.mark.parametrize("level", [Level.EASY, Level.EXPERT])
@pytest.mark.parametrize("game", GAMES)
def test_a_still_decodes_to_the_plainly_composed_picture(game, level):
    puzzle, painter = GAMES[game].generate(level, 1), PAINTERS[game]
    # The later pictures reuse bands of the earlier ones.
    for sheet in (
        painter.board(puzzle, Scene()),
        painter.board(puzzle, Scene(hints=2)),
        *painter.solution(puzzle, animated=False),
    ):
        data, plain = to_png(sheet), plain_picture(sheet)
        decoded = Image.open(BytesIO(data))
        assert decoded.size == plain.size
        assert decoded.convert("RGB").tobytes() == plain.convert("RGB").tobytes()
        assert len(inflated(data)) == (plain.width + 1) * plain.height
        assert to_png(sheet) == data


def test_gif_bands_join_wherever_their_codes_end():
    """Noise takes about a code a pixel, so these end all round each change in the codes' width."""
    noise = Random(1).randbytes(8000)
    edges = (255, 767, 1791, 3839, 3839 + 255, 2 * 3839)
    for width in (*range(1, 9), *(w for edge in edges for w in range(edge - 8, edge * 104 // 100))):
        lines = noise[:width], noise[-width:]
        data = gif.encode([gif.Frame([[block_of(line, width)] for line in lines], 20)])
        assert Image.open(BytesIO(data)).tobytes() == b"".join(lines), width


def test_a_frame_is_drawn_at_its_corner_and_lets_the_last_show_through():
    patch = [[solid(2, 1, 1), solid(palette.TRANSPARENT, 1, 1), solid(2, 1, 1)]]
    data = gif.encode([gif.Frame([[solid(1, 4, 2)]], 20), gif.Frame(patch, 30, (1, 1))])
    *_, last = ImageSequence.Iterator(Image.open(BytesIO(data)))
    still = png.encode([[block_of(bytes([1, 1, 1, 1, 1, 2, 1, 2]), 4)]])
    assert last.convert("RGB").tobytes() == Image.open(BytesIO(still)).convert("RGB").tobytes()


def test_the_cache_goes_by_what_a_band_shows_and_forgets_the_least_lately_used():
    seen = []

    def compress(band):
        seen.append(pixels_of(band))
        return bytes(10_000)

    cache = BandCache(compress, 25_000)
    for pixels in (b"a", b"b", b"a", b"c", b"a", b"b"):
        cache.compressed([block_of(pixels, 1)])
    assert seen == [b"a", b"b", b"c", b"b"]


def test_blocks_of_the_same_pixels_in_another_shape_are_told_apart():
    assert block_of(b"abcd", 2).digest != block_of(b"abcd", 4).digest
