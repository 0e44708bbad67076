"""The touch board's address: a real proxy in front, `doctor`, and what a wrong setting says."""

import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing, nullcontext
from datetime import date
from ipaddress import ip_network
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot import main
from bot.cli import address
from bot.cli.failure import Failure
from bot.features.custom import rules as custom
from bot.features.custom.screens import CustomAction
from bot.play.actor import Actor
from bot.screens.parts.components import walk
from bot.screens.parts.ids import custom_id
from bot.storage.engine.database import Database
from bot.web import INSTANCE_HEADER, site
from solvers import GAMES
from tests.answers import right
from tests.touch.host import Host, free_port, served_at
from tests.touch.page import IN_BROWSER
from tests.touch.proxy import caddy, recipe
from tests.wire.payloads import custom_ids
from tests.wire.process import ALWAYS_DEFER, NEVER_DEFER, launched

pytestmark = IN_BROWSER

BLOCKED_BY_AUTOMOD = 200000
NEEDS_CADDY = pytest.mark.skipif(shutil.which("caddy") is None, reason="there is no Caddy on PATH")


async def doctor(folder, url, listen, **others):
    """The lines that `doctor` prints about the touch board."""
    settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": listen, **others}
    env = {**os.environ, "DISCORD_TOKEN": "unused", "DAILY_GRID_DATA": str(folder), **settings}
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "doctor", env=env, stdout=asyncio.subprocess.PIPE
    )
    printed = (await child.communicate())[0].decode()
    return "\n".join(line for line in printed.splitlines() if "touch board" in line)


@NEEDS_CADDY
def test_the_caddy_recipe_drops_an_idle_connection_before_the_bot_does(tmp_path):
    (tmp_path / "Caddyfile").write_text(recipe())
    config = subprocess.check_output(["caddy", "adapt"], cwd=tmp_path, text=True)
    (nanoseconds,) = re.findall(r'"idle_timeout":(\d+)', config)
    assert int(nanoseconds) < site.IDLE_SECONDS * 10**9


@NEEDS_CADDY
@pytest.mark.parametrize("directive", ["handle", "handle_path"], ids=["path kept", "path stripped"])
async def test_behind_caddy_with_tls_under_a_path(loopback, tmp_path, open_tab, directive):
    host, front = Host(loopback, tmp_path), free_port()
    host.url, listen = f"https://127.0.0.1:{front}/grid", f"127.0.0.1:{host.port}"
    async with caddy(tmp_path / "caddy", front, host.port, directive) as authority:
        assert "certificate was not accepted" in await doctor(tmp_path, host.url, listen)
        found = await doctor(tmp_path, host.url, listen, SSL_CERT_FILE=authority)
        assert "where the bot will listen" in found
        async with host.running():
            tab = await open_tab(await host.daily("fog"), ignore_https_errors=True)
            await (await tab.begin()).tap("A1")
            await tab.page.reload()
            await (await tab.begin()).press("Menu", "Clear marks")
            await tab.solve(host.boards["fog"].puzzle)
            found = await doctor(tmp_path, host.url, listen, SSL_CERT_FILE=authority)
            assert found.startswith("ok") and found.endswith("reaches this bot")
        await tab.press("Explain")
        await tab.shows("cannot be reached")


async def test_doctor_says_where_the_address_leads_instead(host, tmp_path):
    other, free = tmp_path / "other", f"127.0.0.1:{free_port()}"
    for url, listen, said in [
        ("", free, "off"),
        (host.url, free, "reaches another Daily Grid bot"),
        (host.url, f"127.0.0.1:{host.port}", "Another program is using"),
        (f"http://127.0.0.1:{host.loopback.port}", free, "but not from Daily Grid"),
        (f"http://127.0.0.1:{free_port()}", free, "refused"),
        (f"https://{free}", free, "does not speak https"),
        ("example.org/grid", free, "must look like https://example.org"),
    ]:
        found = await doctor(other, url, listen)
        assert said in found and "\n" not in found, url


