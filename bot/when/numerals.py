"""Turns the number words in a time, a date or an offset into digits."""

import re

_DIGITS = {
    char: n
    for n, chars in enumerate(["零〇", "一", "二两兩", "三", "四", "五", "六", "七", "八", "九"])
    for char in chars
}
_CHINESE = re.compile(f"[{''.join(_DIGITS)}十廿]+")
_WORDS = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50}
_ENGLISH = re.compile(
    rf"\b(?:({'|'.join(_TENS)})(?:[ -]({'|'.join(_WORDS[1:10])}))?|({'|'.join(_WORDS)}))\b"
)
_ORDINALS = (  # noqa: SIM905
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
).split()
_DAYS = {word: n for n, word in enumerate(_ORDINALS, 1)} | {"thirtieth": 30}
_ORDINAL = re.compile(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(_DAYS)})\b")


def _chinese(match: re.Match[str]) -> str:
    written = "".join(str(_DIGITS.get(char, char)) for char in match[0].replace("廿", "二十"))
    if tens := re.fullmatch("([1-9]?)十([1-9]?)", written):
        return f"{tens[1] or 1}{tens[2] or 0}"
    # 两三天 is "two or three days", and not 23.
    is_rough = re.fullmatch("[1-9]{2}", written) and not match.string.startswith("年", match.end())
    return match[0] if is_rough else written


def _english(match: re.Match[str]) -> str:
    return str(_TENS.get(match[1], 0) + _WORDS.index(match[2] or match[3] or "zero"))


def with_digits(text: str) -> str:
    """Lower-case text with its numbers below 60, and years such as 二〇二六, in digits."""
    text = _ORDINAL.sub(lambda match: f"{_TENS.get(match[1], 0) + _DAYS[match[2]]}th", text)
    return _ENGLISH.sub(_english, _CHINESE.sub(_chinese, text))
