"""Keeps requests under Discord's global rate limit, and stops them when Discord refuses."""

import asyncio
import logging
import math
import time
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import aiohttp
import discord

from bot.runtime.clock import TOLERANCE_SECONDS, Clock

log = logging.getLogger(__name__)

REQUESTS_PER_SECOND = 47
RESUMING_PER_SECOND = 4
"""The rate after a stop. Each answer adds one to it."""
CATCH_UP_SECONDS = 0.1
"""How much lost time may be made up, so that a busy event loop does not lower the rate."""
MOST_IN_A_SECOND = 49
"""Counted by when they may have reached Discord, which allows 50."""
UNANSWERED_SECONDS = 0.3
"""How far sending may run ahead of the answers: 14 requests at the full rate, 1 after a stop.

They are all refused if the first is, before the pacer can know.
"""
LONGEST_COUNTED_SECONDS = 2
"""A request that hangs holds the others back no longer than this."""
UNSTATED_STOP_SECONDS = 60
LONGEST_WAIT_SECONDS = 30
"""A rate limit that lasts longer raises `RateLimited`. discord.py allows no lower figure."""


@dataclass
class _Request:
    """A request that has gone out, and until when it counts towards the limit."""

    sent_at: float
    counts_until: float


class Pacer:
    """A queue that every request with the bot's token passes, discord.py's own retries included."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._queue, self._answered = asyncio.Lock(), asyncio.Event()
        self._rate = REQUESTS_PER_SECOND
        self._next_slot = self._stopped_until = self._answered_up_to = -math.inf
        self._counted: list[_Request] = []
        self._round_trips: deque[float] = deque(maxlen=200)

    @property
    def long_stop(self) -> float:
        """The seconds until Discord takes requests again, if that is too long to wait; else 0."""
        left = self._stopped_until - time.monotonic()
        return left if left > LONGEST_WAIT_SECONDS else 0

    async def send(
        self, request: Callable[[], Awaitable[aiohttp.ClientResponse]]
    ) -> aiohttp.ClientResponse:
        """Make the request in its turn. Its deadline starts only then, so a stop cannot fail it."""
        sent = await self._take_turn()
        try:
            response = await request()
            self._note_answer(sent, response)
            return response
        finally:
            self._answered_up_to = max(self._answered_up_to, sent.sent_at)
            self._answered.set()

    async def wait_for_queue(self) -> None:
        """Wait until a short stop is over, and the requests queued by then have gone out."""
        if (wait := self._stopped_until - time.monotonic()) > 0 and not self.long_stop:
            await asyncio.sleep(wait)
        async with self._queue:
            pass

    async def _take_turn(self) -> _Request:
        async with self._queue:
            while (wait := self._next_turn() - time.monotonic()) > 0:
                if self.long_stop:
                    raise discord.RateLimited(self.long_stop)
                self._answered.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(wait):
                        await self._answered.wait()
            moment = time.monotonic()
            self._next_slot = max(self._next_slot, moment - CATCH_UP_SECONDS) + 1 / self._rate
            self._counted.append(sent := _Request(moment, moment + LONGEST_COUNTED_SECONDS))
            return sent

    def _next_turn(self) -> float:
        """When the next request may go, unless an answer comes first."""
        moment = time.monotonic()
        self._counted = [each for each in self._counted if each.counts_until > moment]
        # An answer vouches for the requests before it, so a slow one holds nobody up.
        unanswered = [each for each in self._counted if each.sent_at > self._answered_up_to]
        turn = max(self._next_slot, self._stopped_until)
        for requests, most in (
            (self._counted, MOST_IN_A_SECOND),
            (unanswered, int(self._rate * UNANSWERED_SECONDS)),
        ):
            if len(requests) >= most:
                turn = max(turn, min(each.counts_until for each in requests))
        return turn

    def _note_answer(self, sent: _Request, response: aiohttp.ClientResponse) -> None:
        moment = time.monotonic()
        # An answer that was held up tells an old time.
        if (date := response.headers.get("Date")) and moment - sent.sent_at < TOLERANCE_SECONDS / 4:
            self._clock.note_discord_time(parsedate_to_datetime(date).timestamp())
        self._round_trips.append(moment - sent.sent_at)
        # Whatever made it slower than the quickest, such as a stall, may have made it arrive late.
        sent.counts_until = min(sent.counts_until, moment - min(self._round_trips) + 1)
        if response.status != HTTPStatus.TOO_MANY_REQUESTS:
            if sent.sent_at >= self._stopped_until:
                self._rate = min(REQUESTS_PER_SECOND, self._rate + 1)
        elif _refuses_everything(response):
            seconds = retry_after(response)
            if moment >= self._stopped_until:
                log.warning("Discord refuses all requests. Sending none for %g s.", seconds)
            self._stopped_until = max(self._stopped_until, moment + seconds)
            self._rate = RESUMING_PER_SECOND
        else:
            # One route's limit stops nobody else. But Discord bans a host for 17 refusals a
            # second, so the rate falls while over a third of the requests are refused.
            self._rate = max(RESUMING_PER_SECOND, self._rate - 2)


def _refuses_everything(response: aiohttp.ClientResponse) -> bool:
    """Whether a 429 is for the global limit, or is Cloudflare's, which discord.py tells thus."""
    headers = response.headers
    is_global = "X-RateLimit-Global" in headers or headers.get("X-RateLimit-Scope") == "global"
    return is_global or "Via" not in headers or response.content_type != "application/json"


def retry_after(response: aiohttp.ClientResponse) -> float:
    stated = response.headers.get("Retry-After", "")
    is_number = stated.replace(".", "", 1).isdecimal()
    return max(1, float(stated)) if is_number else UNSTATED_STOP_SECONDS
