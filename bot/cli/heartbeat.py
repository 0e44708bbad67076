"""Requests to an uptime monitor, which raises the alarm when they stop."""

import asyncio
import logging
from collections.abc import Callable
from http import HTTPStatus

import aiohttp

log = logging.getLogger(__name__)

EVERY_SECONDS = 120
TIMEOUT_SECONDS = 10
RECHECK_SECONDS = 1


async def beat(url: str, is_healthy: Callable[[], bool]) -> None:
    """Keep requesting `url` while the bot is healthy. A run of like failures is logged once."""
    last = None
    while True:
        if not is_healthy():
            await asyncio.sleep(RECHECK_SECONDS)
            continue
        problem = await _request(url)
        if problem and problem != last:
            log.warning("The heartbeat failed (%s). The bot carries on, and tries again.", problem)
        elif last and not problem:
            log.info("The heartbeat works again.")
        last = problem
        await asyncio.sleep(EVERY_SECONDS)


async def _request(url: str) -> str | None:
    """Request `url`, and return what went wrong, if anything.

    Only a status or an error's class is returned, because an error's text may quote the URL.
    """
    try:
        async with (
            asyncio.timeout(TIMEOUT_SECONDS),
            aiohttp.ClientSession() as session,
            session.get(url) as response,
        ):
            return f"HTTP {response.status}" if response.status >= HTTPStatus.BAD_REQUEST else None
    except Exception as error:
        return type(error).__name__
