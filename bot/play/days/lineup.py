"""Which games a day has. A league chooses slots: each classic game, and one for the logic games."""

from datetime import date

from bot.storage.members.leagues import League
from solvers import GAMES

LOGIC = "logic"


def slots() -> list[str]:
    return [*(game.id for game in GAMES.values() if not game.is_logic), LOGIC]


def slots_of(league: League) -> list[str]:
    return [slot for slot in slots() if not league.games or slot in league.games.split()]


def logic_games() -> list[str]:
    return [game.id for game in GAMES.values() if game.is_logic]


def logic_game(day: date) -> str:
    """The date's logic game. Three games on a seven-day week give each of them every level."""
    rotation = logic_games()
    return rotation[day.toordinal() % len(rotation)]


def games_on(league: League, day: date) -> list[str]:
    return [logic_game(day) if slot == LOGIC else slot for slot in slots_of(league)]
