"""Dates as people say them. Weeks start on Monday, and a bare weekday or day is the coming one."""

from contextlib import suppress
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from fufan.language.calendars import FESTIVALS, nth_weekday
from fufan.language.festivals import FESTIVE_DAYS
from fufan.language.numbers import CURRENCY, CURRENCY_SIGN, EN_COUNT, EN_ORDINAL, UNIT, ZH_COUNT, ZH_SMALL, count_of
from fufan.language.rules import Grammar, Match, compiled, preceded_by
from fufan.language.text import Found, any_of, normalise, words
from fufan.language.viewpoint import EN_YEAR, ZH_YEAR, View, steps_in

_WORDS = words("dates")
_ZH_DAYS, _EN_DAYS = (
    {name: offset for offset, names in _WORDS[key].items() for name in names}
    for key in ("chinese_days", "english_days")
)
_WEEKDAYS: dict[str, int] = _WORDS["chinese_weekdays"] | _WORDS["english_weekdays"]
_SATURDAY = 5
_SOON = timedelta(92)

EN_WEEKDAY = rf"\b{any_of(_WORDS['english_weekdays'])}\b"
EN_MONTH = rf"(?<![a-z]){any_of(_WORDS['english_months'])}(?![a-z])"
EN_NAMED_DAY = rf"\b{any_of(_EN_DAYS)}\b"
# What follows 3.15 when it is a date and not a time.
ZH_DATE_CUE = r"\s?(?:[号日]|那天|当天|[中下上]午|晚|早上|周|星期|礼拜)"

_WEEK = "(?:周|星期|礼拜)"
# The 下 of 订一下周六 and the 上 of 晚上 belong to the word before.
_ZH_STEP = "(?:(?<!一)下{1,3}|(?<![晚早马加算])上{1,3}|这|本|今)"
_ZH_MONTH = rf"(?:(?P<month>{ZH_COUNT}|元)\s?月份?|(?P<step>{_ZH_STEP})一?个?月)的?\s?"
_EN_MONTH = rf"(?:(?P<month>{EN_MONTH})|(?P<step>the|this|next|last)\smonth)"
_EN_NTH = rf"(?:(?<![\d.])(?<!\d:)\d\d?\s?(?:st|nd|rd|th)\b|{EN_ORDINAL})"
_NOT_A_DAY = rf"(?!{UNIT}|[:.]\d|\s?[ap]\.?m\b|\s?o'?clock)"


def _span(count: str | None, unit: str) -> relativedelta:
    if count == "半":
        return relativedelta(days=15)
    number = count_of(count or "1")
    if unit.startswith(("月", "month")):
        return relativedelta(months=number)
    return relativedelta(days=number * {"天": 1, "日": 1, "day": 1, "night": 1, "fortnight": 14}.get(unit, 7))


_NAMED = any_of([*_ZH_DAYS, *FESTIVALS])
_dates: Grammar[[View], date] = Grammar(
    clue=rf"[\d天日号月周期拜初廿历年]|{_NAMED}|\b(?:{EN_NAMED_DAY}|{EN_WEEKDAY}|{EN_MONTH}|{EN_ORDINAL})|day|week|month|night"
)


@_dates.rule(zh=rf"(?P<more>大{{0,3}})(?!(?<=[然以之最稍饭])后|(?<=[目提之以])前)(?P<name>{any_of(_ZH_DAYS)})")
def _chinese_named_day(match: Match, view: View) -> date:
    offset = _ZH_DAYS[match["name"]]
    return view.today + timedelta(offset + len(match["more"]) * int(offset / 2))


@_dates.rule(en=EN_NAMED_DAY)
def _english_named_day(match: Match, view: View) -> date:
    return view.today + timedelta(_EN_DAYS[match[0]])


