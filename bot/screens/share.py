"""A finished round, as its player shares it with the channel."""

from bot.locales import Words
from bot.play.referee import RoundState
from bot.screens import boards
from bot.screens.frames import frame_of
from bot.screens.markup import plain
from bot.screens.screen import BLUE, GREEN, Screen


def shared_result(words: Words, state: RoundState, name: str) -> Screen:
    """Public, so it holds nothing of the answers but how many there were."""
    round_, frame = state.round, frame_of(words, state)
    marks = "🟥" * (len(state.tries) - round_.is_solved) + "🟩" * round_.is_solved
    result = marks.ljust(state.mode.tries, "⬜") + "💡" * round_.hints
    if round_.points:
        result += f" · {words('points', points=round_.points)}"
    title = boards.game_title(words, state.board.game, state.board.level)
    text = f"**{plain(name)}** · {title}\n{frame.result or result}\n-# {frame.name}"
    screen = Screen(GREEN if round_.is_solved else BLUE)
    return screen.section(text, frame.invitation) if frame.invitation else screen.text(text)
