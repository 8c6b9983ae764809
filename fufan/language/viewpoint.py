"""Which year, month or week is meant, as seen from today."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from fufan.language.numbers import count_of
from fufan.language.rules import Match
from fufan.language.text import words

_WORDS = words("dates")
ZH_YEAR = r"(?:(?P<year>[前去今本明来后]年|(?<!\d)(?:20)?\d\d年|二[零〇][零〇一二三四五六七八九]{2}年)的?\s?)?"
EN_YEAR = r"(?:,?\s(?:of\s)?(?P<year>20\d\d\b|(?:last|this|next)\syear))?"


@dataclass(frozen=True)
class View:
    """Today, and whether the guest is looking back."""

    today: date
    past: bool

    def nearest(self, candidate: Callable[[int], date]) -> date:
        """The first of a series that is today or later; looking back, the last that is today or earlier."""
        for step in range(-1, 4):
            with suppress(ValueError):
                day = candidate(-step if self.past else step)
                if day <= self.today if self.past else day >= self.today:
                    return day
        raise ValueError("no such day")

    def yearly(self, year: str | None, in_year: Callable[[int], date]) -> date:
        if not year:
            return self.nearest(lambda step: in_year(self.today.year + step))
        if year in _WORDS["years"]:
            return in_year(self.today.year + _WORDS["years"][year])
        digits = "".join(str(words("numbers")["chinese_digits"].get(each, each)) for each in year.rstrip("年"))
        return in_year(int(digits) if len(digits) == 4 else 2000 + int(digits))

    def monthly(self, match: Match, in_month: Callable[[int, int], date]) -> date:
        """A day of the month that the match names, steps to, or leaves open."""
        said = match.groupdict()

        def months_on(step: int) -> date:
            first = self.today + relativedelta(months=step, day=1)
            return in_month(first.year, first.month)

        if name := said.get("month"):
            month = _WORDS["english_months"].get(name) or count_of(name.replace("元", "一"))
            return self.yearly(said.get("year"), lambda year: in_month(year, month))
        return months_on(steps_in(said["step"])) if said.get("step") else self.nearest(months_on)

    def in_week(self, step: int, weekday: int) -> date:
        return self.today + timedelta(7 * step + weekday - self.today.weekday())


def steps_in(said: str) -> int:
    forward = said.count("下") + said.count("next") + said.count("after") + said.count("following")
    return forward - said.count("上") - said.count("last")
