"""`/code` under load: a pool is made while members wait, and then a class asks all at once."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import date

from bot.features.code import store
from bot.features.code.rules import pool, progress
from bot.play.actor import Actor
from bot.storage.engine.database import Database
from tests.bench import driver
from tests.bench.driver import LIMIT, count_rows, slow_wait
from tests.bench.load import answers_work
from tests.bench.report import note, target
from tests.wire.loopback import reply_of
from tests.wire.process import launched, until

PROBLEM, FIRST_MEMBER, RATE = 3, 10**6, 20
"""Part 2 of this problem has an input of the largest size."""
PARTS = "SELECT count(*) FROM course_parts"
INPUTS = "SELECT count(*) FROM course_inputs"


def earn_first_stars(folder, guild, members, now):
    def earn(tx):
        for user in members:
            actor = Actor(guild, user, f"user{user}", now)
            store.note_star(tx, progress.open_part(tx, actor, PROBLEM).attempt, now)

    with closing(Database(folder, date.min)) as db:
        db.transact(earn)


def course_bytes(folder):
    """What the members' rows and their indexes take in the file, unused space included."""
    with closing(sqlite3.connect(folder / "daily-grid.db")) as db:
        sql = "SELECT sum(pgsize) FROM dbstat WHERE name GLOB 'course_[ps]*'"
        return db.execute(sql).fetchone()[0]


def has_input(interaction):
    return "input.txt" in str(interaction.requests)


async def code(folder, members=200, seconds=30):
    async with driver.discord(13) as loopback:
        school, *_ = everyone = loopback.guilds
        boards = driver.set_up(folder, loopback)
        others = {guild: boards[guild] for guild in everyone[1:]}
        answers = driver.answers_for(folder, loopback, others, seconds * RATE)
        users = range(FIRST_MEMBER, FIRST_MEMBER + pool.POOL_SIZE + members)
        earn_first_stars(folder, school, users, loopback.now())

        async def ask(some):
            return [await loopback.slash(school, u, "code", problem=str(PROBLEM)) for u in some]

        async with launched(loopback, folder) as process:
            answering = asyncio.create_task(driver.send_at(answers, RATE))
            # It begins by collecting garbage, which could outlast an interaction's three seconds.
            await asyncio.sleep(0)
            first = await ask(users[: pool.POOL_SIZE])
            try:
                await until(lambda: all(map(has_input, first)), 120)
            except TimeoutError:
                last = [each.requests[-1:] for each in first if not has_input(each)]
                note(f"exit status {process.child.returncode}; last replies {last}\n{process.log}")
                raise
            crowd = await ask(users[pool.POOL_SIZE :])
            await asyncio.wait([each.reply for each in crowd], timeout=60)
            overlapped, sent = not answering.done(), await answering
    told = sum("⏳" in str(reply_of(each)) for each in first)
    longest = slow_wait(crowd, has_input, share=1)
    work = {
        "told to wait": (told, pool.POOL_SIZE),
        "inputs made": (count_rows(folder, INPUTS), pool.POOL_SIZE),
        "inputs sent": (sum(map(has_input, crowd)), members),
    }
    target(f"{members} inputs at once", longest <= 10, f"longest {longest:.1f} s", work=work)
    figures = f"p99 {slow_wait(sent) * 1000:.0f} ms"
    figures += "" if overlapped else ", but they ended before the class was served"
    is_met = overlapped and slow_wait(sent) <= LIMIT
    target("others' answers meanwhile", is_met, figures, work=answers_work(folder, sent))
    each = course_bytes(folder) / len(users)
    work = {"parts opened": (count_rows(folder, PARTS), 2 * len(users))}
    target("a member's problem in the database", each <= 1000, f"{each:.0f} bytes", work=work)
