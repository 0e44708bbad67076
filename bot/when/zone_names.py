"""What people call time zones, from tzdata and CLDR.

The first look-up loads both, which takes a moment: never call this on the event loop.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from solvers.reading.text import fold

Names = Iterator[tuple[str, str]]
"""Pairs of a name and a zone that it may mean."""

_LOCALES = ("en", "zh_Hans", "zh_Hant", "zh_Hant_HK")
_VARIANTS = str.maketrans({"臺": "台", "_": " ", "-": " ", ".": "", "'": "", "&": " and "})
# Places that name no zone, and abbreviations that tzdata lacks or shares with a lesser zone.
# A name that is listed twice gets a question.
_ALIASES = {
    "UTC": "utc, gmt, z, zulu, etc/utc, etc/gmt, universal, coordinated universal time, "
    "greenwich mean time, 协调世界时, 世界标准时间, 世界標準時間",
    "America/Los_Angeles": "pacific, west, pt, pst, pdt, san francisco, sf, seattle, la, "
    "california, san diego, las vegas, portland, "
    "washington, west coast, us pacific, 美西, 旧金山, 舊金山, 西雅图, 西雅圖, 加州",
    "America/Denver": "mountain, mt, mst, mdt, colorado, utah, us mountain",
    "America/Phoenix": "mst",
    "America/Vancouver": "victoria",
    "America/Chicago": "central, ct, cdt, texas, houston, dallas, austin, us central, 美中",
    "America/New_York": "eastern, et, est, edt, nyc, ny, boston, washington, washington dc, miami, "
    "portland, atlanta, philadelphia, east coast, us eastern, georgia, 美东, 美東, "
    "美国东部, 美國東部, 东部时间, 東部時間",
    "America/Toronto": "ottawa, ontario, quebec",
    "America/Halifax": "atlantic",
    "America/Puerto_Rico": "san juan",
    "America/Argentina/San_Juan": "san juan",
    "America/Argentina/Cordoba": "cordoba",
    "America/Sao_Paulo": "brt, rio de janeiro",
    "America/Argentina/Buenos_Aires": "art",
    "America/Bogota": "cot",
    "America/Lima": "pet",
    "Europe/London": "uk, bst, england, scotland, wales, britain, great britain, british, "
    "british summer time, manchester, edinburgh",
    "Europe/Berlin": "cet, cest, munich, frankfurt, hamburg, deutschland",
    "Europe/Lisbon": "lisboa, west",
    "Europe/Athens": "athina",
    "Africa/Maputo": "cat",
    "Africa/Kigali": "盧安達",
    "Africa/Luanda": "盧安達",
    "Europe/Amsterdam": "holland",
    "Europe/Madrid": "barcelona, cordoba",
    "Europe/Rome": "milan",
    "Europe/Prague": "czech republic",
    "Europe/Istanbul": "turkey, trt, ankara",
    "Europe/Moscow": "st petersburg, saint petersburg",
    "Asia/Tbilisi": "georgia",
    "Asia/Dubai": "uae, abu dhabi, arabian standard time",
    "Asia/Riyadh": "arabian standard time",
    "Asia/Kolkata": "india, delhi, new delhi, mumbai, bangalore, bengaluru, chennai",
    "Asia/Shanghai": "china, prc, beijing, shenzhen, guangzhou, chengdu, hangzhou, 北京, 中国, "
    "中國, 中国大陆, 中國大陸, 深圳, 广州, 廣州, 成都, 杭州, 南京, 武汉, 重庆",
    "Asia/Hong_Kong": "hk",
    "Asia/Taipei": "taiwan, 台湾, 台灣, 高雄, 台中, 台南",
    "Asia/Tokyo": "japan, jst, osaka, kyoto, 大阪",
    "Asia/Seoul": "korea, kst",
    "Asia/Dhaka": "bst",
    "Asia/Singapore": "sgt, sst",
    "Asia/Kuala_Lumpur": "myt, mst, 大马, 大馬",
    "Asia/Manila": "pht",
    "Asia/Bangkok": "ict",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Kathmandu": "npt",
    "Australia/Sydney": "aet",
    "Australia/Melbourne": "victoria",
    "Pacific/Apia": "samoa",
    "Pacific/Pago_Pago": "sst, samoa",
    "Pacific/Auckland": "nz, nzt, wellington, new zealand, 新西兰, 紐西蘭",
}
# CLDR's names for these regions also cover places that keep no summer time.
_HOMES = {
    "America_Pacific": "America/Los_Angeles",
    "America_Mountain": "America/Denver",
    "America_Central": "America/Chicago",
    "America_Eastern": "America/New_York",
    "Europe_Central": "Europe/Berlin",
    "GMT": "UTC",
}
# The last part of Brazil/East or Australia/West names no place.
_DIRECTIONS = {"east", "west", "north", "south", "center", "general", "continental"}


def key_of(text: str) -> str:
    """The text without case, accents or the punctuation that spellings of a name differ in."""
    letters = unicodedata.normalize("NFD", fold(text).lower())
    bare = "".join(char for char in letters if not unicodedata.combining(char))
    return re.sub(" ?/ ?", "/", " ".join(bare.translate(_VARIANTS).split()))


def _read(name: str) -> list[str]:
    return files("tzdata").joinpath(name).read_text("utf-8").splitlines()


@cache
def _listed() -> list[str]:
    # Etc/GMT+8 is eight hours west, so those names would trap anyone who types "GMT+8".
    return [name for name in sorted(_read("zones")) if "/" in name and not name.startswith("Etc/")]


@cache
def _countries() -> dict[str, str]:
    """The country of each zone in use, with the better-known zones first."""
    rows = [line.split("\t") for line in _read("zoneinfo/zone.tab") if not line.startswith("#")]
    main = {current_name(name) for name in get_global("windows_zone_mapping").values()}
    rows.sort(key=lambda row: (row[2] not in _ALIASES, row[2] not in main))
    return {row[2]: row[0] for row in rows}


def current_name(name: str) -> str:
    """The name that replaced an old one, such as Asia/Calcutta."""
    return name if name == "UTC" else str(get_global("zone_aliases").get(name, name))


def _aliases() -> Names:
    for name, aliases in _ALIASES.items():
        yield from ((alias, name) for alias in aliases.split(", "))


def _cities() -> Names:
    for name in [*_countries(), *_listed()]:
        if (city := name.rsplit("/", 1)[1]).lower() not in _DIRECTIONS:
            yield city, name
    for locale in map(Locale.parse, _LOCALES):
        for name, words in locale.time_zones.items():
            if "city" in words and name in _listed():
                yield words["city"], name


def _country_names() -> Names:
    locales = list(map(Locale.parse, _LOCALES))
    short = {
        "US": ["us", "usa", "united states of america", "us & canada"],
        "AU": ["澳洲"],
        "CH": ["swiss"],
    }
    for name, country in _countries().items():
        words = [locale.territories.get(country, "") for locale in locales]
        yield from ((word, name) for word in [*words, *short.get(country, [])] if word)


def _region_names() -> Names:
    """Names such as Pacific Time and 中欧时间."""
    locales, regions = list(map(Locale.parse, _LOCALES)), get_global("meta_zones")
    for name in _countries():
        region = regions.get(name, "")
        for locale in locales:
            for word in locale.meta_zones.get(region, {}).get("long", {}).values():
                yield word, _HOMES.get(region, name)


def _windows_names() -> Names:
    for word, name in get_global("windows_zone_mapping").items():
        if name in _listed():
            yield word, name


def _abbreviations() -> Names:
    year = datetime.now(UTC).year
    for name in _countries():
        for month in (1, 7):
            if (word := datetime(year, month, 15, tzinfo=ZoneInfo(name)).tzname() or "").isalpha():
                yield word, name
    yield from [("ast", "Asia/Riyadh"), ("gst", "Asia/Dubai"), ("gst", "Atlantic/South_Georgia")]


def _grouped(names: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, None]] = defaultdict(dict)
    for word, name in names:
        found[key_of(word)][name] = None
    return {key: tuple(zones) for key, zones in found.items()}


@cache
def zones_by_key() -> dict[str, tuple[str, ...]]:
    """Every name's zones, the best known first. The first source that has a name decides it."""
    known: dict[str, tuple[str, ...]] = {}
    for names in (
        _aliases(),
        _cities(),
        _country_names(),
        _region_names(),
        _windows_names(),
        _abbreviations(),
        ((name, name) for name in _listed()),
    ):
        for key, zones in _grouped(names).items():
            known.setdefault(key, zones)
    return known
