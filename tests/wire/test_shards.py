"""A shard that is down troubles only its own servers."""

import asyncio
import sys

import pytest

from bot import main
from tests.wire.loopback import Loopback
from tests.wire.process import MONDAY, launched, query, set_up_servers, until
from tests.wire.test_gateway import DAY, is_answered, mark_removed, removed
from tests.wire.test_heartbeat import QUICK, monitor  # noqa: F401

_RUN_WITH_LONG_BACK_OFF = """
import runpy, sys, discord.shard
discord.shard.ExponentialBackoff = type("Long", (), {"delay": lambda _: 600})
sys.argv = sys.argv[2:]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
LONG_BACK_OFF = (sys.executable, "-c", _RUN_WITH_LONG_BACK_OFF)
"""A wrapper for `launched`, in place of the launcher's short waits."""


@pytest.fixture
async def loopback(tmp_path, monkeypatch):
    monkeypatch.setenv("DAILY_GRID_DATA", str(tmp_path))
    async with Loopback(servers=9, shards=3) as running:
        running.set_clock(MONDAY + 3600)
        set_up_servers(tmp_path, running, posting=True, thread=True, games="paths")
        yield running


def on_shard(loopback, shard_id):
    return {guild for guild in loopback.guilds if (guild >> 22) % 3 == shard_id}


@pytest.mark.parametrize("down", [0, 2])
async def test_the_others_carry_on_and_it_catches_up(loopback, tmp_path, down, capsys):
    waiting, gateway = on_shard(loopback, down), loopback.gateway
    returned, left_unseen, left = min(waiting), max(waiting), min(on_shard(loopback, 1))
    mark_removed(tmp_path, returned, loopback.now() - 31 * DAY)
    loopback.guilds.remove(left)
    loopback.guilds.remove(left_unseen)
    gateway.refused_shards.add(down)
    async with launched(loopback, tmp_path, wait=False):
        await until(lambda: len(loopback.threads) == 5 and list(tmp_path.glob("backups/*.db")), 30)
        await until(lambda: main(["doctor", "--health"]) == 0, 20)
        assert f"still connecting: {down} (of 3)" in capsys.readouterr().out
        assert set(loopback.messages) == set(loopback.guilds) - waiting
        assert removed(tmp_path) == {left, returned}
        assert query(tmp_path, "SELECT shard_id FROM down_shards") == [(down,)]
        assert query(tmp_path, "SELECT sum(failures) FROM leagues") == [(0,)]
        gateway.refused_shards.clear()
        await until(lambda: len(loopback.threads) == 7, 30)
        assert removed(tmp_path) == {left, left_unseen}
        assert query(tmp_path, "SELECT * FROM down_shards") == []
    assert [len(loopback.messages[guild]) for guild in loopback.guilds] == [1] * 7


async def test_a_first_shard_that_gets_no_socket_holds_up_no_other(loopback, tmp_path):
    loopback.gateway.refusals += [503, None, None, *[503] * 100]
    constants = {"bot.runtime.discord_internals.shards.LAUNCH_SECONDS": 1}
    async with launched(loopback, tmp_path, wait=False, constants=constants) as bot:
        await until(lambda: len(loopback.messages) == 6, 20)
        assert set(loopback.messages) == set(loopback.guilds) - on_shard(loopback, 0)
        bot.child.terminate()
        assert await bot.exit_status() == 0


async def test_a_long_back_off_delays_no_other_shard_and_spares_the_token(loopback, tmp_path):
    gateway = loopback.gateway
    async with launched(loopback, tmp_path, wrapper=LONG_BACK_OFF):
        gateway.refused_shards.add(0)
        await gateway.invalidate(0)
        await until(lambda: gateway.identifies == 4)
        await asyncio.sleep(0.5)
        gateway.drop(1)
        await until(lambda: gateway.resumes, 10)
        assert await is_answered(loopback, min(on_shard(loopback, 1)))
    assert gateway.identifies == 4


async def test_the_monitor_hears_of_a_shard_only_once_it_is_long_down(
    loopback,
    tmp_path,
    monitor,  # noqa: F811
    capsys,
):
    constants = QUICK | {
        "bot.runtime.readiness.OUTAGE_SECONDS": 3,
        "bot.cli.health.WRITE_SECONDS": 1,
    }
    async with launched(
        loopback, tmp_path, constants=constants, DAILY_GRID_HEARTBEAT_URL=monitor.url
    ):
        await until(lambda: monitor.beats and len(loopback.messages) == 9)
        loopback.gateway.refused_shards.add(1)
        loopback.gateway.drop(1)
        before = monitor.beats
        await until(lambda: monitor.beats > before + 5, 10)
        await until(
            lambda: main(["doctor", "--health"]) and "1 (of 3)" in capsys.readouterr().err, 20
        )
        await asyncio.sleep(0.2)
        before = monitor.beats
        await asyncio.sleep(0.5)
        assert monitor.beats == before
        loopback.gateway.refused_shards.clear()
        await until(lambda: monitor.beats > before, 20)
