"""Bounds and paces what discord.py's HTTP client sends."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from http import HTTPStatus
from typing import Any

import aiohttp
import discord

from bot.runtime.pacer import Pacer, retry_after

BUCKET_IDLE_SECONDS = 10
LONGEST_REPLY_WAIT_SECONDS = 3


def limit_requests(http: Any, pacer: Pacer, seconds: float, connections: int) -> None:
    """Give every request a deadline and a turn at the pacer, and the connection pool a size.

    discord.py waits 300 s and opens sockets without limit. It makes its session inside
    `static_login` and has no option for the timeout; a connector needs a running loop.
    The deadline is aiohttp's own, because cancelling a request during a global 429 would
    leave discord.py's global lock closed for every later one.
    """
    static_login = http.static_login

    async def limited_login(token: str) -> Any:
        http.connector = aiohttp.TCPConnector(limit=connections)
        # This request precedes the session's timeout. Cancelling it ends the process anyway.
        async with asyncio.timeout(seconds):
            user = await static_login(token)
        http._HTTPClient__session._timeout = aiohttp.ClientTimeout(total=seconds)
        _pace_requests(http._HTTPClient__session, pacer)
        return user

    http.static_login = limited_login


async def _refuse_long_wait(response: aiohttp.ClientResponse) -> None:
    is_limited = response.status == HTTPStatus.TOO_MANY_REQUESTS
    if is_limited and (wait := retry_after(response)) > LONGEST_REPLY_WAIT_SECONDS:
        response.release()
        raise discord.RateLimited(wait)


def _pace_requests(session: Any, pacer: Pacer) -> None:
    """Put each request with the bot's token through the pacer, discord.py's retries included.

    In a trace hook, the wait would count against the deadline. Replies to interactions share
    the session, but carry no token and are exempt from the global limit. discord.py would sleep
    through any 429 on a reply, whatever its `max_ratelimit_timeout`, so a long one raises here.
    """
    request = session.request

    @asynccontextmanager
    async def paced(*args: Any, **options: Any) -> AsyncIterator[aiohttp.ClientResponse]:
        async with await pacer.send(partial(request, *args, **options)) as response:
            yield response

    reply = partial(request, raise_for_status=_refuse_long_wait)

    def route(*args: Any, **options: Any) -> Any:
        has_token = "Authorization" in (options.get("headers") or ())
        return (paced if has_token else reply)(*args, **options)

    vars(session)["request"] = route


def drop_idle_buckets(http: Any) -> None:
    """Forget a route's rate limit once it has lapsed, looking for those only now and then.

    discord.py keeps one for each channel for five minutes, and scans them all at each new one.
    """
    swept_at = time.monotonic()

    def sweep() -> None:
        nonlocal swept_at
        if time.monotonic() - swept_at < BUCKET_IDLE_SECONDS:
            return
        swept_at = time.monotonic()
        long_ago = asyncio.get_running_loop().time() - BUCKET_IDLE_SECONDS
        for key, bucket in list(http._buckets.items()):
            is_in_use = bucket.outgoing or bucket._pending_requests or bucket._sleeping.locked()
            if not is_in_use and max(bucket._last_request, bucket.expires or 0) < long_ago:
                del http._buckets[key]

    http._try_clear_expired_ratelimits = sweep


async def set_role_by_id(
    client: discord.Client, guild_id: int, user_id: int, role_id: int, *, held: bool
) -> None:
    """Give or take a role. The public way needs a `Member`, and the bot caches none."""
    await (client.http.add_role if held else client.http.remove_role)(guild_id, user_id, role_id)
