"""The screen for a refusal: its sentence, and a way forward where there is one."""

from bot.locales import Localizer
from bot.screens.games.controls import ViewState
from bot.screens.parts.components import button
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import say
from bot.screens.parts.screen import PRIMARY, Screen, notice
from bot.storage.members.retention import UNRANKED_SECONDS
from solvers import Note


def refusal(tr: Localizer, note: Note, age: float) -> Screen:
    """`age` is that of the message pressed, in seconds. Nothing younger than 30 days is pruned."""
    if note.code == "round-gone" and age < UNRANKED_SECONDS:
        note = Note("round-deleted")
    screen = notice(say(tr, note))
    if note.code.startswith("answer-"):
        screen.text(f"-# {tr('answer-free')}")
    if note.code in ("game-not-today", "game-comes-later"):
        label = tr("button-practise", game=tr(f"{note.facts['game']}-name"))
        screen.row(button(label, Action.PRACTICE_NEXT, note.facts["game"], "", style=PRIMARY))
    return screen


def reply_failed(tr: Localizer, round_id: int | None) -> Screen:
    """For a reply that may not have arrived. Its button draws the round afresh."""
    if round_id is None:
        return notice(tr("error-reply"))
    reopen = button(tr("button-show-board"), *ViewState(round_id).show(), style=PRIMARY)
    return notice(tr("error-reply"), reopen)
