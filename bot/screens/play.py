"""The play screen: one private message for any round of any game."""

from dataclasses import replace

from discord import ui

from bot.locales import Words
from bot.play.referee import RoundState
from bot.screens import boards, ids
from bot.screens.frames import frame_of
from bot.screens.games import CONTROLS
from bot.screens.games.controls import Pad, Place
from bot.screens.markup import plain, say
from bot.screens.screen import (
    BLUE,
    GREEN,
    PRIMARY,
    RED,
    SUCCESS,
    Audience,
    Screen,
    button,
    form,
)
from rendering import Scene
from solvers import GAMES
from solvers.reading.answers import MAX_ANSWER_LENGTH

EXPLAIN, HINT, REPLAY = "explain", "hint", "replay"


def play_screen(
    to: Audience, state: RoundState, place: Place | None = None, pane: str = "", typed: str = ""
) -> Screen:
    """`typed` is echoed beside a notice, so that a rejected answer is not lost."""
    place = place or Place(state.round.id)
    draft = CONTROLS[state.board.game].clean_draft(state.board.puzzle, place.draft)
    builder = _Builder(to, state, replace(place, draft=draft), pane)
    if state.round.is_open:
        builder.add_play(typed)
    elif state.revealed and pane == EXPLAIN:
        builder.add_explanation()
    else:
        builder.add_ending()
    return builder.screen


class _Builder:
    def __init__(self, to: Audience, state: RoundState, place: Place, pane: str) -> None:
        self.words, self.state, self.place, self.pane = to.words, state, place, pane
        self.puzzle, self.game = state.board.puzzle, GAMES[state.board.game]
        self.frame = frame_of(to.words, state)
        self.shown_to = replace(to, can_attach=to.can_attach and not place.as_text)
        label = to.words("button-as-picture" if place.as_text else "button-as-text")
        other_look = replace(place, as_text=not place.as_text).tap(pane=pane)
        self.switch_look = button(label, *other_look) if to.can_attach else None
        title = boards.game_title(to.words, self.game.id, state.board.level)
        colour = {"solved": GREEN, "failed": RED}.get(state.round.state, BLUE)
        self.screen = Screen(colour).text(f"### {title}", f"-# {self.frame.name}")

    def add_play(self, typed: str) -> None:
        words, state, taken = self.words, self.state, self.state.round.hints
        hints = self.game.hints(self.puzzle) if state.mode.has_hints else ()
        pad = CONTROLS[self.game.id].pad(words, self.puzzle, self.place, state.tries)
        echo = words("answer-not-counted", typed=plain(typed[:MAX_ANSWER_LENGTH]))
        self.screen.text(boards.rule(words, self.puzzle))
        boards.add_board(
            self.screen, self.shown_to, self.puzzle, Scene(state.tries, self.place.draft, taken)
        )
        self.screen.text(
            *(f"💡 {say(words, hint)}" for hint in hints[:taken]),
            *self._feedback(),
            f"-# {echo}" if state.notice else None,
            self._stakes(),
            *self.frame.lines,
            pad.status,
        )
        if self.pane == HINT and taken < len(hints):
            self._add_hint_offer()
        else:
            self._add_controls(pad, has_hint=taken < len(hints))

    def _feedback(self) -> list[str]:
        verdicts = [self.game.judge(self.puzzle, answer) for answer in self.state.tries]
        lines = [f"{'✅' if v.right else '❌'} {say(self.words, v.note)}" for v in verdicts]
        if self.state.notice:
            lines.append(f"⚠️ {say(self.words, self.state.notice)}")
        return lines

    def _stakes(self) -> str:
        state, stakes = self.state, []
        if state.mode.tries > 1:
            stakes.append(self.words("tries-left", tries=state.mode.tries - len(state.tries)))
        if state.worth:
            stakes.append(self.words("worth", points=state.worth))
        return " · ".join(stakes)

    def _take_hint(self) -> tuple[str, int, bool, str, int]:
        place = self.place
        return ("hint", place.round_id, place.as_text, place.draft, self.state.round.hints + 1)

    def _add_hint_offer(self) -> None:
        words, state = self.words, self.state
        price = {"now": state.worth, "after": state.worth_after_hint}
        self.screen.divider().text(words("hint-price", number=state.round.hints + 1, **price))
        self.screen.row(
            button(words("button-take-hint"), *self._take_hint(), emoji="💡", style=SUCCESS),
            button(words("button-back"), *self.place.tap()),
        )

    def _add_controls(self, pad: Pad, has_hint: bool) -> None:
        words, place, game = self.words, self.place, self.game
        for row in pad.rows:
            self.screen.row(*row)
        form_needs = (place.round_id, place.as_text, place.draft, game.id, game.rule(self.puzzle))
        style = SUCCESS if pad.prefill else PRIMARY
        # A hint that costs points shows its price first.
        hint = place.tap(pane=HINT) if self.state.worth else self._take_hint()
        self.screen.row(
            button(
                words("button-answer"), "type", *form_needs, pad.prefill, emoji="✏️", style=style
            ),
            button(words("button-hint"), *hint, emoji="💡") if has_hint else None,
            button(words("button-rules"), "rules", game.id),
        )
        give_up = button(words("button-give-up"), "give-up", place.round_id, place.as_text)
        self.screen.row(
            self.switch_look, give_up if self.state.mode.can_give_up else None, *self.frame.buttons
        )

    def add_explanation(self) -> None:
        boards.add_explanation(self.screen, self.shown_to, self.puzzle, self.state.tries)
        back = button(self.words("button-back"), *self.place.tap())
        self.screen.row(*self.frame.buttons).row(back, self.switch_look)

    def add_ending(self) -> None:
        words, state, place, round_ = self.words, self.state, self.place, self.state.round
        if round_.is_solved:
            headline = words("solved-for" if round_.points else "solved", points=round_.points)
        else:
            headline = words("missed")
        self.screen.text(f"## {self.frame.headline or headline}")
        lines, explain, replay = self._feedback(), None, None
        if state.revealed:
            is_replay = self.pane == REPLAY
            boards.add_solution(
                self.screen, self.shown_to, self.puzzle, "always" if is_replay else "usually"
            )
            if not round_.is_solved:
                lines.append(say(words, self.game.solve(self.puzzle).note))
            explain = button(words("button-explain"), *place.tap("", EXPLAIN), emoji="🔍")
            if self.shown_to.can_attach:
                replay = button(words("button-replay"), *place.tap("", REPLAY))
        else:
            boards.add_board(
                self.screen, self.shown_to, self.puzzle, Scene(state.tries, "", round_.hints)
            )
        share = button(words("button-share"), "share", round_.id, place.as_text, emoji="📣")
        self.screen.text(*lines, *self.frame.lines).row(*self.frame.buttons)
        self.screen.row(explain, share if state.can_share else None, replay, self.switch_look)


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
