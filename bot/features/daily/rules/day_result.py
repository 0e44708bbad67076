"""One player's whole day: its result, sharing it, and the spoiler thread that it opens."""

from dataclasses import dataclass

from bot.features.daily.rules import summaries
from bot.features.daily.rules.summaries import DayScore, Rank
from bot.play.actor import Actor, Refusal
from bot.play.asides import Offer, offered_in
from bot.play.days import calendar
from bot.play.targets import Step
from bot.storage.engine.sql import Tx
from bot.storage.games import boards, days, rounds
from bot.storage.members import leagues
from bot.storage.members.leagues import League


@dataclass(frozen=True)
class DayResult(DayScore):
    """How one player did on a day, and what they can do next."""

    league: League
    rank: Rank | None
    more_play: list[Step]

    @property
    def next_boards_at(self) -> float:
        return calendar.next_boards_at(self.league, self.day)

    @property
    def is_complete(self) -> bool:
        return all(entry.is_finished for entry in self.rounds)

    @property
    def unshared(self) -> list[int]:
        """The finished rounds that no share has shown yet."""
        return [r.id for _, r, _ in self.rounds if r and not r.is_open and not r.shared]


def of(tx: Tx, actor: Actor, day_id: int) -> DayResult:
    calendar.today_for(tx, actor)
    day = days.find(tx, day_id)
    if day is None or day.league_id != actor.league_id or not boards.of_day(tx, day.id):
        raise Refusal("round-gone")
    score = summaries.score_of(tx, day, actor.player_id)
    return DayResult(
        day,
        score.rounds,
        score.streak,
        leagues.get(tx, day.league_id),
        summaries.rank_today(tx, day, actor.player_id),
        offered_in(tx, day.league_id, Offer.MORE_PLAY, score.rounds[-1].board.game),
    )


def claim_share(tx: Tx, actor: Actor, day_id: int) -> DayResult:
    """The result as it was, now marked as shared. It can be shared again after another board."""
    result = of(tx, actor, day_id)
    if not result.unshared:
        has_finished = any(entry.is_finished for entry in result.rounds)
        raise Refusal("already-shared" if has_finished else "round-gone")
    for round_id in result.unshared:
        rounds.change(tx, round_id, shared=True)
    return result


def admit_to_spoilers(tx: Tx, actor: Actor, day_id: int) -> DayResult:
    """The player's result, if they may join that day's spoiler thread."""
    result = of(tx, actor, day_id)
    if not result.league.spoilers:
        raise Refusal("spoilers-off")
    if result.day.is_closed:
        raise Refusal("spoilers-closed")
    if not result.is_complete:
        raise Refusal("spoilers-unfinished")
    return result


def spoiler_thread(tx: Tx, day_id: int) -> int | None:
    return days.get(tx, day_id).spoiler_thread_id


def note_spoiler_thread(tx: Tx, day_id: int, thread_id: int) -> None:
    days.change(tx, day_id, spoiler_thread_id=thread_id)
