"""The selects that list a board's floor."""

from bot.locales import Localizer
from bot.screens.games.controls import ViewState
from bot.screens.games.floor_menus import offered_floor


def test_a_select_of_one_row_names_that_row_once():
    floor = [(row, column) for row in range(3) for column in range(10)]
    _, menus = offered_floor(Localizer("en"), ViewState(1), floor)
    assert [words for _, words in menus] == ["Cell in rows 1–2", "Cell in row 3"]
