"""Keeps what people typed from becoming Markdown, mentions or links."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

import discord
import regex

from bot.locales import Localizer
from bot.storage.games.rounds import Round, RoundStatus
from solvers import Note

_SPECIAL = re.compile(r"[\\*_~`|<>\[\]()#:.@/-]")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")
_TYPED_FACTS = ("typed", "symbol")
MOST_BULBS = 5
NAME_COLUMNS = 12
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
NAMELESS = "❔"
_BREAK = "\u200b"
_BLANK = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\p{M}\p{Z}\u2800\ufffc\U0001d159]+"
)
"""A character that draws nothing, or only an accent with no letter under it."""
_WIDE = regex.compile(r"[\p{East_Asian_Width=W}\p{East_Asian_Width=F}\p{Emoji_Presentation}\ufe0f]")


def escaped(text: str) -> str:
    """The text on one line, escaped so that Discord shows it as it was typed."""
    text = " ".join(_DIRECTION_MARKS.sub("", text).split())
    text = "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
    escaped = _SPECIAL.sub(r"\\\g<0>", text).replace("@", f"@{_BREAK}")
    # Unisolated, a right-to-left name drags the figures beside it to its other side.
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{escaped}\u2069"
    return escaped


def _characters(name: str) -> list[str]:
    """A name's characters as a reader counts them, so that a flag or a family is one.

    Discord allows names of characters that draw nothing. Those become spaces.
    """
    found = (" " if _BLANK.fullmatch(each) else each for each in regex.findall(r"\X", name))
    return regex.findall(r"\X", " ".join("".join(found).split()))


def visible_name(name: str, instead: str = NAMELESS) -> str:
    """The name without its invisible characters, or `instead` if it has no others."""
    return "".join(_characters(name)) or instead


def escaped_name(name: str) -> str:
    return escaped(visible_name(name))


def columns(text: str) -> int:
    """How wide a text is, in narrow characters."""
    return len(text) + len(_WIDE.findall(text))


@lru_cache(maxsize=1024)
def short_name(name: str, most: int = NAME_COLUMNS) -> str:
    """`escaped_name`, cut so that several fit on a phone's line. Wide characters count two."""
    characters = _characters(name)
    widths = list(accumulate(2 if _WIDE.search(each) else 1 for each in characters))
    if not widths or widths[-1] <= most:
        return escaped_name(name)
    kept = sum(width < most for width in widths)
    return escaped(f"{''.join(characters[:kept]).rstrip()}…")


def plain_list(tr: Localizer, names: Sequence[str], unnamed: int) -> str:
    """Names that are escaped already, and then how many more there are."""
    return " ".join([tr("list-separator").join(names), *and_more(tr, unnamed)])


def name_list(tr: Localizer, names: Sequence[str], unnamed: int = 0) -> str:
    """Names that are escaped already, each in bold and apart from the next."""
    return plain_list(tr, [f"**{name}**" for name in names], unnamed)


def code_block(text: str) -> str:
    return "```\n" + text.replace("`", f"`{_BREAK}") + "\n```"


def from_code_block(block: str) -> str:
    return block.removeprefix("```\n").removesuffix("\n```").replace(f"`{_BREAK}", "`")


def say(tr: Localizer, note: Note) -> str:
    """A note in words, with anything that a person typed escaped."""
    facts = dict(note.facts)
    for name in _TYPED_FACTS:
        if name in facts:
            facts[name] = escaped(str(facts[name]))
    if "game" in facts:
        facts["game"] = tr(f"{facts['game']}-name")
    return tr(note.code, **facts)


def and_more(tr: Localizer, count: int) -> list[str]:
    """The last entry of a list of names, if any were left out of it."""
    return [tr("and-more", count=count)] if count > 0 else []


def duration(seconds: float) -> str:
    """A duration as minutes, seconds and tenths; from an hour, as hours, minutes and seconds."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    if minutes >= 60:
        return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}"
    return f"{minutes}:{tenths / 10:04.1f}"


def try_marks(round_: Round, tries: int, most: int) -> str:
    """A square for each try, and a bulb for each of the first hints. They give no answer away."""
    marks = "🟥" * (tries - round_.is_solved) + "🟩" * round_.is_solved
    if round_.state is RoundStatus.FAILED:
        # Giving up is a miss too, though it takes no try.
        marks = marks or "🟥"
    return marks.ljust(most, "⬜") + "💡" * min(round_.hints, MOST_BULBS)


def carried_text(message: discord.Message | None) -> str:
    """What a message carries for a form to show again, since a form cannot wait for the database.

    That is its last code block, or else the rows that its picture's alt text ends with.
    """
    parts = [
        part
        for outer in (message.components if message else ())
        for part in getattr(outer, "children", [outer])
    ]
    text = "\n".join(part.content for part in parts if isinstance(part, discord.TextDisplay))
    if blocks := re.findall("```\n.*?\n```", text, re.DOTALL):
        return from_code_block(blocks[-1])
    for part in parts:
        if isinstance(part, discord.MediaGalleryComponent) and (
            rows := re.search(r"\S+( / \S+)*$", part.items[0].description or "")
        ):
            return rows[0].replace(" / ", "\n")
    return ""
