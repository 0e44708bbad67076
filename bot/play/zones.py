"""Reads time zones and times of day as people type them."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale

from solvers import InputError
from solvers.reading.text import fold

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*([0-9]{1,2})(?:[:.]?([0-9]{2}))?")
_TIME = re.compile(
    r"(?P<before>上午|早上|凌晨|中午|下午|晚上)?\s*(?P<hour>[0-9]{1,2})"
    r"(?:[:.h点點时時 ]?(?P<minute>[0-9]{2})分?|[h点點时時](?P<half>半)?)?"
    r"\s*(?:(?P<after>[ap])\.?m?\.?)?"
)
_NAMED_TIMES = {"noon": 12 * 60, "midnight": 0, "中午": 12 * 60, "午夜": 0}
# Large places that give their name to no zone, and abbreviations that mean the zone with its
# summer time rather than the fixed offset of the same name.
_ALIASES = {
    "UTC": "utc, gmt, z",
    "America/Los_Angeles": "pacific, pst, pdt, san francisco, seattle, la",
    "America/Denver": "mountain, mst, mdt",
    "America/Chicago": "central",
    "America/New_York": "eastern, est, edt, nyc, boston, washington",
    "Europe/London": "uk, bst",
    "Europe/Berlin": "cet, cest",
    "Asia/Kolkata": "india, delhi, new delhi, mumbai",
    "Asia/Shanghai": "china, beijing, 北京, 中国, 中國",
    "Asia/Taipei": "taiwan, 台湾, 台灣",
    "Asia/Tokyo": "japan, jst",
}


def zone(name: str) -> tzinfo:
    """The zone behind a name that `read_zone` returned."""
    if match := re.fullmatch(r"UTC([+-])(\d\d):(\d\d)", name):
        offset = timedelta(hours=int(match[2]), minutes=int(match[3]))
        return timezone(-offset if match[1] == "-" else offset)
    return ZoneInfo(name)


def _key(text: str) -> str:
    return " ".join(fold(text).lower().replace("_", " ").replace("ã", "a").split())


@cache
def _zones_by_key() -> dict[str, str]:
    # Etc/GMT+8 is eight hours west, so those names would trap anyone who types "GMT+8".
    listed = files("tzdata").joinpath("zones").read_text("utf-8").split()
    names = [name for name in sorted(listed) if "/" in name and not name.startswith("Etc/")]
    known = {alias: name for name, aliases in _ALIASES.items() for alias in aliases.split(", ")}
    for name in names:
        known.setdefault(_key(name.rsplit("/", 1)[1]), name)
    for locale in ("zh_Hans", "zh_Hant"):
        for name, words in Locale.parse(locale).time_zones.items():
            if "city" in words and name in names:
                known.setdefault(_key(words["city"]), name)
    return known | {_key(name): name for name in names}


def search_zones(text: str) -> list[str]:
    """Zones that the text could mean, the likeliest first."""
    key = _key(text[:100])
    if match := _OFFSET.fullmatch(key):
        hours, minutes = int(match[2]), int(match[3] or 0)
        # "+5.30" is half past, but nobody means five minutes by "+5.5".
        if hours * 60 + minutes > 14 * 60 or minutes not in (0, 30, 45):
            return []
        return [f"UTC{match[1]}{hours:02}:{minutes:02}" if hours or minutes else "UTC"]
    known = _zones_by_key()
    hits = [name for name in known if key in name]
    hits.sort(key=lambda name: (name != key, not name.startswith(key)))
    return list(dict.fromkeys(known[name] for name in hits))


def read_zone(text: str) -> str:
    found = search_zones(text) if text.strip() else []
    key, known = _key(text[:100]), _zones_by_key()
    # "Spain" is inside Port of Spain, so only the start of a name is taken without asking.
    begun = {name for other, name in known.items() if other.startswith(key)}
    if found and (key in known or _OFFSET.fullmatch(key) or begun == set(found[:1])):
        return found[0]
    if found:
        raise InputError("zone-ambiguous", typed=text[:50], examples=", ".join(found[:3]))
    raise InputError("zone-unknown", typed=text[:50])


def read_time(text: str) -> int:
    """A typed time of day, in minutes after midnight."""
    key = _key(text[:100])
    if key in _NAMED_TIMES:
        return _NAMED_TIMES[key]
    if match := _TIME.fullmatch(key):
        hour, minute = int(match["hour"]), 30 if match["half"] else int(match["minute"] or 0)
        half = match["after"] or match["before"]
        if (hour, minute) == (24, 0):
            return 0
        if half == "晚上" and (hour == 12 or hour < 5):
            half = "a"
        elif half == "中午":
            half = "a" if hour == 11 else "p"
        if half and hour <= 12:
            hour = hour % 12 + (12 if half in ("p", "下午", "晚上") else 0)
        elif half in ("a", "上午", "早上", "凌晨"):
            hour = 24
        if hour < 24 and minute < 60:
            return hour * 60 + minute
    raise InputError("time-unreadable", typed=text[:50])
