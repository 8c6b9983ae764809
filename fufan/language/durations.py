"""Lengths of time: 一个半小时, "an hour and a half"."""

from datetime import timedelta

from fufan.language.numbers import EN_SMALL, ZH_SMALL, value_of
from fufan.language.rules import compiled
from fufan.language.text import words

_FIGURE = r"(?<![\d.:])\d{1,3}(?:\.\d\d?)?"
_ZH_AMOUNT = f"(?:{_FIGURE}|{ZH_SMALL}|[俩仨])"
_EN_AMOUNT = rf"(?:{_FIGURE}|{EN_SMALL}|\b(?:a\s)?couple(?:\sof)?|\ban?\b)"

ZH_DURATION = rf"""(?:
    (?:{_ZH_AMOUNT}\s?个?半?多?|半个?多?|个半)(?:小时|钟头|(?<=个)钟)(?:半|零?{_ZH_AMOUNT}分钟?)?
  | {_ZH_AMOUNT}[来多几]?\s?(?:分钟?|刻钟|min))"""
EN_DURATION = rf"""(?:
    \b(?:a\s)?(?:half|quarter\sof)[ -](?:an?\s)?hour
  | {_EN_AMOUNT}(?:\sand\sa\shalf)?\s?(?:hour|hr|h)s?\b(?:\sand\sa\shalf|\s(?:and\s)?{_EN_AMOUNT}\s?min(?:ute)?s?\b)?
  | {_EN_AMOUNT}\s?min(?:ute)?s?\b)"""
ZH_DAYS = f"{_ZH_AMOUNT}个?(?:天|周|星期|礼拜)"
EN_DAYS = rf"{_EN_AMOUNT}\s(?:day|week)s?\b"
UNIT_OF_TIME = r"[分钟时天周期拜]|min|hour|day|week|hrs?\b|[\d ]hs?\b"

_PART = rf"""(?P<n>{_ZH_AMOUNT}|{_EN_AMOUNT}|个(?=半))?(?:[\s个来多几-]|(?P<half>半|and\sa\shalf))*
    (?P<unit>分钟?|刻钟|小时|钟头?|天|周|星期|礼拜|min|hour|hr|h\b|day|week)(?P<and_half>半|s?\sand\sa\shalf)?"""


def duration_of(said: str) -> timedelta:
    """The length of text that one of this module's patterns matched."""
    if fraction := compiled(r"(?:a\s)?(half|quarter)").match(said):
        return timedelta(minutes=30 if fraction[1] == "half" else 15)
    minutes = 0.0
    for part in compiled(_PART).finditer(said):
        amount = value_of(part["n"].replace("个", "一")) if part["n"] else 0
        minutes += (amount + 0.5 * bool(part["half"] or part["and_half"])) * words("clock")["minutes_in"][part["unit"]]
    return timedelta(minutes=round(minutes))
