"""A finished round, as its player shares it with the channel."""

from bot.locales import Localizer
from bot.play.rounds.state import RoundState
from bot.screens.parts.components import Button, button
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import code_block, duration, escaped_name, try_marks
from bot.screens.parts.screen import BLUE, GREEN, PRIMARY, Screen, notice
from bot.screens.rounds import boards
from bot.screens.rounds.panels import panel_of


def _summary(tr: Localizer, state: RoundState) -> tuple[str, str]:
    """The game's title and the result. They hold nothing of the answers but their number."""
    round_ = state.round
    result = try_marks(round_, len(state.tries), state.most_tries)
    if round_.is_solved and round_.shown_at is not None:
        result += f" · ⏱️ {duration(round_.seconds)}"
    if round_.counted_points:
        result += f" · {tr('points', points=round_.points)}"
    title = boards.game_title(tr, state.board.game, state.board.level)
    return title, panel_of(tr, state).result or result


def shared_result(tr: Localizer, state: RoundState, name: str) -> Screen:
    """The public message."""
    (title, result), panel = _summary(tr, state), panel_of(tr, state)
    text = f"**{escaped_name(name)}** · {title}\n{result}\n-# {panel.shared_name or panel.name}"
    screen = Screen(GREEN if state.round.is_solved else BLUE)
    return screen.section(text, panel.invitation) if panel.invitation else screen.text(text)


def result_to_copy(tr: Localizer, state: RoundState) -> str:
    title, result = _summary(tr, state)
    return f"Daily Grid · {title}\n{result}".replace("**", "")


def cannot_post(tr: Localizer, to_copy: str | None, in_thread: Button | None) -> Screen:
    """Tells a member that they may not post here, and offers today's thread and text to copy."""
    screen = notice(tr("cannot-post"))
    if to_copy:
        screen.text(tr("copy-instead"), code_block(to_copy))
    return screen.row(in_thread)


def thread_button(tr: Localizer, action: Action, *arguments: object) -> Button:
    """Repeats an action that publishes, with its last argument, `in_thread`, set."""
    return button(tr("button-in-thread"), action, *arguments, True, emoji="🧵", style=PRIMARY)
