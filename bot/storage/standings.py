"""Rankings: daily points, ladder records and duel ratings. Hidden players take no rank."""

from dataclasses import dataclass
from datetime import date, timedelta

from bot.storage.days import Day
from bot.storage.sql import Tx, scalar

_VISIBLE = "s.player_id NOT IN (SELECT id FROM players WHERE hidden)"


@dataclass(frozen=True)
class Standing:
    """One row of a ranking."""

    rank: int
    player_id: int
    name: str
    figures: tuple[float, ...]


@dataclass(frozen=True)
class Ranking:
    """The rows of `table` that match `scope`, by `score`, then by the least `cost`."""

    table: str
    league_id: int
    scope: dict[str, str]
    score: str
    cost: str | None = None
    extras: tuple[str, ...] = ()

    @property
    def _where(self) -> str:
        return " AND ".join(f"s.{column} = ?" for column in ("league_id", *self.scope))

    @property
    def _values(self) -> tuple[object, ...]:
        return (self.league_id, *self.scope.values())

    @property
    def _keys(self) -> tuple[str, ...]:
        return (self.score, self.cost) if self.cost else (self.score,)

    @property
    def _select(self) -> str:
        return f"""SELECT s.player_id, (SELECT name FROM members m
            WHERE m.league_id = s.league_id AND m.player_id = s.player_id),
            {", ".join((*self._keys, *self.extras))} FROM {self.table} s WHERE {self._where}"""

    def _count(self, tx: Tx, condition: str, *values: object) -> int:
        sql = f"SELECT count(*) FROM {self.table} s WHERE {self._where} AND {condition}"
        return int(scalar(tx, sql, *self._values, *values))

    def _count_visible(self, tx: Tx, condition: str = "1", *values: object) -> int:
        # All less the few hidden is much quicker than testing each row.
        by_key = f"SELECT count(*) FROM players p CROSS JOIN {self.table} s ON s.player_id = p.id"
        sql = f"{by_key} WHERE p.hidden AND {self._where} AND {condition}"
        return self._count(tx, condition, *values) - int(scalar(tx, sql, *self._values, *values))

    def size(self, tx: Tx) -> int:
        return self._count_visible(tx)

    def headcount(self, tx: Tx) -> int:
        """How many rows there are, hidden players included."""
        return self._count(tx, "1")

    def _rank(self, tx: Tx, figures: tuple[float, ...]) -> int:
        ahead = self._count_visible(tx, f"{self.score} > ?", figures[0])
        if self.cost:
            ahead += self._count_visible(tx, f"{self.score} = ? AND {self.cost} < ?", *figures[:2])
        return ahead + 1

    def page(self, tx: Tx, offset: int, limit: int) -> list[Standing]:
        """Some rows in order. Equal figures share a rank: 1, 1, 3."""
        order = ", ".join((f"{self.score} DESC", *self._keys[1:], "s.player_id"))
        sql = f"{self._select} AND {_VISIBLE} ORDER BY {order} LIMIT ? OFFSET ?"
        standings: list[Standing] = []
        keys = len(self._keys)
        for place, row in enumerate(tx.execute(sql, (*self._values, limit, offset)), offset + 1):
            figures = row[2:]
            if not standings:
                rank = self._rank(tx, figures) if offset else 1
            elif figures[:keys] != standings[-1].figures[:keys]:
                rank = place
            standings.append(Standing(rank, row[0], row[1], figures))
        return standings

    def of(self, tx: Tx, player_id: int) -> Standing | None:
        sql = f"{self._select} AND s.player_id = ?"
        row = tx.execute(sql, (*self._values, player_id)).fetchone()
        return row and Standing(self._rank(tx, row[2:]), row[0], row[1], row[2:])

    def leaders(self, tx: Tx) -> list[int]:
        """Everyone who ties at the top."""
        top = self.page(tx, 0, 1)
        tied = self._count_visible(tx, f"{self.score} = ?", top[0].figures[0]) if top else 0
        return [standing.player_id for standing in self.page(tx, 0, tied) if standing.rank == 1]


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def points(day: Day, period: str, game: str = "") -> Ranking:
    """The ranking of the `today`, `week`, `month` or `all` that holds the day."""
    if period == "week":
        return week(day.league_id, day.date, game)
    key = {"today": f"day {day.id}", "month": f"month {day.date:%Y-%m}", "all": "all"}[period]
    return Ranking("totals", day.league_id, {"period": key, "game": game}, "points")


def week(league_id: int, day: date, game: str = "") -> Ranking:
    scope = {"period": f"week {monday_of(day)}", "game": game}
    return Ranking("totals", league_id, scope, "points")


def ladder(league_id: int, game: str) -> Ranking:
    return Ranking("ladder_records", league_id, {"game": game}, "rung", "seconds")


def duels(league_id: int) -> Ranking:
    return Ranking("ratings", league_id, {}, "rating", extras=("wins", "losses", "draws"))


def void(tx: Tx, league_id: int, player_id: int | None) -> int:
    """Void the scoring rounds of one player, or of all. Returns how many."""
    scope, values = "league_id = ?1 AND (?2 IS NULL OR player_id = ?2)", (league_id, player_id)
    tx.execute(f"DELETE FROM totals WHERE {scope}", values)
    sql = f"UPDATE rounds SET void = 1 WHERE {scope} AND points > 0 AND NOT void"
    return tx.execute(sql, values).rowcount


def recount(tx: Tx, league_id: int) -> None:
    """Rebuild a league's totals from its rounds."""
    tx.execute("DELETE FROM totals WHERE league_id = ?", (league_id,))
    tx.execute(
        """INSERT INTO totals (league_id, player_id, period, game, points)
        SELECT league_id, player_id, period, game, sum(points)
        FROM credits WHERE league_id = ? GROUP BY player_id, period, game""",
        (league_id,),
    )
