"""The touch board's port: its routes, its headers and its limits."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import cast
from urllib.parse import unquote, urlsplit

from aiohttp import web

from bot.runtime.app import App
from bot.web import INSTANCE, INSTANCE_HEADER
from bot.web.api import Api
from bot.web.assets import Asset, Assets

LARGEST_BODY = 16 * 1024
LONGEST_HEADER, MOST_HEADERS = 8190, 64
IDLE_SECONDS = 15
"""A connection is closed once it has sent no whole headers, or left a reply unread, this long."""
MOST_CONNECTIONS = 500
CLOSING_SECONDS = 1

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    INSTANCE_HEADER: INSTANCE,
}
_NO_LOG = logging.Logger("unused", logging.CRITICAL + 1)
"""aiohttp would log each request's address, and the bytes of a malformed one."""


def _file(request: web.Request, asset: Asset, lifetime: str) -> web.Response:
    headers = {"Cache-Control": lifetime, "Vary": "Accept-Encoding"}
    if takes_gzip := "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    body = asset.gzipped if takes_gzip else asset.plain
    return web.Response(
        body=body, content_type=asset.content_type, charset="utf-8", headers=headers
    )


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")


def _application(assets: Assets, api: Api, path: str) -> web.Application:
    async def page(request: web.Request) -> web.Response:
        return _file(request, assets.page, "no-cache")

    async def stray(request: web.Request) -> web.Response:
        """The page, for a link that has lost its `#`. It then plays, or says what is wrong."""
        response = _file(request, assets.page, "no-store")
        response.set_status(HTTPStatus.NOT_FOUND)
        return response

    async def file(request: web.Request) -> web.Response:
        if (asset := assets.files.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound
        return _file(request, asset, "public, max-age=31536000, immutable")

    app = web.Application(client_max_size=LARGEST_BODY)
    app.on_response_prepare.append(_add_headers)
    # Some proxies strip the address's path and others pass it on, so both forms are served.
    for prefix in {"", unquote(path)}:
        app.add_routes(web.get(each, page) for each in {prefix or "/", f"{prefix}/"})
        app.router.add_get(f"{prefix}/assets/{assets.version}/{{name:.+}}", file)
        app.router.add_post(f"{prefix}/api", api.handle)
    app.router.add_get("/{rest:.+}", stray)
    return app


class _Connection(web.RequestHandler):
    """Cuts off a client that does not read. aiohttp's own limit runs only between requests."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._wire = cast(asyncio.Transport, transport)
        # Any unsent byte then pauses writing. Even a closed transport would wait to send it.
        self._wire.set_write_buffer_limits(0)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cut_off = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._wire.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._cut_off.cancel()


class _TurnedAway(asyncio.Protocol):
    """Closes a connection that is past the limit."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


@asynccontextmanager
async def listening(app: web.Application, listener: socket.socket) -> AsyncIterator[None]:
    """Serve the application on the socket, within the limits, for the length of the block."""
    runner = web.AppRunner(app, shutdown_timeout=CLOSING_SECONDS)
    await runner.setup()
    loop = asyncio.get_running_loop()

    def accept() -> asyncio.BaseProtocol:
        assert runner.server is not None
        if len(runner.server.connections) >= MOST_CONNECTIONS:
            return _TurnedAway()
        return _Connection(
            runner.server,
            loop=loop,
            access_log=_NO_LOG,
            logger=_NO_LOG,
            auto_decompress=False,
            keepalive_timeout=IDLE_SECONDS,
            max_line_size=LONGEST_HEADER,
            max_field_size=LONGEST_HEADER,
            max_headers=MOST_HEADERS,
        )

    server = await loop.create_server(accept, sock=listener)
    try:
        yield
    finally:
        server.close()
        await runner.cleanup()


@asynccontextmanager
async def serving(bot: App, public_url: str, listener: socket.socket) -> AsyncIterator[None]:
    """Serve the touch board, and have the bot's screens link to it, for the length of the block."""
    path = urlsplit(public_url).path.rstrip("/")
    assets = Assets(path)
    api = Api(bot, await bot.start_linking(public_url), assets.version)
    async with listening(_application(assets, api, path), listener):
        yield
