"""Finding and describing a guest's bookings, and the rules for making one."""

from fufan.dialogue import Call, Card, Unfinished
from fufan.restaurant.catalogue import Store, Table
from fufan.restaurant.records import Booking
from fufan.restaurant.selection import Clues, select
from fufan.tools.clues import clues_in, number_in, number_in_hand
from fufan.tools.phrasing import button, short_moment, spoken_moment
from fufan.tools.result import Action, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn


@tool("read", "booking")
def find_bookings(turn: Turn, which: str = "") -> Result:
    """The guest's own bookings. which: a number, or their words for one; empty for all."""
    found = _bookings_meant(turn, which, in_hand="")
    if isinstance(found, Result):
        found = open_bookings(turn) if found.code == "none_fits" else found
    if isinstance(found, Result):
        return found
    if not is_open(turn, found[0]):
        return _closed(turn, found[0])
    only = found[0].number if len(found) == 1 else ""
    return Result(
        text=_listed(turn, found),
        data={"bookings": [booking.number for booking in found]},
        cards=tuple(booking_card(turn, booking) for booking in found),
        actions=tuple(button(turn, f"booking.{key}", number=only) for key in ("change", "cancel") if only),
        focus=turn.focus.but(booking=only),
    )


@tool("read", "booking")
def booking_rules(turn: Turn, rooms_only: bool = False) -> Result:
    """Private rooms, minimum spend, table sizes and how far ahead one can book. Not whether a time is free."""
    say, policy = turn.say, turn.catalogue.policies.booking
    if not turn.store.tables:
        return Result(text=say("booking.no_tables"))
    rooms = [
        say("booking.room_rule", name=room.name, least=room.min_party, seats=room.seats) + _min_spend(turn, room)
        for room in turn.store.tables
        if room.kind == "room"
    ]
    largest = max((table.seats for table in turn.store.tables if table.kind == "table"), default=0)
    parts = [
        say("booking.rules", days=policy.days_ahead, minutes=policy.min_notice_minutes, length=policy.minutes),
        say("booking.largest_table", seats=largest) if largest else "",
        say("booking.rooms", rooms=say("booking.between").join(rooms)) if rooms else say("booking.no_room"),
    ]
    text = parts[-1] if rooms_only and rooms else say.sentences(parts)
    return Result(text=text, actions=() if turn.proposal else (button(turn, "booking.book"),))


def is_open(turn: Turn, booking: Booking) -> bool:
    return booking.status == "booked" and booking.ends_at > turn.now


def open_bookings(turn: Turn) -> list[Booking]:
    return [booking for booking in turn.ledger.bookings() if is_open(turn, booking)]


def one_booking(turn: Turn, call: Call) -> Booking | Result:
    """The open booking that a call is about, or else the refusal or the question that would settle it."""
    found = _bookings_meant(turn, call.arguments["which"], turn.focus.booking)
    if isinstance(found, Result):
        return found
    if len(found) == 1:
        return found[0] if is_open(turn, found[0]) else _closed(turn, found[0])
    return Result(
        status="needs_input",
        text=_listed(turn, found),
        question=turn.say("booking.ask_which"),
        actions=tuple(Action(label=short_moment(turn, each.starts_at), message=each.number) for each in found),
        focus=turn.focus.but(booking=""),
        unfinished=Unfinished(call=call, missing="which", choices=tuple(booking.number for booking in found)),
    )


def store_of(turn: Turn, booking: Booking) -> Store:
    gone = Store(id=booking.store_id, name=booking.store_id)
    return next((store for store in turn.catalogue.stores if store.id == booking.store_id), gone)


def summary(turn: Turn, booking: Booking) -> str:
    when, place = spoken_moment(turn, booking.starts_at), _place(turn, booking)
    said = turn.say("booking.summary", when=when, party=booking.party_size, place=place)
    here = booking.store_id == turn.store.id
    return said if here else turn.say("booking.at_store", store=store_of(turn, booking).name, summary=said)


def booking_card(turn: Turn, booking: Booking, title: str = "title", before: Booking | None = None) -> Card:
    rows = {
        "store": store_of(turn, booking).name,
        "when": spoken_moment(turn, booking.starts_at),
        "party": str(booking.party_size),
        "place": _place(turn, booking),
        "contact": f"{turn.heard(booking.name)} {booking.phone}".strip(),
        "note": turn.heard(booking.note),
        "number": booking.number,
        "before": summary(turn, before) if before else "",
    }
    filled = tuple((turn.say(f"booking.row_{name}"), value) for name, value in rows.items() if value)
    return Card(title=turn.say(f"booking.{title}"), rows=filled)


def _bookings_meant(turn: Turn, which: str, in_hand: str) -> list[Booking] | Result:
    bookings = {booking.number: booking for booking in turn.ledger.bookings()}
    clues, in_hand = clues_in(turn, which, past=False), number_in_hand(which, in_hand, bookings)
    if number := number_in(which, bookings) or (in_hand if in_hand not in bookings and clues == Clues() else ""):
        return [bookings[number]] if number in bookings else _not_found(turn, "unknown_number", number)
    coming = [booking for booking in bookings.values() if booking.ends_at > turn.now]
    found = select(coming, clues, turn.now, in_hand, lambda booking: is_open(turn, booking))
    return found or _not_found(turn, "none_fits" if open_bookings(turn) else "none")


def _listed(turn: Turn, bookings: list[Booking]) -> str:
    return turn.say("booking.found", bookings=turn.say("booking.between").join(summary(turn, b) for b in bookings))


def _place(turn: Turn, booking: Booking) -> str:
    table = next((table for table in store_of(turn, booking).tables if table.name == booking.table), None)
    named = booking.kind == "room" and booking.table
    place = turn.say("booking.room_named" if named else f"booking.{booking.kind}", name=booking.table)
    return place + (_min_spend(turn, table) if table else "")


def _min_spend(turn: Turn, table: Table) -> str:
    return turn.say("booking.min_spend", amount=turn.say.money(table.min_spend)) if table.min_spend else ""


def _closed(turn: Turn, booking: Booking) -> Result:
    code = "was_cancelled" if booking.status == "cancelled" else "is_over"
    text = turn.say(f"booking.{code}", when=short_moment(turn, booking.starts_at))
    return Result(status="refused", code=code, text=text, focus=turn.focus.but(booking=""))


def _not_found(turn: Turn, code: str, number: str = "") -> Result:
    others = _listed(turn, open_bookings(turn)) if code == "none_fits" else ""
    return Result(
        status="refused",
        code=code,
        text=turn.say.sentences([turn.say(f"booking.{code}"), others]),
        actions=(button(turn, "booking.book" if code == "none" else "booking.mine"),),
        focus=turn.focus.but(booking=number),
    )
