"""How many members play each day, so that an admin can see whether the game is taking hold."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from bot.storage.engine.sql import Tx
from bot.storage.games import attendance

DAYS = 56
LAPSE_DAYS = 7
"""A member lapses at the end of this many days in a row without playing."""


class DayCount(NamedTuple):
    """Of one date: who played for the first time, who played again, and who lapsed."""

    new: int
    returning: int
    lapsed: int


@dataclass(frozen=True)
class Activity:
    """The last eight weeks of a league."""

    today: date
    days: tuple[DayCount, ...]
    """The last is today's."""
    players_in_week: int
    """How many different members played in the last seven of them."""


def of(tx: Tx, league_id: int, today: date) -> Activity:
    shown = [today - timedelta(back) for back in reversed(range(DAYS))]
    since = shown[0] - timedelta(LAPSE_DAYS)
    played, new, lapsed = Counter[date](), Counter[date](), Counter[date]()
    dates_by_member = attendance.dates_since(tx, league_id, since)
    for player_id, dates in dates_by_member.items():
        played.update(dates)
        in_order = sorted(dates)
        new[in_order[0]] += not attendance.played_before(tx, league_id, player_id, since)
        # Today is still open, so nobody has missed it yet.
        for day, following in zip(in_order, [*in_order[1:], today], strict=True):
            lapsed[day + timedelta(LAPSE_DAYS)] += (following - day).days > LAPSE_DAYS
    return Activity(
        today,
        tuple(DayCount(new[day], played[day] - new[day], lapsed[day]) for day in shown),
        sum(max(dates) >= shown[-7] for dates in dates_by_member.values()),
    )
