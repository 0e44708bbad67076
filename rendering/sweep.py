"""Paints Clean Sweep."""

from itertools import pairwise

from rendering import bomber_sprites, logic_sprites, palette
from rendering.bomber import flame_arms
from rendering.ground import ground_sheet
from rendering.logic import LogicPainter, Tone, View, game_of, stages
from rendering.pen import Pen
from rendering.sheet import Sheet
from solvers import Puzzle
from solvers.grid import Cell, cell_name
from solvers.logic.clues import Marks, bits

FLAME_SCALE = 0.55
"""Narrower than Bomber's, since several blasts cross and the cells' names must still show."""


class SweepPainter(LogicPainter):
    """The `Painter` for Clean Sweep."""

    def paint(self, puzzle: Puzzle, view: View) -> Sheet:
        sheet, problem = ground_sheet(puzzle.rows, view), game_of(puzzle).problem(puzzle)
        burning = _add_blasts(sheet, puzzle, view)
        useful = 0
        for clue in problem.clues:
            if clue.at:
                useful |= clue.cells
                sheet.put(clue.at, enemy, (clue.cells & view.marks.inside).bit_count())
        for bit, cell in zip(bits(problem.cells), problem.cells_in(problem.cells), strict=True):
            tone = view.tone(bit)
            if bit & view.shown.inside:
                sheet.put(cell, _bomb, tone, cell_name(cell) if view.is_playing else "")
                if not bit & useful:
                    sheet.put(cell, logic_sprites.alarm)
            elif bit & view.shown.outside:
                sheet.put(cell, _ruled_out, tone)
            elif view.is_playing:
                sheet.put(cell, _name, cell_name(cell), cell in burning)
        return sheet

    def finished(self, puzzle: Puzzle, marks: Marks) -> Sheet:
        return self.paint(puzzle, View(Marks(marks.inside)))

    def frames(self, puzzle: Puzzle) -> list[Sheet]:
        """Each bomb is set down and then goes off, in the order in which they are found."""
        problem, placed = game_of(puzzle).problem(puzzle), 0
        frames = []
        for before, after in pairwise(stages(puzzle)):
            for bit in bits(after.inside & ~before.inside):
                sheet = self.paint(puzzle, View(Marks(placed)))
                waiting = sheet.copy()
                waiting.put(problem.cells_in(bit)[0], bomber_sprites.bomb)
                frames += [sheet, waiting]
                placed |= bit
        return frames


def _add_blasts(sheet: Sheet, puzzle: Puzzle, view: View) -> set[Cell]:
    """Draw the blasts, and return the cells that burn. Quiet and supposed bombs do not go off."""
    bombs = game_of(puzzle).problem(puzzle).cells_in(view.marks.inside & ~view.quiet)
    burning = flame_arms(puzzle.rows, bombs, None)
    for cell, arms in burning.items():
        sheet.put(cell, bomber_sprites.flame, frozenset(arms), FLAME_SCALE)
    return set(burning)


def enemy(pen: Pen, hits: int) -> None:
    """An enemy: alive, beaten, or a spiked badge with its number of hits if that is too many."""
    if hits > 1:
        logic_sprites.broken(pen, f"x{hits}")
    elif hits:
        bomber_sprites.beaten_enemy(pen)
    else:
        bomber_sprites.enemy(pen)


def _bomb(pen: Pen, tone: Tone, name: str) -> None:
    """A bomb. In play it carries its cell's name, by which the player takes it back."""
    if tone is Tone.PLAIN and not name:
        bomber_sprites.burst(pen)
    bomber_sprites.bomb(pen)
    if tone is Tone.GHOST:
        pen.disc((0.46, 0.58), 0.27, palette.BLUE_PALE)
    elif name:
        pen.disc((0.46, 0.58), 0.37, palette.INK)
        pen.text((0.46, 0.58), name, 0.44, palette.WHITE, room=0.56)


def _ruled_out(pen: Pen, tone: Tone) -> None:
    if tone is Tone.QUIET:
        logic_sprites.cross(pen, 0.13, palette.GREY)
    else:
        logic_sprites.cross(pen, 0.18, palette.BLUE if tone is Tone.GHOST else palette.INK)


def _name(pen: Pen, name: str, is_burning: bool) -> None:
    """A floor cell's name, on a plate if a blast would hide it."""
    if is_burning:
        pen.box((0.16, 0.27, 0.84, 0.77), palette.FLOOR, 0.14)
    pen.text((0.5, 0.54), name, 0.4, palette.SLATE, room=0.66)
