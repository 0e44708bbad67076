"""Reads time zones as people type them. All but `zone` load names, so run them in a thread."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.when.numerals import with_digits
from bot.when.zone_names import current_name, key_of, zones_by_key
from solvers import InputError
from solvers.reading.text import fold

MOST_MEANINGS = 25

_OFFSET = re.compile(
    r"(?P<etc>etc/)?(?:utc|gmt)? ?(?P<sign>[+-]) ?(?P<hours>[0-9]{1,2})"
    r"(?:[.,](?P<fraction>0|50?|75)|[:.]?(?P<minutes>00|30|45))? ?(?:h|utc|gmt)?"
)
_CHINESE_OFFSET = re.compile("([东東西])([0-9]{1,2})[时時]?[区區]")
_FILLER = re.compile(
    r"^(?:(?:i ?a?m|i live|we ?a?re|in|from|the) )+|^我[们們]?住?在"
    r"| (?:(?:standard |daylight |summer |local )?time(?: ?zone)?)$"
    r"|(?:(?<=^new york)|(?<=^panama)|(?<=^kuwait)|(?<=^guatemala)|(?<=^ho chi minh)) city$"
    r"| ?(?:(?:标准|標準)?(?:时间|時間)|时区|時區|市)$"
)


@dataclass(frozen=True)
class Meanings:
    """The zones that some text may mean, the likeliest first."""

    zones: tuple[str, ...] = ()
    is_exact: bool = True
    """False if they only resemble the text, or fit only a part of it."""

    @property
    def only(self) -> str | None:
        """The zone, if there is no need to ask."""
        return self.zones[0] if self.is_exact and len(self.zones) == 1 else None


def zone(name: str) -> tzinfo:
    """The zone behind a name that this module returned."""
    if match := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3]))
        return timezone(-offset if match[1] == "-" else offset)
    return ZoneInfo(name)


@cache
def offsets(name: str) -> tuple[timedelta | None, ...]:
    """A zone's offset on each day of a year. Zones that share it need no question."""
    start, where = datetime(datetime.now(UTC).year, 1, 1, tzinfo=UTC), zone(name)
    return tuple((start + timedelta(days=n)).astimezone(where).utcoffset() for n in range(366))


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """The first of the zones on each clock."""
    first: dict[object, str] = {}
    for name in names:
        first.setdefault(offsets(name), name)
    return tuple(first.values())[:MOST_MEANINGS]


def title(name: str, language: str) -> str:
    """A zone as CLDR calls it in a language, such as "India Time"; an offset stays as it is."""
    if "/" not in name:
        return name
    return get_timezone_location(ZoneInfo(name), language.replace("-", "_"))


def _offsets(text: str) -> tuple[str, ...]:
    if chinese := _CHINESE_OFFSET.fullmatch(with_digits(text)):
        text = ("-" if chinese[1] == "西" else "+") + chinese[2]
    if not (match := _OFFSET.fullmatch(text)):
        return ()
    hours = int(match["hours"])
    minutes = int(match["minutes"] or float(f"0.{match['fraction'] or 0}") * 60)
    if hours * 60 + minutes > 14 * 60:
        return ()
    # Etc/GMT+8 is eight hours west, which few who type it know.
    signs = "+-" if match["etc"] else match["sign"]
    return tuple(f"UTC{s}{hours:02}:{minutes:02}" if hours or minutes else "UTC" for s in signs)


def _named(text: str) -> tuple[str, ...]:
    """The zones of one whole name or offset."""
    key, known = key_of(text), zones_by_key()
    bare = _FILLER.sub("", key)
    offsets = _offsets(_FILLER.sub("", text.strip()))
    # A key has no minus sign, so a name cannot be allowed to begin with one.
    if offsets or text.strip().startswith("-"):
        return offsets
    spellings = (key, bare, f"{bare} time", f"{bare} standard time", f"{bare}时间", f"{bare}時間")
    return next((known[spelling] for spelling in spellings if spelling in known), ())


def _fits(name: str, others: tuple[str, ...]) -> bool:
    """Whether a zone keeps the clock of one of the others, or ever has its fixed offset."""
    return any(
        offsets(other) == offsets(name)
        or (other.startswith("UTC") and offsets(other)[0] in offsets(name))
        for other in others
    )


def _together(parts: list[tuple[str, ...]]) -> Meanings:
    """What the parts of "Paris, France" agree on; failing that, what any of them means."""
    parts = sorted(parts, key=lambda zones: (not zones or zones[0].startswith("UTC"), len(zones)))
    agreed = [name for name in parts[0] if all(_fits(name, part) for part in parts)]
    return Meanings(distinct(agreed or (name for part in parts for name in part)), bool(agreed))


def _tidy(text: str) -> str:
    return " ".join(fold(text[:100]).lower().split()).strip("\"'`<>「」!?. ")


def named_zones(text: str) -> Meanings:
    """The zones that the text names in full, alone or in parts such as "Europe/Zurich (CET)"."""
    text = _tidy(text)
    if found := _named(text):
        return Meanings(distinct(found))
    parts = [
        _named(part)
        for part in re.split(r"[(),;\[\]]|(?<=[sd]t)/(?=[a-z]{1,3}[sd]t$)", text)
        if part.strip()
    ]
    if any(parts):
        return _together(parts)
    for cut in range(1, len(text)):
        if text[cut] == " " or not text[cut].isascii():
            halves = [_named(text[:cut]), _named(text[cut:])]
            if all(halves):
                return _together(halves)
    return Meanings()


def _resembling(text: str) -> list[str]:
    """The zones of names that contain the text; failing that, of names that it may misspell."""
    key, known = key_of(_tidy(text)), zones_by_key()
    key = _FILLER.sub("", key) or key
    hits = sorted((name for name in known if key in name), key=lambda n: not n.startswith(key))
    hits = hits or get_close_matches(key, known, cutoff=0.8)
    return list(dict.fromkeys(current_name(found) for name in hits for found in known[name]))


def search_zones(text: str) -> list[str]:
    """Zones that half-typed text could mean, the likeliest first."""
    named = named_zones(text).zones
    return list(named if _offsets(_tidy(text)) else dict.fromkeys([*named, *_resembling(text)]))


def meanings(text: str) -> Meanings:
    """What the text names, or else resembles. Raises `InputError` if that is nothing."""
    found = named_zones(text)
    if not found.zones and any(char.isalpha() for char in text) and not re.search("[0-9]", text):
        found = Meanings(tuple(_resembling(text)[:MOST_MEANINGS]), is_exact=False)
    if not found.zones:
        raise InputError("zone-unknown", typed=text[:50])
    return found


def read_zone(text: str) -> str:
    """The one zone that the text names. Raises `InputError` if there is any doubt."""
    found = meanings(text)
    if found.only is None:
        raise InputError("zone-ambiguous", typed=text[:50], examples=", ".join(found.zones[:3]))
    return found.only
