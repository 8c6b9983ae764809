"""Times of day as people say them."""

from dataclasses import dataclass, replace
from datetime import time, timedelta
from typing import Any

from fufan.language.dates import EN_MONTH, EN_NAMED_DAY, EN_WEEKDAY, ZH_DATE_CUE
from fufan.language.durations import EN_DURATION, UNIT_OF_TIME, ZH_DURATION, duration_of
from fufan.language.numbers import CURRENCY, CURRENCY_SIGN, EN_HOUR, EN_SMALL, UNIT, WEEKDAY_NUMERAL, ZH_SMALL, count_of
from fufan.language.rules import Grammar, Match, blank, compiled, preceded_by
from fufan.language.text import Found, any_of, normalise, without_overlaps, words

_WORDS = words("clock")
_Period = dict[str, Any]
_PERIODS: dict[str, _Period] = {name: period for period in _WORDS["periods"] for name in period["names"]}


@dataclass(frozen=True)
class Clock:
    """A time as it was said."""

    readings: tuple[time, ...] = ()
    """One when the half of the day is clear, morning then evening for a bare hour, none if no hour was said."""
    period: tuple[time, time] | None = None
    """The part of the day, such as lunch."""
    after: timedelta | None = None
    """A time counted from now."""

    @property
    def is_exact(self) -> bool:
        return bool(self.readings) or self.after is not None


def _at(hour: int, minute: int = 0, half: str | None = None, *, exact: bool = False) -> Clock:
    """`minute` may be negative, for minutes to the hour. `half` is "a" or "p"."""
    if hour > 24 or minute > 59:
        raise ValueError("no such time")
    if half and hour <= 12:
        hours = [hour % 12 + 12 * (half == "p")]
    else:
        hours = [hour] if exact or not 0 < hour < 12 else [hour, hour + 12]
    return Clock(tuple(time(*divmod((each * 60 + minute) % 1440, 60)) for each in hours))


_ZH_HOUR = rf"(?:(?<![\d.])(?<!\d:)\d\d?|{ZH_SMALL}|零)"
_ZH_MINUTE = rf"(?>\d\d?(?!\d)|零?{ZH_SMALL})"
_HOUR = rf"(?:(?<![\d$£€¥])(?<!\d[.:])\d\d?(?!\d)|{EN_HOUR})"
_HALF = r"\s?(?P<half>[ap])(?:\.?\s?m\b\.?|(?<=\d[ap])\b)"
_OTHER_UNIT = rf"{UNIT}|\s?{CURRENCY}|[:./]\d|\s{EN_MONTH}"
_NO_UNIT = f"(?![a-z]|{_OTHER_UNIT})"
_MOVE = r"\b(?:move|moved|push|pushed|reschedule|shift|bump|delay|change|switch)\b"

_clocks: Grammar[[], Clock] = Grammar(clue=rf"[\d点]|{UNIT_OF_TIME}|{EN_HOUR}|{any_of(_WORDS['named_hours'])}")


@_clocks.rule(
    zh=rf"""(?:差(?P<short>{_ZH_MINUTE})(?P<short_unit>分钟?|刻)到?)?
        (?<!第)(?P<hour>{_ZH_HOUR})(?:\s?[-~到至或、]\s?{_ZH_HOUR}|(?<=[一两三四五六七八])[两三四五六七八九])?\s?
        (?:点(?![点儿]|建议|意见|要求)|时(?![候间]))钟?
        (?:(?P<half>半)(?![份只打]|个?小时)钟?|整|
           \s?(?P<to>差)?过?(?P<minute>三十(?=.[个位人])|[二四五]?十(?=两)|{_ZH_MINUTE})
           (?:(?P<unit>分钟?|刻钟?|个字)|(?<=三十)|(?<=十)(?=两)
             |(?<![点时\s][一二两三四五六七八九\d])(?!{UNIT}|[大起共下块元百点:]|\s?[ap]m)))?"""
)
def _chinese(match: Match) -> Clock | None:
    if match[0].startswith("一点") and not _is_one_o_clock(match):
        return None
    minute = count_of(match["minute"] or match["short"] or "0")
    minute *= {"刻": 15, "个": 5}.get((match["unit"] or match["short_unit"] or "")[:1], 1)
    minute = -minute if match["to"] or match["short"] else minute
    return _at(count_of(match["hour"]), 30 if match["half"] else minute, exact=match["hour"].startswith("0"))


