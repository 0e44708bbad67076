"""The rules, taught from worked pictures."""

from bot.locales import Words
from bot.screens import boards
from bot.screens.markup import say
from bot.screens.screen import PRIMARY, Audience, Screen, button
from solvers import GAMES


def _lesson(words: Words, game: str) -> str:
    worked = say(words, GAMES[game].solve(GAMES[game].example).note)
    return f"**{boards.game_title(words, game)}**\n{words(f'{game}-help')} {worked}"


def overview(to: Audience) -> Screen:
    words = to.words
    screen = Screen().text(f"### {words('help-title')}", words("help-intro"))
    for game in GAMES:
        screen.divider().text(_lesson(words, game))
        boards.add_solution(screen, to, GAMES[game].example, "never")
    screen.divider().text(words("help-modes"))
    return screen.row(
        button(words("button-today"), "today", style=PRIMARY),
        button(words("button-privacy"), "privacy"),
    )


def rules(to: Audience, game: str) -> Screen:
    screen = Screen().text(_lesson(to.words, game))
    boards.add_solution(screen, to, GAMES[game].example, "never")
    return screen.text(to.words(f"{game}-help-more"), f"-# {to.words('help-scoring')}")


def privacy(words: Words) -> Screen:
    return Screen().text(f"### {words('button-privacy')}", words("privacy"))
