"""Whether a wish can be had. If it cannot, the reason and what can be had instead."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from fufan.dialogue import Call, Unfinished
from fufan.restaurant.catalogue import Table
from fufan.restaurant.records import Booking, Hold
from fufan.restaurant.seating import fitting_tables
from fufan.restaurant.timetable import Obstacle
from fufan.tools.booking_wish import Wish, room_named, timetable
from fufan.tools.phrasing import button, full_day, opening_hours, person_button, short_moment, spoken_day
from fufan.tools.result import Action, Result
from fufan.tools.turn import Turn

_USUAL_PARTIES = (2, 4, 6)


@dataclass(frozen=True)
class Seat:
    table: Table
    start: datetime
    end: datetime
    party_size: int

    def terms(self) -> dict[str, object]:
        """What the guest is told. Which ordinary table they get may change before their yes."""
        room = self.table.name if self.table.kind == "room" else ""
        place = {"kind": self.table.kind, "room": room, "min_spend": self.table.min_spend}
        return {"start": self.start.isoformat(), "party_size": self.party_size, **place}

    def given_to(self, booking: Booking) -> Booking:
        table = self.table
        return booking.but(
            starts_at=self.start, ends_at=self.end, party_size=self.party_size, table=table.name, kind=table.kind
        )


def seat_for(turn: Turn, wish: Wish, call: Call, moving: Booking | None = None) -> Seat | Result:
    """The seat, or else the refusal or question, which leaves `call` unfinished."""
    if room := room_named(turn, wish.room):
        if wish.party_size and not fitting_tables([room], wish.party_size, "room"):
            return _unsuitable(turn, room, call)
        turn = replace(turn, store=turn.store.but(tables=(room,)))
    if wish.party_size and not fitting_tables(turn.store.tables, wish.party_size, wish.seating):
        return _fits_nowhere(turn, wish.party_size, wish, call)
    times = timetable(turn)
    if not wish.date or wish.time is None:
        if wish.date and (obstacle := times.obstacle_on(wish.date)):
            return _refusal(turn, obstacle, wish, call, [])
        return _ask_for_the_rest(turn, wish, call)
    start = times.moment(wish.date, wish.time)
    holds = _holds(turn, start, moving)
    obstacle = None if moving and moving.starts_at == start else times.obstacle_at(start)
    if not obstacle:
        if not wish.party_size:
            return _ask_for_the_rest(turn, wish, call)
        if table := times.table_at(start, holds, wish.party_size, wish.seating):
            return Seat(table, start, times.end_of(start), wish.party_size)
    others = times.alternatives(start, holds, wish.party_size or _USUAL_PARTIES[0], wish.seating)
    return _refusal(turn, obstacle or "full", wish, call, others)


def _holds(turn: Turn, start: datetime, moving: Booking | None) -> list[Hold]:
    holds = turn.ledger.holds(*timetable(turn).stretch_around(start))
    return [hold for hold in holds if not moving or hold.booking != moving.number]


def _ask_for_the_rest(turn: Turn, wish: Wish, call: Call) -> Result:
    say = turn.say
    known = {
        "date": spoken_day(turn, wish.date) if wish.date else "",
        "time": "" if wish.time is None else f"{wish.time:%H:%M}",
        "party": say("booking.people", party=wish.party_size) if wish.party_size else "",
    }
    missing = [name for name, said in known.items() if not said]
    facts = say("booking.between_facts").join(said for said in known.values() if said)
    parties = (say("booking.party_message", party=size) for size in _USUAL_PARTIES if missing == ["party"])
    return Result(
        status="needs_input",
        text=say("booking.noted", facts=facts) if facts else "",
        question=say("booking.ask_" + "_".join(missing)),
        actions=tuple(Action(label=party, message=party) for party in parties),
        unfinished=Unfinished(call=call, missing=" ".join(missing)),
    )


def _refusal(turn: Turn, obstacle: Obstacle, wish: Wish, call: Call, others: Sequence[datetime]) -> Result:
    labels = [short_moment(turn, each) for each in others]
    offered = turn.say("booking.alternatives", times=turn.say.all_of(labels)) if others else ""
    return Result(
        status="refused",
        code=obstacle,
        text=turn.say.sentences([_reason(turn, obstacle, wish), offered]),
        question=turn.say("booking.ask_other_time"),
        data={"alternatives": labels},
        actions=tuple(Action(label=label, message=label) for label in labels),
        unfinished=Unfinished(call=call, missing="time", choices=tuple(f"{each:%F %T}" for each in others)),
    )


def _reason(turn: Turn, obstacle: Obstacle, wish: Wish) -> str:
    say, times = turn.say, timetable(turn)
    if obstacle == "too_far":
        return say("booking.too_far", days=times.policy.days_ahead, last=full_day(turn, times.last_day))
    if not wish.date or wish.time is None:
        return say("booking.past")
    start = times.moment(wish.date, wish.time)
    if obstacle == "closed":
        return say("booking.closed", time=f"{start:%H:%M}", hours=opening_hours(turn, turn.store))
    if obstacle == "too_soon":
        return say("booking.past" if start < turn.now else "booking.too_soon", minutes=times.policy.min_notice_minutes)
    key = "named_room_full" if wish.room else "room_full" if wish.seating == "room" else "full"
    return say(f"booking.{key}", when=short_moment(turn, start), party=wish.party_size, name=wish.room)


def _unsuitable(turn: Turn, room: Table, call: Call) -> Result:
    return Result(
        status="refused",
        code="no_table_fits",
        text=turn.say("booking.named_room_unsuitable", name=room.name, least=room.min_party, seats=room.seats),
        question=turn.say("booking.ask_hall"),
        actions=(button(turn, "booking.hall"),),
        unfinished=Unfinished(call=call, missing="seating"),
    )


def _fits_nowhere(turn: Turn, party: int, wish: Wish, call: Call) -> Result:
    tables = turn.store.tables
    a_table_would_do = wish.seating == "room" and bool(fitting_tables(tables, party))
    wanted = [table for table in tables if table.kind == "room" or not a_table_would_do]
    large_enough = [table for table in wanted if table.seats >= party]
    prefix = "booking.room_" if a_table_would_do else "booking."
    if not wanted:
        text = turn.say("booking.no_rooms")
    elif large_enough:
        text = turn.say(f"{prefix}below_minimum", least=min(table.min_party for table in large_enough))
    else:
        text = turn.say(f"{prefix}too_large", party=party, seats=max(table.seats for table in wanted))
    return Result(
        status="refused",
        code="no_table_fits",
        text=text,
        question=turn.say("booking.ask_hall" if a_table_would_do else "booking.ask_other_party"),
        actions=(button(turn, "booking.hall") if a_table_would_do else person_button(turn),),
        unfinished=Unfinished(call=call, missing="seating" if a_table_would_do else "party"),
    )
