"""A week's score is a member's best five days."""

from random import Random

import pytest

from bot.play.members import moderation
from bot.storage.games import standings
from tests.play.harness import DAY, SERVER


def best_five(days):
    return sum(sorted(days)[-5:])


def play_week(grid, players, rng):
    """Each player's points on each of seven days, by game. It ends on the Sunday."""
    points = {player.name: [] for player in players}
    for day in range(7):
        grid.skip(DAY * bool(day))
        for player in players:
            games = [game for game in ("bomber", "paths") if rng.random() < 0.9]
            scored = {game: player.score(game, rng.randrange(3)).round.points for game in games}
            points[player.name].append(scored)
    return points


def figures(rows):
    return {name: points for _, name, points in rows}


@pytest.mark.parametrize("seed", range(3))
def test_the_week_drops_two_days_and_longer_tables_drop_none(grid, ann, bob, cat, seed):
    points = play_week(grid, (ann, bob, cat), Random(seed))
    totals = {name: [sum(day.values()) for day in days] for name, days in points.items()}
    week = {name: best_five(days) for name, days in totals.items()}
    every_day = {name: sum(days) for name, days in totals.items()}
    assert figures(ann.table("week")) == week != every_day
    assert figures(ann.table("month")) == figures(ann.table("all")) == every_day
    assert figures(ann.table("week", "paths")) == {
        name: best_five(day.get("paths", 0) for day in days) for name, days in points.items()
    }
    exported = grid.run(moderation.standings_table, grid.today()).by_period["week"]
    assert exported == {player.id: week[player.name] for player in (ann, bob, cat)}
    kept = grid.sql("SELECT * FROM totals")
    for player in (ann, bob, cat):
        grid.run(standings.recount, SERVER, player.id)
    assert grid.sql("SELECT * FROM totals") == kept


def test_a_missed_monday_does_not_cost_the_title(grid, ann, bob):
    for day in range(7):
        bob.score(misses=day > 3)
        if day:
            ann.score()
        grid.skip(DAY)
    assert ann.table("last-week") == [(1, "Ann", 500), (2, "Bob", 460)]
    assert (ann.stats().titles["week"], bob.stats().titles["week"]) == (1, 0)


def test_a_week_that_began_before_the_upgrade_counts_every_day(grid, ann):
    grid.sql("UPDATE leagues SET best_days_from = '2026-01-12'")
    for _ in range(14):
        ann.score()
        grid.skip(DAY)
    grid.run(standings.recount, SERVER, ann.id)
    weeks = "SELECT points FROM totals WHERE period LIKE 'week %' AND game = '' ORDER BY period"
    assert grid.sql(weeks) == [(700,), (500,)]


def test_recovery_from_a_fast_clock_brings_the_first_such_week_back(grid, ann):
    ann.score()
    grid.skip(365 * DAY)
    grid.today()
    grid.sql("UPDATE leagues SET best_days_from = '2027-01-11'")
    grid.skip(-364 * DAY)
    grid.recover()
    assert grid.sql("SELECT best_days_from FROM leagues WHERE id = ?", SERVER) == [("2026-01-12",)]
