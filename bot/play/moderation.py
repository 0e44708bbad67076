"""An admin's tools for the standings: removing points, excluding members, and exporting."""

from dataclasses import dataclass

from bot.play import calendar, changes
from bot.play.actor import Actor, Refusal
from bot.storage import leagues, moderation, players, standings
from bot.storage.moderation import Removal
from bot.storage.periods import UNITS, Period
from bot.storage.sql import Tx
from bot.storage.standings import Standing
from solvers import GAMES

REMOVALS_LISTED = 8


def void_points(tx: Tx, actor: Actor, player_id: int | None) -> tuple[int, int | None]:
    """Void the daily points of one player, or of all. Returns how many rounds, and the removal."""
    leagues.ensure(tx, actor.league_id, actor.default_language)
    changes.standings_changed(tx, actor.league_id, actor.now)
    return moderation.void(tx, actor.league_id, player_id, actor.now)


def removals(tx: Tx, actor: Actor) -> list[Removal]:
    return moderation.latest(tx, actor.league_id, REMOVALS_LISTED)


def undo_removal(tx: Tx, actor: Actor, removal_id: int) -> int:
    """Returns how many rounds count again."""
    if (removal := moderation.find(tx, actor.league_id, removal_id)) is None:
        raise Refusal("undo-gone")
    changes.standings_changed(tx, actor.league_id, actor.now)
    return moderation.undo(tx, removal)


def excluded(tx: Tx, actor: Actor) -> dict[int, str]:
    """The excluded members, each with their name if they have played here."""
    league_id = actor.league_id
    return {id_: players.name(tx, league_id, id_) for id_ in moderation.excluded(tx, league_id)}


def set_excluded(tx: Tx, actor: Actor, player_id: int, is_excluded: bool) -> dict[int, str]:
    leagues.ensure(tx, actor.league_id, actor.default_language)
    (moderation.exclude if is_excluded else moderation.include)(tx, actor.league_id, player_id)
    changes.standings_changed(tx, actor.league_id, actor.now)
    return excluded(tx, actor)


@dataclass(frozen=True)
class StandingsTable:
    """The all-time standings, and each listed member's points in recent periods and each game."""

    rows: list[Standing]
    by_period: dict[str, dict[int, int]]
    by_game: dict[str, dict[int, int]]


def standings_table(tx: Tx, actor: Actor) -> StandingsTable:
    today = calendar.today_for(tx, actor)
    by_period: dict[str, dict[int, int]] = {}
    for unit in UNITS:
        period = Period.holding(unit, today.date)
        by_period[unit] = standings.in_period(actor.league_id, period).scores(tx)
        by_period[f"last-{unit}"] = standings.in_period(actor.league_id, period.previous).scores(tx)
    ranking = standings.points(today, "all")
    return StandingsTable(
        ranking.page(tx, 0, ranking.size(tx)),
        by_period,
        {game: standings.points(today, "all", game).scores(tx) for game in GAMES},
    )
