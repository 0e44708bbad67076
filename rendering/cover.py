"""The picture that stands in for a covered board. It holds nothing of that board."""

from io import BytesIO
from itertools import product

from PIL import Image

from rendering import PAINTERS
from rendering.drawing import palette
from rendering.drawing.pen import Pen
from rendering.drawing.tiles import tile
from solvers import GAMES

WIDTH, TILE, BADGE = 600, 96, 200
TILT_DEGREES = 9


def draw_cover(game: str, *, aspect: float = 1.5) -> bytes:
    """A PNG of the game's example, half solved, repeated and tilted behind a question mark."""
    frames = PAINTERS[game].solution(GAMES[game].example, animated=True)
    stacks = frames[len(frames) // 2].stacks
    if GAMES[game].example.rows[0].strip("#") == "":
        # A border of walls would fill most of the picture.
        stacks = [row[1:-1] for row in stacks[1:-1]]
    side, height = 9, round(WIDTH / aspect)
    pattern = Image.new("RGB", (side * TILE, side * TILE))
    for r, c in product(range(side), repeat=2):
        row = stacks[r % len(stacks)]
        square = palette.image_of(tile(TILE, row[c % len(row)]), TILE)
        pattern.paste(palette.coloured(square.copy()), (c * TILE, r * TILE))
    left, top = (pattern.width - WIDTH) // 2, (pattern.height - height) // 2
    tilted = pattern.rotate(TILT_DEGREES, Image.Resampling.BICUBIC)
    image = tilted.crop((left, top, left + WIDTH, top + height))
    image = Image.blend(image, Image.new("RGB", image.size, palette.FRAME), 0.15)
    pen = Pen(BADGE)
    pen.disc((0.5, 0.5), 0.49, palette.WHITE, 0.03)
    pen.disc((0.5, 0.5), 0.42, palette.GOLD)
    pen.text((0.5, 0.5), "?", 0.7, palette.INK)
    badge = pen.finish()
    image.paste(badge, ((WIDTH - badge.width) // 2, (height - badge.height) // 2), badge)
    file = BytesIO()
    image.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(file, "PNG")
    return file.getvalue()
