"""Reads typed answers: cells, or a score and a count."""

import re

from solvers.grid import Cell, column_index, column_name
from solvers.notes import InputError
from solvers.reading.text import fold

MAX_ANSWER_LENGTH = 100

_ROW = r"(?:ROW\W*(?P<row>[0-9]+)|第?\s*(?P<row_zh>[0-9]+)\s*行)"
_COLUMN = (
    r"(?:COL(?:UMN)?\W*(?P<column>[0-9]+|[A-Z]{1,2}\b)"
    r"|第?\s*(?P<column_zh>[0-9]+|[A-Z]{1,2})\s*[列欄])"
)
_LABELLED_CELL = (re.compile(rf"{_ROW}\W*{_COLUMN}"), re.compile(rf"{_COLUMN}\W*{_ROW}"))
# 列 is a column on the mainland and a row in Taiwan, where it is said first.
_COLUMN_OR_ROW_FIRST = re.compile(r"第?\s*([0-9]+)\s*列\W*第?\s*([0-9]+)\s*行")
_AND = re.compile(r"(?<![A-Z])AND(?![A-Z])|[和与與及]")
_CELL_PUNCTUATION = re.compile(r"[\s,;:.!?+&/()\[\]{}\"'-]*")

_SCORE_WORD = r"SCORES?|SUMS?|TOTAL|POINTS?|PTS|得分|[总總]分|[总總]和|分[数數]?"
_COUNT_WORD = r"ROUTES?|PATHS?|WAYS?|COUNT|路[线線径徑][数數]?|[种種条條]|走法"
_FILLER = r"BEST|MAX|AND|WITH|THE|NUMBER|OF|IS|BY|IN|X|最[高大佳]|[和有共是为為]"
_PAIR_TOKEN = re.compile(
    rf"(?P<number>[0-9]+)|(?P<score>{_SCORE_WORD})|(?P<count>{_COUNT_WORD})|(?P<gap>[,;/])"
    rf"|{_FILLER}|[\s:=×!?&+()\[\]{{}}\"']|\.(?![0-9])|(?<=[0-9])-|(?P<junk>.)"
)


def _plain(text: str) -> str:
    """The answer in capitals, without Markdown or look-alike characters. Raises if too long."""
    if len(text) > MAX_ANSWER_LENGTH:
        raise InputError("answer-too-long", limit=MAX_ANSWER_LENGTH)
    return re.sub(r"[`|*_]", " ", fold(text)).upper().strip()


def _spell_out(match: re.Match[str]) -> str:
    """A match such as `ROW 2 COLUMN 4`, rewritten as the cell name `D2`."""
    column = match["column"] or match["column_zh"]
    if column.isdigit():
        if int(column) == 0:
            raise InputError("answer-counts-from-one")
        column = column_name(int(column) - 1)
    return f" {column}{match['row'] or match['row_zh']} "


def read_cells(text: str) -> list[Cell]:
    """Every cell that the text names, in the order given."""
    text = _plain(text)
    if "欄" in text:
        # In Taiwan 欄 is the column, and 列 is then the row.
        text = text.replace("列", "行")
    elif regional := _COLUMN_OR_ROW_FIRST.match(text):
        raise InputError("answer-ambiguous-cell", first=regional[1], second=regional[2])
    row_first, column_first = _LABELLED_CELL
    starts_with_column = column_first.match(text.lstrip("([")) is not None
    for pattern in (column_first, row_first) if starts_with_column else _LABELLED_CELL:
        text = pattern.sub(_spell_out, text)
    pieces = re.split(r"([A-Z]+|[0-9]+)", _AND.sub(" ", text))
    tokens = pieces[1::2]
    if not tokens or len(tokens) % 2 or not _CELL_PUNCTUATION.fullmatch("".join(pieces[::2])):
        raise InputError("answer-not-a-cell")
    if all(token.isdigit() for token in tokens):
        raise InputError("answer-ambiguous-cell", first=tokens[0], second=tokens[1])
    cells = []
    for pair in zip(tokens[::2], tokens[1::2], strict=True):
        number, letters = sorted(pair)
        if not number.isdigit() or not letters.isalpha() or len(letters) > 2:
            raise InputError("answer-not-a-cell")
        if int(number) == 0:
            raise InputError("answer-counts-from-one")
        cells.append((int(number) - 1, column_index(letters)))
    return cells


_MOVE_WORDS = {
    "L": "LEFT|[L←⬅左]",
    "U": "UP|[U↑⬆上]",
    "R": "RIGHT|[R→➡右]",
    "D": "DOWN|[D↓⬇↖下]",
}
_MOVE = re.compile("|".join(f"(?P<{move}>{words})" for move, words in _MOVE_WORDS.items()))


def read_moves(text: str) -> str | None:
    """Letters, arrows or words as moves `L`, `U`, `R` and `D`; None for any other text."""
    if len(text) > MAX_ANSWER_LENGTH:
        return None
    text = _plain(text)
    moves = "".join(match.lastgroup or "" for match in _MOVE.finditer(text))
    return moves if moves and _CELL_PUNCTUATION.fullmatch(_MOVE.sub("", text)) else None


def read_score_and_count(text: str) -> tuple[int, int]:
    """The sum and the number of routes. They are read in that order unless labelled otherwise."""
    tokens = [match for match in _PAIR_TOKEN.finditer(_plain(text)) if match.lastgroup]
    numbers = [int(token[0]) for token in tokens if token.lastgroup == "number"]
    letters = {"number": "N", "score": "S", "count": "C", "gap": ",", "junk": "?"}
    shape = "".join(letters[token.lastgroup or "junk"] for token in tokens)
    if "?" in shape or len(numbers) not in (1, 2):
        raise InputError("answer-not-two-numbers")
    if len(numbers) == 1:
        raise InputError("answer-one-number", number=str(numbers[0]))
    first, second = numbers
    return (second, first) if _count_comes_first(shape) else (first, second)


def _count_comes_first(shape: str) -> bool:
    """Whether the answer's labels put the count before the score.

    `shape` has a character per token: N for a number, S and C for the labels, a comma for a
    separator.
    """
    labels = "".join(dict.fromkeys(re.findall("[SC]", shape)))
    if len(labels) != 1:
        return labels == "CS"
    on_first = re.match(rf",*({labels}|N{labels}+,)", shape) is not None
    on_second = re.search(rf"({labels}|,{labels}+N),*$", shape) is not None
    if on_first == on_second:
        raise InputError("answer-not-two-numbers")
    return on_first == (labels == "C")
