"""The date, time, party, seating and contact that a message gives for a booking."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from fufan.language.clock import Clock
from fufan.language.contact import read_name
from fufan.language.text import normalise
from fufan.language.wordlists import ends_with, has_word, is_only, pattern_of, starts_with, without_words
from fufan.planner.reading import Clause, Mention
from fufan.planner.service.desk import Desk, doing, found, says, text_of
from fufan.planner.service.pointing import is_denied
from fufan.restaurant.catalogue import Seating
from fufan.tools.booking_wish import room_named
from fufan.tools.clues import position_in

SPEAKING = ("book", "detail", "contact", "booking_change")
"""The acts whose values are meant for a booking."""

_BACKGROUND = ("aside", "chat", "greet", "mention", "praise")


def details_in(clauses: Sequence[Clause], desk: Desk, ignoring: Sequence[Mention] = ()) -> dict[str, Any]:
    """The arguments that these clauses give. The last said wins, and a remark only fills what is still open."""
    spoken = doing(clauses, *SPEAKING)
    details = _values(spoken, desk, ignoring) or _answer(clauses, desk)
    if (spoken or desk.missing) and desk.tool != "change_booking" and not doing(clauses, "booking_change", "no"):
        slots = desk.turn.slots
        still_open = {"party_size": slots.party_size is None, "date": slots.date is None, "time": slots.time is None}
        if "time" in details and desk.tool:
            still_open["date"] = False
        remarks = _values(doing(clauses, *_BACKGROUND), desk)
        details = {name: value for name, value in remarks.items() if still_open.get(name)} | details
    sizes = [desk.turn.slots.party_size, *(booking.party_size for booking in desk.bookings)]
    if "party_size" in details and int(details["party_size"]) - details.get("more_people", 0) in sizes:
        # "Six of us now, two more" says one thing twice.
        details.pop("more_people", None)
    asks_name = "name" in desk.missing and not doing(clauses, "faq", "no", "human", "off_topic", "yes", "hesitate")
    wishes = [clause for clause in doing(clauses, *SPEAKING, "aside") if says(clause, "wishes")]
    extras = {
        "seating": seating_in(doing(clauses, *SPEAKING, "no", "not_wanted", "pick", "yes")),
        "room": room_in(doing(clauses, *SPEAKING, "pick"), desk),
        "phone": next((each.value for each in reversed(found(clauses, "phone"))), ""),
        "name": read_name(desk.turn.message, asked=asks_name) if asks_name or found(clauses, "name") else "",
        "note": text_of(wishes) if spoken else "",
    }
    return details | {name: value for name, value in extras.items() if value}


def _values(clauses: Sequence[Clause], desk: Desk, ignoring: Sequence[Mention] = ()) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for clause in clauses:
        for mention in clause.mentions:
            if mention in ignoring or is_denied(clause, mention.start, mention.end):
                continue
            if mention.kind == "number" and (sign := _more_or_fewer(clause, mention)):
                # After "my parents are coming too", "so two more" is the sum.
                values["more_people"] = sign * int(mention.value)
                continue
            kind = _kind_of_number(clause, mention, values, desk) if mention.kind == "number" else mention.kind
            if kind == "date":
                values["date"] = mention.value.isoformat()
            elif kind == "clock" and (time := time_words(mention, has_one="time" in values)):
                values["time"] = time
            elif kind == "party":
                values |= {"party_size": str(int(mention.value)), "more_people": 0}
            elif kind == "party_change":
                values["more_people"] = values.get("more_people", 0) + mention.value
            elif kind == "shift":
                values["later_minutes"] = mention.value // timedelta(minutes=1)
    if ":" in values.get("time", ""):
        # "Half an hour later, so at eight" says one thing twice.
        values.pop("later_minutes", None)
    return {name: value for name, value in values.items() if value}


def time_words(mention: Mention, *, has_one: bool = False) -> str:
    """Words that the tool reads as this same time, though it sees them without their sentence."""
    clock = mention.value
    if not isinstance(clock, Clock):
        return str(int(clock))
    if not clock.readings:
        return mention.text if clock.after is not None or not has_one else ""
    first = clock.readings[0]
    if len(clock.readings) > 1:
        return f"{first.hour or 12}:{first.minute:02}"
    is_late_night = clock.period and clock.period[0] > first and first.hour < 6
    return f"night {first:%H:%M:%S}" if is_late_night else f"{first:%H:%M:%S}"


def _more_or_fewer(clause: Clause, number: Mention) -> int:
    """In talk of a booking, "two extra" and 少了俩 count people. Zero for a number that is no such change."""
    before, after = clause.text[: number.start], clause.text[number.end :]
    if starts_with(after, "service.not_heads") and not starts_with(after, "service.chairs"):
        return 0
    signs = {"fewer": -1, "more": 1}
    marked = (
        sign
        for way, sign in signs.items()
        if ends_with(before, f"service.{way}.before") or starts_with(after, f"service.{way}.after")
    )
    return 0 if ends_with(before, "service.bounds") else next(marked, 0)


def _kind_of_number(clause: Clause, number: Mention, values: dict[str, Any], desk: Desk) -> str:
    """What a bare number counts: whatever was asked for or just said, or else whichever it is nearer to."""
    after = clause.text[number.end :]
    leads = clause.act == "detail" and len(clause.mentions) == 1 and not clause.text[: number.start].strip()
    is_stray = (clause.act == "book" or leads) and number.value > 1 and not clause.find("party")
    if is_stray and not starts_with(after, "service.not_heads") and not is_only(after, "service.after_a_bare_number"):
        return "party"
    if number.value < 1 or not is_only(after, "service.after_a_bare_number"):
        return ""
    if position_in(clause.text) is not None or (number.value == 1 and says(clause, "booking")):
        return ""
    counts_people = has_word(number.text + after, "service.head_measures")
    if clause.find("clock") and ends_with(clause.text[: number.start], "service.new_value") and not counts_people:
        return "clock"
    if counts_people or number.value > 24 or ("party" in desk.missing and "party_size" not in values):
        return "party"
    if "time" in desk.missing:
        return "clock"
    slots = desk.turn.slots
    if slots.time is None or slots.party_size is None:
        return "party" if "party_size" not in values else ""
    return "clock" if abs(number.value - slots.time.hour % 12) < abs(number.value - slots.party_size) else "party"


def _answer(clauses: Sequence[Clause], desk: Desk) -> dict[str, Any]:
    """A yes to a table instead of a room, or the pick of one of the times that were offered."""
    if "seating" in desk.missing and doing(clauses, "yes") and not doing(clauses, "no"):
        return {"seating": "table"}
    offered = desk.task.choices if desk.task and "time" in desk.missing else ()
    place = position_in(text_of(clauses)) if len(offered) > 1 else 0 if doing(clauses, "yes") else None
    if offered and any(says(clause, "earliest") for clause in clauses):
        wanted = f"{desk.turn.slots.date} {desk.turn.slots.time}"
        place = next((index for index, start in enumerate(offered) if start > wanted), 0)
    if place is not None and (picked := offered[place:][:1]):
        return dict(zip(("date", "time"), picked[0].split(), strict=True))
    return _values(doing(clauses, "pick", "yes", "correct"), desk) if desk.missing else {}


def room_in(clauses: Sequence[Clause], desk: Desk) -> str:
    """The room that is asked for by its name. One that is only a number or a letter needs the word "room"."""
    for clause in reversed(clauses):
        if room := room_named(desk.turn, clause.text):
            name = normalise(room.name)
            start = clause.text.index(name)
            is_a_name = (len(name) > 1 and not name.isdigit()) or (len(name) > 2 and says(clause, "room"))
            if is_a_name and not is_denied(clause, start, start + len(name)):
                return room.name
    return ""


def seating_in(clauses: Sequence[Clause]) -> Seating | None:
    """The last that is asked for. Turning down a room asks for a table."""
    seating: Seating | None = None
    for clause in clauses:
        text = without_words(clause.text, "service.not_a_room")
        halls = pattern_of("service.hall").finditer(text)
        rooms = list(pattern_of("service.room").finditer(without_words(text, "service.hall")))
        for match in sorted([*halls, *rooms], key=lambda each: each.start()):
            denied = is_denied(clause, *match.span()) or ends_with(text[: match.start()], "service.no_before")
            if match in rooms:
                seating = "table" if denied or clause.act in ("no", "not_wanted") else "room"
            elif not denied:
                seating = "table"
    return seating
