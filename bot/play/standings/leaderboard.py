"""The leaderboard's tables, and the roll of past champions."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from bot.play import paging
from bot.play.actor import Actor
from bot.play.days import calendar
from bot.play.dealing import sizes
from bot.play.modes import ladder
from bot.storage.engine.sql import Tx
from bot.storage.games import standings
from bot.storage.games.periods import UNITS, Period, Unit
from bot.storage.games.standings import Ranking, Standing
from bot.storage.members import leagues, moderation, players
from solvers import GAMES, Size

PAGE_SIZE = 10
TITLES_A_PAGE = 6
NAMED_WINNERS = 2
TABLES = (
    *("today", "week", "last-week", "month", "last-month", "all"),
    *("champions", "ladder", "duels", "races"),
)
_UNIT_OF: dict[str, Unit] = {name: unit for unit in UNITS for name in (unit, f"last-{unit}")}


@dataclass(frozen=True)
class Timeline:
    """The week or month that a table shows, and the ones that it can step to."""

    shown: Period
    current: Period
    earlier: Period | None
    later: Period | None
    stands_in: bool
    """Whether this is the last one, shown because the current one is empty."""
    counts_best_days: bool

    @property
    def table(self) -> str | None:
        """The table that has this period now; None for an older one."""
        unit = self.shown.unit
        return {self.current: unit, self.current.previous: f"last-{unit}"}.get(self.shown)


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
    own_is_excluded: bool
    timeline: Timeline | None
    size: Size | None
    """For a ladder, the size of board whose records these are."""
    other_size: Size | None
    """The other size, if it has records too."""


def _ladder_sizes(tx: Tx, actor: Actor, game: str) -> list[Size]:
    """The sizes that have records of the game, the league's present one first; else just that."""
    own = sizes.for_new_board(tx, actor.league_id, game)
    found = [
        size for size in Size if _has_rows(tx, actor, standings.ladder(actor.league_id, game, size))
    ]
    return sorted(found, key=lambda size: size != own) or [own]


def _busiest_ladder(tx: Tx, actor: Actor) -> str:
    """The game whose ladder has the most records."""

    def records(game: str) -> int:
        return sum(standings.ladder(actor.league_id, game, size).size(tx) for size in Size)

    return max(GAMES, key=lambda game: (records(game), game == ladder.DEFAULT_GAME))


def _has_rows(tx: Tx, actor: Actor, ranking: Ranking) -> bool:
    return bool(ranking.page(tx, 0, 1) or ranking.of(tx, actor.player_id))


def _timeline(
    tx: Tx,
    actor: Actor,
    today: date,
    table: str,
    game: str,
    anchor: date | None,
    may_stand_in: bool,
) -> Timeline:
    league_id, unit = actor.league_id, _UNIT_OF[table]
    current = Period.holding(unit, today)
    stands_in = (
        may_stand_in
        and not _has_rows(tx, actor, standings.in_period(league_id, current, game))
        and _has_rows(tx, actor, standings.in_period(league_id, current.previous, game))
    )
    if anchor:
        shown = Period.holding(unit, min(anchor, today))
    else:
        shown = current if table == unit and not stands_in else current.previous
    later = standings.scored_after(tx, league_id, shown) or current
    earlier = standings.scored_before(tx, league_id, shown)
    counts_best_days = unit == "week" and shown.start >= leagues.get(tx, league_id).best_days_from
    return Timeline(
        shown, current, earlier, None if shown == current else later, stands_in, counts_best_days
    )


def page_of(
    tx: Tx,
    actor: Actor,
    table: str | None,
    game: str,
    page: int,
    anchor: date | None = None,
    size: Size | None = None,
) -> Leaderboard:
    """A page of a table, counted from 0. An empty `game` is all games.

    A week or a month is the one that holds `anchor`, if that is given. If the player chose no
    `table`, it is this week's, or last week's while this week's is empty.
    """
    today = calendar.today_for(tx, actor)
    chosen_game, timeline, may_stand_in = game, None, table is None
    table, other_size = table or "week", None
    if table == "ladder":
        game = game or _busiest_ladder(tx, actor)
        offered = _ladder_sizes(tx, actor, game)
        size = size or offered[0]
        other_size = next((other for other in offered if other != size), None)
        ranking = standings.ladder(actor.league_id, game, size)
    elif table == "duels":
        game, ranking = "", standings.duels(actor.league_id)
    elif table == "races":
        game, ranking = "", standings.races(actor.league_id)
    elif table in _UNIT_OF:
        timeline = _timeline(tx, actor, today.date, table, game, anchor, may_stand_in)
        ranking = standings.in_period(actor.league_id, timeline.shown, game)
    else:
        ranking = standings.points(today, table, game)
    page, pages = paging.clamp(page, ranking.size(tx), PAGE_SIZE)
    return Leaderboard(
        table,
        game,
        chosen_game,
        page,
        pages,
        ranking.page(tx, page * PAGE_SIZE, PAGE_SIZE),
        ranking.of(tx, actor.player_id),
        players.get(tx, actor.player_id).hidden,
        moderation.is_excluded(tx, actor.league_id, actor.player_id),
        timeline,
        size,
        other_size,
    )


@dataclass(frozen=True)
class Title:
    """The winners of a week or a month that has ended."""

    period: Period
    named: list[Standing]
    unnamed: int


def title_of(tx: Tx, league_id: int, period: Period, game: str = "") -> Title | None:
    """None if no listed member scored in it."""
    ranking = standings.in_period(league_id, period, game)
    named = [row for row in ranking.page(tx, 0, NAMED_WINNERS) if row.rank == 1]
    return Title(period, named, ranking.tied_with(tx, named[0]) - len(named)) if named else None


@dataclass(frozen=True)
class Champions:
    """One page of the league's titles, the latest first."""

    game: str
    page: int
    pages: int
    titles: list[Title]


def _ended(tx: Tx, league_id: int, unit: Unit, today: date, game: str) -> Iterator[Period]:
    """The ended weeks or months in which a listed member scored."""
    period = Period.holding(unit, today)
    while earlier := standings.scored_before(tx, league_id, period):
        period = earlier
        if standings.in_period(league_id, period, game).page(tx, 0, 1):
            yield period


def champions(tx: Tx, actor: Actor, game: str, page: int) -> Champions:
    today, league_id = calendar.today_for(tx, actor).date, actor.league_id
    periods = [period for unit in UNITS for period in _ended(tx, league_id, unit, today, game)]
    periods.sort(key=lambda period: (period.next.start, period.unit == "month"), reverse=True)
    page, pages = paging.clamp(page, len(periods), TITLES_A_PAGE)
    shown = periods[page * TITLES_A_PAGE :][:TITLES_A_PAGE]
    titles = [title_of(tx, league_id, period, game) for period in shown]
    return Champions(game, page, pages, [title for title in titles if title])
