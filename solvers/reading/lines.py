"""Takes the dress off plain text: comment markers, table rules, coordinates, labels and notes."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from solvers.grid import column_name

TOKEN = re.compile(r"[^\s,;|\"']+")
COMMENT_MARKS = re.compile(r"/\*++!?|(?<!\*)\*++/|\"{3}|'{3}|<!--|^[ \t]*+(?://++!?|-->)", re.M)

RESULT_HEADING = r"\W*+(?:output|answer|result|expected|输出|輸出|答案|结果|結果)"
_MARGIN = re.compile(r"\s*+(>++|\*|--?|%|•|#|\+)(?: |(?<=>)|(?<=\+)(?![-=])|$)")
_RULE = re.compile(r"[-=+|:_~\s\u2500-\u257f]++")
_STROKE = re.compile(r"[-=_~]{2}|[-=][+:]|\|-\||[\u2500-\u257f]")
_ROW_NUMBER = re.compile(r"[\s|\"]*+(\d{1,3})\"?([.):](?=\s)|(?=[\s|,;]))")
_LABEL = re.compile(r"([^:=\t|]{2,80})[:=] *+(?=\S)")
_ROW_LABEL = re.compile(r"\s*(?:[Rr]\d+|第 ?\w{1,3} ?[行列排]) ?")
# A spreadsheet's error, such as #REF! or #DIV/0!, is a damaged cell and not a note.
_NOTE = re.compile(
    r"(?<=\S)\s?//|\s(?://|<-|<=|->|-- |←|→|\((?=\w\w)|#++(?![A-Z]++[!?/]) ?(?=[^\W\d]{2}))"
)
CLOCK_TIME = re.compile(r"(?<!\d)\d\d?:[0-5]\d(?: ?[AP]M)?\s*+$", re.I)
_WORD = re.compile(r"[^\W\d_]{2,}")
_BOLD = re.compile(r"\*\*([^*\s][^*]*+)\*\*")


@dataclass(frozen=True)
class Line:
    """A line, or a part of one between slashes, and the cells that it has if it is a row."""

    number: int
    text: str
    cells: list[str]
    gap: str
    """What stands between the cells: nothing, a space or a delimiter."""
    is_cut: bool = False
    """Whether a label or a note was taken off."""


def is_rule(text: str) -> bool:
    """Whether the line only draws a table's border, or underlines something."""
    return bool(_RULE.fullmatch(text) and _STROKE.search(text))


def has_word(text: str, symbols: Mapping[str, str]) -> bool:
    """Whether some run of letters has two that are no cell. One could be a slip."""
    return any(
        sum(letter not in symbols for letter in word[0][:40]) >= 2 for word in _WORD.finditer(text)
    )


def split_line(number: int, text: str) -> Line:
    """The line's cells. Empty ones between delimiters are kept, or the rest would shift."""
    body = text.strip().removeprefix("|").removesuffix("|") if "|" in text else text
    tokens = TOKEN.findall(body)
    gap = next((gap for gap in "|\t,;" if gap in body), "")
    if len(tokens) == 1 and (len(tokens[0]) > 1 or not gap):
        return Line(number, text, list(tokens[0]), "")
    if gap and (not tokens or gap in body.strip(gap + " ") or len(tokens) == 1):
        fields = body.split(gap)
        cells = [cell for field in fields for cell in TOKEN.findall(field) or [""]]
        return Line(number, text, cells, gap)
    return Line(number, text, tokens, " ")


def filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def is_clean(line: Line, symbols: Mapping[str, str]) -> bool:
    """Whether the line has cells, and all that it has are the game's."""
    found = set(line.cells) - {""}
    return bool(found) and found <= symbols.keys()


def without_margin(texts: dict[int, str], symbols: Mapping[str, str]) -> dict[int, str]:
    """The lines without a quote, bullet or comment mark that stands before every row."""
    texts = {number: _BOLD.sub(r"\1", text) for number, text in texts.items()}
    marks = {n: found for n, text in texts.items() if (found := _MARGIN.match(text))}
    rests = {n: texts[n][mark.end() :] for n, mark in marks.items()}
    rows = {
        n: split_line(n, rest)
        for n, rest in rests.items()
        if not is_rule(rest) and not has_word(rest, symbols) and TOKEN.search(rest)
    }
    if len(rows) < 2 or len({marks[n][1] for n in rows}) > 1:
        return texts
    bare = (text for n, text in texts.items() if n not in marks)
    if any(is_clean(split_line(0, text), symbols) and not text.isdigit() for text in bare):
        return texts
    mark = marks[min(rows)][1]
    if mark in symbols:
        # A wall looks like a comment mark, unless the rest is written in another way.
        cells = [cell for row in rows.values() for cell in row.cells]
        aliases = sum(symbols.get(cell, cell) != cell.upper() for cell in cells)
        is_apart = all(row.gap != " " and len(row.cells) > 1 for row in rows.values())
        if not is_apart and (aliases < 2 or aliases < len(cells) - 1):
            return texts
    return texts | {n: rest for n, rest in rests.items() if marks[n][1] == mark}


