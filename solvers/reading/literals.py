"""Boards pasted as JSON, or as array literals from Java, C, JavaScript or Python."""

import re
from collections.abc import Collection

from solvers.notes import InputError

_CODE_AROUND_CELLS = re.compile(
    r"//[^\n]*|/\*[^*]{0,200}\*/|\.toCharArray\(\)|\.split\(['\"]{2}\)"
    r"|\bnew \w{1,20} ?(?:\[\w{0,9}\]){1,2}|\"board\" ?:"
)
_START = re.compile(r"""[\[{(]\s*+["'\[{]|[\[{]\s*+[\w#.]\s*+,|^[ \t]*+\[[\w#.]++,""", re.M)
_QUOTED_ITEM = re.compile(r"""[\[{(]\s*+["']""")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_PUNCTUATION = " \t\r\n,;[]{}()"
_QUOTES = " \t\r\n\"'"


def literal_rows(text: str, symbols: Collection[str]) -> list[list[str]] | None:
    """The cells of each row, or None if the text holds no literal."""
    text = _CODE_AROUND_CELLS.sub("", text)
    start = _START.search(text)
    if start is None:
        return None
    body = text[start.start() :]
    lists, rest = _innermost_lists(body)
    # Code or prose may stand around the literal, but a row there would be silently lost.
    if _holds_a_row(text[: start.start()], symbols):
        raise InputError("board-broken-list", row=1)
    if _holds_a_row(rest, symbols):
        raise InputError("board-broken-list", row=len(lists) + 1)
    nested = len(lists) > 1 or body[1:].lstrip()[:1] in "[{"
    if not lists:
        raise InputError("board-broken-list", row=1)
    if len(lists) == 1 and not (nested and all(len(item) == 1 for item in lists[0])):
        return [[symbol for symbol in row if not symbol.isspace()] for row in lists[0]]
    return [list(items[0]) if len(items) == 1 else items for items in lists]


def _holds_a_row(text: str, symbols: Collection[str]) -> bool:
    """Whether text outside the literal seems to contain a board row."""
    lines = ("".join(line.split()).strip(_PUNCTUATION).upper() for line in text.splitlines())
    has_bare_row = any(line and all(char in symbols for char in line) for line in lines)
    return has_bare_row or _QUOTED_ITEM.search(text) is not None


def _innermost_lists(body: str) -> tuple[list[list[str]], str]:
    """The items of each innermost list, and the text that follows the literal."""
    lists: list[list[str]] = []
    position = depth = 0
    for match in _INNERMOST.finditer(body + "[]"):
        between = body[position : match.start()]
        stray = between.lstrip(_PUNCTUATION)
        brackets = between[: len(between) - len(stray)]
        depth += sum(map(brackets.count, "[{(")) - sum(map(brackets.count, "]})"))
        if stray:
            is_next_key = re.match(r'"\w+" ?:', stray)
            if lists and (is_next_key or (depth <= 0 and stray[0] not in "\"'")):
                return lists, body[position:]
            raise InputError("board-broken-list", row=len(lists) + 1)
        if items := match[1].strip().removesuffix(","):
            lists.append([item.strip(_QUOTES) for item in items.split(",")])
        position = match.end()
    return lists, ""