@asynccontextmanager
async def proxy(back, is_passed):
    """A proxy that passes some requests on, and answers the rest with a page of its own."""

    async def answer(request):
        if not is_passed(request):
            return web.Response(text="Welcome", content_type="text/html")
        url = f"http://127.0.0.1:{back}{request.path}"
        async with aiohttp.request(request.method, url) as reply:
            headers = {name: reply.headers[name] for name in ("Content-Type", INSTANCE_HEADER)}
            return web.Response(body=await reply.read(), status=reply.status, headers=headers)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    async with TestServer(app, host="127.0.0.1") as server:
        yield str(server.make_url("/grid"))


@pytest.mark.parametrize("is_running", [False, True])
async def test_doctor_passes_only_if_all_of_the_page_loads(loopback, tmp_path, is_running):
    host, blocked = Host(loopback, tmp_path), None
    async with AsyncExitStack() as stack:
        host.url = await stack.enter_async_context(
            proxy(host.port, lambda request: not request.path.endswith(blocked))
        )
        if is_running:
            await stack.enter_async_context(host.running())
        for blocked in ("/page.css", "/saver.js", "/api", "/nothing"):
            found = await doctor(tmp_path, host.url, f"127.0.0.1:{host.port}")
            is_passed = blocked == "/nothing"
            assert (found.startswith("ok"), blocked in found) == (is_passed, not is_passed), found


async def test_doctor_does_not_take_the_tailnet_for_the_internet(tmp_path, monkeypatch, capsys):
    port, resolve = free_port(), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda _, *a, **k: resolve("127.0.0.1", *a, **k))
    monkeypatch.setenv("DAILY_GRID_DATA", str(tmp_path))
    for name, value in served_at(port, f"https://grid.example.ts.net:{port}").items():
        monkeypatch.setenv(name, value)
    for tailnet, is_inside in (("127.0.0.0/24", True), ("127.0.1.0/24", False)):
        monkeypatch.setattr("bot.cli.address.TAILNET", [ip_network(tailnet)])
        await asyncio.to_thread(main, ["doctor"])
        assert ("--accept-dns=false" in capsys.readouterr().out) == is_inside


@pytest.mark.parametrize(
    ("url", "said"),
    [
        *((url, None) for url in ("https://example.org/grid", "https://203.0.113.5:8443")),
        *(
            (f"http://{host}:8080", None)
            for host in "127.0.0.1 [::1] 10.1.2.3 172.31.0.1 192.168.1.9 100.64.0.1 [fd12::1] "  # noqa: SIM905
            "pi.local PI.LAN pi.home.arpa grid.internal".split()
        ),
        *(
            (f"http://{host}", "plain http")
            for host in "example.org 203.0.113.5 172.32.0.1 0.0.0.0 [2001:db8::1] 010.0.0.1 "  # noqa: SIM905
            "10.0.0.1.example.org local.example.org example.milan".split()
        ),
        *(
            (url, "no dot")
            for url in ("http://raspberrypi:8080", "https://localhost", "https://a.")
        ),
        ("https://example.org:10080", "Browsers refuse"),
    ],
)
def test_which_addresses_may_be_handed_out(url, said):
    with pytest.raises(Failure, match=said) if said else nullcontext():
        address.check(url)


async def play_in_discord(host, member=7):
    """Solve a daily board by typing, then open a Fog board. Returns that board's screen."""
    board = host.boards["paths"]
    answer = await host.loopback.slash(
        host.guild, member, "answer", answer=right(board.puzzle), game=board.game
    )
    assert "Solved" in await answer.text()
    asked = await host.loopback.slash(host.guild, member, "practice", game="fog", level="medium")
    await asked.text()
    screen = host.loopback.screens[asked.message["id"]][-1]
    assert len(custom_ids(screen)) > 1
    assert all(each.get("components", True) for each in walk(screen["components"]))
    return json.dumps(screen)


