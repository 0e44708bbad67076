"""Bomber by thumb: a column and a row for each bomb, then Detonate."""

import re
from zlib import crc32

from bot.locales import Localizer
from bot.screens import ids
from bot.screens.games.controls import BLANK, ControlPanel, ViewState
from bot.screens.markup import say
from bot.screens.screen import DANGER, Item, button, select_menu
from solvers import GAMES, InputError, Puzzle
from solvers.bomber import check_floor
from solvers.bomber.rules import STANDING_ROOM, bomb_count
from solvers.grid import cells_with, column_name, named_cell

UNSET = "-"


class BomberControls:
    """Bomber's selects. A draft has a word for each bomb: `D2`, `D`, `2`, or `-` for none."""

    emoji = "💣"

    def clean_draft(self, puzzle: Puzzle, draft: str) -> str:
        aims = _aims(puzzle, draft)
        return _draft(aims) if any(map(any, aims)) else ""

    def control_panel(
        self, tr: Localizer, puzzle: Puzzle, view_state: ViewState, tries: tuple[str, ...]
    ) -> ControlPanel:
        aims = _aims(puzzle, view_state.draft)
        rows = [
            [_select(tr, puzzle, view_state, aims, bomb, axis)]
            for bomb in range(len(aims))
            for axis in (0, 1)
        ]
        status, answer = None, ""
        try:
            for aim in filter(all, aims):
                check_floor(puzzle, named_cell("".join(aim)))
            if all(map(all, aims)):
                answer = GAMES[puzzle.game].read_answer(puzzle, view_state.draft)
                status = tr("bomber-aimed", cells=answer.replace(" ", " + "))
        except InputError as error:
            status = f"⚠️ {say(tr, error.note)}"
        if answer in tries:
            status, answer = None, ""
        detonate = button(
            tr("bomber-detonate"),
            *view_state.submit(view_state.draft),
            emoji="💥",
            style=DANGER,
            disabled=not answer,
        )
        return ControlPanel(status, [*rows, [detonate]])


def _lines(puzzle: Puzzle) -> tuple[list[str], list[str]]:
    """The names of the columns, and of the rows, that have floor."""
    floor = list(cells_with(puzzle.rows, STANDING_ROOM))
    return (
        [column_name(c) for c in sorted({c for _, c in floor})],
        [str(r + 1) for r in sorted({r for r, _ in floor})],
    )


def _aims(puzzle: Puzzle, draft: str) -> list[tuple[str, str]]:
    columns, rows = _lines(puzzle)
    aims = []
    for word in [*draft.split(), UNSET, UNSET][: bomb_count(puzzle)]:
        column, row = re.sub("[^A-Z]", "", word), re.sub("[^0-9]", "", word)
        aims.append((column if column in columns else "", row if row in rows else ""))
    return aims


def _draft(aims: list[tuple[str, str]]) -> str:
    return " ".join("".join(aim) or UNSET for aim in aims)


def _select(
    tr: Localizer,
    puzzle: Puzzle,
    view_state: ViewState,
    aims: list[tuple[str, str]],
    bomb: int,
    axis: int,
) -> Item:
    key = "bomber-row" if axis else "bomber-column"
    prefix = tr("bomber-nth", number=bomb + 1) + " · " if len(aims) > 1 else ""
    options = {name: prefix + tr(key, name=name) for name in _lines(puzzle)[axis]}
    aim = (aims[bomb][0], BLANK) if axis else (BLANK, aims[bomb][1])
    action = view_state.tap(_draft([*aims[:bomb], aim, *aims[bomb + 1 :]]))
    prompt = prefix + tr(f"{key}-prompt")
    select = select_menu(ids.custom_id(*action), options, [aims[bomb][axis]], prompt)
    # A client may keep a select's last choice for as long as its id stays the same.
    select.id = crc32(f"{view_state.round_id} {bomb} {axis} {aims[bomb][axis]}".encode()) >> 1
    return select
