"""Runs a handler for one interaction, with the one error path."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.runtime.app import App
from bot.runtime.context import AcknowledgeFailed, Context, Defer
from bot.runtime.message import CONNECTION_ERRORS
from bot.screens.markup import say
from bot.storage.schema import StorageError
from solvers import InputError

log = logging.getLogger(__name__)


async def serve(
    bot: App,
    interaction: discord.Interaction[Any],
    defer: Defer,
    handler: Callable[[Context], Awaitable[None]],
) -> None:
    if bot.is_repeat(interaction):
        return
    ctx = Context(bot, interaction)
    bot.interactions_under_way += 1
    try:
        if defer is not Defer.MANUAL:
            await ctx.defer(defer)
        await handler(ctx)
    except Exception as error:
        await _report(ctx, error)
    finally:
        bot.interactions_under_way -= 1


async def _report(ctx: Context, error: Exception) -> None:
    if isinstance(error, AcknowledgeFailed):
        log.warning("An interaction could not be acknowledged: %s", error)
        return
    if isinstance(error, InputError):
        text = say(ctx.tr, error.note)
    else:
        log.error("An interaction failed.", exc_info=error)
        text = ctx.tr("error-storage" if isinstance(error, StorageError) else "error-other")
    try:
        await ctx.send_notice(text)
    except (AcknowledgeFailed, discord.HTTPException, *CONNECTION_ERRORS) as second:
        log.warning("The player could not be told of a failure: %s", second)
