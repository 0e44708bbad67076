"""Operations that share a commit stay apart, and slow work stays off their thread."""

import asyncio
import sqlite3
import threading
from contextlib import closing
from datetime import date
from types import SimpleNamespace

import pytest

from bot.runtime.interactions import in_flight
from bot.storage.engine import database, jobs, workers
from bot.storage.engine.database import Database
from bot.storage.engine.schema import StorageError
from bot.storage.upkeep import meta
from solvers import InputError


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "GROUP_SECONDS", 60)
    with closing(Database(tmp_path, date.min)) as opened:
        yield opened


async def together(db, *operations):
    """Run them in one transaction. Returns what each gave or raised, and the number of commits."""
    statements, all_queued = [], threading.Event()
    db._connected().set_trace_callback(statements.append)
    first = asyncio.ensure_future(db.run(lambda tx: all_queued.wait(10)))
    others = asyncio.gather(*(db.run(each) for each in operations), return_exceptions=True)
    await asyncio.sleep(0)
    all_queued.set()
    await asyncio.gather(first, return_exceptions=True)
    return await others, statements.count("COMMIT")


def put(key, error=None):
    def operation(tx):
        meta.put(tx, key, 1)
        assert meta.get(tx, key) == 1
        if error:
            raise error

    return operation


def keys(db):
    return db.transact(lambda tx: tx.execute("SELECT key FROM meta").fetchall())


async def test_one_that_fails_takes_only_its_own_changes_back(db):
    error = ValueError()
    results = await together(db, put("a"), put("b", error), lambda tx: meta.get(tx, "b"), put("c"))
    assert results == ([None, error, None, None], 1)
    assert keys(db) == [("a",), ("c",)]


def rolls_everything_back(tx):
    """As SQLite does by itself after some errors, such as a full disk."""
    tx.execute("ROLLBACK")
    raise sqlite3.OperationalError("full")


@pytest.mark.parametrize("failing", [lambda tx: tx.execute("SELEC"), rolls_everything_back])
async def test_an_sql_error_fails_only_its_own_operation(db, failing):
    def count(tx):
        meta.put(tx, "a", (meta.get(tx, "a") or 0) + 1)

    results, _ = await together(db, count, failing, count, failing, put("c"))
    assert [type(result) is StorageError for result in results] == [0, 1, 0, 1, 0]
    assert (keys(db), db.transact(meta.get, "a")) == ([("a",), ("c",)], 2)


async def test_a_commit_that_fails_fails_all_that_shared_it(db):
    def breaks_the_commit(tx):
        tx.execute("PRAGMA defer_foreign_keys = ON")
        tx.execute("INSERT INTO tries VALUES (999, 1, 'B2')")

    results, _ = await together(db, put("a"), breaks_the_commit)
    assert ([type(result) for result in results], keys(db)) == ([StorageError] * 2, [])


async def test_only_a_rush_of_interactions_makes_a_commit_wait(db, monkeypatch):
    waits, moment = [], 0
    clock = SimpleNamespace(monotonic=lambda: 0, perf_counter=lambda: moment, sleep=waits.append)
    for module in (database, in_flight):
        monkeypatch.setattr(module, "time", clock)
    handlers = in_flight.InFlight()
    db.is_rush = handlers.is_rush
    for _ in range(in_flight.RUSH_COUNT):
        assert waits == []
        with handlers.track():
            await db.run(put("a"))
    assert waits == [database.GATHER_SECONDS]
    moment += in_flight.RUSH_SECONDS
    await together(db, put("b"), put("c"))
    await db.run(put("d"))
    assert len(waits) == 1


async def test_members_slow_requests_are_bounded_and_hold_up_nothing_else(db, monkeypatch):
    monkeypatch.setattr(workers, "MOST_REQUESTS", 2)
    release = threading.Event()
    slow = [asyncio.ensure_future(db.read(lambda tx: release.wait(10))) for _ in range(2)]
    await asyncio.sleep(0)
    with pytest.raises(InputError, match="error-busy"):
        await db.read(meta.get, "a")
    await db.run(put("a"))
    assert await db.run(jobs.result_of, abs, -3) == 3
    assert not any(each.done() for each in slow)
    release.set()
    await asyncio.gather(*slow)
    assert await db.read(meta.get, "a") == 1
