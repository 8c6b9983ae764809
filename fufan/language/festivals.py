"""Days that are named by a festival or by the lunar calendar."""

from datetime import date, timedelta

from fufan.language.calendars import FESTIVALS, festival_in, lunar
from fufan.language.numbers import ZH_COUNT, ZH_SMALL, count_of
from fufan.language.rules import Grammar, Match, compiled
from fufan.language.text import any_of, words
from fufan.language.viewpoint import EN_YEAR, ZH_YEAR, View

_WORDS = words("dates")

FESTIVE_DAYS: Grammar[[View], date] = Grammar()


@FESTIVE_DAYS.rule(
    zh=rf"""(?P<lunar>[农阴旧]历的?)?{ZH_YEAR}(?P<also_lunar>[农阴旧]历的?)?(?P<leap>闰)?
        (?:(?P<month>[正冬腊]|{ZH_COUNT})月|(?P<new_year>大?年|春节|过年))?
        (?P<day>(?<![当最起])初(?:[一二三四五六七八九十]|10|[1-9])|{ZH_SMALL}|\d\d?)[号日]?"""
)
def _lunar_day(match: Match, view: View) -> date | None:
    named_month = _WORDS["lunar_months"].get(match["month"])
    said_lunar = match["lunar"] or match["also_lunar"]
    is_lunar = said_lunar or named_month or match["day"][0] in "初廿" or match["new_year"] == "大年"
    if not is_lunar or match[0].removeprefix(match["year"] or "") in FESTIVALS:
        return None
    day = count_of(match["day"].lstrip("初"))
    if match["month"]:
        month = named_month or count_of(match["month"])
    elif match["new_year"] or match["day"][0] == "廿":
        month = 1 if day <= 15 else 12
    else:
        return _lunar_day_of_any_month(day, view)
    return view.yearly(match["year"], lambda year: lunar(year, month, day, leap=bool(match["leap"])))


def _lunar_day_of_any_month(day: int, view: View) -> date:
    days = [view.yearly(None, lambda year: lunar(year, month, min(day, 29))) for month in range(1, 13)]  # noqa: B023
    return (max(days) if view.past else min(days)) + timedelta(max(0, day - 29))


_ZH_FESTIVAL = any_of(name for name in FESTIVALS if not name[0].isascii() or name.isdigit())
_EN_FESTIVAL = any_of(name for name in FESTIVALS if name[0].isascii() and not name.isdigit())


@FESTIVE_DAYS.rule(
    zh=rf"{ZH_YEAR}(?<![十\d])(?P<name>{_ZH_FESTIVAL})",
    en=rf"\b(?P<name>{_EN_FESTIVAL})(?![a-z]){EN_YEAR}",
)
def _festival(match: Match, view: View) -> date | None:
    name, text = match["name"], match.string
    if name in _WORDS["ambiguous_festivals"] and not compiled("那|当天|[中下]午|晚|假期|期间|长假|节气").match(
        text, match.end()
    ):
        return None
    if name in ("五一", "六一") and compiled("[起共点个位人份百十]").match(text, match.end()):
        return None
    return view.yearly(match["year"], lambda year: festival_in(year, name))