@_dates.rule(
    zh=rf"""(?P<over>再?过)?(?P<n>{ZH_COUNT}|半(?=个?月))\s?个?(?P<unit>天|日(?![之以]?前)|{_WEEK}|月)
        (?:[之以过]?(?:(?P<ago>前)|后(?!天))|(?(over)|(?!)))(?:的?{_WEEK}(?P<weekday>[一二三四五六日天]))?""",
    en=rf"""(?P<over>\b(?:in|after)\s(?:about\s|exactly\s|another\s)?)?
        (?P<n>{EN_COUNT}|\ba)\s?(?P<unit>day|week|fortnight|month)s?\b
        (?:,?\s(?:and\s)?(?P<days>{EN_COUNT}|a)\sdays?\b)?
        (?:'?s?\stime|\s(?:from\s(?:now|today)|later|ahead|out|away|hence|(?P<ago>ago|back))\b
          |(?(over)(?!\sfrom|\son\b)|(?!)))
        (?:\son\s(?P<weekday>{EN_WEEKDAY}))?""",
)
def _counted_from_today(match: Match, view: View) -> date:
    span = _span(match["n"], match["unit"]) + relativedelta(days=count_of(match.groupdict().get("days") or "0"))
    day = view.today - span if match["ago"] else view.today + span
    return day + timedelta(_WEEKDAYS[match["weekday"]] - day.weekday()) if match["weekday"] else day


@_dates.rule(
    zh=rf"(?P<step>{_ZH_STEP})个?(?P<unit>{_WEEK}|月)的?(?:今天|这天|这个?时候)",
    en=r"\b(?:this\stime|today|same\sday)\s(?P<step>next|last)\s(?P<unit>week|month)\b",
)
def _same_day(match: Match, view: View) -> date:
    return view.today + _span("1", match["unit"]) * steps_in(match["step"])


@_dates.rule(
    zh=rf"""(?:(?P<step>{_ZH_STEP})一?个?(?:{_WEEK}的?\s?)?)?{_WEEK}
        (?P<day>末|(?!一起|一共|天气)[一二三四五六日天七](?!个)|[1-7](?!\d|[个位人点:号月]))""",
    en=rf"""(?:\b(?P<step>(?:the\s)?week\safter\snext|(?:next|last|this|the\sfollowing)(?:\sweek)?)
        (?:'s|,)?\s(?:on\s|coming\s)?)?
        (?P<day>{EN_WEEKDAY}|\bweekend\b)
        (?:,?\s(?:of\s)?(?P<then>(?:the\sweek\s)?after\snext|(?:next|last|this)\sweek)\b)?""",
)
def _weekday(match: Match, view: View) -> date | None:
    step = match.groupdict().get("then") or match["step"]
    if match["day"] in ("sat", "sun") and not step and _is_ordinary_word(match):
        return None
    weekday = _WEEKDAYS.get(match["day"], _SATURDAY)
    if step == "last":
        return View(view.today - timedelta(1), past=True).nearest(lambda weeks: view.in_week(weeks, weekday))
    if match["day"] not in _WEEKDAYS and not steps_in(step or "") and view.today.weekday() > _SATURDAY:
        return view.today
    if not step or step == "this":
        return view.nearest(lambda weeks: view.in_week(weeks, weekday))
    return view.in_week(steps_in(step), weekday)


def is_bare_weekday(said: str) -> bool:
    return bool(compiled(f"{_WEEK}.|{EN_WEEKDAY}").fullmatch(said))


def _is_ordinary_word(match: Match) -> bool:
    before = preceded_by(
        r"\b(?:i|we|they|he|she|it|was|were|be|been|get|got|the|just|and)\s", match.string, match.start()
    )
    return bool(before or compiled(r"[ -](?:dried|down|there|here)").match(match.string, match.end()))


