"""Connects each shard by itself, and keeps its list of servers true."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any

import yarl
from discord.ext import commands
from discord.gateway import ReconnectWebSocket

LAUNCH_SECONDS = 5
"""How long a shard may take to connect before the next one starts too."""


class ShardedBot(commands.AutoShardedBot):
    """An `AutoShardedBot` with independent shards and no stale servers."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._connecting: set[asyncio.Task[None]] = set()
        self._identifying, self._has_identified = asyncio.Lock(), False
        self._awaiting_ready: set[int | None] = set()
        self._drop_unlisted_guilds_on_ready()

    def _drop_unlisted_guilds_on_ready(self) -> None:
        """Make each READY replace its shard's cached servers.

        discord.py only adds to them, so a server that removed the bot between two sessions would
        stay cached. No public event carries READY's list. Servers in an outage are on that list.
        """
        state = self._connection
        parse_ready = state.parsers["READY"]

        def replace_guilds(data: Any) -> None:
            listed = {int(guild["id"]) for guild in data["guilds"]}
            for guild in list(self.guilds):
                if guild.shard_id == data["shard"][0] and guild.id not in listed:
                    state._remove_guild(guild)
            self._awaiting_ready.discard(data["shard"][0])
            parse_ready(data)

        state.parsers["READY"] = replace_guilds

    async def launch_shard(
        self, gateway: yarl.URL, shard_id: int, *, initial: bool = False
    ) -> None:
        """Connect a shard, without waiting long for one that fails.

        discord.py launches shards in turn, and retries each for ever by calling this again.
        """
        if not self.is_closed():
            launch = self._connect_aside(self._launch(gateway, shard_id, initial))
            await asyncio.wait([launch], timeout=LAUNCH_SECONDS)

    async def _launch(self, gateway: yarl.URL, shard_id: int, initial: bool) -> None:
        """Connect a shard, and have it back off and retry when a socket closes before HELLO.

        That raises `ReconnectWebSocket`, which `Shard.reconnect` treats as fatal and
        `Shard.reidentify` retries with no wait. Both back off for the exceptions listed here.
        """
        await super().launch_shard(gateway, shard_id, initial=initial)
        info = self.get_shard(shard_id)
        if info and ReconnectWebSocket not in info._parent._handled_exceptions:
            info._parent._handled_exceptions += (ReconnectWebSocket,)
            self._reconnect_aside(info._parent)

    def _reconnect_aside(self, shard: Any) -> None:
        """Have a shard reconnect in a task of its own, and back off if it gets no session.

        discord.py reconnects all shards in one loop, which sleeps through each one's back-off.
        And it identifies every 5 s for ever, while Discord resets the token at 1,000 in a day.
        """
        reconnect, reidentify = shard.reconnect, shard.reidentify

        async def reidentify_patiently(error: ReconnectWebSocket) -> None:
            if shard.id in self._awaiting_ready and not error.resume:
                await asyncio.sleep(shard._backoff.delay())
            await reidentify(error)

        async def start(work: Any, *args: object) -> None:
            self._connect_aside(work(*args))

        shard.reconnect = partial(start, reconnect)
        shard.reidentify = partial(start, reidentify_patiently)

    def _connect_aside(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._connecting.add(task)
        task.add_done_callback(self._connecting.discard)
        return task

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        """Take discord.py's wait in turn, as Discord limits how often a bot may identify."""
        async with self._identifying:
            await super().before_identify_hook(shard_id, initial=not self._has_identified)
            self._has_identified = True
            self._awaiting_ready.add(shard_id)

    async def close(self) -> None:
        for task in self._connecting:
            task.cancel()
        await super().close()
