"""Carries out the outbox's chores. Each is safe to do twice."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.locales import Words
from bot.play import bulletin, custom, daily, duel
from bot.runtime import permissions
from bot.runtime.app import App, now
from bot.runtime.parcel import CONNECTION_ERRORS
from bot.schedule import posting
from bot.screens import custom as custom_screens
from bot.screens import duel as duel_screens
from bot.screens.screen import Screen
from bot.storage import chores, posts
from bot.storage.chores import Chore, Kind

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 700
"""About a week, at the longest wait between them."""
TOO_MANY_EDITS = 30046


class _NotYet(Exception):
    """An admin has something to mend first; `/settings` says what."""


async def attempt(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn(request=False):
        await bot.db.run(chores.begin, chore, now() + bulletin.retry_delay(chore.attempts))
    try:
        await _ERRANDS[Kind(chore.kind)](bot, chore)
    except (_NotYet, discord.HTTPException, *CONNECTION_ERRORS) as error:
        log.warning("Chore %s in league %d failed: %r", chore.kind, chore.league_id, error)
        if _is_passing(error) and chore.attempts < MOST_ATTEMPTS:
            bot.nudge()
            return
    await bot.db.run(chores.finish, chore, now() + daily.COUNT_EDIT_SECONDS)
    bot.nudge()


def _is_passing(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == TOO_MANY_EDITS


async def _update_solver_count(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn():
        post = await bot.db.run(bulletin.compose, chore.subject, now())
        if post is None or post.post.message_id is None:
            return
        await bot.db.run(posts.change, chore.subject, edited_at=now())
        parcel = await posting.pack(bot, post)
    try:
        await bot.courier.edit(post.post.channel_id, post.post.message_id, parcel)
    except (discord.NotFound, discord.Forbidden):
        await bot.db.run(posts.change, chore.subject, editable=False)


async def _open_thread(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn():
        post = await bot.db.run(bulletin.compose, chore.subject, now())
        if post is None or post.recap is None or post.post.message_id is None:
            return
        granted = permissions.in_channel(bot.get_guild(chore.league_id), post.post.channel_id)
        if granted is None or not granted.create_public_threads:
            return
    words = Words(post.offering.league.language)
    channel = bot.get_partial_messageable(post.post.channel_id, guild_id=chore.league_id)
    await channel.get_partial_message(post.post.message_id).create_thread(
        name=words("thread-name", date=words.date(post.recap.day.date)), auto_archive_duration=1440
    )


async def _move_crown(bot: App, chore: Chore) -> None:
    league_id, guild = chore.league_id, bot.get_guild(chore.league_id)
    if guild is None or guild.unavailable:
        raise _NotYet("the server is unavailable")
    async with bot.courier.chore_turn(request=False):
        changes = await bot.db.run(bulletin.crown_changes, league_id, now())
    stuck = False
    for player_id, role_id, give in changes:
        role = guild.get_role(role_id)
        if role and (
            not permissions.can_give(guild, role) or (give and permissions.has_powers(role))
        ):
            stuck = True
        elif not give:
            if role:
                await set_role(bot, league_id, player_id, role_id, held=False)
            await bot.db.run(posts.drop_champion, league_id, player_id, role_id)
        elif role is not None:
            is_member = await bot.db.run(bulletin.note_champion, league_id, player_id, role_id)
            if is_member:
                await set_role(bot, league_id, player_id, role_id, held=True)
    if stuck:
        raise _NotYet("the champion role cannot be given")


async def set_role(bot: App, guild_id: int, player_id: int, role_id: int, *, held: bool) -> None:
    """By id, since the bot has no member list."""
    await bot.courier.wait_behind_posts()
    change = bot.http.add_role if held else bot.http.remove_role
    try:
        await change(guild_id, player_id, role_id)
    except discord.NotFound:
        log.debug("A champion has left server %d.", guild_id)


async def _announce_duel(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn():
        card = await bot.db.run(duel.find_card, chore.subject)
    if card is None:
        return
    channel_id = card.duel.channel_id
    if chore.attempts:
        if await bot.courier.find(channel_id, duel_screens.rematch_id(card), None):
            return
        await bot.courier.wait_behind_posts()
    parcel = await bot.easel.pack(duel_screens.result(card))
    await bot.courier.send(channel_id, parcel, f"duel result {card.duel.id}")


async def _update_duel_card(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn(request=False):
        card = await bot.db.run(duel.find_card, chore.subject)
    if card:
        await redraw_duel(bot, card, duel_screens.challenge(card))


async def redraw_duel(bot: App, card: duel.DuelCard, screen: Screen) -> None:
    if card.duel.message_id:
        parcel = await bot.easel.pack(screen)
        await bot.courier.wait_behind_posts()
        await bot.courier.edit(card.duel.channel_id, card.duel.message_id, parcel)


async def _update_custom_count(bot: App, chore: Chore) -> None:
    async with bot.courier.chore_turn():
        card = await bot.db.run(custom.find_card, chore.subject)
        channel_id, message_id = card.post if card and card.post else (0, None)
        if card is None or message_id is None:
            return
        to = permissions.audience(bot.get_guild(chore.league_id), channel_id, card.language)
        parcel = await bot.easel.pack(custom_screens.post(to, card))
    await bot.courier.edit(channel_id, message_id, parcel)


_ERRANDS: dict[Kind, Callable[[App, Chore], Awaitable[None]]] = {
    Kind.SOLVER_COUNT: _update_solver_count,
    Kind.THREAD: _open_thread,
    Kind.CROWN: _move_crown,
    Kind.DUEL_RESULT: _announce_duel,
    Kind.DUEL_CARD: _update_duel_card,
    Kind.CUSTOM_COUNT: _update_custom_count,
}