def _is_one_o_clock(match: Match) -> bool:
    """一点 far more often means "a little"."""
    text = match.string
    if preceded_by("[早晚快慢多少有差大小辣淡]", text, match.start()) and not match["half"]:
        return False
    if match[0] != "一点" or text == "一点":
        return True
    if compiled("[都也辣糖盐]").match(text, match.end()):
        return False
    before = preceded_by(r"(?:[午晨天号日□]|[改换挪推调延移前迟]到|[改换]成|订|约|点[到至])\s?", text, match.start())
    return bool(before or compiled("左右|到店|的位|多到").match(text, match.end()))


@_clocks.rule(
    both=rf"""(?<![\d.$£€¥])(?<!\d:)(?P<hour>\d\d?)(?P<mark>\s?:\s?|[.h;])(?P<minute>\d\d)(?P<seconds>:\d\d)?(?!\d|\.\d)
        (?:{_HALF}|分|\s?o'?clock)?"""
)
def _in_figures(match: Match) -> Clock | None:
    hour, minute, text = int(match["hour"]), int(match["minute"]), match.string
    if match["mark"] == "." and not match["half"]:
        priced = preceded_by(rf"(?:{CURRENCY_SIGN}|\b(?:charged?|paid|costs?|under)(?:\sme)?)\s?", text, match.start())
        if priced or minute % 5 or compiled(rf"{ZH_DATE_CUE}|{UNIT}|\s?{CURRENCY}").match(text, match.end()):
            return None
    return _at(hour, minute, match["half"], exact=match["hour"].startswith("0") or bool(match["seconds"]))


@_clocks.rule(
    en=rf"""(?P<hour>{_HOUR}|(?<![\d:.])\d\d?(?=[0-5]\d\s?[ap]\.?m))
        (?:[ -]?(?P<minute>(?<=\d)[0-5]\d|00|15|30|45|oh?\s{EN_SMALL}|(?=ten|fif|twen|thirty|fou?rty){EN_SMALL})
           (?!\d|{_OTHER_UNIT}))?
        (?:(?:\s?[-~]\s?|\sor\s|(?P<to>\sto\s)){_HOUR}(?=\s?[ap]\.?m\b))?
        (?P<mark>\s?o'?\s?clock|\s?-?ish\b|\ssharp)?(?:{_HALF})?"""
)
def _english(match: Match) -> Clock | None:
    if not (match["half"] or match["mark"] or match["minute"] or _is_bare_hour(match)):
        return None
    if match["to"] and preceded_by(rf"{_MOVE}.*", match.string, match.start()):
        return _at(count_of(match.string[match.end("to") : match.start("half")].strip()), 0, match["half"])
    hour, minute = count_of(match["hour"]), count_of(match["minute"] or "0")
    if hour > 24:
        return None
    # In "11-1pm" the half belongs to the end of the range.
    crosses_noon = match["half"] == "p" and compiled(r"1[01]\D+[1-9]\s?p").match(match[0])
    return _at(hour, minute, "a" if crosses_noon else match["half"])


