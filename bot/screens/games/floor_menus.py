"""Splits a board's floor among selects. A larger board first asks which rows."""

from itertools import groupby

from bot.locales import Localizer
from bot.screens.games.controls import ViewState
from bot.screens.parts import ids
from bot.screens.parts.components import Item, select_menu
from bot.screens.parts.ids import Action
from bot.screens.parts.screen import MOST_OPTIONS
from solvers.grid import Cell, cell_name

MOST_SELECTS = 2


def offered_floor(
    tr: Localizer, view_state: ViewState, floor: list[Cell]
) -> tuple[list[list[Item]], list[tuple[list[str], str | None]]]:
    """The row that chooses among the rows, if one is needed, and the cells of each select.

    Where the floor is split, each select's cells come with the words for their rows.
    """
    groups = _groups(floor)
    spans = [_span(tr, group[0][0] + 1, group[-1][0] + 1) for group in groups]
    menus: list[tuple[list[str], str | None]] = [
        (list(map(cell_name, group)), span if len(groups) > 1 else None)
        for group, span in zip(groups, spans, strict=True)
    ]
    if len(groups) <= MOST_SELECTS:
        return [], menus
    page = min(view_state.page, len(groups) - 1)
    turn = ids.custom_id(Action.PAGE, view_state.round_id, view_state.as_text)
    choices = {str(index): span for index, span in enumerate(spans)}
    return [[select_menu(turn, choices, [str(page)])]], menus[page : page + 1]


def _span(tr: Localizer, first: int, last: int) -> str:
    if first == last:
        return tr("bomber-row", row=first)
    return tr("bomber-rows", first=first, last=last)


def _groups(floor: list[Cell]) -> list[list[Cell]]:
    """The floor in as few selects as will hold it, of whole rows unless that takes one more."""
    groups: list[list[Cell]] = [[]]
    for _, cells in groupby(floor, lambda cell: cell[0]):
        row = list(cells)
        if len(groups[-1]) + len(row) > MOST_OPTIONS:
            groups.append([])
        groups[-1] += row
    if len(groups) > MOST_SELECTS and len(floor) <= MOST_SELECTS * MOST_OPTIONS:
        return [floor[:MOST_OPTIONS], floor[MOST_OPTIONS:]]
    return groups
