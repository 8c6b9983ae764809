"""Making, changing and cancelling a booking."""

from dataclasses import replace
from typing import Any

from fufan.dialogue import Call, Slots, Unfinished
from fufan.language.contact import valid_phone
from fufan.restaurant.catalogue import Seating
from fufan.restaurant.records import Booking
from fufan.restaurant.seating import fitting_tables
from fufan.tools.availability import Seat, seat_for
from fufan.tools.booking_lookup import booking_card, one_booking, open_bookings, store_of, summary
from fufan.tools.booking_wish import Amendment, Wish, amended
from fufan.tools.phrasing import button, person_button, short_moment, spoken_moment
from fufan.tools.result import Offer, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

MOST_OPEN_BOOKINGS = 10
MOST_OPEN_BOOKINGS_OF_CLIENT = 40
"""Stops one person from holding every table through new sessions, and still suits a dining room's wifi."""


@tool("propose", "booking")
def book_table(turn: Turn, said: Amendment) -> Result:
    """Start or amend a new booking, or check a time. Pass only what was just said, in the guest's words; it asks for
    the rest. Not for a booking already made."""
    slots, earlier = turn.slots, _earlier_arguments(turn, "book_table")
    part_of_day = earlier.get("time", "") if slots.time is None else ""
    held = Wish(date=slots.date, time=slots.time, party_size=slots.party_size, seating=slots.seating)
    held = held.but(part_of_day=part_of_day, note=earlier.get("note", ""), room=earlier.get("room", ""))
    wish = amended(turn, held, said)
    checked = valid_phone(said.phone, turn.catalogue.country) if said.phone else slots.phone
    slots = _holding(slots, wish).but(name=said.name.strip() or slots.name, phone=checked or "")
    result = _new_booking(replace(turn, slots=slots), wish, bad_phone=bool(said.phone and not checked))
    return replace(result, slots=slots)


@tool("propose", "booking")
def change_booking(turn: Turn, which: str = "", *, said: Amendment) -> Result:
    """Change a booking already made. which: its number, or the guest's words for it; the rest are the new values."""
    call = Call(tool="change_booking", arguments={"which": which, **dict(said)})
    booking = one_booking(turn, call)
    return booking if isinstance(booking, Result) else _changed_booking(turn, booking, said)


@tool("propose", "booking")
def cancel_booking(turn: Turn, which: str = "") -> Result:
    """Cancel a booking already made. which: its number, or the guest's words for it."""
    booking = one_booking(turn, Call(tool="cancel_booking", arguments={"which": which}))
    if isinstance(booking, Result):
        return booking

    def carry_out() -> Result:
        turn.ledger.save_booking(booking.but(status="cancelled"))
        return Result(text=turn.say("booking.cancelled", when=short_moment(turn, booking.starts_at)))

    offer = Offer(
        arguments={"which": booking.number},
        terms={"booking": booking.number, "start": booking.starts_at.isoformat(), "party_size": booking.party_size},
        question=turn.say("booking.confirm_cancel"),
        card=booking_card(turn, booking, "title_cancel"),
        carry_out=carry_out,
    )
    text = turn.say("booking.propose_cancel", summary=summary(turn, booking))
    return Result(text=text, offer=offer, focus=turn.focus.but(booking=booking.number))


def _earlier_arguments(turn: Turn, tool_name: str) -> dict[str, Any]:
    """Those of this tool's standing proposal, or else of the call that waits for an answer."""
    calls = [*([turn.proposal.call] if turn.proposal else []), *(task.call for task in turn.focus.unfinished)]
    return next((call.arguments for call in calls if call.tool == tool_name), {})


def _holding(slots: Slots, wish: Wish) -> Slots:
    return slots.but(date=wish.date, time=wish.time, party_size=wish.party_size, seating=wish.seating)


def _new_booking(turn: Turn, wish: Wish, bad_phone: bool) -> Result:
    say, held = turn.say, open_bookings(turn)
    if not turn.store.tables:
        return Result(status="refused", code="no_tables", text=say("booking.no_tables"))
    if len(held) >= MOST_OPEN_BOOKINGS:
        text = say("booking.too_many", limit=MOST_OPEN_BOOKINGS)
        return Result(status="refused", code="too_many", text=text, actions=(button(turn, "booking.mine"),))
    if turn.ledger.open_bookings_of_client(turn.now) >= MOST_OPEN_BOOKINGS_OF_CLIENT:
        text = say("booking.too_many_here")
        return Result(status="refused", code="too_many", text=text, actions=(person_button(turn),))
    call = Call(tool="book_table", arguments=wish.arguments())
    seat = seat_for(turn, wish, call)
    if isinstance(seat, Result):
        return seat
    member = turn.ledger.member()
    name = turn.slots.name or (member.name if member else "")
    phone = "" if bad_phone else turn.slots.phone or (member.phone if member else "")
    if not (name and phone):
        told = say("booking.bad_phone") if bad_phone else _space_in_words(turn, call, seat)
        return _ask_for_contact(turn, call, told, "name" * (not name), "phone" * (not phone))
    booking = Booking(
        number="", guest_id=turn.ledger.guest.id, store_id=turn.store.id, name=name, phone=phone, note=wish.note,
        starts_at=seat.start, ends_at=seat.end, party_size=seat.party_size, table=seat.table.name, kind=seat.table.kind,
    )  # fmt: skip

    def carry_out() -> Result:
        return _saved(turn, booking.but(number=turn.ledger.new_number("booking", turn.now.date())), "booked")

    same_day = (start for each in held if (start := turn.local(each.starts_at)).date() == wish.date)
    reminders = [say("booking.already_holds", time=f"{start:%H:%M}") for start in same_day]
    largest = max((table.seats for table in turn.store.tables if table.kind == "table"), default=0)
    why_a_room = (
        say("booking.largest_table", seats=largest) if largest and wish.seating == "table" != booking.kind else ""
    )
    return Result(
        text=say.sentences([*reminders[:1], why_a_room, say("booking.propose", summary=summary(turn, booking))]),
        offer=Offer(call.arguments, seat.terms(), say("booking.confirm"), booking_card(turn, booking), carry_out),
    )


