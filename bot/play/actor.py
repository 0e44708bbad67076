"""Who is acting, and how they are told no."""

from dataclasses import dataclass

from solvers import InputError


@dataclass(frozen=True)
class Actor:
    league_id: int
    player_id: int
    name: str
    now: float
    default_language: str = "en"
    """The language that the league starts with, if this is its first visit."""


class Refusal(InputError):
    """The rules do not allow this. Nothing is changed, and the player is told why."""
