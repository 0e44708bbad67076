"""Tells a board's rows from the prose around them, in text that is not a literal."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from solvers.notes import InputError
from solvers.reading import lines as dress
from solvers.reading.lines import TOKEN, Line, filled, has_word, is_clean, split_line
from solvers.reading.table import Table

MOST_OTHER_LINES = 200
"""How many lines may be neither a row nor a table's rule."""
MOST_PROSE = 20_000

_SPACING = " \t\r\n,;|\"'/+-─"
_SEPARATOR_HINT = re.compile(r"^sep=.")  # Excel starts some files with it.
_SLASH = re.compile(r"(?<!#N)(?<!#DIV)/")
_DATE = re.compile(r"\s*+(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})[\s,;]*+")
_NUMBERS = re.compile(r"\d{1,4}(?:(?:[ \t,]++| ?[x×*] ?)\d{1,4}(?:(?:[ \t,]++\d{1,4}){2})?)?")
_RESULT = re.compile(dress.RESULT_HEADING, re.I)
_HEADING = re.compile(
    r"\W*+(?:(?:level|seed|size|day)\b|[nm] ?= ?\d"
    r"|(?:board|puzzle|example|grid|map|maze|input)(?: \d++)?[\s,;:]*+$)",
    re.I,
)
_LEGEND = re.compile(r"\W*+(?:(?:legend|symbols)\b|[图圖]例)", re.I)
_TITLES_ENDING = re.compile(r"(?:#?\d++(?:[x×]\d++)?)?[.?]*+", re.I)
"""A title's number, size or punctuation, which could pass for a row."""
_COLUMN_NAME = re.compile(r"(?:c|col|column|列|欄)_?(?:\d++|[a-z])", re.I)


def plain_table(text: str, symbols: Mapping[str, str], max_side: int, is_square: bool) -> Table:
    """The rows of plain or delimited text, and what was left out to find them."""
    text = dress.COMMENT_MARKS.sub("", _SEPARATOR_HINT.sub("", text))
    texts = {n: line for n, line in enumerate(text.splitlines(), 1) if line.strip(" ")}
    if len(texts) > 2 * max_side + MOST_OTHER_LINES:
        raise InputError("board-too-big", limit=max_side)
    # Refused now, since each step below would go through so many cells again.
    if len(text) - sum(map(text.count, _SPACING)) > (max_side + 10) ** 2 + MOST_PROSE:
        raise InputError("board-too-big", limit=max_side)
    bare = dress.without_margin(texts, symbols)
    # A comment mark that could have been a cell is reported.
    doubtful = {n for n, line in texts.items() if line.lstrip()[:1] in symbols and bare[n] != line}
    texts = dress.without_coordinates(bare, symbols)
    written = {n: t for n, t in texts.items() if TOKEN.search(t) and not dress.is_rule(t)}
    lines = _candidates(written, symbols, max_side)
    numbers = next((line for line in lines if not has_word(line.text, symbols)), None)
    if numbers and (numbers is lines[-1] or not _NUMBERS.fullmatch(numbers.text.strip(" \t,"))):
        numbers = None
    rows = _rows([line for line in lines if line is not numbers], symbols)
    size: tuple[int, ...] = ()
    if numbers and not (size := _size(numbers, rows, symbols, is_square)):
        rows = _rows(lines, symbols)
    if not rows:
        # With no row to go by, the first cell that is wrong says most.
        rows = [split_line(*item) for item in written.items()][: max_side + 1]
        return Table([row.cells for row in rows])
    rows = _with_lookalikes(rows, written, numbers if size else None, symbols)
    _check_unbroken(rows, texts, written, is_square and len(rows) == len(filled(rows[0])))
    used = {row.number for row in rows} | ({numbers.number} if numbers and size else set())
    strokes = {n for n, t in texts.items() if set(t.strip()) in ({"-"}, {"_"}, {"~"}, {"="})}
    cut = {row.number for row in rows if row.is_cut or row.number in doubtful}
    ignored = (written.keys() | strokes) - used
    is_flat = len(rows) == 1 and bool(rows[0].gap)
    return Table(_aligned(rows), ignored, cut, size, numbers.number if numbers else 0, is_flat)