def is_column_header(text: str) -> bool:
    """Whether the line counts columns: A B C, 1 2 3 or 0 1 2."""
    names = TOKEN.findall(text.upper())
    names = list(names[0]) if len(names) == 1 else names
    return bool(names) and any(
        all(name == count(column) for column, name in enumerate(names))
        for count in (column_name, str, lambda column: str(column + 1))
    )


def without_coordinates(texts: dict[int, str], symbols: Mapping[str, str]) -> dict[int, str]:
    """The lines without row numbers, and without the column names above them."""
    order = [n for n, text in texts.items() if TOKEN.search(text) and not is_rule(text)]
    found = [_ROW_NUMBER.match(texts[n]) for n in order]
    for start, first in enumerate(found):
        header = texts[order[start - 1]] if start else ""
        if not first or int(first[1]) > 1:
            continue
        rests: dict[int, str] = {}
        for n, match in zip(order[start:], found[start:], strict=True):
            if not match or int(match[1]) != int(first[1]) + len(rests):
                break
            rest = texts[n][match.end() :].lstrip(" ")
            rests[n] = rest[1:] if rest.startswith(("\t", ",", ";")) else rest
        row = split_line(0, rests[order[start]])
        is_headed = is_column_header(header) and (
            len(filled(split_line(0, header))) == len(filled(row))
        )
        # Where digits are cells, a first column of 1, 2, 3 needs more to mark it as a count.
        is_marked = bool(first[2]) or (not row.gap and len(row.cells) > 1)
        fewest = 2 if is_marked else 3 if "1" not in symbols else len(order) + 1
        if is_headed or len(rests) >= fewest:
            return texts | rests | ({order[start - 1]: ""} if is_headed else {})
    return texts


def _starts_row(text: str, at: int, symbols: Mapping[str, str]) -> bool:
    """Whether what follows this space is one of several rows on a line, as in "#G. / ### enjoy"."""
    own, *after = text[at : at + 1000].split()
    before = text[max(0, at - 1000) : at].split()
    if "#" not in symbols or len(own) < 2 or has_word(own, symbols):
        return False
    alike = [row for row in before + after if len(row) == len(own) and not has_word(row, symbols)]
    return len(alike) > 1 or "/" in before[-1:] + after[:1]


def without_remarks(number: int, text: str, symbols: Mapping[str, str]) -> Line:
    """The line without a label before its cells, or a marked note after them."""
    body = text
    if (note := _NOTE.search(body)) and TOKEN.search(body[: note.start()]):
        is_wall = note[0].strip()[0] == "#" and (
            not has_word(body[note.end() :][:40], symbols)
            or _starts_row(body, note.start(), symbols)
        )
        body = body if is_wall else body[: note.start()]
    label = _LABEL.match(body)
    # In "#G.G# made at 9:14" the colon is the note's.
    first = body.lstrip().partition(" ")[0]
    is_row = len(first) > 2 and set(first) <= symbols.keys() and CLOCK_TIME.search(body[-20:])
    if label and not is_row and (has_word(label[1], symbols) or _ROW_LABEL.fullmatch(label[1])):
        body = body[label.end() :]
    return replace(split_line(number, body), is_cut=body != text)


def without_words(line: Line, symbols: Mapping[str, str]) -> Line:
    """The line up to its first word: a row, if the words are a note that nothing marks."""
    for token in TOKEN.finditer(line.text):
        if len(token[0]) > 1 and has_word(token[0], symbols):
            head = line.text[: token.start()].removesuffix(" - ").rstrip(" ")
            return replace(split_line(line.number, head), is_cut=True)
    return line


def after_words(line: Line, symbols: Mapping[str, str]) -> Line:
    """The line from its last word on: a row, if the words only introduce it."""
    start = max(
        (token.end() for token in TOKEN.finditer(line.text) if has_word(token[0], symbols)),
        default=0,
    )
    return replace(split_line(line.number, line.text[start:]), is_cut=True) if start else line


def without_sentence(line: Line, symbols: Mapping[str, str]) -> Line:
    """The line without the words around it, if all of a board's rows stand between them."""
    words = [token for token in TOKEN.finditer(line.text) if has_word(token[0], symbols)]
    starts = [0, *(word.end() for word in words)]
    ends = [*(word.start() for word in words), len(line.text)]
    *others, longest = sorted((line.text[a:b] for a, b in zip(starts, ends, strict=True)), key=len)
    rows = ["".join(TOKEN.findall(row)) for row in longest.split("/" if "/" in longest else None)]
    is_board = len(rows) > 1 and all(len(row) > 1 and row[0] in symbols for row in rows)
    # Cells among the other words would be lost: more rows, or a second board.
    is_all = not any(
        len(token) > 1 and token[0] in symbols for token in TOKEN.findall(" ".join(others))
    )
    if words and is_board and is_all and not longest.replace("/", "").replace(" ", "").isdigit():
        return replace(split_line(line.number, longest), is_cut=True)
    return line
