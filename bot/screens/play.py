"""The play screen: one private message for any round of any game."""

from dataclasses import replace

from discord import ui

from bot.locales import Localizer
from bot.play.referee import RoundState
from bot.screens import boards, ids
from bot.screens.games import CONTROLS
from bot.screens.games.controls import ControlPanel, ViewState
from bot.screens.ids import Action
from bot.screens.markup import plain, say
from bot.screens.panels import panel_of
from bot.screens.screen import (
    BLUE,
    GREEN,
    PRIMARY,
    RED,
    SUCCESS,
    Audience,
    Screen,
    button,
    modal,
)
from bot.storage.rounds import RoundStatus
from rendering import Scene
from solvers import GAMES
from solvers.reading.answers import MAX_ANSWER_LENGTH

EXPLAIN, HINT, REPLAY = "explain", "hint", "replay"


def play_screen(
    to: Audience,
    state: RoundState,
    view_state: ViewState | None = None,
    pane: str = "",
    typed: str = "",
) -> Screen:
    """The screen of a round. `typed` is repeated beside a refusal, so that it is not lost."""
    view_state = view_state or ViewState(state.round.id)
    draft = CONTROLS[state.board.game].clean_draft(state.board.puzzle, view_state.draft)
    builder = _Builder(to, state, replace(view_state, draft=draft), pane)
    if state.round.is_open:
        builder.add_play(typed)
    elif state.revealed and pane == EXPLAIN:
        builder.add_explanation()
    else:
        builder.add_ending()
    return builder.screen


