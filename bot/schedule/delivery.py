"""Carries out the items in the outbox. Each is safe to do twice."""

import logging
from collections.abc import Awaitable, Callable

import discord

from bot.locales import Localizer
from bot.play import changes, custom, daily_post, duel
from bot.runtime import permissions
from bot.runtime.app import App, now
from bot.runtime.message import CONNECTION_ERRORS
from bot.schedule import champions, posting
from bot.screens import custom as custom_screens
from bot.screens import duel as duel_screens
from bot.screens.screen import Screen
from bot.storage import outbox, posts
from bot.storage.bulk import Recounting
from bot.storage.outbox import Kind, OutboxItem

log = logging.getLogger(__name__)

MOST_ATTEMPTS = 700
"""About a week, at the longest wait between them."""
TOO_MANY_EDITS = 30046


class _RetryLater(Exception):
    """The item cannot be done until an admin mends something, or the server or post is there."""


async def attempt(bot: App, item: OutboxItem) -> None:
    """Try an item once. It stays in the outbox only if a later attempt could work."""
    async with bot.sender.background_slot(request=False):
        if not bot.readiness.up.carry(item.league_id):
            return
        await bot.db.run(outbox.begin, item, now(), now() + daily_post.retry_delay(item.attempts))
    try:
        await _HANDLERS[item.kind](bot, item)
    except Recounting:
        return
    except (_RetryLater, discord.HTTPException, *CONNECTION_ERRORS) as error:
        log.warning("Outbox item %s in league %d failed: %r", item.kind, item.league_id, error)
        if _is_transient(error) and item.attempts < MOST_ATTEMPTS:
            return
    await bot.db.run(outbox.finish, item, now() + changes.POST_EDIT_SECONDS)


def _is_transient(error: Exception) -> bool:
    if not isinstance(error, discord.HTTPException):
        return True
    return error.status >= 500 or error.status == 429 or error.code == TOO_MANY_EDITS


async def _edit_post(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot():
        post = await bot.db.run(daily_post.compose, item.subject, now())
        if post is None:
            return
        if post.post.message_id is None:
            # It may have landed as it read before the change.
            if post.day_boards.day.is_open:
                raise _RetryLater("the post is not known to have arrived")
            return
        await bot.db.run(posts.change, item.subject, edited_at=now())
        message = await posting.render_post(bot, post)
    try:
        await bot.sender.edit(post.post.channel_id, post.post.message_id, message)
    except (discord.NotFound, discord.Forbidden):
        await bot.db.run(posts.change, item.subject, editable=False)


async def _open_thread(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot():
        post = await bot.db.run(daily_post.compose, item.subject, now())
        if post is None or post.post.message_id is None:
            return
        granted = permissions.in_channel(bot.get_guild(item.league_id), post.post.channel_id)
        if granted is None or not granted.create_public_threads:
            return
    tr = Localizer(post.day_boards.league.language)
    channel = bot.get_partial_messageable(post.post.channel_id, guild_id=item.league_id)
    if post.recap:
        name = tr("thread-name", date=tr.date(post.recap.day.date))
    else:
        name = tr("thread-name-first", date=tr.date(post.day_boards.day.date))
    message = channel.get_partial_message(post.post.message_id)
    await message.create_thread(name=name, auto_archive_duration=1440)


async def _publish(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot():
        post = await bot.db.run(posts.find, item.subject)
    channel = bot.get_channel(post.channel_id) if post else None
    if post and post.message_id and isinstance(channel, discord.TextChannel) and channel.is_news():
        await channel.get_partial_message(post.message_id).publish()


async def _move_champion_role(bot: App, item: OutboxItem) -> None:
    if not await champions.move_role(bot, item.league_id):
        raise _RetryLater("the champion role cannot be moved")


async def _announce_duel(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot():
        card = await bot.db.run(duel.find_card, item.subject)
    if card is None:
        return
    channel_id = card.duel.channel_id
    if item.attempts:
        if await bot.sender.find(channel_id, duel_screens.rematch_id(card), None):
            return
        await bot.sender.wait_behind_posts()
    message = await bot.renderer.render(duel_screens.result(card))
    await bot.sender.send(channel_id, message, f"duel result {card.duel.id}")


async def _update_duel_card(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot(request=False):
        card = await bot.db.run(duel.find_card, item.subject)
    if card:
        await redraw_duel(bot, card, duel_screens.challenge(card))


async def redraw_duel(bot: App, card: duel.DuelCard, screen: Screen) -> None:
    if card.duel.message_id:
        message = await bot.renderer.render(screen)
        await bot.sender.wait_behind_posts()
        await bot.sender.edit(card.duel.channel_id, card.duel.message_id, message)


async def _update_custom_count(bot: App, item: OutboxItem) -> None:
    async with bot.sender.background_slot():
        card = await bot.db.run(custom.find_card, item.subject)
        if card is None or card.post is None or card.post.message_id is None:
            return
        channel_id, message_id = card.post.channel_id, card.post.message_id
        to = permissions.audience(bot.get_guild(item.league_id), channel_id, card.language)
        message = await bot.renderer.render(custom_screens.post(to, card))
    await bot.sender.edit(channel_id, message_id, message)


_HANDLERS: dict[Kind, Callable[[App, OutboxItem], Awaitable[None]]] = {
    Kind.POST_EDIT: _edit_post,
    Kind.PUBLISH: _publish,
    Kind.THREAD: _open_thread,
    Kind.CHAMPION_ROLE: _move_champion_role,
    Kind.DUEL_RESULT: _announce_duel,
    Kind.DUEL_CARD: _update_duel_card,
    Kind.CUSTOM_COUNT: _update_custom_count,
}
