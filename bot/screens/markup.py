"""Keeps what people typed from becoming Markdown, mentions or links."""

import re
import unicodedata

from bot.locales import Localizer
from bot.screens.ids import Action
from solvers import Note

_SPECIAL = re.compile(r"[\\*_~`|<>\[\]()#:.@/-]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_TYPED_FACTS = (Action.TYPED, "symbol")
_BREAK = "\u200b"


def plain(text: str) -> str:
    """The text on one line, escaped so that Discord shows it as it was typed."""
    text = " ".join(_DIRECTION_MARKS.sub("", text).split())
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
    escaped = _SPECIAL.sub(r"\\\g<0>", text).replace("@", f"@{_BREAK}")
    # Unisolated, a right-to-left name drags the figures beside it to its other side.
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"
    return escaped


def code_block(text: str) -> str:
    return "```\n" + text.replace("`", f"`{_BREAK}") + "\n```"


def from_code_block(block: str) -> str:
    return block.removeprefix("```\n").removesuffix("\n```").replace(f"`{_BREAK}", "`")


def say(tr: Localizer, note: Note) -> str:
    """A note in words, with anything that a person typed escaped."""
    facts = dict(note.facts)
    for name in _TYPED_FACTS:
        if name in facts:
            facts[name] = plain(str(facts[name]))
    if "game" in facts:
        facts["game"] = tr(f"{facts['game']}-name")
    return tr(note.code, **facts)


def clock(seconds: float) -> str:
    """A duration as minutes, seconds and tenths."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths / 10:04.1f}"
