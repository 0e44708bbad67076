"""Each member's budget of requests, so that one who repeats a costly request slows nobody else."""

from collections import OrderedDict

from bot.play.actor import Refusal

CAPACITY = 300
REFILL_PER_SECOND = 5
"""An interaction costs 1, so the quickest tapping never runs out."""
COSTLY = 20
"""What a request costs besides if it reads a pasted board, or all of someone's history."""
BYTES_PER_UNIT = 10_000
"""A board's file costs 1 more for each so many bytes."""


class Budget:
    """A token bucket for each member, kept as the time at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: OrderedDict[int, float] = OrderedDict()

    def take(self, player_id: int, cost: int, now: float) -> None:
        """Take `cost` from the member's budget, or refuse them."""
        if again_at := self.spend(player_id, cost, now):
            # A little later, so that it does not read "try again now".
            raise Refusal("too-many-requests", again_at=int(again_at) + 5)

    def spend(self, player_id: int, cost: int, now: float) -> float | None:
        """Take `cost` from the member's budget. If it has too little, say when it will do."""
        whole = CAPACITY / REFILL_PER_SECOND
        # A time further off than that was written by a clock set ahead.
        while self._full_at and not now < next(iter(self._full_at.values())) <= now + 2 * whole:
            self._full_at.popitem(last=False)
        full_at = max(now, self._full_at.get(player_id, now)) + cost / REFILL_PER_SECOND
        if full_at - whole > now:
            return full_at - whole
        self._full_at[player_id] = full_at
        self._full_at.move_to_end(player_id)
        return None
