"""Pathfinder by thumb: trace a route from S, a move at a time."""

from bot.locales import Localizer
from bot.screens.games.controls import ControlPanel, ViewState
from bot.screens.screen import Item, button
from solvers import Puzzle
from solvers.grid import cell_name
from solvers.paths import rules

_ARROWS = {"L": "⬅️", "D": "↖️", "U": "⬆️"}


class PathsControls:
    """Pathfinder's arrows. A draft is the moves so far: `L`, `D` and `U`."""

    emoji = "🧭"

    def clean_draft(self, puzzle: Puzzle, draft: str) -> str:
        return draft[: len(rules.walk(puzzle.rows, draft)) - 1]

    def control_panel(
        self, tr: Localizer, puzzle: Puzzle, view_state: ViewState, tries: tuple[str, ...]
    ) -> ControlPanel:
        draft = view_state.draft
        route = rules.walk(puzzle.rows, draft)
        here, total = route[-1], rules.route_sum(puzzle.rows, route)
        legal = [move for move in _ARROWS if rules.step(puzzle.rows, here, move)]
        arrows: list[Item] = [
            button(
                None,
                *view_state.tap(draft + move),
                emoji=arrow,
                disabled=move not in legal,
            )
            for move, arrow in _ARROWS.items()
        ]
        undo = button(tr("paths-undo"), *view_state.tap(draft[:-1]), disabled=not draft)
        reset = button(tr("paths-reset"), *view_state.tap(""), disabled=not draft)
        rows = [[*arrows, undo, reset]]
        if here == (0, 0):
            return ControlPanel(tr("paths-arrived", total=total), rows, prefill=str(total))
        if not draft:
            return ControlPanel(f"-# {tr('paths-trace')}", rows)
        key = "paths-tracing" if legal else "paths-dead-end"
        return ControlPanel(tr(key, cell=cell_name(here), total=total), rows)
