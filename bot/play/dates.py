"""Reads dates as people type them."""

import re
from contextlib import suppress
from datetime import date, timedelta

from babel.dates import get_month_names

from solvers import InputError
from solvers.reading.text import fold

_MONTHS = [name.lower() for name in get_month_names(locale="en").values()]
_DAYS_AGO = {
    "today": 0,
    "今天": 0,
    "yesterday": 1,
    "昨天": 1,
    "前天": 2,
    "tomorrow": -1,
    "明天": -1,
}
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th)?"
_NAME = r"(?P<month>[a-z]{3,9})\.?"
_YEAR = r"(?:[ ,-]*(?P<year>[0-9]{4}))?"
_FORMS = [
    re.compile(form)
    for form in (
        r"(?P<year>[0-9]{4})[-/. ](?P<month>[0-9]{1,2})[-/. ](?P<day>[0-9]{1,2})",
        r"(?P<year>[0-9]{4})(?P<month>[0-9]{2})(?P<day>[0-9]{2})",
        r"(?:(?P<year>[0-9]{4}) ?年 ?)?(?P<month>[0-9]{1,2}) ?月 ?(?P<day>[0-9]{1,2}) ?[日号號]?",
        rf"{_DAY}[ -]?(?:of )?{_NAME}{_YEAR}",
        rf"{_NAME} ?{_DAY}{_YEAR}",
    )
]
_EITHER_ORDER = re.compile(r"([0-9]{1,2})[-/.]([0-9]{1,2})(?:[-/.]([0-9]{4}))?")


def possible_dates(text: str, today: date) -> list[date]:
    """What the text could mean: two dates for `3/4`, none for nonsense."""
    text = " ".join(fold(text[:100]).lower().split()).rstrip(".")
    if text in _DAYS_AGO:
        return [today - timedelta(days=_DAYS_AGO[text])]
    readings: list[tuple[str | None, str, str]] = []
    if match := _EITHER_ORDER.fullmatch(text):
        readings = [(match[3], match[1], match[2]), (match[3], match[2], match[1])]
    for form in _FORMS:
        if match := form.fullmatch(text):
            readings.append((match["year"], match["month"], match["day"]))
    return sorted({found for reading in readings if (found := _date(*reading, today))})


def _date(year: str | None, month: str, day: str, today: date) -> date | None:
    """The date, if it exists. Without a year, the latest one that has come."""
    named = (number for number, name in enumerate(_MONTHS, 1) if name.startswith(month))
    number = int(month) if month.isdigit() else next(named, 0)
    for candidate in [int(year)] if year else range(today.year, today.year - 8, -1):
        with suppress(ValueError):
            found = date(candidate, number, int(day))
            if year or found <= today:
                return found
    return None


def read_date(text: str, today: date) -> date:
    found = possible_dates(text, today)
    if not found:
        raise InputError("date-unreadable", typed=text[:50])
    if len(found) > 1:
        first, second = map(date.isoformat, found)
        raise InputError("date-ambiguous", typed=text[:50], first=first, second=second)
    return found[0]
