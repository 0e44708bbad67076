"""A board on a screen: as a picture, or as text where pictures cannot go."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Literal

import rendering
from bot.locales import Words
from bot.screens.games import CONTROLS
from bot.screens.markup import code_block, say
from bot.screens.screen import Audience, Picture, Screen
from rendering import Scene
from solvers import GAMES, Puzzle
from solvers.grid import with_coordinates


def game_title(words: Words, game: str, level: str | None = None) -> str:
    title = f"{CONTROLS[game].emoji} {words(f'{game}-name')}"
    return f"{title} · {words(f'level-{level}')}" if level else title


def rule(words: Words, puzzle: Puzzle) -> str:
    return words(f"{GAMES[puzzle.game].rule(puzzle)}-rule")


def _picture(
    words: Words, about: str, draw: Callable[..., bytes], puzzle: Puzzle, scene: Scene | None = None
) -> Picture:
    size = {"height": len(puzzle.rows), "width": len(puzzle.rows[0])}
    alt = f"{about} {words(f'{puzzle.game}-alt', **size)} {' / '.join(puzzle.rows)}".lstrip()
    if scene is None or scene == Scene():
        return Picture(f"{puzzle.game}.png", alt, draw, (puzzle,), is_common=True)
    return Picture(f"{puzzle.game}.png", alt, draw, (puzzle, scene))


def _as_text(screen: Screen, words: Words, table: Sequence[Sequence[str]], key: str) -> None:
    screen.text(code_block(with_coordinates(table)), f"-# {words(key)}")


def add_board(screen: Screen, to: Audience, puzzle: Puzzle, scene: Scene | None = None) -> None:
    if to.can_attach:
        screen.picture(_picture(to.words, "", rendering.draw_board, puzzle, scene))
    else:
        _as_text(screen, to.words, puzzle.rows, f"{puzzle.game}-legend")


def add_solution(
    screen: Screen,
    to: Audience,
    puzzle: Puzzle,
    motion: Literal["never", "usually", "always"] = "usually",
) -> None:
    if not to.can_attach:
        _as_text(
            screen, to.words, GAMES[puzzle.game].marked(puzzle), f"{puzzle.game}-legend-solved"
        )
        return
    still = _picture(to.words, _solution(to.words, puzzle), rendering.draw_solution, puzzle)
    animation = replace(
        still,
        name=f"{puzzle.game}.gif",
        draw=rendering.animate_solution,
        stand_in=still if motion == "usually" else None,
    )
    screen.picture(still if motion == "never" else animation)


def _solution(words: Words, puzzle: Puzzle) -> str:
    return say(words, GAMES[puzzle.game].solve(puzzle).note).replace("**", "")


def add_explanation(screen: Screen, to: Audience, puzzle: Puzzle, tries: tuple[str, ...]) -> None:
    words, game = to.words, GAMES[puzzle.game]
    if to.can_attach:
        about = f"{words(f'{game.id}-explain-alt')} {_solution(words, puzzle)}"
        screen.picture(_picture(words, about, rendering.draw_explanation, puzzle, Scene(tries)))
        screen.text(f"-# {words(f'{game.id}-explain-key')}")
    else:
        _as_text(screen, words, game.workings(puzzle), f"{game.id}-legend-workings")
    screen.text(say(words, game.solve(puzzle).note), words(f"{game.rule(puzzle)}-explain"))