class _Builder:
    """Builds one play screen, a part at a time."""

    def __init__(self, to: Audience, state: RoundState, view_state: ViewState, pane: str) -> None:
        self.tr, self.state, self.view_state, self.pane = to.tr, state, view_state, pane
        self.puzzle, self.game = state.board.puzzle, GAMES[state.board.game]
        self.panel = panel_of(to.tr, state)
        self.shown_to = replace(to, can_attach=to.can_attach and not view_state.as_text)
        label = to.tr("button-as-picture" if view_state.as_text else "button-as-text")
        other_look = replace(view_state, as_text=not view_state.as_text).tap(pane=pane)
        self.switch_look = button(label, *other_look) if to.can_attach else None
        title = boards.game_title(to.tr, self.game.id, state.board.level)
        colour = {RoundStatus.SOLVED: GREEN, RoundStatus.FAILED: RED}.get(state.round.state, BLUE)
        self.screen = Screen(colour).text(f"### {title}", f"-# {self.panel.name}")

    def add_play(self, typed: str) -> None:
        tr, state, taken = self.tr, self.state, self.state.round.hints
        hints = self.game.hints(self.puzzle) if state.mode.has_hints else ()
        control_panel = CONTROLS[self.game.id].control_panel(
            tr, self.puzzle, self.view_state, state.tries
        )
        echo = tr("answer-not-counted", typed=plain(typed[:MAX_ANSWER_LENGTH]))
        self.screen.text(boards.rule(tr, self.puzzle))
        boards.add_board(
            self.screen,
            self.shown_to,
            self.puzzle,
            Scene(state.tries, self.view_state.draft, taken),
        )
        self.screen.text(
            *(f"💡 {say(tr, hint)}" for hint in hints[:taken]),
            *self._feedback(),
            f"-# {echo}" if state.notice else None,
            self._stakes(),
            *self.panel.lines,
            control_panel.status,
        )
        if self.pane == HINT and taken < len(hints):
            self._add_hint_offer()
        else:
            self._add_controls(control_panel, has_hint=taken < len(hints))

    def _feedback(self) -> list[str]:
        verdicts = [self.game.judge(self.puzzle, answer) for answer in self.state.tries]
        lines = [f"{'✅' if v.right else '❌'} {say(self.tr, v.note)}" for v in verdicts]
        if self.state.notice:
            lines.append(f"⚠️ {say(self.tr, self.state.notice)}")
        return lines

    def _stakes(self) -> str:
        state, stakes = self.state, []
        if state.mode.tries > 1:
            stakes.append(self.tr("tries-left", tries=state.mode.tries - len(state.tries)))
        if state.worth:
            stakes.append(self.tr("worth", points=state.worth))
        return " · ".join(stakes)

    def _take_hint(self) -> tuple[Action, int, bool, str, int]:
        view_state = self.view_state
        return (
            Action.HINT,
            view_state.round_id,
            view_state.as_text,
            view_state.draft,
            self.state.round.hints + 1,
        )

    def _add_hint_offer(self) -> None:
        tr, state = self.tr, self.state
        price = {"now": state.worth, "after": state.worth_after_hint}
        self.screen.divider().text(tr("hint-price", number=state.round.hints + 1, **price))
        self.screen.row(
            button(tr("button-take-hint"), *self._take_hint(), emoji="💡", style=SUCCESS),
            button(tr("button-back"), *self.view_state.tap()),
        )

    def _add_controls(self, control_panel: ControlPanel, has_hint: bool) -> None:
        tr, view_state, game = self.tr, self.view_state, self.game
        for row in control_panel.rows:
            self.screen.row(*row)
        modal_needs = (
            view_state.round_id,
            view_state.as_text,
            view_state.draft,
            game.id,
            game.rule(self.puzzle),
        )
        style = SUCCESS if control_panel.prefill else PRIMARY
        # A hint that costs points shows its price first.
        hint = view_state.tap(pane=HINT) if self.state.worth else self._take_hint()
        self.screen.row(
            button(
                tr("button-answer"),
                Action.TYPE,
                *modal_needs,
                control_panel.prefill,
                emoji="✏️",
                style=style,
            ),
            button(tr("button-hint"), *hint, emoji="💡") if has_hint else None,
            button(tr("button-rules"), Action.RULES, game.id),
        )
        give_up = button(
            tr("button-give-up"), Action.GIVE_UP, view_state.round_id, view_state.as_text
        )
        self.screen.row(
            self.switch_look, give_up if self.state.mode.can_give_up else None, *self.panel.buttons
        )

    def add_explanation(self) -> None:
        boards.add_explanation(self.screen, self.shown_to, self.puzzle, self.state.tries)
        back = button(self.tr("button-back"), *self.view_state.tap())
        self.screen.row(*self.panel.buttons).row(back, self.switch_look)

    def add_ending(self) -> None:
        tr, state, view_state, round_ = self.tr, self.state, self.view_state, self.state.round
        if round_.is_solved:
            headline = tr("solved-for" if round_.points else "solved", points=round_.points)
        else:
            headline = tr("missed")
        self.screen.text(f"## {self.panel.headline or headline}")
        lines, explain, replay = self._feedback(), None, None
        if state.revealed:
            is_replay = self.pane == REPLAY
            boards.add_solution(
                self.screen, self.shown_to, self.puzzle, "always" if is_replay else "usually"
            )
            if not round_.is_solved:
                lines.append(say(tr, self.game.solve(self.puzzle).note))
            explain = button(tr("button-explain"), *view_state.tap("", EXPLAIN), emoji="🔍")
            if self.shown_to.can_attach:
                replay = button(tr("button-replay"), *view_state.tap("", REPLAY))
        else:
            boards.add_board(
                self.screen, self.shown_to, self.puzzle, Scene(state.tries, "", round_.hints)
            )
        share = button(tr("button-share"), Action.SHARE, round_.id, view_state.as_text, emoji="📣")
        self.screen.text(*lines, *self.panel.lines).row(*self.panel.buttons)
        self.screen.row(explain, share if state.can_share else None, replay, self.switch_look)


def answer_modal(
    tr: Localizer, view_state: ViewState, game: str, rule: str, prefill: str
) -> ui.Modal:
    entry: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="answer",
        placeholder=tr(f"{rule}-answer-example"),
        default=tr(f"{game}-answer-prefill", value=prefill) + " " if prefill else None,
        max_length=MAX_ANSWER_LENGTH,
    )
    return modal(
        tr(f"{game}-name"),
        ids.custom_id(Action.TYPED, view_state.round_id, view_state.as_text, view_state.draft),
        ui.Label(text=tr(f"{rule}-answer-label"), component=entry),
    )
