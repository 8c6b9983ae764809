"""Where festivals and lunar dates fall in a given year."""

import math
from datetime import date, datetime, timedelta
from typing import Any

from dateutil.easter import easter
from dateutil.relativedelta import relativedelta, weekday
from lunardate import LunarDate

from fufan.language.text import words

_WORDS = words("dates")
_SOLAR_TERMS = {name: {"sun": 15 * index} for index, name in enumerate(_WORDS["solar_terms"])}
FESTIVALS: dict[str, dict[str, Any]] = _SOLAR_TERMS | {
    name: festival for festival in _WORDS["festivals"] for name in festival["names"]
}

_J2000_IN_CHINA = datetime(2000, 1, 1, 20)
_DEGREES_A_DAY = 0.9856474


def festival_in(year: int, name: str) -> date:
    """The festival's day. A lunar festival counts in the lunar year that starts in `year`."""
    festival = FESTIVALS[name]
    if "fixed" in festival:
        day = date(year, *festival["fixed"])
    elif "lunar" in festival:
        day = lunar(year, *festival["lunar"])
    elif "weekday" in festival:
        day = nth_weekday(year, *festival["weekday"])
    elif "sun" in festival:
        day = _solar_term(year, festival["sun"])
    else:
        day = easter(year)
    return day + timedelta(festival.get("plus", 0))


def lunar(year: int, month: int, day: int, *, leap: bool = False) -> date:
    """Raises ValueError for a day that the lunar year lacks."""
    solar: date = LunarDate(year, month, day, leap).to_solar_date()
    return solar


def nth_weekday(year: int, month: int, which: int, day_of_week: int) -> date:
    """The first, second… such weekday of the month, or the last for -1."""
    return date(year, month, 1) + relativedelta(day=1 if which > 0 else 31, weekday=weekday(day_of_week, which))


def _solar_term(year: int, longitude: int) -> date:
    """The day, in China, on which the sun reaches this longitude: the Astronomical Almanac's short formula."""
    days = (datetime(year, 1, 1) - _J2000_IN_CHINA).days + (longitude - 280) % 360 / _DEGREES_A_DAY
    for _ in range(3):
        anomaly = math.radians(357.528 + 0.9856003 * days)
        reached = 280.460 + _DEGREES_A_DAY * days + 1.915 * math.sin(anomaly) + 0.020 * math.sin(2 * anomaly)
        days += ((longitude - reached + 180) % 360 - 180) / _DEGREES_A_DAY
    return (_J2000_IN_CHINA + timedelta(days)).date()
