"""Paints Fog."""

from rendering import bomber_sprites, logic_sprites, palette
from rendering.bomber_sprites import MIDDLE
from rendering.ground import ground_sheet
from rendering.logic import LogicPainter, Tone, View, game_of
from rendering.pen import Pen
from rendering.sheet import Sheet, to_png
from solvers import Puzzle
from solvers.grid import named_cell
from solvers.logic.clues import ClueStatus, bits

_SKINS = {Tone.QUIET: palette.ENEMY_LIGHT, Tone.GHOST: palette.BLUE_PALE}


class FogPainter(LogicPainter):
    """The `Painter` for Fog."""

    def paint(self, puzzle: Puzzle, view: View) -> Sheet:
        sheet, problem = ground_sheet(puzzle.rows, view), game_of(puzzle).problem(puzzle)
        for bit, cell in zip(bits(problem.cells), problem.cells_in(problem.cells), strict=True):
            tone = view.tone(bit)
            if bit & view.shown.inside:
                sheet.put(cell, bomber_sprites.enemy, _SKINS.get(tone, palette.ENEMY))
            elif bit & view.shown.outside:
                sheet.put(cell, cleared, tone is Tone.QUIET)
            else:
                sheet.put(cell, cloud, tone is Tone.LIT)
        for clue in problem.clues:
            self.put_on_clue(sheet, clue, digit, str(clue.value), clue.status(view.marks))
        return sheet


def cloud(pen: Pen, is_lit: bool) -> None:
    """A cloud on a dark tile."""
    pen.box((0, 0, 1, 1), palette.GOLD if is_lit else palette.FRAME)
    pen.box((0.02, 0.02, 0.98, 0.98), palette.SLATE, 0.08)
    pen.box((0.15, 0.48, 0.85, 0.72), palette.GREY, 0.12)
    pen.disc((0.41, 0.46), 0.18, palette.GREY)
    pen.disc((0.63, 0.5), 0.13, palette.GREY)


def cleared(pen: Pen, is_quiet: bool) -> None:
    """A dot on floor that was fog."""
    pen.disc(MIDDLE, 0.06 if is_quiet else 0.09, palette.GREY if is_quiet else palette.SLATE)


def digit(pen: Pen, text: str, status: ClueStatus) -> None:
    """A digit: bare while open, on a ticked disc when met, on spikes when broken."""
    if status is ClueStatus.OPEN:
        pen.text(MIDDLE, text, 0.68, palette.INK)
    elif status is ClueStatus.MET:
        pen.disc(MIDDLE, 0.36, palette.GREEN_PALE, 0.035, palette.GREEN)
        pen.text(MIDDLE, text, 0.54, palette.INK)
        pen.disc((0.78, 0.78), 0.17, palette.GREEN)
        logic_sprites.tick(pen, (0.78, 0.78), 0.18, palette.WHITE)
    else:
        logic_sprites.broken(pen, text)


def draw_chosen(puzzle: Puzzle, draft: str, cell: str, *, aspect: float = 0) -> bytes:
    """A PNG of a floor of the dungeon, with a mark on the cell that a member is about to call."""
    game = game_of(puzzle)
    sheet = FogPainter().paint(puzzle, View(game.marks(puzzle, draft)))
    sheet.put(named_cell(cell), chosen)
    return to_png(sheet, aspect)


def chosen(pen: Pen) -> None:
    pen.box((0, 0, 1, 1), palette.GOLD, 0.12, 0.08, palette.FLAME)
    pen.text(MIDDLE, "?", 0.8, palette.INK)
