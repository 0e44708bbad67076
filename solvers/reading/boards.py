"""Finds the grid in pasted text, whatever the game."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice

from solvers.grid import Cell, Rows, cell_name, column_name
from solvers.notes import InputError
from solvers.reading.literals import literal_rows
from solvers.reading.text import check_size, fold

MAX_TITLE_LINES = 3
_MAX_CHARS_PER_CELL = 100
"""A bound on any format's characters per cell, used to refuse long text before parsing it."""

_FENCE = re.compile(r"(?:```|~~~)(?:[a-z+]{1,12}[ \t]*+(?=\r?\n))?|`")
_TOKEN = re.compile(r"[^\s,;|\"']+")
_SEPARATOR_HINT = re.compile(r"^sep=.")  # Excel starts some files with it.
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


def read_grid(text: str, symbols: Mapping[str, str], max_side: int) -> Rows:
    """Read a rectangle of cells. `symbols` maps each accepted capital to its clean form."""
    check_size(len(text))
    if len(text) > _MAX_CHARS_PER_CELL * max_side**2:
        raise InputError("board-too-big", limit=max_side)
    text = _FENCE.sub(lambda fence: _kept_from(fence[0], symbols), fold(text))
    table = literal_rows(text, symbols)
    if table is None:
        table = _plain_rows(text, symbols, max_side)
    if not any(table):
        raise InputError("board-empty")
    if max(len(table), *map(len, table)) > max_side:
        raise InputError("board-too-big", limit=max_side)
    either_case = {**symbols, **{symbol.lower(): clean for symbol, clean in symbols.items()}}
    rows = tuple(_clean_row(r, cells, either_case) for r, cells in enumerate(table))
    _check_rectangle(rows)
    return rows


def located(code: str, cell: Cell, **facts: int | str) -> InputError:
    """An `InputError` that names the row, column and cell at fault."""
    return InputError(code, row=cell[0] + 1, column=cell[1] + 1, cell=cell_name(cell), **facts)


def _kept_from(fence: str, symbols: Mapping[str, str]) -> str:
    """The text to keep from a code fence: its word if that is a board row, otherwise nothing."""
    word = fence.strip("`~ \t")
    return word if all(letter.upper() in symbols for letter in word) else ""


def _plain_rows(text: str, symbols: Mapping[str, str], max_side: int) -> list[list[str]]:
    """The cells of each row of plain or delimited text, without titles or coordinates."""
    lines = [line for line in _SEPARATOR_HINT.sub("", text).splitlines() if _TOKEN.search(line)]
    if not lines:
        return []
    if _is_column_header(lines[0]) and lines[1:] and lines[1].split()[0] == "1":
        lines = [re.sub(r"^\s*+\d+\s", "", line) for line in lines[1:]]
    width = len("".join(_TOKEN.findall(lines[-1].strip("/ ").split("/")[-1])))
    for _ in range(MAX_TITLE_LINES):
        if len(lines) > 1 and _is_title(lines[0], width, symbols):
            del lines[0]
    parts = (_TOKEN.findall(part) for line in lines for part in line.split("/"))
    # One row past the limit is enough to refuse the board.
    rows = list(islice(filter(None, parts), max_side + 1))
    if len(rows) == 1 and all(len(token) > 1 for token in rows[0]):
        rows = [[token] for token in rows[0]]
    return [list(tokens[0]) if len(tokens) == 1 else tokens for tokens in rows]


def _is_column_header(line: str) -> bool:
    names = line.split()
    return all(name == column_name(column) for column, name in enumerate(names))


def _is_title(line: str, width: int, symbols: Mapping[str, str]) -> bool:
    """Whether the line is a title or a date. A line shaped like a row must pass a stricter test."""
    tokens = _TOKEN.findall(line)
    cells = "".join(tokens).upper()
    if _DATE.fullmatch(cells):
        return True
    foreign = {letter for letter in cells if letter.isalpha() and letter not in symbols}
    share = sum(symbol in symbols for symbol in cells) / len(cells)
    if abs(len(cells) - width) <= 2 and len(tokens) in (1, len(cells)):
        ideographs = sum(letter >= "\u2e80" for letter in foreign)
        return len(foreign) + ideographs >= 3 and share < 0.5
    return len(foreign) >= 2 and share <= 0.7


def _clean_row(r: int, cells: Sequence[str], symbols: Mapping[str, str]) -> str:
    """Row `r` in the game's own symbols. Raises at the first unknown one."""
    try:
        return "".join([symbols[cell] for cell in cells])
    except KeyError as error:
        (cell,) = error.args
        allowed = " ".join(dict.fromkeys(symbols.values()))
        where = (r, cells.index(cell))
        raise located("board-unknown-symbol", where, symbol=cell[:12], allowed=allowed) from None


def _check_rectangle(rows: Rows) -> None:
    widths = [len(row) for row in rows]
    # The commonest width is taken as right, so that a wrong first row is the one reported.
    usual = max(widths, key=widths.count)
    for r, width in enumerate(widths):
        if width != usual:
            raise located("board-ragged", (r, min(width, usual)), found=width, expected=usual)
