"""The date, time, party, seating and contact that a message gives for a booking."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from fufan.language.contact import read_name
from fufan.language.numbers import read_count
from fufan.language.text import normalise
from fufan.language.wordlists import ends_with, pattern_of, starts_with, without_words
from fufan.planner.reading import Clause, Mention
from fufan.planner.service.desk import SPEAKING, Desk, doing, found, is_of_the_past, says, text_of
from fufan.planner.service.pointing import is_denied
from fufan.restaurant.catalogue import Seating
from fufan.tools.booking_wish import room_named
from fufan.tools.clues import position_in

_BACKGROUND = ("aside", "chat", "greet", "mention", "praise")


def details_in(clauses: Sequence[Clause], desk: Desk, ignoring: Sequence[Mention] = ()) -> dict[str, Any]:
    """The arguments that these clauses give. The last said wins, and a remark only fills what is still open."""
    spoken = doing(clauses, *SPEAKING)
    details = _values(spoken, ignoring) or _answer(clauses, desk)
    is_a_change = desk.tool == "change_booking" or (doing(clauses, "booking_change") and (desk.bookings or desk.tool))
    if (spoken or desk.missing) and not is_a_change and not doing(clauses, "no"):
        slots = desk.turn.slots
        still_open = {"party_size": slots.party_size is None, "date": slots.date is None, "time": slots.time is None}
        if "time" in desk.missing and slots.time is not None and not details:
            # The time was refused, so any other that is named is meant.
            still_open |= {"time": True, "date": bool(spoken)}
        if "time" in details and desk.tool:
            still_open["date"] = False
        remarks = _values(doing(clauses, *_BACKGROUND), ignoring=found(filter(is_of_the_past, clauses), "party"))
        details = {name: value for name, value in remarks.items() if still_open.get(name)} | details
    asks_name = "name" in desk.missing and not doing(clauses, "faq", "no", "human", "off_topic", "yes", "hesitate")
    wishes = [clause for clause in doing(clauses, *SPEAKING, "aside") if says(clause, "wishes")]
    asides = [clause for clause in doing(clauses, "aside") if spoken and says(clause, "wanting")]
    extras = {
        "seating": seating_in(doing(clauses, *SPEAKING, "no", "not_wanted", "pick", "yes")) or seating_in(asides),
        "room": room_in(doing(clauses, *SPEAKING, "pick"), desk),
        "phone": next((each.value for each in reversed(found(clauses, "phone"))), ""),
        "name": read_name(desk.turn.message, asked=asks_name) if asks_name or found(clauses, "name") else "",
        "note": text_of(wishes) if spoken else "",
    }
    return details | {name: value for name, value in extras.items() if value}


def _values(clauses: Sequence[Clause], ignoring: Sequence[Mention] = ()) -> dict[str, Any]:
    """A change by zero leaves a value in doubt, unless it is then given outright."""
    values: dict[str, Any] = {}
    doubts: set[str] = set()
    for clause in clauses:
        for mention in clause.mentions:
            if mention in ignoring or is_denied(clause, mention.start, mention.end):
                continue
            if mention.kind == "date":
                values["date"] = mention.value.isoformat()
                doubts.discard("date")
            elif mention.kind == "clock" and (time := time_words(mention, has_one="time" in values)):
                values["time"] = time
                doubts.discard("time")
            elif mention.kind == "party":
                # "One fewer, it was four" keeps its change.
                was = starts_with(mention.text, "service.old_value")
                values |= {"party_size": str(mention.value), "more_people": was and values.get("more_people", 0)}
                doubts.discard("party_size")
            elif mention.kind in ("party_change", "shift") and not mention.value:
                doubts.add(mention.text if mention.kind == "shift" else "party_size")
            elif mention.kind == "party_change":
                # After "my parents are coming too", "so two more" is the sum.
                is_a_sum = ends_with(clause.text[: mention.start], "service.after_all")
                is_a_sum = is_a_sum or read_count(mention.text) == mention.value == values.get("more_people")
                values["more_people"] = mention.value + (0 if is_a_sum else values.get("more_people", 0))
                doubts -= {"party_size"} if is_a_sum else set()
            elif mention.kind == "shift":
                values["later_minutes"] = mention.value // timedelta(minutes=1)
    if ":" in values.get("time", ""):
        # "Half an hour later, so at eight" says one thing twice.
        values.pop("later_minutes", None)
    return {name: value for name, value in (values | {"unclear": sorted(doubts)}).items() if value}


def time_words(mention: Mention, *, has_one: bool = False) -> str:
    """Words that the tool reads as this same time, though it sees them without their sentence."""
    clock = mention.value
    if not clock.readings:
        return mention.text if clock.after is not None or not has_one else ""
    first = clock.readings[0]
    if len(clock.readings) > 1:
        return f"{first.hour or 12}:{first.minute:02}"
    is_late_night = clock.period and clock.period[0] > first and first.hour < 6
    return f"night {first:%H:%M:%S}" if is_late_night else f"{first:%H:%M:%S}"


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
    return _values(doing(clauses, "pick", "yes", "correct")) if desk.missing else {}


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
