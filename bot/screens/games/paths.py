"""Pathfinder by thumb: trace a route from S, a move at a time."""

from bot.locales import Words
from bot.screens.games.controls import Pad, Place
from bot.screens.screen import Item, button
from solvers import Puzzle
from solvers.grid import cell_name
from solvers.paths import rules

_ARROWS = {"L": "⬅️", "D": "↖️", "U": "⬆️"}


class PathsControls:
    """A draft is the moves so far: `L`, `D` and `U`."""

    emoji = "🧭"

    def clean_draft(self, puzzle: Puzzle, draft: str) -> str:
        return draft[: len(rules.walk(puzzle.rows, draft)) - 1]

    def pad(self, words: Words, puzzle: Puzzle, place: Place, tries: tuple[str, ...]) -> Pad:
        draft = place.draft
        route = rules.walk(puzzle.rows, draft)
        here, total = route[-1], rules.route_sum(puzzle.rows, route)
        legal = [move for move in _ARROWS if rules.step(puzzle.rows, here, move)]
        arrows: list[Item] = [
            button(
                None,
                *place.tap(draft + move),
                emoji=arrow,
                disabled=move not in legal,
            )
            for move, arrow in _ARROWS.items()
        ]
        undo = button(words("paths-undo"), *place.tap(draft[:-1]), disabled=not draft)
        reset = button(words("paths-reset"), *place.tap(""), disabled=not draft)
        rows = [[*arrows, undo, reset]]
        if here == (0, 0):
            return Pad(words("paths-arrived", total=total), rows, prefill=str(total))
        if not draft:
            return Pad(f"-# {words('paths-trace')}", rows)
        key = "paths-tracing" if legal else "paths-dead-end"
        return Pad(words(key, cell=cell_name(here), total=total), rows)
