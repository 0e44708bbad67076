"""Messages that the bot starts itself: paced under Discord's global limit, daily posts first."""

import asyncio
import hashlib
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

import discord

from bot.runtime.message import RenderedMessage

REQUESTS_PER_SECOND = 44
BURST = 3
"""With the rate above, at most 48 requests in any second; Discord allows 50."""
CLOCK_SKEW_SECONDS = 120
SEARCH_DEPTH = 200


class PacedSender:
    """Sends and edits messages that answer no interaction."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._next_slot = float("-inf")
        self._pacing = asyncio.Lock()
        self._posts_waiting = 0
        self._no_posts_waiting = asyncio.Event()
        self._no_posts_waiting.set()
        # Few prepare at once, so players never queue behind them for the disk or for drawing.
        self._post_slots, self._background_slots = asyncio.Semaphore(4), asyncio.Semaphore(2)

    async def pace(self) -> None:
        """Wait until one more request fits under the limit."""
        gap = 1 / REQUESTS_PER_SECOND
        async with self._pacing:
            if (wait := self._next_slot - BURST * gap - time.perf_counter()) > 0:
                # Real time in a thread: a simulated clock would stall the tasks queued here.
                await asyncio.to_thread(time.sleep, wait)
            self._next_slot = max(self._next_slot, time.perf_counter()) + gap

    @asynccontextmanager
    async def post_slot(self) -> AsyncIterator[None]:
        """Prepare a request inside; make it right after, where its delays hold nobody up."""
        self._posts_waiting += 1
        self._no_posts_waiting.clear()
        try:
            async with self._post_slots:
                yield
                await self.pace()
        finally:
            self._posts_waiting -= 1
            if not self._posts_waiting:
                self._no_posts_waiting.set()

    @asynccontextmanager
    async def background_slot(self, *, request: bool = True) -> AsyncIterator[None]:
        """Like `post_turn`, but behind every daily post."""
        async with self._background_slots:
            await self._no_posts_waiting.wait()
            yield
            if request:
                await self.pace()

    async def wait_behind_posts(self) -> None:
        async with self.background_slot():
            pass

    async def send(self, channel_id: int, message: RenderedMessage, occasion: str) -> int:
        """Send a message, and return its id.

        Discord drops a repeat of the same `occasion` in the same channel for a few minutes.
        """
        nonce = hashlib.sha256(f"{channel_id} {occasion}".encode()).hexdigest()[:25]
        channel = self._client.get_partial_messageable(channel_id)
        return (await channel.send(nonce=nonce, **message.for_send())).id

    async def edit(self, channel_id: int, message_id: int, message: RenderedMessage) -> None:
        channel = self._client.get_partial_messageable(channel_id)
        await channel.get_partial_message(message_id).edit(**message.for_edit())

    async def find(self, channel_id: int, custom_id: str, since: float | None) -> int | None:
        """The id of the bot's message with this button, for when its nonce may have lapsed."""
        after = datetime.fromtimestamp(since - CLOCK_SKEW_SECONDS, UTC) if since else None
        channel = self._client.get_partial_messageable(channel_id)
        try:
            async for message in channel.history(limit=SEARCH_DEPTH, after=after):
                is_own = message.author == self._client.user and not message.interaction_metadata
                if is_own and custom_id in _custom_ids(message):
                    return message.id
        except (discord.Forbidden, discord.NotFound):
            return None
        return None


def _custom_ids(message: discord.Message) -> Iterator[str | None]:
    view = discord.ui.LayoutView.from_message(message)
    return (getattr(item, "custom_id", None) for item in view.walk_children())
