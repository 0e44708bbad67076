"""The real process upgrading a large format 1 database, after being killed in the attempt."""

import asyncio
import shutil
import time

from bot.storage.engine import schema
from bot.storage.engine.database import FILE_NAME
from tests.bench import aged, driver
from tests.bench.report import note, target
from tests.wire.process import launched, query, until

CONTENTS = """SELECT count(*), sum(points), (SELECT count(*) FROM tries),
    (SELECT sum(points) FROM totals) FROM rounds"""
KILL_AFTER = ("Backing up the database", "to format 2 of", "to format 4 of", "to format 6 of")


async def upgrade(folder, scale=1.0):
    shape, killed = aged.one_league(scale), folder / "killed"
    aged.build(whole := folder / "whole", shape)
    shutil.copytree(whole, killed)
    before, latest = query(whole, CONTENTS), len(schema.migrations())
    async with driver.discord(1) as loopback:
        loopback.set_clock(aged.NOW)
        start = time.perf_counter()
        async with launched(loopback, whole, wait=False) as process:
            await until(lambda: "is upgraded" in process.log, 600)
            took, peak = time.perf_counter() - start, process.memory_mb()
        formats = []
        for line in KILL_AFTER:
            async with launched(loopback, killed, wait=False) as victim:
                await until(lambda line=line: line in victim.log or "Connected" in victim.log, 600)
                await asyncio.sleep(0.1 * scale)
            formats.append(schema.inspect(killed / FILE_NAME))
        async with launched(loopback, killed, wait=False) as last:
            await until(lambda: "Connected" in last.log, 600)
    work = {
        "rounds": (before[0][0], shape.rounds),
        "databases whole and upgraded": (
            sum(
                query(each, CONTENTS) == before and schema.inspect(each / FILE_NAME) == latest
                for each in (whole, killed)
            ),
            2,
        ),
        "lines of progress": (process.log.count("Upgrading the database"), latest - 1),
        "kills that left a whole format": (sum(f in (1, latest) for f in formats), len(KILL_AFTER)),
    }
    megabytes = (whole / FILE_NAME).stat().st_size / 2**20
    figures = f"{took:.1f} s from the start of the process; {megabytes:.0f} MB on disk"
    target(f"upgrading {shape.rounds:,} rounds", took < 60, figures, work=work)
    note(f"{peak:.0f} MB resident at its end; the kills left formats {formats}")
