"""Making a board, and its post."""

import discord
from discord import ui

from bot.locales import Localizer
from bot.play.modes.custom import CustomCard
from bot.screens.parts import ids
from bot.screens.parts.components import button
from bot.screens.parts.ids import Action
from bot.screens.parts.markup import code_block, escaped_name, say
from bot.screens.parts.screen import GOLD, PRIMARY, Audience, Screen, modal
from bot.screens.rounds import boards
from solvers import GAMES, Note

LONGEST_TEXT = 3000
"""Leaves room for the cause in the message that hands the text back."""


def board_modal(tr: Localizer, game: str, text: str = "") -> ui.Modal:
    entry: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="board",
        style=discord.TextStyle.paragraph,
        placeholder="\n".join(GAMES[game].example.rows),
        default=text or None,
        max_length=LONGEST_TEXT,
    )
    label: ui.Label[ui.Modal] = ui.Label(
        text=tr("custom-label"), description=tr(f"{game}-legend").replace("`", ""), component=entry
    )
    return modal(tr(f"{game}-name"), ids.custom_id(Action.CUSTOM_TYPED, game), label)


def rejected(tr: Localizer, game: str, cause: Note, text: str) -> Screen:
    """The cause of a refusal, with the text. Edit reads it back, since a modal cannot wait."""
    screen = Screen(GOLD).text(f"⚠️ {say(tr, cause)}")
    kept = text.replace("\r", "")[:LONGEST_TEXT]
    while len(code_block(kept).encode("utf-16-le", "replace")) // 2 > LONGEST_TEXT + 500:
        kept = kept[:-100]
    if kept.strip():
        screen.text(code_block(kept))
    return screen.row(button(tr("button-edit"), Action.CUSTOM_EDIT, game, emoji="✏️", style=PRIMARY))


def byline(tr: Localizer, card: CustomCard) -> str:
    return (
        tr("custom-by", name=escaped_name(card.author)) if card.author else tr("custom-by-member")
    )


def post(to: Audience, card: CustomCard) -> Screen:
    tr, board = to.tr, card.board
    screen = Screen().text(
        f"### {boards.game_title(tr, board.game)}",
        f"-# {byline(tr, card)}",
        boards.rule(tr, board.puzzle),
    )
    boards.add_board(screen, to, board.puzzle)
    play = button(tr("button-play"), Action.CUSTOM_PLAY, board.id, style=PRIMARY)
    return screen.section(tr("daily-solvers", solvers=card.solvers), play)
