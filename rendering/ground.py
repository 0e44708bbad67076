"""The walls and floor of the logic games that are played on Bomber's map."""

from rendering import bomber_sprites, palette
from rendering.logic import TINTS, View
from rendering.sheet import Sheet
from solvers.bomber.rules import WALL
from solvers.grid import Rows


def ground_sheet(rows: Rows, view: View) -> Sheet:
    """Walls and chequered floor, tinted where the view has a cell lit or supposed."""
    sheet = Sheet(rows)
    for index, symbol in enumerate("".join(rows)):
        r, c = divmod(index, sheet.width)
        if symbol == WALL:
            sheet.put((r, c), bomber_sprites.bricks)
        else:
            floor = palette.FLOOR_ALT if (r + c) % 2 else palette.FLOOR
            sheet.put((r, c), bomber_sprites.ground, TINTS.get(view.tone(1 << index), floor))
    return sheet
