"""Moves of a time that is already known: "an hour later", 往前挪一天, "half past"."""

from datetime import time, timedelta

from fufan.language.durations import EN_DAYS, EN_DURATION, UNIT_OF_TIME, ZH_DAYS, ZH_DURATION, duration_of
from fufan.language.rules import Grammar, Match, compiled
from fufan.language.text import Found

_shifts: Grammar[[], timedelta] = Grammar(clue=f"{UNIT_OF_TIME}|晚|night|evening")


@_shifts.rule(
    zh=rf"""(?:(?P<earlier>[往向朝]前[推挪移调改提赶错串]?|提前|提早|前移|(?<![今明一])早[到来去]?)
          | [往向朝]后[推挪移调改延拖顺错串]?|推迟|推后|延后|延迟|延期|顺延|后移|[推延拖]
          | (?<![今明昨傍])[晚迟][到来去]?)
        [个上]?(?:大概)?(?P<length>{ZH_DURATION}|{ZH_DAYS})(?![之以]?后|预?[订定约])""",
    en=rf"""\b(?:(?P<earlier>forward|earlier|up|ahead)|back|later
          |(?:delay|postpone|push)(?:\s(?:it|that|us|(?:the|my|our)\s\w+))?)
        \s(?:by\s)?(?:about\s|another\s)?(?P<length>{EN_DURATION}|{EN_DAYS})(?!\s(?:earlier|later|ago))""",
)
@_shifts.rule(
    en=rf"(?P<length>{EN_DURATION}|{EN_DAYS})\s(?:(?P<earlier>earlier|early|sooner|forward)|later|late|behind)\b"
)
def _shift(match: Match) -> timedelta:
    return duration_of(match["length"]) * (-1 if match["earlier"] else 1)


@_shifts.rule(
    zh=r"(?<![^\s,那到成换改就订])(?:(?P<earlier>[前头])|后)一[天晚]|(?<=[到成])第二天|(?P<week>下(?:周|个?星期|个?礼拜))的?同一?个?(?:时间|天)",
    en=r"""\bthe\s(?:(?:day|night|evening|(?P<week>week))\s(?:(?P<earlier>before)|after)(?=$|[,.?!]|\s(?:at|instead|then|please|would|works|suits|is)\b)
        | (?:next|following)\s(?:day|night|evening)\b)""",
)
@_shifts.rule(en=r"\b(?:the\s)?same\stime\s(?:the\s)?(?:next|following)\s(?P<week>week)\b(?P<earlier>)")
def _neighbouring_day(match: Match) -> timedelta:
    return timedelta(7 if match["week"] else 1) * (-1 if match["earlier"] else 1)


def find_shifts(text: str) -> list[Found[timedelta]]:
    """Moves of a time: later is positive."""
    return _shifts.find(text)


_past_the_hour: Grammar[[time], timedelta] = Grammar()


@_past_the_hour.rule(
    zh=r"(?<![一个点])(?:(?P<half>半点)|整点)(?![儿都也])",
    en=r"""\b(?:(?:(?P<half>half)|(?P<quarter>quarter))[ -](?:past|after|(?P<to>to|till))|on\sthe\shour)
        (?=$|[,.?!]|\s(?:then|instead|please|if|would|is|works|maybe|ok)\b)""",
)
def _minutes_alone(match: Match, known: time) -> timedelta:
    said = match.groupdict()
    minutes = (45 if said.get("to") else 15 if said.get("quarter") else 30 if said["half"] else 0) - known.minute
    return timedelta(minutes=minutes - 60 * (minutes > 30))


def find_minutes_alone(text: str, known: time) -> list[Found[timedelta]]:
    """The move to minutes that are said without their hour, which is taken to be the nearest."""
    return _past_the_hour.find(text, known)


_VAGUE = r"""(?<![今明昨])[早晚迟](?:一?点儿?|一?些|一?会儿?)|[往向][前后][推挪调]一?[点下]
    | \b(?:a\s(?:bit|little|tad|touch)|slightly|any(?:thing)?|something|it|do|go|come)\s(?:earlier|later)\b"""


def is_a_vague_shift(text: str) -> bool:
    """Earlier or later, by no stated amount."""
    return bool(compiled(_VAGUE).search(text))
