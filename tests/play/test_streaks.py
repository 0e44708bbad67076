"""Streaks, freezes, excused days and reminders."""

import pytest

from bot.play.days import streaks, uptime
from bot.play.members import moderation, personal
from bot.storage.members import players
from bot.storage.upkeep import meta, outages
from tests.play.harness import DAY, HOUR, MONDAY, NOON, OTHER_SERVER, SERVER

WEEK = "s" * 7


def live(grid, player, pattern):
    """A day for each letter: `s` solved, `m` missed, `p` paused, `-` unseen by anyone."""
    for letter in pattern:
        if letter == "s":
            player.score()
        elif letter == "m":
            player.miss(player.daily())
        elif letter == "p":
            grid.today()
            grid.configure(paused=True)
            grid.skip(7 * HOUR)
            grid.configure(paused=False)
        grid.skip(DAY - 7 * HOUR * (letter == "p"))


@pytest.mark.parametrize(
    ("pattern", "current", "best", "freezes", "servers"),
    [
        ("", 0, 0, 0, 0),
        ("sss", 3, 3, 0, 3),
        ("ssms", 1, 2, 0, 1),
        ("ss-", 0, 2, 0, 0),
        ("ssps", 3, 3, 0, 3),
        ("ssssss-s", 1, 6, 0, 1),
        (WEEK, 7, 7, 1, 7),
        (WEEK + "p", 7, 7, 1, 7),
        (WEEK + "-s", 8, 8, 0, 1),
        (WEEK + "--s", 1, 7, 0, 1),
        (WEEK * 3, 21, 21, 2, 21),
        (WEEK * 2 + "--", 14, 14, 0, 0),
        (WEEK * 3 + "---", 0, 21, 0, 0),
    ],
)
def test_a_player_has_freezes_and_a_server_has_none(
    grid, ann, pattern, current, best, freezes, servers
):
    live(grid, ann, pattern)
    streak = ann.stats().streak
    assert (streak.current, streak.best, streak.freezes) == (current, best, freezes)
    assert grid.run(streaks.of_league, SERVER, grid.today().number - 1) == servers


def test_the_servers_streak_takes_anyones_solve_up_to_yesterday(grid, ann, bob):
    live(grid, ann, "s")
    live(grid, bob, "s")
    assert bob.score().details.streak.current == 2
    assert grid.run(streaks.of_league, SERVER, 2) == 2
    assert grid.run(streaks.of_league, OTHER_SERVER, 2) == 0


def test_a_late_solve_is_no_part_of_a_streak_and_a_voided_one_is(grid, ann, bob):
    late = ann.daily()
    bob.score()
    grid.skip(DAY)
    ann.solve(late)
    ann.do(moderation.void_points, bob.id)
    assert (ann.stats().streak.current, bob.stats().streak.current) == (0, 1)


def test_a_long_pause_breaks_nothing(grid, ann):
    ann.score()
    grid.configure(paused=True)
    grid.skip(5 * DAY)
    grid.configure(paused=False)
    grid.skip(DAY)
    assert ann.score().details.streak.current == 2


@pytest.mark.parametrize(("down", "current"), [(6 * HOUR, 0), (6 * HOUR + 1, 1)])
@pytest.mark.parametrize("seen", [True, False])
def test_over_six_hours_of_downtime_excuse_a_day(grid, ann, down, current, seen):
    ann.score()
    grid.skip(DAY)
    if seen:
        grid.today()
    # Two outages, of which the first began the day before.
    tuesday = MONDAY + DAY
    for start, end in ((tuesday - HOUR, tuesday + HOUR), (grid.now, grid.now + down - HOUR)):
        grid.run(meta.put, "heartbeat", start)
        grid.run(uptime.beat, end)
    grid.skip(DAY)
    grid.run(meta.put, "heartbeat", grid.now)
    assert ann.stats().streak.current == current


def test_downtime_counts_before_the_first_beat_after_it(grid, ann):
    ann.score()
    grid.run(uptime.beat, grid.now)
    grid.skip(4 * DAY)
    assert ann.score().details.streak.current == 2


def test_a_few_late_beats_are_no_outage(grid):
    for moment in (NOON, NOON + 900, NOON + 1801):
        grid.run(uptime.beat, moment)
    assert grid.run(outages.since, 0) == [outages.Outage(NOON + 900, NOON + 1801)]


def remind(grid, player):
    return grid.run(personal.claim_reminder, player.league, player.id, grid.now)


def test_a_reminder_comes_once_in_the_last_three_hours(grid, ann):
    def to_check():
        return grid.run(players.to_check_for_reminder, grid.now, 3 * HOUR)

    ann.do(personal.choose, reminders=True)
    live(grid, ann, "ss")
    grid.now = grid.today().ends_at - 3 * HOUR - 1
    assert (to_check(), remind(grid, ann)) == ([], None)
    grid.skip(1)
    assert to_check() == [(SERVER, ann.id)]
    assert remind(grid, ann).streak == 2
    assert (to_check(), remind(grid, ann)) == ([], None)
    ann.score()
    grid.skip(DAY)
    assert remind(grid, ann).streak == 3


def test_two_leagues_send_one_reminder_a_day(grid, ann):
    ann.do(personal.choose, reminders=True)
    ann.score(), ann.within(OTHER_SERVER).score()
    grid.skip(DAY + 10 * HOUR)
    assert remind(grid, ann).streak == 1
    assert remind(grid, ann.within(OTHER_SERVER)) is None


@pytest.mark.parametrize(
    ("pattern", "today", "is_sent"),
    [
        ("s", lambda p: p.miss(p.daily()), True),
        ("s", lambda p: [p.open(board) for board in p.boards()], True),
        ("s", lambda p: [p.miss(p.open(board)) for board in p.boards()], False),
        ("s", lambda p: p.score(), False),
        ("s", lambda p: p.do(personal.stop_reminders), False),
        ("s", lambda p: p.grid.configure(paused=True), False),
        ("m", lambda p: None, False),
        (WEEK, lambda p: None, False),
    ],
    ids=["one left", "opened", "none left", "safe", "stopped", "paused", "no streak", "freeze"],
)
def test_a_reminder_is_only_for_a_streak_that_needs_saving(grid, ann, pattern, today, is_sent):
    ann.do(personal.choose, reminders=True)
    live(grid, ann, pattern)
    today(ann)
    grid.skip(10 * HOUR)
    assert (remind(grid, ann) is not None) == is_sent


def test_reminders_are_off_until_asked_for_and_twenty_two_hours_apart(grid, ann):
    assert ann.do(personal.choose).player == players.Player(ann.id, hidden=False, reminders=False)
    ann.do(personal.choose, reminders=True)
    ann.score()
    grid.skip(DAY + 10 * HOUR)
    grid.run(players.change, ann.id, reminded_at=grid.now - 22 * HOUR + 1)
    assert remind(grid, ann) is None
    grid.skip(1)
    assert remind(grid, ann).streak == 1


def test_a_streak_is_whole_before_todays_solve_in_an_old_league(grid, ann):
    grid.today()
    grid.skip(400 * DAY)
    live(grid, ann, "ss")
    assert ann.stats().streak.current == 2
