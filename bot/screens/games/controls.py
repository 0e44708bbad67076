"""What a game provides so that it can be played with a thumb."""

from dataclasses import dataclass, field
from typing import Protocol

from bot.locales import Localizer
from bot.screens.ids import Action
from bot.screens.screen import Item
from solvers import Puzzle

BLANK = "?"
"""In the draft that a select carries, this is replaced by the value chosen."""


@dataclass(frozen=True)
class ViewState:
    """The round that a play screen shows, and how. It travels in the custom ids."""

    round_id: int
    as_text: bool = False
    draft: str = ""

    def tap(self, draft: str | None = None, pane: str = "") -> tuple[Action, int, bool, str, str]:
        """The action that redraws the screen."""
        return (
            Action.TAP,
            self.round_id,
            self.as_text,
            self.draft if draft is None else draft,
            pane,
        )

    def submit(self, answer: str) -> tuple[Action, int, bool, str]:
        return (Action.SUBMIT, self.round_id, self.as_text, answer)


@dataclass(frozen=True)
class ControlPanel:
    """A game's touch controls, with the line of text above them."""

    status: str | None = None
    rows: list[list[Item]] = field(default_factory=list)
    prefill: str = ""
    """What the draft has settled of the typed answer."""


class Controls(Protocol):
    """How one game is played by touch."""

    emoji: str

    def clean_draft(self, puzzle: Puzzle, draft: str) -> str:
        """The draft without anything that does not fit this board."""

    def control_panel(
        self, tr: Localizer, puzzle: Puzzle, view_state: ViewState, tries: tuple[str, ...]
    ) -> ControlPanel: ...