@pytest.mark.parametrize(
    ("url", "listen", "said"),
    [
        ("http://127.0.0.1", "127.0.0.1:{taken}", "Another program is using 127.0.0.1:"),
        ("http://127.0.0.1", "8080", "DAILY_GRID_LISTEN must be an address and a port"),
        ("https://127.0.0.1/a?b", "127.0.0.1:{free}", "DAILY_GRID_PUBLIC_URL must look like"),
        ("http://localhost:8080", "127.0.0.1:{free}", "no dot"),
        ("http://grid.example", "127.0.0.1:{free}", "plain http"),
    ],
)
async def test_a_wrong_setting_costs_one_line_and_play_goes_on(
    loopback, tmp_path, url, listen, said
):
    host = Host(loopback, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        listen = listen.format(taken=taken.getsockname()[1], free=host.port)
        settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": listen}
        async with launched(loopback, tmp_path, **settings) as process:
            assert url not in await play_in_discord(host)
            assert len(host.latest_puzzle().rows) == 5 and listening_ports(process.child.pid) == []
            # The setting is mended, but the bot has not been restarted.
            assert said in await doctor(tmp_path, host.url, f"127.0.0.1:{host.port}")
    (line,) = [line for line in process.log.splitlines() if " INFO " not in line]
    assert said in line


async def test_play_goes_on_if_the_page_cannot_be_built(loopback, tmp_path):
    host = Host(loopback, tmp_path)
    async with host.running(constants={"rendering.touch.sprites": None}) as process:
        assert host.url not in await play_in_discord(host)
    assert "The touch board is off" in process.log


@pytest.mark.parametrize("constants", [NEVER_DEFER, ALWAYS_DEFER], ids=["at once", "deferred"])
async def test_a_link_that_discord_finds_invalid_turns_the_links_off(loopback, tmp_path, constants):
    host = Host(loopback, tmp_path)
    loopback.refused_links[host.url] = 50035
    quick = {"bot.cli.health.WRITE_SECONDS": 0.1, "bot.cli.touch_board.WATCH_SECONDS": 0.05}
    async with host.running(constants=constants | quick) as process:
        await play_in_discord(host)
        loopback.refused_links.clear()
        assert "Discord refuses" in await doctor(tmp_path, host.url, f"127.0.0.1:{host.port}")
        assert host.url not in await play_in_discord(host, member=8)
        assert len(host.latest_puzzle().rows) == 5
    assert process.log.count("Discord refuses") == 1 and "#" not in process.log


async def test_a_link_that_one_server_blocks_is_left_out_there_alone(loopback, tmp_path):
    host = Host(loopback, tmp_path)
    async with host.running():
        loopback.refused_links[host.url] = BLOCKED_BY_AUTOMOD
        await play_in_discord(host)
        loopback.refused_links.clear()
        assert host.url in await play_in_discord(host, member=8)


async def test_a_board_sent_as_a_follow_up_outlives_its_link(loopback, tmp_path):
    host = Host(loopback, tmp_path)
    with closing(Database(tmp_path, date.min)) as db:
        actor = Actor(host.guild, 9, "Author", loopback.now())
        preview = db.transact(custom.preview, actor, GAMES["paths"].example)
        board_id = db.transact(custom.claim_post, actor, preview, host.guild).board.id
    loopback.refused_links[host.url] = 50035
    async with host.running():
        pressed = await loopback.click(host.guild, 7, custom_id(CustomAction.PLAY, board_id))
        await pressed.text()
    assert len(custom_ids(pressed.follow_ups[0])) > 1


def listening_ports(pid):
    sockets = {os.readlink(each) for each in Path(f"/proc/{pid}/fd").iterdir()}
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return [
        int(row[1][-4:], 16) for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets
    ]


async def test_only_a_public_address_opens_a_port(loopback, tmp_path):
    port = free_port()
    for url, ports in (("", []), (f"http://127.0.0.1:{port}", [port])):
        settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": f"127.0.0.1:{port}"}
        async with launched(loopback, tmp_path, **settings) as process:
            assert listening_ports(process.child.pid) == ports
