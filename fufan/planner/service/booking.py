"""Merges a message's clauses into one call about a booking."""

from collections.abc import Iterator, Sequence

from fufan.dialogue import Call
from fufan.language.dates import is_bare_weekday
from fufan.language.wordlists import ends_with
from fufan.planner.reading import Clause, Mention
from fufan.planner.service.desk import (
    BOOKING_TOOLS,
    BOOKING_VALUES,
    SPEAKING,
    Desk,
    blanked,
    call,
    doing,
    found,
    says,
    text_of,
)
from fufan.planner.service.details import details_in, seating_in, time_words
from fufan.planner.service.known import AMENDING
from fufan.planner.service.pointing import chosen, each_meant, is_denied, points_at_booking
from fufan.restaurant.selection import Clues, fits
from fufan.tools.clues import clues_in

ACTS = frozenset({"book", "detail", "contact", "booking_change", "booking_cancel", "booking_lookup", "booking_rules"})


def calls(clauses: Sequence[Clause], desk: Desk) -> Iterator[Call]:
    tool = _tool(clauses, desk)
    if asking := doing(clauses, "booking_rules"):
        yield call("booking_rules", rooms_only=all(says(clause, "booking_rules") for clause in asking))
    if tool == "book_table":
        yield call(tool, **details_in(clauses, desk))
    elif tool == "change_booking":
        yield _change(clauses, desk)
    elif tool == "cancel_booking":
        several = each_meant(desk.bookings, clauses, desk)
        for which in several or [_which(clauses, desk, "booking_cancel", "booking_lookup")]:
            yield call(tool, which=which)
        if wishes := [clause for clause in doing(clauses, "book") if found([clause], *BOOKING_VALUES)]:
            yield call("book_table", **details_in(wishes, desk))
    elif tool == "note_needs":
        yield call(tool, party_size=details_in(clauses, desk).get("party_size"))
    elif doing(clauses, "booking_lookup"):
        yield call("find_bookings", which=_which(clauses, desk, "booking_lookup"))


def _tool(clauses: Sequence[Clause], desk: Desk) -> str:
    acts = [clause.act for clause in clauses if clause.act in ("book", "booking_change", "booking_cancel")]
    values = found(doing(clauses, *SPEAKING), *BOOKING_VALUES)
    changes = [clause for clause in doing(clauses, *SPEAKING) if says(clause, "changing")]
    described = [clause for clause in doing(clauses, "book") if _describes_one_made(clause, desk)]
    # That someone cannot come, or that their plans for the booked day have moved, is why they cancel.
    moves = [each for each in doing(clauses, "booking_change") if not _drops_out(each)]
    if "booking_cancel" in acts:
        is_new = any(value.kind != "date" or value.value not in desk.booked_days for value in values)
        if not (is_new and (changes or moves)):
            return "cancel_booking"
    if not acts:
        return _tool_for_details(clauses, desk)
    if any(says(clause, "one_more") for clause in doing(clauses, "book")):
        return "book_table"
    if not desk.bookings:
        means_one_made = any(says(clause, "booking") and says(clause, "my_booking") for clause in changes)
        is_lost = "book" not in acts and not desk.tool and (means_one_made or not values or found(clauses, "record"))
        return "change_booking" if is_lost and desk.turn.slots.date is None else "book_table"
    if desk.tool == "book_table":
        elsewhere = any(says(clause, "my_booking") and points_at_booking(clause, desk) for clause in changes)
        return "change_booking" if elsewhere or found(clauses, "record") else "book_table"
    is_change = set(acts) != {"book"} or changes or described or desk.tool == "change_booking"
    return "change_booking" if is_change else "book_table"


def _drops_out(clause: Clause) -> bool:
    return any(change.value <= 0 for change in clause.find("party_change"))


def _describes_one_made(clause: Clause, desk: Desk) -> bool:
    """As "we are seven on Saturday" does, when Saturday is booked and nothing is asked for."""
    days = desk.booked_days
    same_day = any(day.value in days for day in clause.find("date")) and not clause.find("clock")
    asks = says(clause, "reserving") or says(clause, "booking")
    turned_down = any(is_denied(clause, each.start, each.end) for each in found([clause], "date", "clock"))
    is_given_up = turned_down and points_at_booking(clause, desk)
    return bool(days) and (says(clause, "made") or (same_day and not asks) or is_given_up)


def _tool_for_details(clauses: Sequence[Clause], desk: Desk) -> str:
    """Where a message belongs that holds only bare facts or answers."""
    said = doing(clauses, "detail", "contact")
    if not (said or desk.tool):
        return ""
    details = details_in(clauses, desk)
    withdraws = any(says(clause, "withdrawing") for clause in doing(clauses, "no"))
    if desk.tool in BOOKING_TOOLS:
        changes = any(says(clause, "changing") for clause in said) or bool(found(said, "shift", "party_change"))
        is_new = seating_in(said) or (found(said, *BOOKING_VALUES) and not _as_booked(said, desk))
        if withdraws and not (changes or is_new):
            return ""
        if doing(clauses, "pick", "not_wanted") and desk.tool != "book_table" and not changes:
            return desk.tool
        if desk.tool == "cancel_booking" and each_meant(desk.bookings, clauses, desk):
            return desk.tool
        if desk.tool == "cancel_booking":
            return "change_booking" if details and changes else desk.tool * bool(details)
        return desk.tool * bool(details)
    if (desk.tool and not found(said, "party")) or not (found(said, *BOOKING_VALUES) or details.get("seating")):
        just_made = desk.turn.focus.last_tool in BOOKING_TOOLS and not desk.tool
        return "change_booking" if said and details and just_made and desk.bookings else ""
    return _tool_out_of_the_blue(clauses, desk)