def _is_bare_hour(match: Match) -> bool:
    text, start, end = match.string, match.start(), match.end()
    if not compiled(_NO_UNIT).match(text, end):
        return False
    if preceded_by(
        r"(?:\bat|@|\b(?:move|push|reschedule|shift|bump)\b.*\sto)\s?(?:about\s|around\s|like\s)?", text, start
    ):
        return True
    if count_of(match["hour"]) > 12 or preceded_by(r"\b(?:table\sfor|of|are|be)\s(?:about\s|around\s)?", text, start):
        return False
    if match["hour"] == "one" and preceded_by(r"\b(?:the|that)\s\w+\s", text, start):
        return False
    if compiled(r"\s(?:(?:in\sthe|that)\s(?:morning|afternoon|evening)|(?:th)?at\snight|noon)").match(text, end):
        return True
    if preceded_by(r"\bfor\s", text, start):
        return bool(
            compiled(r"\sfor\s\w+\s(?:people|of\sus)").match(text, end)
            or preceded_by(rf"(?:people|\bfor\s{_HOUR})\sfor\s", text, start)
        )
    if compiled(r"\s(?:tonight|this\s(?:evening|afternoon))").match(text, end):
        return True
    ends = compiled(r"$|[,.?!]|\s(?:for|please|on|or|and|if|then|today|tomorrow|would|works|is)\b").match(text, end)
    cue = (
        rf"\b(?:around|about|by|before|after|until|till|between|say|night|evening)\s|(?:{EN_NAMED_DAY}|{EN_WEEKDAY})\s"
    )
    return bool(ends and preceded_by(cue, text, start))


@_clocks.rule(
    en=r"(?:(?<=\bat\s)|(?=\d{4}\s?h))(?<!\d)(?P<hour>[012]?\d)(?P<minute>[0-5][05])(?:\s?(?:hours|hrs|h))?\b"
)
def _without_a_colon(match: Match) -> Clock:
    return _at(int(match["hour"]), int(match["minute"]), exact=len(match["hour"]) == 2)


@_clocks.rule(
    en=rf"""\b(?:(?:a\s)?(?P<minute>half|quarter|twenty[ -]five|twenty|ten|five|25|20|10|5)(?:\smin(?:ute)?s?)?[ -]
        (?:past|after|(?P<to>to|till?|before))|half)[ -](?P<hour>{_HOUR}|noon|midnight)(?:{_HALF}|{_NO_UNIT})"""
)
def _past_or_to(match: Match) -> Clock | None:
    said = match["minute"] or "half"
    minute = {"half": 30, "quarter": 15}.get(said) or count_of(said)
    hour = _WORDS["named_hours"][match["hour"]] if match["hour"] in _WORDS["named_hours"] else count_of(match["hour"])
    is_range = match["to"] == "to" and (
        (said.isdigit() and minute < hour) or preceded_by(r"from\s", match.string, match.start())
    )
    is_counted = not match["minute"] and preceded_by(rf"(?:\ba|{EN_SMALL})\s", match.string, match.start())
    is_a_measure = is_counted and not preceded_by(rf"\bfor\s{EN_SMALL}\s", match.string, match.start())
    return None if is_range or is_a_measure else _at(hour, -minute if match["to"] else minute, match["half"])


@_clocks.rule(
    both=rf"""(?:(?:12|twelve)(?::00)?\s?)?(?<![a-z])(?P<name>{any_of(_WORDS["named_hours"])})(?:ish)?(?![a-z])
        (?:(?:12|十二)点(?![半\d一二三四五十]))?"""
)
def _named(match: Match) -> Clock:
    return _at(_WORDS["named_hours"][match["name"]], exact=True)


@_clocks.rule(
    zh=rf"""(?P<cue>(?<![超不])再?过|还有|还要|再有)?(?P<length>{ZH_DURATION})(?:左右)?
        (?:[之以过]?后|(?=就?能?(?:到(?!了)|过[去来]))|(?(cue)|(?!)))""",
    en=rf"""(?P<cue>\b(?:in|within|after)\s(?:about\s|around\s|like\s|another\s)?)?(?P<length>{EN_DURATION})
        (?:\s(?:from\snow|away|out)\b|'?s?\stime|(?(cue)|(?!)))""",
)
def _from_now(match: Match) -> Clock | None:
    if preceded_by("(?<![今明])[晚早迟]|提前|推迟?|等了", match.string, match.start()):
        return None
    return Clock(after=duration_of(match["length"]))


