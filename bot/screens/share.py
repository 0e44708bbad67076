"""A finished round, as its player shares it with the channel."""

from bot.locales import Localizer
from bot.play.referee import RoundState
from bot.screens import boards
from bot.screens.markup import plain
from bot.screens.panels import panel_of
from bot.screens.screen import BLUE, GREEN, Screen


def shared_result(tr: Localizer, state: RoundState, name: str) -> Screen:
    """Public, so it holds nothing of the answers but how many there were."""
    round_, panel = state.round, panel_of(tr, state)
    marks = "🟥" * (len(state.tries) - round_.is_solved) + "🟩" * round_.is_solved
    result = marks.ljust(state.mode.tries, "⬜") + "💡" * round_.hints
    if round_.points:
        result += f" · {tr('points', points=round_.points)}"
    title = boards.game_title(tr, state.board.game, state.board.level)
    text = f"**{plain(name)}** · {title}\n{panel.result or result}\n-# {panel.name}"
    screen = Screen(GREEN if round_.is_solved else BLUE)
    return screen.section(text, panel.invitation) if panel.invitation else screen.text(text)
