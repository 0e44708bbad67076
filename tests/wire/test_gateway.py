"""The bot across gateway failures, several shards, and changes that it was not told of."""

import sqlite3
from contextlib import closing

import pytest

from tests.wire.gateway import BEFORE_HELLO
from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY, launched, query, set_up_servers, until

DAY = 86400


def removed(folder):
    return {guild for (guild,) in query(folder, "SELECT id FROM leagues WHERE removed_at")}


def mark_removed(folder, guild, moment):
    with closing(sqlite3.connect(folder / "daily-grid.db")) as db, db:
        db.execute("UPDATE leagues SET removed_at = ? WHERE id = ?", (moment, guild))


async def is_answered(loopback, guild):
    return "How to play" in await (await loopback.slash(guild, 7, "help")).text()


async def test_it_reconnects_however_the_gateway_refuses(loopback, tmp_path):
    gateway = loopback.gateway
    async with launched(loopback, tmp_path) as bot:
        for refusals in ([503, BEFORE_HELLO], [BEFORE_HELLO] * 3):
            waits = bot.log.count("Attempting a reconnect") + len(refusals)
            gateway.refusals += refusals
            gateway.drop()
            await until(lambda: gateway.connected.is_set() or bot.child.returncode is not None)
            assert bot.child.returncode is None, bot.log
            assert await is_answered(loopback, loopback.guilds[0])
            assert bot.log.count("Attempting a reconnect") == waits


@pytest.mark.parametrize(("code", "status"), [(4011, 1), (4010, 1), (4004, 2), (4014, 2)])
async def test_status_2_is_only_for_a_close_that_no_restart_mends(loopback, tmp_path, code, status):
    async with launched(loopback, tmp_path, wait=False) as bot:
        await loopback.gateway.connected.wait()
        await loopback.gateway.close(code)
        assert await bot.exit_status() == status
    assert "Traceback" not in bot.log


@pytest.mark.parametrize(
    "frame", ['{"op": 0, "t": "INTERAC', '{"op": 0, "t": "GUILD_DELETE", "d": {"id": "x"}}']
)
async def test_a_frame_that_cannot_be_read_is_followed_by_a_resume(loopback, tmp_path, frame):
    async with launched(loopback, tmp_path) as bot:
        await loopback.gateway.shards[0].socket.send_str(frame)
        await until(lambda: loopback.gateway.resumes or bot.child.returncode is not None)
        assert await is_answered(loopback, loopback.guilds[0])
    assert loopback.gateway.identifies == 1


@pytest.mark.parametrize("shards", [1, 3])
async def test_changes_between_two_sessions_are_seen(tmp_path, shards):
    async with Loopback(servers=9, shards=shards) as loopback:
        loopback.set_clock(MONDAY + 3600)
        gateway, guilds = loopback.gateway, loopback.guilds
        set_up_servers(tmp_path, loopback, posting=True)
        leaves, returns, in_outage = [
            g for g in guilds if gateway.shard_of(g) is gateway.shards[0]
        ][:3]
        guilds.remove(returns)
        async with launched(loopback, tmp_path):
            await until(lambda: len(loopback.messages) == 8)
            assert removed(tmp_path) == {returns}
            guilds.remove(leaves)
            guilds.append(returns)
            gateway.unavailable.add(in_outage)
            await gateway.invalidate()
            await until(lambda: removed(tmp_path) == {leaves}, 20)
            await until(lambda: loopback.messages.get(returns))
            assert all([await is_answered(loopback, guild) for guild in guilds[-3:]])
    assert gateway.identifies == shards + 1


async def test_housekeeping_waits_until_a_return_is_recorded(loopback, tmp_path):
    """The bot was invited back while it was down, and the first try to record that fails."""
    set_up_servers(tmp_path, loopback)
    mark_removed(tmp_path, loopback.guilds[0], loopback.now() - 31 * DAY)
    constants = {"bot.client.RECONCILE_RETRY_SECONDS": 1}
    async with launched(loopback, tmp_path, wait=False, constants=constants) as bot:
        await loopback.gateway.connected.wait()
        with closing(sqlite3.connect(tmp_path / "daily-grid.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await until(lambda: "database is locked" in bot.log)
        await until(lambda: list(tmp_path.glob("backups/*.db")))
        assert await is_answered(loopback, loopback.guilds[1])
    assert query(tmp_path, "SELECT count(*), count(removed_at) FROM leagues") == [(6, 0)]


async def test_use_without_the_bot_user_postpones_deletion(loopback, tmp_path):
    set_up_servers(tmp_path, loopback)
    played, refused, idle = absent = [loopback.guilds.pop() for _ in range(3)]
    long_ago = MONDAY - 29 * DAY
    for guild in absent:
        mark_removed(tmp_path, guild, long_ago)
    recent = "SELECT id FROM leagues WHERE removed_at > ?"
    async with launched(loopback, tmp_path):
        assert await is_answered(loopback, loopback.guilds[0])
        assert await is_answered(loopback, played)
        await (await loopback.click(refused, 7, "dg1:share:999:0")).text()
        await until(lambda: len(query(tmp_path, recent, long_ago)) == 2, 10)
    assert set(query(tmp_path, recent, long_ago)) == {(played,), (refused,)}
    assert removed(tmp_path) == {played, refused, idle}
