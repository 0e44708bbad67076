"""The play screen: one private message for any round of any game."""

from dataclasses import replace

from discord import ButtonStyle, ui

from bot.locales import Words
from bot.play.referee import RoundState
from bot.screens import boards, ids
from bot.screens.frames import Frame, frame_of
from bot.screens.games import CONTROLS
from bot.screens.games.controls import Place
from bot.screens.markup import plain, say
from bot.screens.screen import BLUE, GREEN, RED, SUCCESS, Audience, Button, Screen, button, form
from rendering import Scene
from solvers import GAMES
from solvers.reading.answers import MAX_ANSWER_LENGTH

EXPLAIN, HINT, REPLAY = "explain", "hint", "replay"


def play_screen(
    to: Audience, state: RoundState, place: Place | None = None, pane: str = "", typed: str = ""
) -> Screen:
    """`typed` is echoed beside a notice, so that a rejected answer is not lost."""
    words, board, round_ = to.words, state.board, state.round
    place = place or Place(round_.id)
    place = replace(place, draft=CONTROLS[board.game].clean_draft(board.puzzle, place.draft))
    frame = frame_of(words, state)
    screen = Screen({"solved": GREEN, "failed": RED}.get(round_.state, BLUE))
    screen.text(f"### {boards.game_title(words, board.game, board.level)}", f"-# {frame.name}")
    shown_to = replace(to, can_attach=to.can_attach and not place.as_text)
    look = _look_button(words, place, pane) if to.can_attach else None
    if round_.is_open:
        _add_open(screen, shown_to, state, place, frame, pane, typed, look)
    elif state.revealed and pane == EXPLAIN:
        boards.add_explanation(screen, shown_to, board.puzzle, state.tries)
        screen.row(*frame.buttons).row(button(words("button-back"), *place.tap()), look)
    else:
        _add_finished(screen, shown_to, state, place, frame, pane, look)
    return screen


def _look_button(words: Words, place: Place, pane: str) -> Button:
    label = words("button-as-picture" if place.as_text else "button-as-text")
    return button(label, *replace(place, as_text=not place.as_text).tap(pane=pane))


def _feedback(words: Words, state: RoundState, typed: str = "") -> list[str]:
    game, puzzle = GAMES[state.board.game], state.board.puzzle
    verdicts = [game.judge(puzzle, answer) for answer in state.tries]
    lines = [f"{'✅' if v.right else '❌'} {say(words, v.note)}" for v in verdicts]
    if state.notice:
        lines.append(f"⚠️ {say(words, state.notice)}")
    if state.notice and state.round.is_open:
        lines.append(f"-# {words('answer-not-counted', typed=plain(typed[:MAX_ANSWER_LENGTH]))}")
    return lines


def _add_open(
    screen: Screen,
    to: Audience,
    state: RoundState,
    place: Place,
    frame: Frame,
    pane: str,
    typed: str,
    look: Button | None,
) -> None:
    words, puzzle, taken = to.words, state.board.puzzle, state.round.hints
    game = GAMES[puzzle.game]
    hints = game.hints(puzzle) if state.mode.has_hints else ()
    pad = CONTROLS[game.id].pad(words, puzzle, place, state.tries)
    stakes = [words("tries-left", tries=state.mode.tries - len(state.tries))] * (
        state.mode.tries > 1
    )
    stakes += [words("worth", points=state.worth)] * (state.worth > 0)
    screen.text(boards.rule(words, puzzle))
    boards.add_board(screen, to, puzzle, scene=Scene(state.tries, place.draft, taken))
    screen.text(
        *(f"💡 {say(words, hint)}" for hint in hints[:taken]),
        *_feedback(words, state, typed),
        " · ".join(stakes),
        *frame.lines,
        pad.status,
    )
    take_hint = ("hint", place.round_id, place.as_text, place.draft, taken + 1)
    if pane == HINT and taken < len(hints):
        price = {"now": state.worth, "after": state.worth_after_hint}
        screen.divider().text(words("hint-price", number=taken + 1, **price))
        screen.row(
            button(words("button-take-hint"), *take_hint, emoji="💡", style=SUCCESS),
            button(words("button-back"), *place.tap()),
        )
        return
    for row in pad.rows:
        screen.row(*row)
    answer = button(
        words("button-answer"),
        *(
            "type",
            place.round_id,
            place.as_text,
            place.draft,
            game.id,
            game.rule(puzzle),
            pad.prefill,
        ),
        emoji="✏️",
        style=SUCCESS if pad.prefill else ButtonStyle.primary,
    )
    hint = None
    if taken < len(hints):
        action = place.tap(pane=HINT) if state.worth else take_hint
        hint = button(words("button-hint"), *action, emoji="💡")
    give_up = button(words("button-give-up"), "give-up", place.round_id, place.as_text)
    screen.row(answer, hint, button(words("button-rules"), "rules", game.id))
    screen.row(look, give_up if state.mode.can_give_up else None, *frame.buttons)


def _add_finished(
    screen: Screen,
    to: Audience,
    state: RoundState,
    place: Place,
    frame: Frame,
    pane: str,
    look: Button | None,
) -> None:
    words, puzzle, round_ = to.words, state.board.puzzle, state.round
    if round_.is_solved:
        headline = words("solved-for" if round_.points else "solved", points=round_.points)
    else:
        headline = words("missed")
    screen.text(f"## {frame.headline or headline}")
    lines = _feedback(words, state)
    explain = replay = None
    if state.revealed:
        boards.add_solution(screen, to, puzzle, "always" if pane == REPLAY else "usually")
        if to.can_attach:
            replay = button(words("button-replay"), *place.tap("", REPLAY))
        if not round_.is_solved:
            lines.append(say(words, GAMES[puzzle.game].solve(puzzle).note))
        explain = button(words("button-explain"), *place.tap("", EXPLAIN), emoji="🔍")
    else:
        boards.add_board(screen, to, puzzle, scene=Scene(state.tries, "", round_.hints))
    share = button(words("button-share"), "share", round_.id, place.as_text, emoji="📣")
    screen.text(*lines, *frame.lines)
    screen.row(*frame.buttons).row(explain, share if state.can_share else None, replay, look)


def answer_form(words: Words, place: Place, game: str, rule: str, prefill: str) -> ui.Modal:
    entry: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answer",
        placeholder=words(f"{rule}-answer-example"),
        default=words(f"{game}-answer-prefill", value=prefill) + " " if prefill else None,
        max_length=MAX_ANSWER_LENGTH,
    )
    return form(
        words(f"{game}-name"),
        ids.custom_id("typed", place.round_id, place.as_text, place.draft),
        ui.Label(text=words(f"{rule}-answer-label"), component=entry),
    )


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
