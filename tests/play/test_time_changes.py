"""Changes of a league's time or zone, and a clock that was wrong."""

from datetime import date
from itertools import pairwise
from random import Random

import pytest

from bot.play.actor import Refusal
from bot.play.members import personal
from tests.play.harness import DAY, HOUR, MONDAY, NOON, SERVER, at

ZONES = ["UTC", "Asia/Tokyo", "Pacific/Kiritimati", "Etc/GMT+12", "America/New_York"]
DAYS = (
    "SELECT date, opens_at, ends_at FROM days WHERE league_id = ? AND state != 'ahead' ORDER BY id"
)


@pytest.mark.parametrize("seed", range(30))
def test_no_series_of_changes_moves_a_date_back_or_makes_a_day_over_36_hours(grid, seed):
    rng, dates = Random(seed), []
    for _ in range(60):
        dates.append((day := grid.today()).date)
        if rng.random() < 0.3:
            grid.sql(
                "UPDATE days SET has_deleted_play = ? WHERE id = ?", rng.random() < 0.5, day.id
            )
            setup = grid.configure(minute=rng.randrange(48) * 30, timezone=rng.choice(ZONES))
            assert setup.next_turn - grid.now <= 36 * HOUR
            dates.append(grid.today().date)
        grid.skip(rng.uniform(1, 11) * HOUR)
    days = grid.sql(DAYS, SERVER)
    assert dates == sorted(dates)
    steps = [date.fromisoformat(b[0]) - date.fromisoformat(a[0]) for a, b in pairwise(days)]
    assert {step.days for step in steps} <= {1, 2}
    assert max(ends_at - opens_at for _, opens_at, ends_at in days) <= 36 * HOUR


def test_an_evening_time_does_not_reopen_a_finished_month(grid, ann, bob):
    grid.now = at("2026-03-31T12:00")
    ann.score(misses=1)
    grid.now = at("2026-04-01T03:00")
    grid.today()
    setup = grid.configure(minute=21 * 60, timezone="Asia/Tokyo")
    assert (grid.today().date, setup.next_turn) == (date(2026, 4, 1), at("2026-04-01T12:00"))
    bob.score()
    assert ann.table("last-month") == [(1, "Ann", 60)]
    grid.now = setup.next_turn
    assert (grid.today().date, grid.today().ends_at) == (date(2026, 4, 2), grid.now + DAY)


def test_after_play_the_first_evening_turn_is_the_next_one_that_leaves_twelve_hours(grid, ann):
    ann.score()
    setup = grid.configure(minute=21 * 60, timezone="Asia/Tokyo")
    assert (setup.next_turn, setup.first_on_time) == (MONDAY + DAY, at("2026-01-06T12:00"))


def test_a_deletion_and_a_change_of_time_give_no_fresh_tries(grid, ann):
    today = grid.today()
    ann.miss(ann.daily())
    ann.do(personal.forget)
    grid.finish_bulk_jobs()
    grid.configure(minute=21 * 60, timezone="America/New_York")
    assert (grid.today().date, grid.today().ends_at) == (today.date, today.ends_at)
    with pytest.raises(Refusal, match="spent"):
        ann.daily()


def test_a_clock_that_was_ahead_twice_opens_no_day_again(grid, ann):
    for hours in (0, 13, 37):
        grid.now = NOON + hours * HOUR
        ann.score()
    grid.now = NOON
    boards, points = grid.sql("SELECT id, cells FROM boards"), ann.table()
    for _ in range(3):
        grid.recover()
        assert ann.daily().round.is_solved
    assert (grid.sql("SELECT id, cells FROM boards"), ann.table()) == (boards, points)


def test_recovery_makes_no_day_over_36_hours(grid, ann):
    for hours in (1, 26):
        grid.now = MONDAY + hours * HOUR
        ann.score()
    grid.recover(MONDAY + HOUR)
    assert grid.today().ends_at - grid.today().opens_at <= 36 * HOUR