@_dates.rule(
    zh=rf"{ZH_YEAR}{_ZH_MONTH}(?P<day>{ZH_COUNT})(?:\s?[号日]|(?![个位人点:]))",
    en=rf"(?P<month>{EN_MONTH})\.?,?\s?(?:the\s)?(?P<day>{_EN_NTH}|{EN_COUNT}{_NOT_A_DAY}){EN_YEAR}",
)
@_dates.rule(
    zh=rf"(?<![第桌台])(?P<day>{ZH_COUNT})\s?(?:号(?!人(?![多少不很太])|[桌台线楼门店院口房厅餐]|包[间厢房]|套餐|窗口)|日(?![游内料式]))",
    en=rf"""(?:\bthe\s)?(?P<day>{_EN_NTH}|{EN_COUNT})(?:\sday)?[ -]?(?:of\s)?{_EN_MONTH}
        (?!(?<=may)\s(?:i|we|be)\b|\s(?:the\s)?\d\d?(?!\d){_NOT_A_DAY}){EN_YEAR}""",
)
def _day_of_month(match: Match, view: View) -> date | None:
    if match[0] in FESTIVALS:
        return None
    day = count_of(match["day"])
    return view.monthly(match, lambda year, month: date(year, month, day))


@_dates.rule(
    en=rf"""(?:\bthe\s)?(?P<day>{_EN_NTH})
        (?=$|\s?[^a-z\s]|\s(?:at|for|around|about|in|please|if|and|or|is|would|works|then|instead|from|by|with|we|i|to)\b)"""
)
def _ordinal_day(match: Match, view: View) -> date | None:
    # "The second" is more often a dish in a list.
    listed = count_of(match["day"]) <= (3 if match["day"][0].isdigit() else 10)
    if listed and not preceded_by(rf"(?:\b(?:on|for|to|from)|{EN_WEEKDAY}),?\s", match.string, match.start()):
        return None
    return _day_of_month(match, view)


@_dates.rule(
    zh=rf"{ZH_YEAR}(?:{_ZH_MONTH}月?|月)(?P<edge>[底末]|最后一天|第一天|初(?![一二三四五六七八九十\d]))",
    en=rf"\b(?P<edge>end|last\sday|start|beginning)\sof\s{_EN_MONTH}",
)
def _edge_of_month(match: Match, view: View) -> date:
    day = 1 if match["edge"] in ("初", "第一天", "start", "beginning") else 31
    return view.monthly(match, lambda year, month: date(year, month, 1) + relativedelta(day=day))


@_dates.rule(
    zh=rf"{ZH_YEAR}{_ZH_MONTH}(?:第(?P<n>[一二三四1-4])|最后一)(?:个|周的?){_WEEK}(?P<day>[一二三四五六日天末])",
    en=rf"\b(?:the\s)?(?:(?P<n>{_EN_NTH})|last)\s(?P<day>{EN_WEEKDAY}|weekend)\s(?:of|in)\s{_EN_MONTH}",
)
def _weekday_of_month(match: Match, view: View) -> date:
    which, weekday = count_of(match["n"]) if match["n"] else -1, _WEEKDAYS.get(match["day"], _SATURDAY)
    return view.monthly(match, lambda year, month: nth_weekday(year, month, which, weekday))


@_dates.rule(
    both=r"(?<!\d)(?P<year>20\d\d)(?P<mark>[-/.]|(?=\d{4}))(?P<month>1[0-2]|0?\d)(?P=mark)(?P<day>\d\d?)(?!\d)[号日]?"
)
def _year_first(match: Match, view: View) -> date:
    return date(int(match["year"]), int(match["month"]), int(match["day"]))


