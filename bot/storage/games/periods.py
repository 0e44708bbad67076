"""Weeks and months, as the kept totals name them."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, Self, TypeAlias

Unit: TypeAlias = Literal["week", "month"]
UNITS: tuple[Unit, ...] = ("week", "month")


@dataclass(frozen=True)
class Period:
    """A week from Monday, or a calendar month, which is a season."""

    unit: Unit
    start: date

    @classmethod
    def holding(cls, unit: Unit, day: date) -> Self:
        return cls(unit, day - timedelta(days=day.weekday() if unit == "week" else day.day - 1))

    @classmethod
    def from_key(cls, unit: Unit, key: str) -> Self:
        return cls(unit, date.fromisoformat(f"{key.split()[1]}-01"[:10]))

    @property
    def key(self) -> str:
        return f"{self.unit} {self.start.isoformat()[: 10 if self.unit == 'week' else 7]}"

    @property
    def previous(self) -> Self:
        return self.holding(self.unit, self.start - timedelta(days=1))

    @property
    def next(self) -> Self:
        return self.holding(self.unit, self.start + timedelta(7 if self.unit == "week" else 31))
