"""The touch board's two addresses: checking them, opening the port, and trying it from outside."""

import asyncio
import errno
import ipaddress
import logging
import os
import re
import socket
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import aiohttp
from aiohttp import web

from bot.cli import health
from bot.cli.failure import Failure
from bot.cli.settings import Settings, is_web_address
from bot.play.dealing import sizes
from bot.runtime.app import App
from bot.runtime.links import LONGEST_ADDRESS
from bot.storage.engine.schema import StorageError
from bot.web import site

log = logging.getLogger(__name__)

FETCH_SECONDS = 10
WATCH_SECONDS = 300
FAILURES_TO_BE_DOWN = 3
_PLAIN_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w~-][\w.~-]*)*/?", re.ASCII)


def check(chosen: Settings) -> None:
    """Raise `Failure` if the public address is malformed."""
    url = chosen.public_url
    if not (is_web_address(url) and _PLAIN_ADDRESS.fullmatch(url)):
        raise Failure(
            "DAILY_GRID_PUBLIC_URL must look like https://example.org or https://example.org/grid, "
            "with no ?, # or space."
        )
    if len(url) > LONGEST_ADDRESS:
        raise Failure(f"DAILY_GRID_PUBLIC_URL must be at most {LONGEST_ADDRESS} characters long.")


def warning(chosen: Settings) -> str | None:
    """A warning if links would cross a network unencrypted."""
    if not chosen.public_url.startswith("http://") or not is_web_address(chosen.public_url):
        return None
    host = urlsplit(chosen.public_url).hostname or ""
    try:
        is_loopback = ipaddress.ip_address(host).is_loopback
    except ValueError:
        is_loopback = host == "localhost"
    if is_loopback:
        return None
    return (
        "DAILY_GRID_PUBLIC_URL uses plain http, so anyone on a member's network can read their "
        "link and play as them. Put a tunnel or a proxy with https in front."
    )


def open_port(chosen: Settings) -> socket.socket:
    """A socket that listens where the settings say. Raises `Failure` if there can be none."""
    check(chosen)
    found = re.fullmatch(r"(?:\[([\w:.]+)\]|([\w.-]+)):([0-9]{1,5})", chosen.listen, re.ASCII)
    if found is None or not 0 < int(found[3]) < 2**16:
        raise Failure("DAILY_GRID_LISTEN must be an address and a port, such as 127.0.0.1:8080.")
    family = socket.AF_INET6 if found[1] else socket.AF_INET
    try:
        return socket.create_server((found[1] or found[2], int(found[3])), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            remedy = "Stop that program, or set DAILY_GRID_LISTEN to another port."
            raise Failure(f"Another program is using {chosen.listen}. {remedy}", 1) from None
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise Failure(
            f"Cannot listen on {chosen.listen}: {cause}. Change DAILY_GRID_LISTEN."
        ) from None


async def _name_this_process(_: web.Request) -> web.Response:
    return web.Response(headers={site.INSTANCE_HEADER: site.INSTANCE})


async def _fetch(url: str) -> tuple[int, str | None]:
    """The status of the address's response, and the name of the bot that gave it, if one did."""
    timeout = aiohttp.ClientTimeout(FETCH_SECONDS)
    try:
        async with aiohttp.ClientSession(timeout=timeout) as session, session.get(url) as response:
            return response.status, response.headers.get(site.INSTANCE_HEADER)
    except aiohttp.ClientConnectorDNSError:
        cause = "its name was not found. Check the spelling, and the name's DNS record"
    except aiohttp.ClientConnectorCertificateError as error:
        cause = f"its certificate was not accepted ({error.certificate_error})"
    except aiohttp.ClientSSLError:
        cause = "it does not speak https. The bot itself speaks only http, so it needs a proxy"
    except TimeoutError:
        cause = f"nothing answered in {FETCH_SECONDS} s. Check the firewall"
    except aiohttp.ClientError:
        cause = "the connection was refused or cut. Check that the proxy or tunnel is running"
    raise Failure(f"Cannot fetch {url}: {cause}.")


async def _reach(chosen: Settings) -> str:
    url, running = chosen.public_url, health.running_instance(chosen.data_dir)
    async with AsyncExitStack() as stack:
        if not running:
            # With no bot to answer, this command takes its place on the port for a moment.
            app = web.Application()
            app.router.add_get("/{path:.*}", _name_this_process)
            await stack.enter_async_context(site.listening(app, open_port(chosen)))
        status, instance = await _fetch(url)
    if instance is None:
        raise Failure(
            f"{url} answered with status {status}, but not from Daily Grid. "
            f"Point the proxy or tunnel at {chosen.listen}."
        )
    if instance != (running or site.INSTANCE):
        raise Failure(f"{url} reaches another Daily Grid bot, not the one on this data folder.")
    if status != 200:
        raise Failure(f"{url} reaches this bot, but at a path that it does not serve. Restart it.")
    if running:
        return f"{url} reaches this bot"
    return f"{url} reaches {chosen.listen}, where the bot will listen"


def reach(chosen: Settings) -> str:
    """Fetch the public address, and say where it led. Raises `Failure` unless that is here."""
    if not chosen.public_url:
        return "off; set DAILY_GRID_PUBLIC_URL to turn it on"
    check(chosen)
    return asyncio.run(_reach(chosen))


async def watch(bot: App, chosen: Settings) -> None:
    """Keep fetching the public address. While it does not lead here, new boards are compact."""
    if not chosen.public_url:
        return
    is_stored_as_down: bool | None = await bot.db.run(sizes.is_down, chosen.public_url)
    failures = FAILURES_TO_BE_DOWN if is_stored_as_down else 0
    # An operator who has mended the address and restarted should not have to wait.
    await asyncio.sleep(0 if failures else WATCH_SECONDS)
    while True:
        was_down = failures >= FAILURES_TO_BE_DOWN
        try:
            is_reached = await _fetch(chosen.public_url) == (200, site.INSTANCE)
        except Failure:
            is_reached = False
        failures = 0 if is_reached else failures + 1
        if failures == FAILURES_TO_BE_DOWN:
            log.warning(
                "The touch board cannot be reached at its public address, so new logic boards "
                "are compact. Run `daily-grid doctor` to see why."
            )
        elif was_down and is_reached:
            log.info("The touch board can be reached again.")
        if (is_down := failures >= FAILURES_TO_BE_DOWN) != is_stored_as_down:
            # After a fault of the disk, the next check stores it.
            is_stored_as_down = None
            with suppress(StorageError):
                await bot.db.run(sizes.note_address, chosen.public_url, not is_down)
                await bot.note_touch_board(is_working=not is_down)
                is_stored_as_down = is_down
        await asyncio.sleep(WATCH_SECONDS)