@_dates.rule(
    both=rf"""(?<![\d./点-])(?<!\d:)(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?:(?P=mark)(?P<year>(?:20)?\d\d))?
        (?![\d/-])(?:[号日]|(?={ZH_DATE_CUE})|{_NOT_A_DAY}(?!\s?{CURRENCY}))"""
)
def _in_figures(match: Match, view: View) -> date | None:
    """Month first, unless only day first gives a date that is near."""
    first, second = int(match["first"]), int(match["second"])
    readings = []
    for month, day in [(first, second), (second, first)][: 2 if match["mark"] == "/" or match["year"] else 1]:
        with suppress(ValueError):
            readings.append(view.yearly(match["year"], lambda year: date(year, month, day)))  # noqa: B023
    near = [day for day in readings if abs(day - view.today) <= _SOON]
    if match["year"] or compiled(ZH_DATE_CUE).match(match.string, match.end("second")):
        return next(iter(near + readings), None)
    if preceded_by(rf"(?:{CURRENCY_SIGN}|\bat|午|晚上?|预算|人均)\s?", match.string, match.start()):
        return None
    if match["mark"] == "/":
        return None if match[0] in ("1/2", "24/7") and not near else next(iter(near + readings), None)
    looks_like_time = match["mark"] == "." and second % 15 == 0 and match.string.isascii()
    looks_like_range = match["mark"] == "-" and 0 < second - first <= 3 and not match[0].startswith("0")
    return None if looks_like_time or looks_like_range else next(iter(near), None)


_dates.include(FESTIVE_DAYS)

_ZH_OFFSET = rf"""(?:假期)?的?(?:[之以]?(?P<way>[前后])的?第?|第)(?P<n>{ZH_COUNT})(?P<unit>天|周(?![一二三四五六日]))
    | 的?(?P<eve>前[夕夜])"""
_EN_OFFSET = rf"""\b(?:the\s|a\s|(?P<n>{EN_COUNT})\s)?(?P<unit>day|night|week|fortnight)s?\s
    (?:(?P<way>after|before|from)\s|(?<=[kt]\s)(?<!next\sweek\s)(?<!\snight\s)(?:on\s)?|(?<=weeks\s)on\s)"""


def _with_offset(found: Found[date], text: str) -> Found[date]:
    """Takes in "the day after", "a week on" or 前一天 beside a date."""
    if after := compiled(_ZH_OFFSET).match(text, found.end):
        span = _span(after["n"], after["unit"] or "天")
        if after["eve"] or after["way"] == "前":
            return Found(found.start, after.end(), found.value - span)
        return Found(found.start, after.end(), found.value + span - timedelta(0 if after["way"] else 1))
    if before := preceded_by(_EN_OFFSET, text, found.start):
        span = _span(before["n"], before["unit"])
        return Found(before.start(), found.end, found.value - span if before["way"] == "before" else found.value + span)
    return found


def find_dates(text: str, today: date, *, past: bool = False) -> list[Found[date]]:
    """With `past`, a bare weekday or day is the latest one gone by."""
    dates: list[Found[date]] = []
    for plain in _dates.find(text, View(today, past)):
        found = plain
        with suppress(OverflowError):
            found = _with_offset(plain, text)
        while dates and dates[-1].end > found.start:
            overlapped = dates.pop()
            found = Found(min(overlapped.start, found.start), max(overlapped.end, found.end), found.value)
        if dates and _says_the_same(dates[-1], found, text):
            first = dates.pop()
            found = Found(first.start, found.end, (min if past else max)(first.value, found.value))
        dates.append(found)
    return dates


def _says_the_same(first: Found[date], second: Found[date], text: str) -> bool:
    """As in "Monday the 27th", where the weekday alone would be a nearer Monday."""
    beside = compiled(r"[ ,.(]{0,3}(?:就是|也就是|on\s)?").fullmatch(text, first.end, second.start)
    return bool(beside) and first.value.weekday() == second.value.weekday()


def read_date(loose: str, today: date, *, past: bool = False) -> date | None:
    """The date that a tool argument holds. A bare number is a day of the month."""
    text = normalise(loose)
    found = find_dates(text, today, past=past) or find_dates(f"on {text}", today, past=past)
    if not found and compiled(rf"\d\d?|{ZH_SMALL}|{any_of(_WORDS['ambiguous_festivals'])}").fullmatch(text):
        found = find_dates(f"{text}号", today, past=past) or find_dates(f"{text}那天", today, past=past)
    return found[-1].value if found else None
