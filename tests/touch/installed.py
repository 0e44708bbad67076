"""`python -m tests.touch.installed PYTHON FOLDER`: solve a board on an installed bot's page.

`PYTHON` is the interpreter that the bot is installed for. The bot runs in `FOLDER`.
"""

import asyncio
import os
import sys
from pathlib import Path

from tests.bench import driver
from tests.touch.host import Host
from tests.touch.page import BoardPage, chromium, phone


async def play(python, folder):
    async with driver.discord(1, latency=0) as loopback, chromium() as browser:
        loopback.locales = ["en-US"]
        host = Host(loopback, folder)
        async with host.running(python=python):
            tab = await BoardPage.blank(await phone(browser))
            await (await tab.open(await host.daily("fog"))).begin()
            await tab.solve(host.boards["fog"].puzzle)
    assert tab.errors == [] and host.stored("points") > 0
    print("solved on the touch board")


if __name__ == "__main__":
    os.chdir(sys.argv[2])
    asyncio.run(play(sys.argv[1], Path("played").resolve()))