def _candidates(texts: dict[int, str], symbols: Mapping[str, str], max_side: int) -> list[Line]:
    """The lines that could be rows, with rows that share a line taken apart."""
    lines: list[Line] = []
    follows_result = False
    for number, text in texts.items():
        is_result = bool(lines and _RESULT.match(text))
        is_figure = follows_result and len(text) < 20 and _NUMBERS.fullmatch(text.strip())
        follows_result = is_result
        if is_result or is_figure or _DATE.fullmatch(text) or _LEGEND.match(text):
            continue
        line = dress.without_remarks(number, text, symbols)
        if not lines and (_is_chat_header(text, line, symbols) or _is_banner(text, symbols)):
            continue
        if _HEADING.match(text) and (not line.is_cut or line.text.strip().isdigit()):
            continue
        if len(texts) == 1 and len(text) <= MOST_PROSE:
            line = dress.without_sentence(line, symbols)
        parts = [line.text]
        if "/" in line.text and not has_word(line.text, symbols):
            parts = [part for part in _SLASH.split(line.text) if TOKEN.search(part)]
        if len(lines) + len(parts) > max_side + MOST_OTHER_LINES:
            raise InputError("board-too-big", limit=max_side)
        if parts == [line.text]:
            lines.append(line)
        else:
            lines += [replace(split_line(number, part), is_cut=line.is_cut) for part in parts]
    wordless = [line for line in lines if not has_word(line.text, symbols)]
    if len(wordless) == 1 and all(len(cell) > 1 for cell in filled(wordless[0])):
        only = wordless[0]
        at = lines.index(only)
        tokens = filled(only)[: max_side + 1]
        lines[at : at + 1] = [replace(only, text=t, cells=list(t), gap="") for t in tokens]
    return lines


def _is_banner(text: str, symbols: Mapping[str, str]) -> bool:
    """Whether the text is a title between marks that are also walls, as in "### Map ###"."""
    first, *rest = text.strip()[:200].split()
    return (
        set(first) == {"#"} and len(first) > 1 and rest[-1:] == [first] and has_word(text, symbols)
    )


def _is_chat_header(text: str, line: Line, symbols: Mapping[str, str]) -> bool:
    """Whether the text is like "Ann — Today at 9:14 PM", which comes with a copied message."""
    head = dress.without_words(line, symbols)
    is_row = is_clean(head, symbols) and len(head.cells) > 1 and not head.text.strip().isdigit()
    is_labelled = text.lstrip().lower().startswith(("row", "line"))
    has_time = dress.CLOCK_TIME.search(text[-20:]) is not None
    return has_time and has_word(text, symbols) and not (is_row or is_labelled)


def _rows(lines: Sequence[Line], symbols: Mapping[str, str]) -> list[Line]:
    """The lines that are rows, sound or damaged, judged against the commonest sound one."""
    heads = [
        line if is_clean(line, symbols) else dress.without_words(line, symbols) for line in lines
    ]
    clean = [line for line in heads if is_clean(line, symbols)]
    models = [line for line in clean if not line.is_cut] or clean
    models = models or [line for line in lines if not has_word(line.text, symbols)]
    if not models:
        return []
    shapes = Counter((len(filled(line)), line.gap) for line in models)
    width, gap = max(shapes, key=lambda shape: (shapes[shape], shape[0]))
    # Words after every spaced row could as well be a column of cells.
    allows_words = not gap or any(is_clean(line, symbols) for line in lines)
    rows: list[Line] = []
    for line, head in zip(lines, heads, strict=True):
        found = len(filled(head))
        is_near = found == width or (found > 1 and abs(found - width) == 1)
        if is_clean(line, symbols):
            if is_near or not line.is_cut or (found > 2 and not line.text.strip().isdigit()):
                rows.append(line)
        elif head is not line and found == width and _is_damaged(head, width, gap, symbols):
            rows.append(head if allows_words and (width > 1 or len(line.cells) > 2) else line)
        elif _is_damaged(line, width, gap, symbols):
            if not rows and _is_title_word(line.text.strip(), symbols):
                continue
            rows.append(line)
        elif head is not line and is_near and is_clean(head, symbols):
            rows.append(head)
    above = next((line for line in lines if rows and line.number == rows[0].number - 1), None)
    if above and (tail := dress.after_words(above, symbols)) is not above:
        is_like = len(filled(tail)) == width > 3 and tail.gap == gap and is_clean(tail, symbols)
        if is_like and not _TITLES_ENDING.fullmatch("".join(tail.cells)):
            rows.insert(0, tail)
    return rows


def _with_lookalikes(
    rows: list[Line], written: dict[int, str], size_line: Line | None, symbols: Mapping[str, str]
) -> list[Line]:
    """The rows, and any line beside them that is shaped like one, so that it gets an error.

    Only a delimiter makes the shape certain: a sentence may have as many words as a row has cells.
    """
    width, gap = len(filled(rows[0])), rows[0].gap

    def lookalike(number: int) -> list[Line]:
        line = split_line(number, written.get(number, ""))
        is_shaped = (
            gap.strip(" ") and line.gap == gap and width in (len(filled(line)), len(line.cells))
        )
        is_size = size_line is not None and size_line.number == number
        has_cell = any(cell in symbols for cell in line.cells)
        return (
            [line]
            if is_shaped
            and has_cell
            and not is_size
            and (len(filled(line)) < width or _is_damaged(line, width, gap, symbols))
            else []
        )

    return [*lookalike(rows[0].number - 1), *rows, *lookalike(rows[-1].number + 1)]


