"""The rules, taught from worked pictures."""

from bot.locales import Localizer
from bot.screens import boards
from bot.screens.ids import Action
from bot.screens.markup import say
from bot.screens.screen import PRIMARY, Audience, Screen, button
from solvers import GAMES


def _lesson(tr: Localizer, game: str) -> str:
    worked = say(tr, GAMES[game].solve(GAMES[game].example).note)
    return f"**{boards.game_title(tr, game)}**\n{tr(f'{game}-help')} {worked}"


def overview(to: Audience) -> Screen:
    tr = to.tr
    screen = Screen().text(f"### {tr('help-title')}", tr("help-intro"))
    for game in GAMES:
        screen.divider().text(_lesson(tr, game))
        boards.add_solution(screen, to, GAMES[game].example, "never")
    screen.divider().text(tr("help-modes"))
    return screen.row(
        button(tr("button-today"), Action.TODAY, style=PRIMARY),
        button(tr("button-privacy"), Action.PRIVACY),
    )


def rules(to: Audience, game: str) -> Screen:
    screen = Screen().text(_lesson(to.tr, game))
    boards.add_solution(screen, to, GAMES[game].example, "never")
    return screen.text(to.tr(f"{game}-help-more"), f"-# {to.tr('help-scoring')}")


def privacy(tr: Localizer) -> Screen:
    return Screen().text(f"### {tr('button-privacy')}", tr("privacy"))