def _space_in_words(turn: Turn, call: Call, seat: Seat) -> str:
    """Said once, and not again when the guest has only given a name or a phone."""
    if any(task.call == call for task in turn.focus.unfinished):
        return turn.say("cart.fine")
    return turn.say("booking.is_free", when=spoken_moment(turn, seat.start), party=seat.party_size)


def _ask_for_contact(turn: Turn, call: Call, told: str, *facts: str) -> Result:
    missing = [fact for fact in facts if fact]
    return Result(
        status="needs_input",
        text=told,
        question=turn.say("booking.ask_" + "_".join(missing)),
        unfinished=Unfinished(call=call, missing=" ".join(missing)),
    )


def _saved(turn: Turn, booking: Booking, done: str) -> Result:
    turn.ledger.save_booking(booking)
    return Result(
        text=turn.say(f"booking.{done}", summary=summary(turn, booking), number=booking.number),
        cards=(booking_card(turn, booking),),
        actions=tuple(button(turn, f"booking.{deed}", number=booking.number) for deed in ("change", "cancel")),
        slots=turn.slots.but(date=None, time=None, seating=None),
        focus=turn.focus.but(booking=booking.number),
    )


def _changed_booking(turn: Turn, booking: Booking, said: Amendment) -> Result:
    if booking.store_id != turn.store.id:
        store = store_of(turn, booking)
        text = turn.say("booking.other_store", store=store.name, phone=store.phone)
        cancel = button(turn, "booking.cancel", number=booking.number)
        return Result(status="refused", code="other_store", text=text, actions=(cancel,))
    wish = Wish(party_size=booking.party_size, note=booking.note).starting(turn.local(booking.starts_at))
    name, phone, earlier = said.name, said.phone, _earlier_arguments(turn, "change_booking")
    if earlier.get("which") == booking.number:
        held = {key: earlier[key] for key in wish.arguments() if key in earlier}
        unanswered = [key for key in ("date", "time", "party_size") if held.get(key) == ""]
        wish = amended(turn, wish, Amendment(**held, unclear=unanswered))
        name, phone = name or earlier["name"], phone or earlier["phone"]
    wish = amended(turn, wish, said)
    checked = valid_phone(phone, turn.catalogue.country) if phone else ""
    contact = {"name": name, "phone": checked or ""}
    call = Call(tool="change_booking", arguments={"which": booking.number, **wish.arguments(), **contact})
    seat = _new_seat(turn, booking, wish, call)
    if isinstance(seat, Result):
        stays = turn.say("booking.stays") if seat.status == "refused" else ""
        result = replace(seat, text=turn.say.sentences([seat.text, stays]))
    elif phone and not checked:
        result = _ask_for_contact(turn, call, turn.say("booking.bad_phone"), "phone")
    else:
        new = seat.given_to(booking).but(name=name or booking.name, phone=checked or booking.phone, note=wish.note)
        result = _change(turn, booking, new, seat, call)
    return replace(result, slots=_holding(turn.slots, wish), focus=turn.focus.but(booking=booking.number))


def _new_seat(turn: Turn, booking: Booking, wish: Wish, call: Call) -> Seat | Result:
    """The same party stays in the room that it was promised, if that is free."""
    wish = wish.but(seating=wish.seating or _seating_kept(turn, booking, wish))
    if booking.kind == "room" and wish.party_size == booking.party_size and wish.seating != "table" and not wish.room:
        same_room = seat_for(turn, wish.but(seating="room", room=booking.table), call, moving=booking)
        if isinstance(same_room, Seat):
            return same_room
    return seat_for(turn, wish, call, moving=booking)


def _seating_kept(turn: Turn, booking: Booking, wish: Wish) -> Seating | None:
    """A room that was asked for is kept while the party suits one. One given for want of a large table is not."""
    tables = turn.store.tables
    asked = booking.kind == "room" and any(each.kind == "table" for each in fitting_tables(tables, booking.party_size))
    return "room" if asked and fitting_tables(tables, wish.party_size or booking.party_size, "room") else None


def _change(turn: Turn, old: Booking, new: Booking, seat: Seat, call: Call) -> Result:
    say = turn.say
    is_other_room = new.kind == "room" and new.table != old.table
    if not is_other_room and new.but(table=old.table, ends_at=old.ends_at) == old:
        text, task = say("booking.unchanged", summary=summary(turn, old)), Unfinished(call=call, missing="change")
        return Result(status="needs_input", text=text, question=say("booking.ask_change"), unfinished=task)
    offer = Offer(
        arguments=call.arguments,
        terms={"booking": old.number, **seat.terms()},
        question=say("booking.confirm_change"),
        card=booking_card(turn, new, "title_change", before=old),
        carry_out=lambda: _saved(turn, new, "changed"),
    )
    return Result(text=say("booking.propose_change", summary=summary(turn, new)), offer=offer)
