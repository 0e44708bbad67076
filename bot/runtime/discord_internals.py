"""Every use of discord.py's private API, each with its reason.

Check them all before allowing a newer discord.py.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import asynccontextmanager
from functools import cached_property, partial
from typing import Any

import aiohttp
import discord
import yarl
from discord.components import _component_factory
from discord.ext import commands
from discord.gateway import ReconnectWebSocket

from bot.runtime.pacer import Pacer

BUCKET_IDLE_SECONDS = 10
LAUNCH_SECONDS = 5
"""How long a shard may take to connect before the next one starts too."""


class JsonView(discord.ui.LayoutView):
    """Components that are JSON already. Sends and edits ask a view for nothing else.

    It is stopped from the start, so discord.py stores nothing.
    """

    def __init__(self, components: list[dict[str, Any]], *, is_v2: bool) -> None:
        super().__init__(timeout=None)
        self._json, self._is_v2 = components, is_v2
        self.stop()

    def to_components(self) -> list[dict[str, Any]]:
        return self._json

    def has_components_v2(self) -> bool:
        return self._is_v2


class _LazyComponents(Sequence[Any]):
    """A message's components, which become discord.py's objects only if they are looked at."""

    def __init__(self, data: list[Any]) -> None:
        self.data = data

    @cached_property
    def _parsed(self) -> list[Any]:
        return [part for part in map(_component_factory, self.data) if part is not None]

    def __getitem__(self, index: Any) -> Any:
        return self._parsed[index]

    def __len__(self) -> int:
        return len(self._parsed)


def _keep_components(message: Any, data: list[Any]) -> None:
    message.components = _LazyComponents(data)


# A tap's message comes twice, with the tap and with the reply, and its components are seldom read.
discord.Message._handle_components = _keep_components  # type: ignore[method-assign, assignment]


def components_of(message: discord.Message | None) -> list[dict[str, Any]]:
    """A message's components as Discord sent them."""
    components: Any = message and message.components
    return [] if components is None else list(components.data)


class ShardedBot(commands.AutoShardedBot):
    """An `AutoShardedBot` with paced, bounded requests, independent shards and no stale servers."""

    def __init__(
        self, *, pacer: Pacer, request_seconds: float, most_connections: int, **options: Any
    ) -> None:
        super().__init__(**options)
        self._pacer = pacer
        self._connecting: set[asyncio.Task[None]] = set()
        self._identifying, self._has_identified = asyncio.Lock(), False
        self._awaiting_ready: set[int | None] = set()
        self._limit_requests(request_seconds, most_connections)
        self._drop_idle_buckets()
        self._drop_unlisted_guilds_on_ready()

    def _limit_requests(self, seconds: float, connections: int) -> None:
        """Give every request a deadline, and the connection pool a size.

        discord.py waits 300 s and opens sockets without limit. It makes its session inside
        `static_login` and has no option for the timeout; a connector needs a running loop.
        The deadline is aiohttp's own, because cancelling a request during a global 429 would
        leave discord.py's global lock closed for every later one.
        """
        http: Any = self.http
        static_login = http.static_login

        async def limited_login(token: str) -> Any:
            http.connector = aiohttp.TCPConnector(limit=connections)
            # This request precedes the session's timeout. Cancelling it ends the process anyway.
            async with asyncio.timeout(seconds):
                user = await static_login(token)
            http._HTTPClient__session._timeout = aiohttp.ClientTimeout(total=seconds)
            self._pace_requests(http._HTTPClient__session)
            return user

        http.static_login = limited_login

    def _pace_requests(self, session: Any) -> None:
        """Put each request with the bot's token through the pacer, discord.py's retries included.

        In a trace hook, the wait would count against the deadline. Replies to interactions share
        the session, but carry no token and are exempt from the global limit.
        """
        request = session.request

        @asynccontextmanager
        async def paced(*args: Any, **options: Any) -> AsyncIterator[aiohttp.ClientResponse]:
            async with await self._pacer.send(partial(request, *args, **options)) as response:
                yield response

        def route(*args: Any, **options: Any) -> Any:
            has_token = "Authorization" in (options.get("headers") or ())
            return (paced if has_token else request)(*args, **options)

        vars(session)["request"] = route

    def _drop_idle_buckets(self) -> None:
        """Forget a route's rate limit once it has lapsed, looking for those only now and then.

        discord.py keeps one for each channel for five minutes, and scans them all at each new one.
        """
        http: Any = self.http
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

    async def set_role_by_id(
        self, guild_id: int, user_id: int, role_id: int, *, held: bool
    ) -> None:
        """Give or take a role. The public way needs a `Member`, and the bot caches none."""
        await (self.http.add_role if held else self.http.remove_role)(guild_id, user_id, role_id)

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
