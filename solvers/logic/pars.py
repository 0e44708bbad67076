"""The seconds that a good solve of a logic board takes."""

from solvers.game import Level, Size

_COMPACT = (60, 120, 180, 300)
_FULL = {
    "fog": (60, 120, 210, 480),
    "sweep": (60, 150, 270, 600),
    "house": (60, 180, 300, 570),
}
"""From easy up. An easy board is the same in both sizes. For the others, par is the time of the
mean board's steps, to the nearest half minute."""


def par_seconds(game: str, level: Level, size: Size) -> int:
    pars = _FULL.get(game, _COMPACT) if size == Size.FULL else _COMPACT
    return pars[list(Level).index(level)]
