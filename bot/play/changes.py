"""Brings what is on Discord up to date when the standings, or who is in them, change.

The post, its podium and the champion role are all worked out from the database when their outbox
item runs, so asking for them together keeps them in agreement.
"""

from bot.storage import days, duels, grants, leagues, outbox, players, posts
from bot.storage.outbox import Kind
from bot.storage.sql import Tx

POST_EDIT_SECONDS = 60


def edit_post(tx: Tx, league_id: int, day_id: int, now: float) -> None:
    """Ask for the day's post to be drawn again, a minute after its last edit at the soonest."""
    if (post := posts.find(tx, day_id)) and post.editable:
        due_at = max(now, post.edited_at + POST_EDIT_SECONDS)
        outbox.queue(tx, Kind.POST_EDIT, day_id, league_id, due_at)


def move_champion_role(tx: Tx, league_id: int, now: float) -> None:
    if leagues.get(tx, league_id).champion_role_id or grants.champions(tx, league_id):
        outbox.queue(tx, Kind.CHAMPION_ROLE, league_id, league_id, now)


def standings_changed(tx: Tx, league_id: int, now: float) -> None:
    for day_id in posts.still_current(tx, league_id):
        edit_post(tx, league_id, day_id, now)
    move_champion_role(tx, league_id, now)


def visibility_changed(tx: Tx, player_id: int, now: float) -> None:
    """The player has hidden or shown themselves, or is about to be deleted."""
    for league_id in players.leagues_of(tx, player_id):
        standings_changed(tx, league_id, now)
    for duel in duels.live_of(tx, player_id):
        if duel.state is duels.DuelStatus.ACCEPTED:
            outbox.queue(tx, Kind.DUEL_CARD, duel.id, duel.league_id, now)


def name_changed(tx: Tx, league_id: int, now: float) -> None:
    if day := days.live(tx, league_id):
        edit_post(tx, league_id, day.id, now)
