"""Wording that the booking and support tools share: dates, opening hours and buttons."""

from datetime import date, datetime

from babel.dates import format_date

from fufan.restaurant.catalogue import Store
from fufan.tools.result import Action
from fufan.tools.turn import Turn

_NEAR_DAYS = {-1: "when.yesterday", 0: "when.today", 1: "when.tomorrow"}


def full_day(turn: Turn, day: date) -> str:
    return format_date(day, turn.say("when.day_pattern"), locale=turn.say.language)


def spoken_day(turn: Turn, day: date) -> str:
    """The absolute date, after "today" or "tomorrow" where one fits."""
    key = _NEAR_DAYS.get((day - turn.now.date()).days)
    return turn.say(key, day=full_day(turn, day)) if key else full_day(turn, day)


def spoken_moment(turn: Turn, moment: datetime) -> str:
    local = turn.local(moment)
    return turn.say("when.moment", day=spoken_day(turn, local.date()), time=f"{local:%H:%M}")


def short_moment(turn: Turn, moment: datetime) -> str:
    local = turn.local(moment)
    day = format_date(local.date(), turn.say("when.short_pattern"), locale=turn.say.language)
    return turn.say("when.short_moment", day=day, time=f"{local:%H:%M}")


def recent_moment(turn: Turn, moment: datetime) -> str:
    """As `short_moment`, but today's date goes unsaid."""
    local = turn.local(moment)
    return (
        turn.say("when.today_at", time=f"{local:%H:%M}")
        if local.date() == turn.now.date()
        else short_moment(turn, moment)
    )


def opening_hours(turn: Turn, store: Store) -> str:
    return turn.say.all_of(map(str, store.hours)) or turn.say("when.all_day")


def button(turn: Turn, key: str, **values: object) -> Action:
    """From the phrases `<key>_label` and `<key>_message`."""
    return Action(label=turn.say(f"{key}_label", **values), message=turn.say(f"{key}_message", **values))


def person_button(turn: Turn) -> Action:
    return button(turn, "tickets.person")
