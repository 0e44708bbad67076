"""Which shards the bot can work for."""

import asyncio
import time
from collections import Counter

import discord

from bot.play.days.uptime import OUTAGE_SECONDS
from bot.storage.upkeep.shards import Shards


class Readiness:
    """A shard is up while it is connected, once its servers are cached and recorded."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self.first_up = asyncio.Event()
        self.sessions: Counter[int] = Counter()
        """How many sessions each shard has begun."""
        self._connected: set[int] = set()
        self._loaded: set[int] = set()
        self._started_at = time.monotonic()
        self._last_up: dict[int, float] = {}

    @property
    def up(self) -> Shards:
        return Shards(frozenset(self._connected & self._loaded), self._client.shard_count or 1)

    @property
    def long_down(self) -> list[int]:
        """The shards that have been down for long enough to count as an outage."""
        limit = time.monotonic() - OUTAGE_SECONDS
        return [n for n in self.up.others if self._last_up.get(n, self._started_at) < limit]

    def note_new_session(self, shard_id: int) -> None:
        self.note_disconnected(shard_id)
        self.sessions[shard_id] += 1
        self._loaded.discard(shard_id)
        self._connected.add(shard_id)

    def note_loaded(self, shard_id: int) -> None:
        self._loaded.add(shard_id)
        self.first_up.set()

    def note_disconnected(self, shard_id: int) -> None:
        if shard_id in self.up.ids:
            self._last_up[shard_id] = time.monotonic()
        self._connected.discard(shard_id)

    def note_resumed(self, shard_id: int) -> None:
        self._connected.add(shard_id)
