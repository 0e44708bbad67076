"""The touch board's address: a real proxy in front, `doctor`, and what a wrong setting says."""

import asyncio
import os
import shutil
import socket
import sys
from pathlib import Path

import pytest

from tests.touch.host import Host, free_port
from tests.touch.page import IN_BROWSER
from tests.touch.proxy import caddy
from tests.wire.process import launched, until

pytestmark = IN_BROWSER


async def doctor(folder, url, listen, **others):
    """The lines that `doctor` prints about the touch board."""
    settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": listen, **others}
    env = {**os.environ, "DISCORD_TOKEN": "unused", "DAILY_GRID_DATA": str(folder), **settings}
    child = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot", "doctor", env=env, stdout=asyncio.subprocess.PIPE
    )
    printed = (await child.communicate())[0].decode()
    return "\n".join(line for line in printed.splitlines() if "touch board" in line)


@pytest.mark.skipif(shutil.which("caddy") is None, reason="there is no Caddy on PATH")
@pytest.mark.parametrize("directive", ["handle", "handle_path"], ids=["path kept", "path stripped"])
async def test_behind_caddy_with_tls_under_a_path(loopback, tmp_path, open_tab, directive):
    host, front = Host(loopback, tmp_path), free_port()
    host.url, listen = f"https://localhost:{front}/grid", f"127.0.0.1:{host.port}"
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


@pytest.mark.parametrize(
    ("url", "listen", "said"),
    [
        ("http://localhost", "127.0.0.1:{taken}", "Another program is using 127.0.0.1:"),
        ("http://localhost", "8080", "DAILY_GRID_LISTEN must be an address and a port"),
        ("https://localhost/a?b", "127.0.0.1:{taken}", "DAILY_GRID_PUBLIC_URL must look like"),
    ],
)
async def test_a_wrong_setting_stops_the_bot_with_one_line(loopback, tmp_path, url, listen, said):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        listen = listen.format(taken=taken.getsockname()[1])
        settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": listen}
        async with launched(loopback, tmp_path, wait=False, **settings) as process:
            assert await process.exit_status() != 0
    assert said in process.log and process.log.count("\n") == 1


def listening_ports(pid):
    sockets = {os.readlink(each) for each in Path(f"/proc/{pid}/fd").iterdir()}
    rows = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
    return [
        int(row[1][-4:], 16) for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in sockets
    ]


async def test_only_a_public_address_opens_a_port_and_plain_http_is_warned_of(loopback, tmp_path):
    port = free_port()
    for url, ports in (("", []), ("http://grid.example", [port])):
        settings = {"DAILY_GRID_PUBLIC_URL": url, "DAILY_GRID_LISTEN": f"127.0.0.1:{port}"}
        async with launched(loopback, tmp_path, **settings) as process:
            assert listening_ports(process.child.pid) == ports
            await until(lambda: not url or "uses plain http" in process.log)  # noqa: B023
