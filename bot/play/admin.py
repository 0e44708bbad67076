"""What a server's admins can see and change, and what follows when the bot leaves."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Unpack

from bot.play import calendar
from bot.play.actor import Actor, Refusal
from bot.storage import leagues, outbox, standings
from bot.storage.leagues import League, LeagueChanges
from bot.storage.sql import Tx

REMOVED_SERVER_SECONDS = 30 * 24 * 3600


@dataclass(frozen=True)
class Setup:
    league: League
    next_turn: float
    turn_after: float


def configure(tx: Tx, actor: Actor, /, **settings: Unpack[LeagueChanges]) -> Setup:
    league = leagues.ensure(tx, actor.league_id, actor.default_language)
    if settings:
        if settings.get("posting") and not (settings.get("channel_id") or league.channel_id):
            raise Refusal("settings-needs-channel")
        if "channel_id" in settings:
            settings["fault"] = None
        if "champion_role_id" in settings:
            outbox.queue(tx, outbox.Kind.CHAMPION_ROLE, league.id, league.id, actor.now)
        settings.update({"offered": True, "retry_at": 0})
        league = calendar.change_settings(tx, league.id, actor.now, **settings)
    return Setup(league, *calendar.upcoming_turns(tx, league, actor.now))


def turn_on(tx: Tx, actor: Actor, channel_id: int) -> Setup:
    """`channel_id` serves if no channel has been chosen."""
    league = leagues.ensure(tx, actor.league_id, actor.default_language)
    return configure(
        tx, actor, posting=True, paused=False, channel_id=league.channel_id or channel_id
    )


def claim_offer(tx: Tx, actor: Actor) -> bool:
    """True the first time that an admin could be offered the daily post."""
    first = not leagues.get(tx, actor.league_id).offered
    if first:
        leagues.change(tx, actor.league_id, offered=True)
    return first


def void_points(tx: Tx, actor: Actor, player_id: int | None) -> int:
    outbox.queue(tx, outbox.Kind.CHAMPION_ROLE, actor.league_id, actor.league_id, actor.now)
    return standings.void(tx, actor.league_id, player_id)


def note_presence(tx: Tx, league_id: int, present: bool, now: float) -> None:
    league = leagues.find(tx, league_id)
    if league and present != (league.removed_at is None):
        leagues.change(tx, league_id, removed_at=None if present else now, retry_at=0)


def reconcile(tx: Tx, present: Collection[int], now: float) -> None:
    """Catch the removals and returns that happened while the bot was offline."""
    for league_id, removed_at in leagues.servers(tx).items():
        if (league_id in present) != (removed_at is None):
            note_presence(tx, league_id, league_id in present, now)
