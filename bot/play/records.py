"""Leaderboards and a player's statistics."""

from dataclasses import dataclass
from datetime import date

from bot.play import calendar, ladder, scoring, streaks
from bot.play.actor import Actor, Refusal
from bot.play.streaks import Streak
from bot.storage import days, players, rounds, standings
from bot.storage.sql import Tx
from bot.storage.standings import Standing
from solvers import GAMES

PAGE_SIZE = 10
TABLES = ("today", "week", "month", "all", "ladder", "duels")


@dataclass(frozen=True)
class Leaderboard:
    """One page of a ranking, with the caller's own row."""

    table: str
    game: str
    """The game whose table this is; empty for all games."""
    chosen_game: str
    """What the player chose, which holds when they switch to another table."""
    page: int
    pages: int
    rows: list[Standing]
    own: Standing | None
    own_is_hidden: bool


def _busiest_ladder(tx: Tx, actor: Actor) -> str:
    """The game whose ladder has the most records."""
    sizes = {game: standings.ladder(actor.league_id, game).size(tx) for game in GAMES}
    return max(sizes, key=lambda game: (sizes[game], game == ladder.DEFAULT_GAME))


def leaderboard(tx: Tx, actor: Actor, table: str, game: str, page: int) -> Leaderboard:
    """A page of a table, counted from 0. An empty `game` is all games."""
    today = calendar.today_for(tx, actor)
    chosen_game = game
    if table == "ladder":
        game = game or _busiest_ladder(tx, actor)
        ranking = standings.ladder(actor.league_id, game)
    elif table == "duels":
        game, ranking = "", standings.duels(actor.league_id)
    else:
        ranking = standings.points(today, table, game)
    pages = max(1, -(-ranking.size(tx) // PAGE_SIZE))
    page = max(0, min(page, pages - 1))
    rows = ranking.page(tx, page * PAGE_SIZE, PAGE_SIZE)
    hidden = players.get(tx, actor.player_id).hidden
    return Leaderboard(
        table, game, chosen_game, page, pages, rows, ranking.of(tx, actor.player_id), hidden
    )


@dataclass(frozen=True)
class Stats:
    """All that `/stats` shows of one player."""

    today: date
    standing: Standing | None
    streak: Streak
    solves_by_day: dict[date, int]
    spread: list[int]
    """Solves on each try, then the misses."""
    ladders: dict[str, Standing]
    duels: Standing | None
    frozen_days: list[date]
    """The days that a freeze covered, in order."""


def stats(tx: Tx, actor: Actor, player_id: int) -> Stats:
    today = calendar.today_for(tx, actor)
    if player_id != actor.player_id and players.get(tx, player_id).hidden:
        raise Refusal("stats-hidden")
    solves_by_day: dict[date, int] = {}
    spread = [0] * (scoring.TRIES + 1)
    for result in rounds.daily_results(tx, actor.league_id, player_id):
        if not result.undecided:
            day = result.date
            solves_by_day[day] = solves_by_day.get(day, 0) + result.solved_in_time
            spread[result.tries - 1 if result.solved_in_time else -1] += 1
    ladders = {game: standings.ladder(actor.league_id, game).of(tx, player_id) for game in GAMES}
    return Stats(
        today.date,
        standings.points(today, "all").of(tx, player_id),
        streak := streaks.of_player(tx, today, player_id),
        solves_by_day,
        spread,
        {game: record for game, record in ladders.items() if record},
        standings.duels(actor.league_id).of(tx, player_id),
        [days.date_of_number(tx, today.league_id, number) for number in sorted(streak.frozen)],
    )
