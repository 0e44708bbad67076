"""The heartbeat, and the downtime that it reveals."""

from bot.storage import meta
from bot.storage.sql import Tx

BEAT_SECONDS = 300
OUTAGE_SECONDS = 3 * BEAT_SECONDS
EXCUSING_DOWNTIME = 6 * 3600


def _silence(tx: Tx, now: float) -> tuple[float, float] | None:
    last = meta.get(tx, "heartbeat")
    return (last, now) if last is not None and now - last > OUTAGE_SECONDS else None


def beat(tx: Tx, now: float) -> None:
    """Record a heartbeat, and an outage if the last one is too long ago."""
    if silence := _silence(tx, now):
        meta.add_outage(tx, *silence)
    meta.put(tx, "heartbeat", now)


class Downtime:
    """The periods since a given moment in which the bot was down."""

    def __init__(self, tx: Tx, since: float, now: float) -> None:
        self._outages = meta.outages_since(tx, since)
        # A player can arrive before the first beat after an outage.
        if silence := _silence(tx, now):
            self._outages.append(silence)

    def seconds(self, since: float, until: float) -> float:
        return sum(max(0, min(end, until) - max(start, since)) for start, end in self._outages)

    def excuses(self, opens_at: float, ends_at: float) -> bool:
        return self.seconds(opens_at, ends_at) > EXCUSING_DOWNTIME
