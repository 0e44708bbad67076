"""Streaks, worked out from the days solved, so that a lapse needs nothing to run."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.storage.engine.sql import Tx
from bot.storage.games import days, rounds
from bot.storage.games.days import Day

FREEZE_EVERY = 7
MOST_FREEZES = 2


@dataclass(frozen=True)
class Streak:
    """A run of solved days, and the freezes that can cover missed ones."""

    current: int
    best: int
    freezes: int
    safe_today: bool
    frozen: frozenset[int] = frozenset()
    """The numbers of the days that a freeze covered."""
    earned_today: bool = False
    spent_before_today: bool = False
    """Whether a freeze covered a day since the solved day before today."""

    @property
    def about_to_lapse(self) -> bool:
        return self.current > 0 and not self.safe_today and not self.freezes


def _count(solved: Collection[int], excused: Collection[int], today: int, most: int) -> Streak:
    """The streak over these day numbers, with at most `most` freezes held."""
    current = best = freezes = 0
    frozen, has_earned, has_spent = set(), False, False
    for number in range(min(solved, default=today), today + 1):
        if number in solved:
            current += 1
            best = max(best, current)
            earns = current % FREEZE_EVERY == 0 and freezes < most
            freezes += earns
            has_earned, has_spent = earns and number == today, has_spent and number == today
        elif number in excused or number == today:
            continue
        elif freezes:
            freezes, has_spent = freezes - 1, True
            frozen.add(number)
        else:
            current, has_spent = 0, False
    return Streak(
        current,
        best,
        freezes,
        today in solved or today in excused,
        frozenset(frozen),
        has_earned,
        has_spent,
    )


def of_player(tx: Tx, today: Day, player_id: int) -> Streak:
    solved = rounds.solved_day_numbers(tx, today.league_id, player_id)
    return _count(solved, days.excused_numbers(tx, today.league_id), today.number, MOST_FREEZES)


def of_league(tx: Tx, league_id: int, last_number: int) -> int:
    """Days in a row, up to the day of this number, on which anyone solved a board."""
    following = last_number + 1
    solved = rounds.league_solved_day_numbers(tx, league_id) - {following}
    return _count(solved, days.excused_numbers(tx, league_id), following, 0).current
