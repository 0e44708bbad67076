"""The bot as a real process, and its database from outside."""

import asyncio
import json
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing, suppress
from datetime import date
from pathlib import Path

from bot.play import admin, daily
from bot.play.actor import Actor
from bot.storage import meta
from bot.storage.database import Database
from tests.wire.payloads import TOKEN

LAUNCHER = Path(__file__).with_name("launcher.py")
MONDAY = 1_767_571_200  # 2026-01-05 00:00 UTC


async def until(condition, seconds=60):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.01)


class Process:
    """A running bot, and all that it has logged."""

    def __init__(self, child):
        self.child, self.log = child, ""
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.child.stdout:
            self.log += line.decode()

    async def ready(self):
        await until(lambda: "Connected as" in self.log or self._reading.done())
        assert "Connected as" in self.log, self.log

    async def exit_status(self):
        await asyncio.wait_for(self._reading, 60)
        return await self.child.wait()

    def memory_mb(self):
        pages = int(Path(f"/proc/{self.child.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


@asynccontextmanager
async def launched(
    loopback, folder, *, kind="bot", wait=True, wrapper=(), fast_by=0, constants=None, **settings
):
    """Run the bot against the loopback. It ends in `kill -9`, unless it has already gone.

    `wrapper` is a command to run it under, `fast_by` sets its clock ahead, `constants` replaces
    module constants by dotted name, and `settings` go in its environment.
    """
    child = await asyncio.create_subprocess_exec(
        *(
            *wrapper,
            sys.executable,
            LAUNCHER,
            kind,
            str(loopback.port),
            str(loopback.clock_offset + fast_by),
            json.dumps(constants or {}),
        ),
        env={**os.environ, "DISCORD_TOKEN": TOKEN, "DAILY_GRID_DATA": str(folder), **settings},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    process = Process(child)
    try:
        if wait:
            await process.ready()
        yield process
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        await process.exit_status()


def query(folder, sql, *values):
    with closing(sqlite3.connect(folder / "daily-grid.db")) as db:
        return db.execute(sql, values).fetchall()


def set_up_servers(folder, loopback, then=None, **settings):
    """Make a league for each server, and return each one's boards for today.

    `settings` may be functions of the server's id. `then` runs for each, in the same transaction.
    """

    def set_up(tx):
        meta.put(tx, "secret", b"fixed for tests")
        boards = {}
        for guild in loopback.guilds:
            actor = Actor(guild, guild + 10**16, "Owner", loopback.now())
            chosen = {
                key: value(guild) if callable(value) else value for key, value in settings.items()
            }
            admin.configure(tx, actor, channel_id=guild, **chosen)
            boards[guild] = daily.todays_boards(tx, actor).boards
            if then:
                then(tx, actor)
        return boards

    with closing(Database(folder, date.min)) as db:
        return db.transact(set_up)