def _is_title_word(text: str, symbols: Mapping[str, str]) -> bool:
    """Whether the text is a word, in any case, with too few cells in it to be a row."""
    foreign = [letter for letter in text.upper() if letter not in symbols]
    is_word = re.fullmatch("[a-z]*[aeiou][a-z]*[0-9]*", text[:40], re.I)
    return bool(is_word) and len(set(foreign)) >= 3 and 2 * len(foreign) > len(text)


def _is_damaged(line: Line, width: int, gap: str, symbols: Mapping[str, str]) -> bool:
    """Whether a line is more like a row than like prose. In doubt it is, and gets an error."""
    cells = filled(line)
    known = sum(cell in symbols for cell in cells)
    if not cells or (not known and len(cells) > 1 and dress.is_column_header(line.text)):
        return False
    # A spreadsheet's row may hold words, where a sentence seldom has half its words as cells.
    fewest = width / 2 if gap == " " else 0
    if gap and line.gap == gap and len(cells) == width and known >= fewest:
        return not all(map(_COLUMN_NAME.fullmatch, cells))
    letters = "".join(cells)
    share = sum(letter in symbols for letter in letters) / len(letters)
    foreign = {letter for letter in letters.upper() if letter.isalpha() and letter not in symbols}
    if (
        line.text.rstrip().endswith((":", ",", ";"))
        and share < 0.5
        and has_word(line.text, symbols)
    ):
        return False
    if abs(len(letters) - width) <= 2 and (not line.gap or len(cells) == len(letters)):
        if not share and (line.is_cut or (not foreign and len(letters) < width)):
            return False
        ideographs = sum(letter >= "\u2e80" for letter in foreign)
        is_title = len(foreign) + ideographs >= 3 and share < 0.5
        if is_title and len(letters) == width:
            # As long as a row, so it must also be written as a title is.
            return not (ideographs or letters.istitle() or line.is_cut)
        return not is_title
    return share > 0.7 or (share > 0 and len(foreign) < 2 and not line.is_cut)


def _size(
    line: Line, rows: Sequence[Line], symbols: Mapping[str, str], is_square: bool
) -> tuple[int, ...]:
    """The numbers of a size line, or none if it is the first row."""
    if not rows or rows[0].number <= line.number:
        return ()
    size = tuple(map(int, re.findall(r"\d+", line.text)))
    shape = len(rows), len(filled(rows[0]))
    if len(filled(line)) == shape[1] and line.gap == rows[0].gap:
        could_be_row = is_clean(line, symbols) and not is_square
        return size if size[:2] == shape and not could_be_row else ()
    if not line.gap and is_clean(line, symbols) and size[:2] not in (shape, shape[:1]):
        return ()
    return size


def _check_unbroken(
    rows: Sequence[Line], texts: dict[int, str], written: dict[int, str], is_whole: bool
) -> None:
    """Refuse rows that have anything between them: it may be a row, or the start of a board.

    `is_whole` says that only all the rows together have a board's shape.
    """
    steps = []
    for above, below in pairwise(rows):
        between = range(above.number + 1, below.number)
        for n in between:
            text = texts.get(n, "")
            is_blank_row = above.gap.strip(" ") and text.count(above.gap) >= len(above.cells) - 1
            if n in written or (is_blank_row and above.gap in text and not dress.is_rule(text)):
                raise InputError("board-interrupted", line=n)
        steps.append(next((n for n in between if n not in texts), 0))
    # Blocks of several rows each are several boards; double spacing is not.
    edges = [1, *steps, 1]
    if any(steps) and not is_whole and not any(a and b for a, b in pairwise(edges)):
        raise InputError("board-interrupted", line=next(filter(None, steps)))


def _aligned(rows: Sequence[Line]) -> list[list[str]]:
    """Each row's cells, without the empty ones that are only indentation or padding."""
    table = [filled(row) for row in rows]
    pairs = list(zip(rows, table, strict=True))
    is_solid = all(row.cells[-len(cells) :] == cells for row, cells in pairs)
    if is_solid and len(set(map(len, table))) == 1:
        return table
    margin = min(row.cells.index(cells[0]) for row, cells in pairs)
    table = []
    for row in rows:
        end = max(c for c, cell in enumerate(row.cells) if cell) + 1
        table.append(row.cells[margin:end])
    return table
