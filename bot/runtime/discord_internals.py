"""Every use of discord.py's private API, each with its reason.

Check them all before allowing a newer discord.py.
"""

import asyncio
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import aiohttp
import discord
import yarl
from discord.components import _component_factory
from discord.ext import commands
from discord.gateway import ReconnectWebSocket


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
    """An `AutoShardedBot` with bounded requests, safe reconnects and no stale servers."""

    def __init__(self, *, request_seconds: float, most_connections: int, **options: Any) -> None:
        super().__init__(**options)
        self._limit_requests(request_seconds, most_connections)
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
            return user

        http.static_login = limited_login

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
        """Connect a shard, and have it back off and retry when a socket closes before HELLO.

        That raises `ReconnectWebSocket`, which `Shard.reconnect` treats as fatal and
        `Shard.reidentify` retries with no wait. Both back off for the exceptions listed here.
        """
        await super().launch_shard(gateway, shard_id, initial=initial)
        shard = self.shards[shard_id]._parent
        if ReconnectWebSocket not in shard._handled_exceptions:
            shard._handled_exceptions += (ReconnectWebSocket,)
