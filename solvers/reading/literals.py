"""Boards pasted as JSON, or as literals from Java, C, JavaScript, Python, Rust, Go or Kotlin."""

import re
from collections.abc import Collection

from solvers.notes import InputError
from solvers.reading.lines import RESULT_HEADING
from solvers.reading.table import Table

_COMMENT = re.compile(
    r"//[^\n]*|/\*[^*]{0,200}\*/"
    # Python's mark is also a wall, so it must follow an item, and lead to words alone.
    r"""|(?:(?<=["'\]],)|(?<=["'\]\[])) {1,40}+# (?=[^\W\d]{2})[^\n"'\[\]]{2,200}+$""",
    re.M,
)
_CODE_AROUND_CELLS = re.compile(
    r"\.(?:toCharArray|to_string|to_owned|to_vec|into|chars|toList|collect(?:::<[\w<>]{1,20}>)?)"
    r"\(\)|\.split\(['\"]{2}\)|\bnew \w{1,20} ?(?:\[\w{0,9}\]){1,2}|\"board\" ?:"
    r"|(?:\[[\d.]{0,3}\]){1,2}(?:byte|rune|string|int)\b|\bvec!|&(?=\[)|\bb(?=['\"][^\s,\]])"
    r"|\b(?:(?:char|int)ArrayOf|(?:array|list|mutableList|arrayList)Of(?:<\w{1,12}>)?"
    r"|String::from|List\.of|Arrays\.asList|list)(?=\()"
)
_ITEM = re.compile(r""",(\s*+(?:"[^"]*+"|'[^']*+')\s*+(?=,|$)|[^,]*+)""")
_CELL = re.compile(r"[^\s,;|\"']+")
_WORDS = re.compile(r"\w")
_START = re.compile(r"""[\[{(]\s*+["'\[{]|[\[{]\s*+[^\s,]\s*+,|^[ \t]*+\[[\w#.?]++,""", re.M)
_QUOTED_ITEM = re.compile(r"""[\[{(]\s*+["']""")
_INNERMOST = re.compile(r"[\[{(]([^\[\]{}()]*+)[\]})]")
_STATED_RESULT = re.compile(rf"^{RESULT_HEADING}\W*+\d++\s*?$", re.I | re.M)
_PUNCTUATION = " \t\r\n,;[]{}()"
_QUOTES = " \t\r\n\"'"


def literal_table(text: str, symbols: Collection[str], max_side: int) -> Table | None:
    """The cells of each row and the lines around them, or None if the text holds no literal."""
    if not any(bracket in text for bracket in "[{("):
        return None
    # Room for a pair around each cell, as in `"G".into()`, and for some prose.
    if sum(map(text.count, "[{(")) > (max_side + 20) ** 2:
        raise InputError("board-too-big", limit=max_side)
    written = text.split("\n")
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    bare = text.split("\n")
    text = _CODE_AROUND_CELLS.sub("", text)
    start = _START.search(text)
    if start is None or _is_in_prose(text, start.start(), symbols):
        return None
    body = text[start.start() :]
    lists, rest = _innermost_lists(body, max_side, _depth(text[: start.start()]))
    if sum(len(items) > 1 and all(len(item) > 1 for item in items) for items in lists) > 1:
        raise InputError("board-two-lists")
    # Code or prose may stand around the literal, but a row there would be silently lost.
    if _holds_a_row(text[: start.start()], symbols):
        raise InputError("board-broken-list", row=1)
    if _holds_a_row(_STATED_RESULT.sub("", rest), symbols):
        raise InputError("board-broken-list", row=len(lists) + 1)
    nested = len(lists) > 1 or body[1:].lstrip()[:1] in "[{"
    if not lists:
        raise InputError("board-broken-list", row=1)
    is_strings = len(lists) == 1 and not (nested and all(len(item) <= 1 for item in lists[0]))
    if is_strings:
        cells = [_cells_of(row) for row in lists[0][: max_side + 1]]
    else:
        cells = [_cells_of(items[0]) if len(items) == 1 else items for items in lists]
    first = text.count("\n", 0, start.start())
    last = text[: len(text) - len(rest)].rstrip().count("\n")
    ignored, cut = set(), set()
    for n, (line, kept) in enumerate(zip(written, bare, strict=True)):
        opens_it = n == first - 1 and kept.rstrip().endswith(tuple("=[{("))
        if first <= n <= last or opens_it:
            if line != kept:
                cut.add(n + 1)
        elif line.strip(_PUNCTUATION + "/*"):
            ignored.add(n + 1)
    if _WORDS.search(rest.split("\n", 1)[0]) and text.count("\n") - rest.count("\n") == last:
        cut.add(last + 1)
    return Table(cells, ignored, cut, is_flat=is_strings and all(len(row) == 1 for row in cells))


