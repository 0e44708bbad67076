"""`daily-grid run` as its owner meets it."""

import signal

from bot import main
from tests.wire.loopback import Loopback
from tests.wire.payloads import TOKEN, text_of
from tests.wire.process import ALWAYS_DEFER, launched, query, set_up_servers, until


async def test_it_starts_reports_its_health_and_stops_cleanly(loopback, tmp_path, monkeypatch):
    monkeypatch.setenv("DAILY_GRID_DATA", str(tmp_path))
    async with launched(
        loopback, tmp_path, constants=ALWAYS_DEFER, DAILY_GRID_LOG_LEVEL="debug"
    ) as bot:
        await until(lambda: main(["doctor", "--health"]) == 0)
        async with launched(loopback, tmp_path, wait=False) as second:
            assert (await second.exit_status(), second.log.count("\n")) == (2, 1)
            assert "already running" in second.log
        assert main(["backup", str(tmp_path / "copy.db")]) == 0
        assert main(["restore", str(tmp_path / "copy.db")]) == 2
        loopback.latency = 0.4
        under_way = await loopback.slash(loopback.guilds[0], 7, "daily")
        await until(lambda: under_way.acknowledged_after)
        bot.child.send_signal(signal.SIGTERM)
        assert await bot.exit_status() == 0
    assert "Daily Grid" in await under_way.text()
    assert loopback.gateway.close_code == 1000
    assert "client_id=1&scope=bot+applications.commands&permissions=274878024704" in bot.log
    assert (TOKEN in bot.log, "Traceback" in bot.log, "WARNING" in bot.log) == (False, False, False)
    assert main(["doctor", "--health"]) == 1
    loopback.latency = 0
    async with launched(loopback, tmp_path):
        assert loopback.syncs == 1


async def test_a_rejected_token_gets_one_line(loopback, tmp_path):
    async with launched(loopback, tmp_path, wait=False, DISCORD_TOKEN="wrong.token.here") as bot:
        assert (await bot.exit_status(), bot.log.count("\n")) == (2, 1)
    assert ("rejected DISCORD_TOKEN" in bot.log, "wrong.token" in bot.log) == (True, False)


async def test_no_network_gets_one_line(tmp_path):
    async with Loopback() as gone:
        pass
    async with launched(gone, tmp_path, wait=False) as bot:
        assert (await bot.exit_status(), bot.log.count("\n")) == (1, 1)
    assert "Cannot reach Discord" in bot.log


async def test_a_damaged_database_gets_one_line(loopback, tmp_path):
    content = b"junk" * 2000
    (tmp_path / "daily-grid.db").write_bytes(content)
    async with launched(loopback, tmp_path, wait=False) as bot:
        assert (await bot.exit_status(), bot.log.count("\n")) == (2, 1)
    assert (tmp_path / "daily-grid.db").read_bytes() == content


async def test_a_fast_clock_deletes_nothing_and_posts_resume_unprompted(loopback, tmp_path):
    guild = loopback.guilds[0]
    set_up_servers(tmp_path, loopback, posting=lambda each: each == guild)
    posted = "SELECT count(message_id) FROM posts"
    async with launched(loopback, tmp_path):
        await until(
            lambda: query(tmp_path, posted) == [(1,)] and list(tmp_path.glob("backups/*.db"))
        )
    async with launched(loopback, tmp_path, fast_by=400 * 86400) as bot:
        await until(
            lambda: "clock is over a day out" in bot.log and query(tmp_path, posted) == [(2,)]
        )
    assert [file.name for file in tmp_path.glob("backups/*.db")] == ["2026-01-05.db"]
    loopback.clock_offset += 86400
    async with launched(loopback, tmp_path):
        await until(lambda: len(loopback.messages[guild]) == 3)
    assert "Daily Grid · Tue, Jan 6" in text_of(loopback.messages[guild][-1])
