import pytest

from tests.wire import crashes
from tests.wire.loopback import NONCE_SECONDS
from tests.wire.process import launched, query, set_up_servers, until


async def test_kills_lose_nothing_and_double_nothing(tmp_path):
    outcome = await crashes.run(tmp_path, kills=20)
    assert outcome.verdicts_seen > 20 and outcome.solves_seen and outcome.marks_seen
    assert outcome.bulk_jobs_cut and not outcome.faults, outcome


@pytest.mark.parametrize(
    ("nonce_lapses", "may_read_history", "copies"),
    [(False, False, 1), (True, True, 1), (True, False, 2)],
)
async def test_a_kill_between_sending_and_recording(
    loopback, tmp_path, nonce_lapses, may_read_history, copies
):
    """With neither the nonce nor the history to go by, a second post beats none."""
    guild = loopback.guilds[0]
    set_up_servers(tmp_path, loopback, posting=lambda each: each == guild)
    async with launched(loopback, tmp_path, wait=False):
        await loopback.gateway.connected.wait()
        loopback.latency = 3
        await until(lambda: loopback.messages[guild])
    assert query(tmp_path, crashes.IN_DOUBT) == [(1,)]
    loopback.latency, loopback.history_allowed = 0, may_read_history
    loopback.clock_offset += 2 * NONCE_SECONDS * nonce_lapses
    async with launched(loopback, tmp_path):
        await until(lambda: query(tmp_path, crashes.POSTED) == [(1,)])
    assert len(loopback.messages[guild]) == copies