def _is_in_prose(text: str, start: int, symbols: Collection[str]) -> bool:
    """Whether the bracket is in a sentence beside a plain board, as in "Output: [7, 1]"."""
    before, after = text[:start].split("\n"), text[start:].split("\n")
    if not _WORDS.search(before[-1]) or not any(bracket in after[0] for bracket in "]})"):
        return False
    near = (line for line in before[-20:-1] + after[1:20] if '"' not in line and "'" not in line)
    rows = ("".join(_CELL.findall(line)).upper() for line in near)
    return sum(len(row) > 1 and all(cell in symbols for cell in row) for row in rows) > 1


def _cells_of(row: str) -> list[str]:
    """The cells of a row that is one string, with or without delimiters."""
    tokens = _CELL.findall(row)
    if len(tokens) > 1 and all(len(token) == 1 for token in tokens):
        fields = row.split(",")
        if len(fields) == 1 or len(fields) >= len(tokens):
            return [cell for field in fields for cell in _CELL.findall(field) or [""]]
    return [symbol for symbol in row if not symbol.isspace()]


def _holds_a_row(text: str, symbols: Collection[str]) -> bool:
    """Whether text outside the literal seems to contain a board row."""
    lines = ("".join(line.split()).strip(_PUNCTUATION).upper() for line in text.splitlines())
    has_bare_row = any(line and all(char in symbols for char in line) for line in lines)
    return has_bare_row or _QUOTED_ITEM.search(text) is not None


def _depth(text: str) -> int:
    """How many more brackets the text opens than it closes."""
    return sum(map(text.count, "[{(")) - sum(map(text.count, "]})"))


def _innermost_lists(body: str, max_side: int, outer: int) -> tuple[list[list[str]], str]:
    """The items of each innermost list, and the text that follows the literal.

    `outer` is how many brackets are open where the literal starts.
    """
    lists: list[list[str]] = []
    position = depth = rows_in_list = 0
    for count, match in enumerate(_INNERMOST.finditer(body + "[]")):
        if count > max_side + 1:
            raise InputError("board-too-big", limit=max_side)
        between = body[position : match.start()]
        stray = between.lstrip(_PUNCTUATION)
        brackets = between[: len(between) - len(stray)]
        closing = brackets[: len(brackets) - len(brackets.lstrip(" \t\r\n,;]})"))]
        is_last = match.start() == len(body)
        # Rows may be wrapped one by one, as in `list(["G", "."])`, but not two or more together.
        if (
            (rows_in_list > 1 or (rows_in_list and re.search(r"\]\s*\[", brackets)))
            and depth > 0
            and depth + _depth(closing) <= 0
            and not (stray or is_last)
        ):
            raise InputError("board-two-lists")
        rows_in_list = 0 if depth + _depth(closing) <= 0 else rows_in_list
        depth += _depth(brackets)
        if depth < -max(outer, 0) or (is_last and not stray and depth > 0):
            raise InputError("board-broken-list", row=len(lists) + 1 if depth > 0 else 1)
        if stray:
            is_next_key = re.match(r'"\w+" ?:', stray)
            if lists and (is_next_key or (depth <= 0 and stray[0] not in "\"'")):
                return lists, body[position:]
            raise InputError("board-broken-list", row=len(lists) + 1)
        if items := match[1].strip().removesuffix(","):
            # The comma in front keeps an empty first item.
            lists.append([item.strip(_QUOTES) for item in _ITEM.findall("," + items)])
            rows_in_list += 1
        position = match.end()
    return lists, ""
