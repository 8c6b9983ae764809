"""One cell or YAML value, as people type it. Each reader raises `Problem` rather than guess."""

import re
import unicodedata
from collections.abc import Callable, Collection
from datetime import date, time
from decimal import Decimal
from functools import cache
from typing import TypeVar

from fufan.folder.faults import Problem
from fufan.language.text import any_of, normalise, words
from fufan.restaurant.catalogue import Part, Span

Word = TypeVar("Word", bound=str)

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b\u200e\u200f\u2060\ufeff]")
_LIST_SEPARATOR = re.compile(r"[、,，;；|\n]")
_NUMBER = re.compile(
    r"(?P<whole>\d{1,9}|[1-9]\d{0,2}(?:[, ']\d{3}){1,2}|[1-9]\d{0,2}(?:\.\d{3}){1,2}(?=,)|(?=\.\d))"
    r"(?:(?:\.|,(?!\d{3}))(?P<fraction>\d{0,2})0*)?",
    re.ASCII,
)
_SCIENTIFIC = re.compile(r"\d(?:\.\d{1,15})?e[+-]0?\d", re.ASCII)
_CLOCK = r"(\d{1,2})(?:[:.点时](\d\d)?分?(?::00)?)? ?([ap]m)?"
_SPAN = re.compile(rf"{_CLOCK} ?(?:[-~〜至到]+|to) ?(?:次日)?{_CLOCK}")
_DATE = re.compile(r"(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?")
_PART = re.compile(r"(.+?)(?:\s*[×*＊]|(?<![a-zA-Z])\s*[xX])\s*([1-9]\d?)份?")


def means(text: str, meaning: str) -> bool:
    """Whether the text is one of the words listed for that meaning."""
    return normalise(text) in words("folder")[meaning]


def name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def prose(text: str) -> str:
    return _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def split(text: str) -> list[str]:
    return [item for piece in _LIST_SEPARATOR.split(text) if (item := name(piece))]


def names(text: str) -> tuple[str, ...]:
    return () if means(text, "none") else tuple(dict.fromkeys(split(text)))


def allergens(text: str) -> tuple[str, ...] | None:
    return None if means(text, "unknown") else names(text if means(text, "none") else re.sub("[/／]", ",", text))


def _number(text: str) -> Decimal | None:
    """At most two decimals, so 1.234, which may be a thousand or one, is no number."""
    match = _NUMBER.fullmatch(text)
    if not match:
        return None
    return Decimal(re.sub(r"\D", "", "0" + match["whole"]) + "." + (match["fraction"] or "0"))


@cache
def _price_pattern() -> re.Pattern[str]:
    currency = any_of(words("folder")["currencies"])
    unit = rf"(?:/|每|一|per |each) ?(?:[^\d/]{{0,12}}|\d+ ?{any_of(words('folder')['measures'])})"
    return re.compile(rf"'?(?:{currency} ?)?(?P<number>[\d., ']+?) ?{currency}? ?(?:{unit})?")


def money(text: str) -> int:
    """Cents."""
    plain = normalise(text[:60]).replace("。", ".")
    if _SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain):f}"
    match = _price_pattern().fullmatch(plain)
    amount = _number(match["number"]) if match else None
    if amount is not None:
        return int(amount * 100)
    if means(text, "free"):
        return 0
    several = re.search(r"\d\D*[/~、-]\D*\d", plain)
    raise Problem("several_prices" if several else "not_a_price", value=text)


def percent(text: str) -> float:
    amount = _number(normalise(text).removesuffix("%").strip())
    if amount is None:
        raise Problem("not_a_percent", value=text)
    return float(amount)


def count(text: str) -> int:
    """A whole number, with any unit after it: 2人, 560 kcal, 1000+."""
    match = re.fullmatch(r"(?:约|~)?([\d., ']+?) ?[^\d.,万]{0,12}", normalise(text[:60]))
    amount = _number(match[1]) if match else None
    if amount is None or amount % 1:
        raise Problem("not_a_count", value=text)
    return int(amount)


def sales(text: str) -> int:
    tens_of_thousands = re.fullmatch(r"(\d{1,4}(?:\.\d{1,4})?)万\+?", normalise(text))
    return int(Decimal(tens_of_thousands[1]) * 10_000) if tens_of_thousands else count(text)


def calories(text: str) -> int:
    return count(re.sub(r"\.\d{1,2}(?!\d)", "", text))


def serves(text: str) -> int:
    """Of a range such as 2-3人, the number that it surely feeds."""
    return count(re.sub(r"(?<=\d) ?[-~至到] ?\d{1,2}(?![\d-])", "", normalise(text)))


def spice(text: str) -> int:
    plain = normalise(text).removesuffix(".0")
    levels: list[list[str]] = words("folder")["spice"]
    for level, spellings in enumerate(levels):
        if plain in spellings or (level and plain.replace("\ufe0f", "") == "🌶" * level):
            return level
    raise Problem("not_a_spice_level", value=text)


def hours(text: str) -> tuple[Span, ...]:
    if means(text, "all_day"):
        return ()
    plain = normalise(text)
    spans = _SPAN.findall(plain)
    # In "5-9pm" the start could be either half of the day.
    half_said = any(
        end_half and not start_half and 0 < int(start) <= 12 for start, _, start_half, *_, end_half in spans
    )
    if half_said or _SPAN.sub("", plain).strip(" ,、;|/&和"):
        raise Problem("not_hours", value=text)
    try:
        return tuple(Span(start=_clock(*found[:3]), end=_clock(*found[3:])) for found in spans)
    except ValueError as error:
        raise Problem("not_hours", value=text) from error


def _clock(hour: str, minute: str, half: str) -> time:
    if half:
        return time(int(hour) % 12 + (12 if half == "pm" else 0), int(minute or 0))
    return time(0 if int(hour) == 24 else int(hour), int(minute or 0))


def day(text: str) -> date:
    match = _DATE.fullmatch(normalise(text))
    if not match:
        raise Problem("not_a_date", value=text)
    try:
        return date(*map(int, match.groups()))
    except ValueError as error:
        raise Problem("not_a_date", value=text) from error


def parts(text: str) -> tuple[Part, ...]:
    quantities: dict[str, int] = {}
    for piece in () if means(text, "none") else split(text):
        match = _PART.fullmatch(piece) if len(piece) < 200 else None
        item, quantity = (match[1], int(match[2])) if match else (piece, 1)
        quantities[item] = quantities.get(item, 0) + quantity
    return tuple(Part(item=item, quantity=quantity) for item, quantity in quantities.items())


def flag(text: str) -> bool:
    if not means(text, "yes") and not means(text, "no"):
        raise Problem("not_a_choice", value=text, choices="true, false")
    return means(text, "yes")


def one_of(choices: Collection[Word]) -> Callable[[str], Word]:
    def read(text: str) -> Word:
        for choice in choices:
            if choice == normalise(text):
                return choice
        raise Problem("not_a_choice", value=text, choices=", ".join(choices))

    return read
