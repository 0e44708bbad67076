"""Loads the touch board through its public address, as a browser would."""

import asyncio
import re
import socket
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urljoin, urlsplit

import aiohttp

from bot.cli import address
from bot.cli.failure import Failure
from bot.cli.settings import Settings
from bot.web import INSTANCE_HEADER

FETCH_SECONDS = 10
_FILE = re.compile(r'(?:href|src)="(/[^"]+)"')


async def load_page(chosen: Settings, instance: str) -> None:
    """Raise `Failure` unless the page, its files and its requests all reach the bot so named."""
    timeout = aiohttp.ClientTimeout(FETCH_SECONDS)
    try:
        async with aiohttp.ClientSession(timeout=timeout) as session:
            return await _load(session, chosen, instance)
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
    raise Failure(f"Cannot fetch {chosen.public_url}: {cause}.")


async def _load(session: aiohttp.ClientSession, chosen: Settings, instance: str) -> None:
    url = chosen.public_url
    async with session.get(url) as page:
        files = _FILE.findall(await page.text(errors="replace"))
    if INSTANCE_HEADER not in page.headers:
        raise Failure(
            f"{url} answered with status {page.status}, but not from Daily Grid. "
            f"Point the proxy or tunnel at {chosen.listen}."
        )
    if page.headers[INSTANCE_HEADER] != instance:
        raise Failure(f"{url} reaches another Daily Grid bot, not the one on this data folder.")
    if page.status != HTTPStatus.OK:
        raise Failure(f"{url} reaches this bot, but at a path that it does not serve. Restart it.")
    needs = [("GET", path, HTTPStatus.OK) for path in dict.fromkeys(files)]
    # With no token, the bot's own refusal shows that the request got through.
    needs.append(("POST", f"{urlsplit(url).path.rstrip('/')}/api", HTTPStatus.UNAUTHORIZED))
    for method, path, status in needs:
        # The page's policy lets it load nothing from another site, so no redirect is followed.
        needed = urljoin(str(page.url), path)
        async with session.request(method, needed, allow_redirects=False) as response:
            await response.read()
        # A cache in front may hold a file from an earlier run, with that run's name.
        if response.status != status or INSTANCE_HEADER not in response.headers:
            raise Failure(
                f"The page loads, but its {method} of {needed} does not reach the bot (status "
                f"{response.status}). Have the proxy pass on every request under {url}."
            )


async def check_not_in_tailnet(url: str) -> None:
    """Raise `Failure` if a Funnel's name leads into the tailnet, and so not through Funnel."""
    host = urlsplit(url).hostname or ""
    if not host.endswith(".ts.net"):
        return
    with suppress(socket.gaierror):
        found = await asyncio.get_running_loop().getaddrinfo(host, None)
        if any(address.is_within(str(each[4][0]), address.TAILNET) for each in found):
            raise Failure(
                f"This machine reaches {host} inside your tailnet, which does not show that "
                "members can. Run `tailscale set --accept-dns=false`, and try again."
            )
