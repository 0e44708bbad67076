"""A player's statistics."""

from dataclasses import dataclass
from datetime import date
from statistics import median

from bot.play.actor import Actor, Refusal
from bot.play.days import calendar, streaks
from bot.play.days.streaks import Streak
from bot.play.rounds import scoring
from bot.storage.engine.sql import Tx
from bot.storage.games import days, rounds, standings
from bot.storage.games.periods import UNITS, Period, Unit
from bot.storage.games.rounds import DailyResult
from bot.storage.games.standings import Standing
from bot.storage.members import moderation, players
from solvers import GAMES


@dataclass(frozen=True)
class GameRecord:
    """A player's daily boards of one game. Only timed solves have a best and a median."""

    solved: int
    played: int
    best: float | None
    median: float | None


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
    titles: dict[Unit, int]
    games: dict[str, GameRecord]


def _game_record(results: list[DailyResult]) -> GameRecord:
    solved = [result for result in results if result.solved_in_time]
    times = [result.seconds for result in solved if result.seconds is not None]
    return GameRecord(
        len(solved), len(results), min(times, default=None), median(times) if times else None
    )


def of(tx: Tx, actor: Actor, player_id: int) -> Stats:
    today = calendar.today_for(tx, actor)
    if player_id != actor.player_id and players.get(tx, player_id).hidden:
        raise Refusal("stats-hidden")
    solves_by_day: dict[date, int] = {}
    spread = [0] * (scoring.TRIES + 1)
    by_game: dict[str, list[DailyResult]] = {game: [] for game in GAMES}
    for result in rounds.daily_results(tx, actor.league_id, player_id):
        if not result.undecided:
            by_game.setdefault(result.game, []).append(result)
            day = result.date
            solves_by_day[day] = solves_by_day.get(day, 0) + result.solved_in_time
            spread[result.tries - 1 if result.solved_in_time else -1] += 1
    ladders = {game: standings.ladder(actor.league_id, game).of(tx, player_id) for game in GAMES}
    is_excluded = moderation.is_excluded(tx, actor.league_id, player_id)
    return Stats(
        today.date,
        None if is_excluded else standings.points(today, "all").of(tx, player_id),
        streak := streaks.of_player(tx, today, player_id),
        solves_by_day,
        spread,
        {game: record for game, record in ladders.items() if record},
        standings.duels(actor.league_id).of(tx, player_id),
        [days.date_of_number(tx, today.league_id, number) for number in sorted(streak.frozen)],
        {
            unit: standings.titles_before(
                tx, actor.league_id, player_id, Period.holding(unit, today.date)
            )
            for unit in UNITS
        },
        {game: _game_record(results) for game, results in by_game.items() if results},
    )
