"""A board on a screen: as a picture, or as text where pictures cannot go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

import rendering
from bot.locales import Localizer
from bot.screens.games import CONTROLS
from bot.screens.markup import code_block, say
from bot.screens.screen import Audience, Picture, Screen
from rendering import Scene
from solvers import GAMES, Puzzle
from solvers.grid import with_coordinates


def game_title(tr: Localizer, game: str, level: str | None = None) -> str:
    title = f"{CONTROLS[game].emoji} {tr(f'{game}-name')}"
    return f"{title} · {tr(f'level-{level}')}" if level else title


def rule(tr: Localizer, puzzle: Puzzle) -> str:
    return tr(f"{GAMES[puzzle.game].rule(puzzle)}-rule")


def _picture(
    tr: Localizer,
    about: str,
    draw: Callable[..., bytes],
    puzzle: Puzzle,
    scene: Scene | None = None,
) -> Picture:
    size = {"height": len(puzzle.rows), "width": len(puzzle.rows[0])}
    alt = f"{about} {tr(f'{puzzle.game}-alt', **size)} {' / '.join(puzzle.rows)}".lstrip()
    if scene is None or scene == Scene():
        return Picture(f"{puzzle.game}.png", alt, draw, (puzzle,), is_common=True)
    return Picture(f"{puzzle.game}.png", alt, draw, (puzzle, scene))


def _as_text(screen: Screen, tr: Localizer, table: Sequence[Sequence[str]], key: str) -> None:
    screen.text(code_block(with_coordinates(table)), f"-# {tr(key)}")


def add_board(screen: Screen, to: Audience, puzzle: Puzzle, scene: Scene | None = None) -> None:
    if to.can_attach:
        screen.picture(_picture(to.tr, "", rendering.draw_board, puzzle, scene))
    else:
        _as_text(screen, to.tr, puzzle.rows, f"{puzzle.game}-legend")


def add_solution(
    screen: Screen,
    to: Audience,
    puzzle: Puzzle,
    motion: Literal["never", "usually", "always"] = "usually",
) -> None:
    if not to.can_attach:
        _as_text(screen, to.tr, GAMES[puzzle.game].marked(puzzle), f"{puzzle.game}-legend-solved")
        return
    still = _picture(to.tr, _solution(to.tr, puzzle), rendering.draw_solution, puzzle)
    animation = replace(
        still,
        name=f"{puzzle.game}.gif",
        draw=rendering.animate_solution,
        fallback=still if motion == "usually" else None,
    )
    screen.picture(still if motion == "never" else animation)


def _solution(tr: Localizer, puzzle: Puzzle) -> str:
    return say(tr, GAMES[puzzle.game].solve(puzzle).note).replace("**", "")


def add_explanation(screen: Screen, to: Audience, puzzle: Puzzle, tries: tuple[str, ...]) -> None:
    tr, game = to.tr, GAMES[puzzle.game]
    if to.can_attach:
        about = f"{tr(f'{game.id}-explain-alt')} {_solution(tr, puzzle)}"
        screen.picture(_picture(tr, about, rendering.draw_explanation, puzzle, Scene(tries)))
        screen.text(f"-# {tr(f'{game.id}-explain-key')}")
    else:
        _as_text(screen, tr, game.workings(puzzle), f"{game.id}-legend-workings")
    screen.text(say(tr, game.solve(puzzle).note), tr(f"{game.rule(puzzle)}-explain"))
