"""Which of Discord's shards carries a league."""

from dataclasses import dataclass


def shard_of(league_id: int, count: int) -> int:
    """The shard of a league's events. Those from outside servers come on the first."""
    return (max(league_id, 0) >> 22) % count


@dataclass(frozen=True)
class Shards:
    """Some of the bot's shards, and how many it has in all."""

    ids: frozenset[int]
    count: int

    def carry(self, league_id: int) -> bool:
        return shard_of(league_id, self.count) in self.ids

    @property
    def others(self) -> list[int]:
        return [shard_id for shard_id in range(self.count) if shard_id not in self.ids]

    @property
    def condition(self) -> str:
        """`carry` in SQL, for a row's `league_id`."""
        listed = ", ".join(f"{shard_id:d}" for shard_id in sorted(self.ids))
        return f"(max(league_id, 0) >> 22) % {self.count:d} IN ({listed})"


EVERY_SHARD = Shards(frozenset({0}), 1)
