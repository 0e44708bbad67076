"""Keeps requests under Discord's global rate limit."""

import asyncio
import time

import aiohttp

REQUESTS_PER_SECOND = 44
BURST = 3
"""With the rate above, at most 48 requests in any second; Discord allows 50."""


class Pacer:
    """A queue that every request with the bot's token passes, discord.py's own retries included.

    Replies to interactions carry no token, and are exempt from the global limit.
    """

    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        self._next_slot = float("-inf")
        self._queue = asyncio.Lock()
        trace.on_request_start.append(self._pace)

    async def _pace(self, _: object, __: object, request: aiohttp.TraceRequestStartParams) -> None:
        if "Authorization" not in request.headers:
            return
        gap = 1 / REQUESTS_PER_SECOND
        async with self._queue:
            if (wait := self._next_slot - BURST * gap - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._next_slot = max(self._next_slot, time.monotonic()) + gap

    async def wait_for_queue(self) -> None:
        """Wait until the requests that are queued now have gone out."""
        async with self._queue:
            pass
