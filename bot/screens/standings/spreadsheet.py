"""The standings as CSV that a spreadsheet opens as it was written."""

import csv
import io
import re
import unicodedata

from bot.locales import Localizer
from bot.play.members.moderation import StandingsTable

_FORMULA_STARTS = ("=", "+", "-", "@")
_CONVERTIBLE = re.compile(r"[\w\s.,:/%$()-]*\d[\w\s.,:/%$()-]*|true|false", re.IGNORECASE)
"""Text that a spreadsheet might read as a number or a date. It holds no quotation mark."""
_WORD = re.compile(r"[^\W\d]{2,}")
_MONTH_OR_HOUR = re.compile(
    r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|[ap]m|true|false"
)


def _literal(text: str) -> str:
    """A formula that gives this text. Excel would round a bare id to 15 digits."""
    return f'="{text}"'


def _as_text(name: str) -> str:
    if unicodedata.normalize("NFKC", name).lstrip().startswith(_FORMULA_STARTS):
        return f"'{name}"
    has_only_date_words = all(map(_MONTH_OR_HOUR.fullmatch, _WORD.findall(name.lower())))
    return _literal(name) if _CONVERTIBLE.fullmatch(name) and has_only_date_words else name


def standings_csv(tr: Localizer, table: StandingsTable) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles Chinese names."""
    columns = {tr(f"table-{name}"): points for name, points in table.by_period.items()}
    columns |= {tr(f"{game}-name"): points for game, points in table.by_game.items()}
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([tr("csv-rank"), tr("csv-name"), tr("csv-id"), tr("table-all"), *columns])
    for row in table.rows:
        points = [column.get(row.player_id, 0) for column in columns.values()]
        who = [_as_text(row.name), _literal(str(row.player_id))]
        writer.writerow([row.rank, *who, row.figures[0], *points])
    return text.getvalue().encode("utf-8-sig", "replace")
