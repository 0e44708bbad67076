from datetime import UTC, datetime

import pytest

from bot.runtime.clock import Clock


@pytest.mark.parametrize("host_error", [0, 1.4, -1.4, 5])
def test_discords_time_is_steady_to_a_tenth_whatever_the_hosts_error(monkeypatch, host_error):
    now = [1000.0]
    monkeypatch.setattr("time.monotonic", lambda: now[0] - 900)
    monkeypatch.setattr(
        "discord.utils.utcnow", lambda: datetime.fromtimestamp(now[0] + host_error, UTC)
    )
    clock = Clock()
    clock.note_discord_time(999)
    clock.note_past(999.96)
    for now[0] in (1010.55, 1010.98, 1300.99):
        clock.note_discord_time(int(now[0]))
        clock.note_past(now[0] - 2)
        assert clock.discord_now() == pytest.approx(now[0], abs=0.1)
