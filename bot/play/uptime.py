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
    if silence := _silence(tx, now):
        meta.add_outage(tx, *silence)
    meta.put(tx, "heartbeat", now)


class Downtime:
    def __init__(self, tx: Tx, since: float, now: float) -> None:
        self._outages = meta.outages_since(tx, since)
        # A player can arrive before the first beat after an outage.
        if silence := _silence(tx, now):
            self._outages.append(silence)

    def excuses(self, opens_at: float, ends_at: float) -> bool:
        lost = sum(max(0, min(end, ends_at) - max(start, opens_at)) for start, end in self._outages)
        return lost > EXCUSING_DOWNTIME
