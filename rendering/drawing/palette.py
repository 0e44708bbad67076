"""Every colour, and the one palette that all pictures share.

A shared palette lets finished tiles be joined as they are, which is what makes drawing fast.
"""

from functools import cache
from itertools import pairwise

from PIL import Image, ImageColor

FRAME = "#232842"
LABEL = "#dfe4fa"
INK = "#1b1a2e"
WHITE = "#ffffff"
SLATE = "#414868"
GREY = "#aab0c4"

FLOOR = "#f6ecd2"
FLOOR_ALT = "#eadcb8"
GRASS = "#a9dc94"
BRICK = "#a8553c"
BRICK_LIGHT = "#c4714f"
MORTAR = "#5d3328"
ENEMY = "#7b4fd6"
ENEMY_LIGHT = "#a583f0"
SKIN = "#ffd2a6"
FLAME = "#ff7a1f"
GOLD = "#ffd23f"

CARD = "#fbf8f0"
BLUE = "#2272f0"
BLUE_PALE = "#dbe9ff"
RED = "#d92638"
RED_DARK = "#4a1a2b"
RED_BRIGHT = "#ff5566"
ROSE = "#ffd0d4"
GREEN = "#14995a"
GREEN_PALE = "#b4f0cd"
TEAL = "#00798c"
TEAL_PALE = "#bdf0f2"
HEAT = ("#fdf6e3", "#ffe9a8", "#ffd070", "#ffad4d", "#f57f3d", "#c9302c")

_EDGES = {
    INK: (WHITE, FLOOR, GRASS, ENEMY, SKIN, GOLD, FLAME, BLUE, GREY, GREEN_PALE, TEAL_PALE),
    FRAME: (LABEL, CARD, BLUE, GREEN, GOLD, RED, MORTAR, SLATE),
    MORTAR: (BRICK, BRICK_LIGHT),
    WHITE: (ENEMY, RED, TEAL, GREEN, BLUE, HEAT[-1]),
    FLOOR: (FLAME, RED, TEAL, FLOOR_ALT),
    FLAME: (GOLD,),
    GOLD: (WHITE,),
    ENEMY: (ENEMY_LIGHT,),
    RED_DARK: (RED_BRIGHT,),
    GREEN: (GREEN_PALE, GOLD),
    BLUE: (BLUE_PALE,),
    HEAT[2]: (INK,),
    ROSE: (RED,),
}
"""Colours drawn next to each other. The palette holds shades between them for smooth edges."""
_SHADES = 4
CLEAR = 255
"""An index past the palette's colours, for what a frame of a GIF leaves as it was."""


@cache
def _palette() -> Image.Image:
    """An image that holds the shared palette, in the form that `Image.quantize` takes."""
    pairs = [(a, b) for a, others in _EDGES.items() for b in others]
    colours = [ImageColor.getrgb(colour) for pair in (*pairs, *pairwise(HEAT)) for colour in pair]
    for pair in pairs:
        a, b = map(ImageColor.getrgb, pair)
        for shade in range(1, _SHADES + 1):
            red, green, blue = (
                x + (y - x) * shade // (_SHADES + 1) for x, y in zip(a, b, strict=True)
            )
            colours.append((red, green, blue))
    image = Image.new("P", (1, 1))
    image.putpalette([value for colour in dict.fromkeys(colours) for value in colour])
    return image


def indexed(image: Image.Image) -> Image.Image:
    """The image with each pixel mapped to the nearest colour of the shared palette."""
    return image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


def indexes(image: Image.Image) -> bytes:
    """The pixels of `indexed`, row by row. As an image, each would hold a copy of the palette."""
    return indexed(image).tobytes()


def image_of(pixels: bytes, width: int) -> Image.Image:
    """Pixels from `indexes` as an image, which has no palette yet."""
    return Image.frombuffer("L", (width, len(pixels) // width), pixels)


@cache
def _frame_index() -> int:
    return indexes(Image.new("RGB", (1, 1), FRAME))[0]


def blank(size: tuple[int, int]) -> Image.Image:
    """An image of indexes, filled with the `FRAME` colour."""
    return Image.new("L", size, _frame_index())


def coloured(image: Image.Image) -> Image.Image:
    """Give an image of indexes the shared palette, and return it."""
    image.putpalette(_palette().getpalette() or ())
    return image