def _as_booked(said: Sequence[Clause], desk: Desk) -> bool:
    return desk.tool != "book_table" and all(points_at_booking(each, desk) for each in said if each.mentions)


def _tool_out_of_the_blue(clauses: Sequence[Clause], desk: Desk) -> str:
    turn, said = desk.turn, doing(clauses, "detail", "contact")
    about_else = ("refund", "order_cancel", "order_status", "complaint", "safety", "booking_lookup", "ask_hours")
    if doing(clauses, *about_else) or turn.focus.last_tool in ("open_ticket", "find_orders", "decline_off_topic"):
        return ""
    if desk.bookings and not any(says(clause, "one_more") for clause in said):
        just_spoken_of = turn.focus.booking and turn.focus.last_tool in (*AMENDING, "find_bookings")
        just_spoken_of = just_spoken_of or any(_describes_one_made(each, desk) for each in said)
        if just_spoken_of or found(said, "shift", "party_change") or any(says(each, "changing") for each in said):
            return "change_booking"
    is_ordering = turn.ledger.guest.table or turn.cart.lines or turn.focus.shown
    if not found(said, "date", "clock") and not seating_in(said) and (is_ordering or doing(clauses, "faq")):
        return "note_needs" if found(said, "party") else ""
    kinds = {each.kind for each in found(said, "date", "clock", "party") if each.kind != "clock" or each.value.is_exact}
    is_a_story = doing(clauses, "faq", "chat", "aside", "mention", "praise", "off_topic")
    is_vague = len(kinds) < (2 if is_a_story else 1) and not seating_in(said)
    return "" if is_vague else "book_table"


def _which(clauses: Sequence[Clause], desk: Desk, *acts: str) -> str:
    def clues_of(some: Sequence[Clause]) -> Clues:
        return clues_in(desk.turn, text_of(some), past=False)

    pointing = doing(clauses, *acts, "pick", "detail")
    days = {day.value for each in pointing for day in each.find("date") if not is_denied(each, day.start, day.end)}
    if len(days & desk.booked_days) > 1 and not doing(clauses, "correct"):
        # One of the two days is to be kept, and it is not clear which.
        return ""
    if number := chosen(desk.bookings, clauses, desk, clues_of):
        return number
    quoting = [clause for clause in clauses if clause.act != "not_wanted" and clause.find("record")]
    if clues_of(pointing) == Clues():
        pointing += [clause for clause in doing(clauses, "aside", "no", "book") if points_at_booking(clause, desk)]
    return text_of(quoting or pointing, leaving_out=("phone",))


def _change(clauses: Sequence[Clause], desk: Desk) -> Call:
    """Tells the words that pick the booking from those that give its new values."""
    earlier = desk.arguments_of("change_booking")
    if "which" in desk.missing and earlier and not any(says(clause, "changing") for clause in clauses):
        return call("change_booking", **{**earlier, "which": _which(clauses, desk, *SPEAKING)})
    settled = desk.tool == "change_booking" and "which" not in desk.missing
    old = [] if settled else _old_values(clauses, desk)
    pointing = [
        blanked(clause, (each for each in clause.mentions if each.kind != "record"))
        for clause in doing(clauses, *SPEAKING, "booking_cancel", "booking_lookup")
    ]
    which = ", ".join([*pointing, text_of(doing(clauses, "pick")), *map(_plainly, old)])
    details = details_in(clauses, desk, ignoring=old)
    kept = earlier if not settled or doing(clauses, "pick") else {}
    return call("change_booking", **{**kept, **details, "which": which.strip(" ,")})


def _old_values(clauses: Sequence[Clause], desk: Desk) -> list[Mention]:
    """Those that come before "to", or that describe a booking as it stands."""
    values = [
        (clause, mention)
        for clause in clauses
        for mention in found([clause], "date", "clock", "party")
        if clause.act != "not_wanted"
    ]
    marked = [ends_with(clause.text[: mention.start], "service.new_value") for clause, mention in values]
    first_new = marked.index(True) if any(marked) else len(values)
    old: list[Mention] = []
    for index, (clause, mention) in enumerate(values):
        if any(each.kind == mention.kind and each.value != mention.value for each in old):
            continue
        is_past = is_denied(clause, mention.start, mention.end)
        is_past = is_past or ends_with(clause.text[: mention.start], "service.old_value")
        clues = clues_in(desk.turn, ", ".join(map(_plainly, (*old, mention))), past=False)
        starts = [desk.turn.local(each.starts_at) for each in desk.bookings if fits(each, clues, desk.turn.now)]
        describes = any(not clues.times or start.time() in clues.times for start in starts)
        leads = any(marked) and clause is values[first_new][0] and says(clause, "booking")
        # In "add two to Saturday", Saturday is no new day.
        is_added_to = mention.kind == "date" and clause.find("party_change")
        if (describes and (is_past or is_added_to)) or (index < first_new and (describes or leads)):
            old.append(mention)
    return old


def _plainly(value: Mention) -> str:
    """Words that mean this value without their sentence."""
    if value.kind == "clock":
        return time_words(value)
    if value.kind == "date" and is_bare_weekday(value.text):
        return value.text
    return f"{value.value} people" if value.kind == "party" else str(value.value)