_NOW = r"""(?:现在|马上|立刻|这就|这会儿?)就?(?=过[去来]|[去来到]|有空?[位桌座]|的[位桌])
    | ^(?:就?现在|马上|now)[吧啊呀.。!?]*$
    | \b(?:right\s(?:now|away)|straight\saway|asap|as\ssoon\sas\spossible|immediately)\b | (?<=table\s)now\b"""
_PERIOD = (
    rf"(?<![a-z]){any_of(_PERIODS)}(?![a-z])|[早晚](?=\s?(?!一点){_ZH_HOUR}[点:时])|(?<=[□日天号])晚(?![一点到了些])"
)
_BESIDE = r"[\s,的]{0,2}(?:大概|大约|at\s|around\s|about\s|in\sthe\s|this\s|that\s|for\s)?"


def _settled(clock: Clock, period: _Period) -> Clock | None:
    """The clock within this part of the day, if it can lie there."""
    opens, closes = period["reach"]
    readings = clock.readings
    if len(readings) == 1 and readings[0].hour == 12:
        readings = (*readings, readings[0].replace(hour=0))
    fitting = [reading for reading in readings if (reading.hour - opens) % 24 < closes - opens]
    return Clock((fitting[0],), _hours(period)) if fitting else None


def _hours(period: _Period) -> tuple[time, time]:
    start, end = period["hours"]
    return time(start), time(end) if end < 24 else time(23, 59)


def _in_periods(clocks: list[Found[Clock]], text: str) -> list[Found[Clock]]:
    """Each hour takes the part of the day beside it, or else the one before or after it. The rest stand alone."""
    periods = [
        Found(match.start(), match.end(), _PERIODS.get(match[0]) or _PERIODS[f"{match[0]}上"])
        for match in compiled(_PERIOD).finditer(text)
    ]
    unused, settled, following = dict(enumerate(periods)), [], 0
    for found in clocks:
        while following < len(periods) and periods[following].start < found.start:
            following += 1
        around = [index for index in (following - 1, following) if 0 <= index < len(periods)]
        beside = [index for index in around if _touch(periods[index], found, text)]
        for index in beside + around:
            if clock := _settled(found.value, periods[index].value):
                span = periods[index] if unused.pop(index, None) and index in beside else found
                found = Found(min(span.start, found.start), max(span.end, found.end), clock)
                break
        settled.append(found)
    alone = [Found(each.start, each.end, Clock(period=_hours(each.value))) for each in unused.values()]
    return without_overlaps(settled + alone)


def _touch(period: Found[_Period], clock: Found[Clock], text: str) -> bool:
    start, end = min(period.end, clock.end), max(period.start, clock.start)
    return start <= end and bool(compiled(_BESIDE).fullmatch(text, start, end))


def _starts_of_ranges(clocks: list[Found[Clock]], text: str) -> list[Found[Clock]]:
    starts: list[Found[Clock]] = []
    for found in clocks:
        joined = starts and compiled(r"\s?(?:[-~到至]|to|till?|until|and)\s?").fullmatch(
            text, starts[-1].end, found.start
        )
        if joined and not preceded_by(rf"(?:{_MOVE}|[改挪换]从).*", text, starts[-1].start):
            starts[-1] = replace(starts[-1], end=found.end)
        else:
            starts.append(found)
    return starts


def find_clocks(text: str) -> list[Found[Clock]]:
    """A range gives its start."""
    text = blank(f"{WEEKDAY_NUMERAL}|{any_of(_WORDS['not_periods'])}", text)
    clocks = _starts_of_ranges(_in_periods(_clocks.find(text), text), text)
    if not clocks and (now := compiled(_NOW).search(text)):
        return [Found(now.start(), now.end(), Clock(after=timedelta()))]
    return clocks


def read_clock(loose: str) -> Clock | None:
    """The time that a tool argument holds. A bare number is an hour."""
    text = normalise(loose)
    found = find_clocks(text) or find_clocks(f"at {text}")
    if not found and compiled(ZH_SMALL).fullmatch(text):
        found = find_clocks(f"{text}点")
    return max((each.value for each in found), key=lambda clock: bool(clock.readings), default=None)
