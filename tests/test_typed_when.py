from datetime import date, timedelta

import pytest

from bot.locales import LANGUAGES, Localizer
from bot.when.dates import read_date
from bot.when.time_and_zone import read_when
from bot.when.zone_names import zones_by_key
from bot.when.zones import meanings, read_zone
from solvers import InputError

TODAY = date(2026, 3, 20)


@pytest.mark.parametrize(
    ("text", "name"),
    {"ET": "America/New_York", "Pacific Time": "America/Los_Angeles", "Germany": "Europe/Berlin",
     "Europe/Zurich (CET)": "Europe/Zurich", "Zürich": "Europe/Zurich", "臺灣": "Asia/Taipei",
     "北京时间": "Asia/Shanghai", "东八区": "UTC+08:00", "UTC+5.5": "UTC+05:30", "Etc/UTC": "UTC",
     "New York City": "America/New_York", "Paris, France": "Europe/Paris", "德国": "Europe/Berlin",
     "(UTC+09:00) Osaka, Tokyo": "Asia/Tokyo", "日本东京": "Asia/Tokyo", "-5": "UTC-05:00",
     "I'm in Germany": "Europe/Berlin", "我在台北": "Asia/Taipei",
     "东部时间": "America/New_York"}.items(),
)  # fmt: skip
def test_a_zone_is_read_by_any_whole_name(text, name):
    assert read_zone(text) == name


@pytest.mark.parametrize(
    "text",
    ["IST", "CST", "East", "West", "toky", "Paris, Texas", "Tokyo, Mordor", "Etc/GMT+8", "Georgia",
     "BST", "MST", "SST", "Victoria", "Londn", "German time", "Samoa", "盧安達",
     "Arabian Standard Time"],
)  # fmt: skip
def test_a_doubtful_zone_is_asked_about(text):
    assert meanings(text).only is None


def test_zones_whose_summers_begin_hours_apart_are_both_offered():
    assert {"Europe/Athens", "Asia/Beirut"} <= set(meanings("EET").zones)


def test_every_zone_that_can_be_offered_is_read_as_itself():
    for name in {name for names in zones_by_key().values() for name in names}:
        assert read_zone(name) == name


@pytest.mark.parametrize(
    ("text", "time", "zone"),
    [
        ("21:00:00", "21:00", None),
        ("晚上九点", "21:00", None),
        ("早上9点钟", "09:00", None),
        ("9点5分", "09:05", None),
        ("九点一刻", "09:15", None),
        ("9 in the morning", "09:00", None),
        ("quarter to nine pm", "20:45", None),
        ("ten to nine", "08:50", None),
        ("9pm tonight", "21:00", None),
        ("tonight at 9", "21:00", None),
        ("every morning at 8", "08:00", None),
        ("9:00 -0500", "09:00", "UTC-05:00"),
        ("中午0点", "12:00", None),
        ("8am please", "08:00", None),
        ("早上8点吧", "08:00", None),
        ("quarter to midnight", "23:45", None),
        ("5 past noon", "12:05", None),
        ("差十分八点", "07:50", None),
        ("晚上八点差一刻", "19:45", None),
        ("8pm PST/PDT", "20:00", "America/Los_Angeles"),
        ("12 midnight", "00:00", None),
        ("9pm JST", "21:00", "Asia/Tokyo"),
        ("9 PT", "09:00", "America/Los_Angeles"),
        ("9 p.m. (UTC-5)", "21:00", "UTC-05:00"),
        ("北京时间晚上九点半", "21:30", "Asia/Shanghai"),
    ],
)
def test_times_and_the_zones_beside_them(text, time, zone):
    found = read_when(text, None)
    assert "{:02}:{:02}".format(*divmod(found.minute, 60)) == time
    assert (found.zone and found.zone.only) == zone


@pytest.mark.parametrize(
    "text",
    [
        "9-10",
        "21:00:30",
        "9pm mordor",
        "9 noon",
        "9 or 10",
        "9.5",
        "10 to 9",
        "9am tonight",
        "00:30 pm",
        "八点半差十分",
        "08:00-09:00",
    ],
)
def test_no_part_of_a_time_is_dropped(text):
    with pytest.raises(InputError):
        read_when(text, None)


def test_the_two_fields_settle_each_other():
    assert read_when("9pm CST", "Taipei").zone.only == "Asia/Taipei"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_printed_date_is_read_back(language):
    tr = Localizer(language)
    for day in (TODAY - timedelta(days=n) for n in range(365)):
        for text in (tr.day(day), tr.date(day), tr.date(day, with_year=True)):
            assert read_date(text, TODAY) == day


@pytest.mark.parametrize(
    ("text", "day"),
    {"三月四日": 4, "4. March": 4, "04-Mar-26": 4, "3/14/26": 14, "14/03/26": 14, "26/3/4": 4,
     "昨日": 19, "two days ago": 18, "monday": 16, "周一": 16, "上周一": 9, "last Friday": 13,
     "yesterday's puzzle": 19, "昨天的": 19, "今年3月4日": 4, "本月5号": 5, "monday last week": 9,
     "Mar 4/26": 4, "Wed 3/4": 4,
     "March twelfth": 12, "the 19th": 19, "18号": 18, "3月4日（三）": 4}.items(),
)  # fmt: skip
def test_dates(text, day):
    assert read_date(text, TODAY) == date(2026, 3, day)


@pytest.mark.parametrize(
    ("text", "code"),
    {"Thu, Mar 4": "date-wrong-weekday", "Mar 2026": "date-is-month",
     "March 24-26": "date-unreadable", "上个月30号": "date-unreadable",
     "March the 10-12": "date-unreadable",
     "3/4/26": "date-ambiguous", "25/03/26": "date-ambiguous"}.items(),
)  # fmt: skip
def test_a_doubtful_date_is_asked_about(text, code):
    with pytest.raises(InputError) as caught:
        read_date(text, TODAY)
    assert caught.value.note.code == code


@pytest.mark.parametrize("text", ["一二点", "二三点", "上午12点", "早上12点"])
def test_a_time_with_two_meanings_is_refused(text):
    with pytest.raises(InputError):
        read_when(text, None)


def test_two_or_three_days_are_not_twenty_three():
    with pytest.raises(InputError):
        read_date("两三天前", TODAY)
    assert read_date("二六年三月四日", TODAY) == date(2026, 3, 4)


@pytest.mark.parametrize("text", ["Atlantic City", "Jersey City"])
def test_a_city_is_not_the_place_that_it_is_named_after(text):
    with pytest.raises(InputError):
        read_zone(text)


def test_washington_may_be_the_state():
    assert set(meanings("Washington").zones) == {"America/Los_Angeles", "America/New_York"}


def test_todays_weekday_means_last_weeks():
    assert read_date(f"{TODAY:%A}", TODAY).toordinal() == TODAY.toordinal() - 7
