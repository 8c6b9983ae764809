"""Handing a matter to staff."""

from typing import Literal

from fufan.restaurant.records import Ticket
from fufan.tools.result import Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn
from fufan.triage import plainly_reports_harm, triage

Matter = Literal["complaint", "safety", "person", "favour", "failure"]

MOST_NOTES = 50
_MOST_OPEN = 3
_MOST_CHARACTERS_READ = 2000


def open_ticket_of(turn: Turn) -> Ticket | None:
    """The newest ticket of this conversation that staff have not closed."""
    return next(iter(_open_tickets(turn)), None)


def _open_tickets(turn: Turn) -> list[Ticket]:
    """Not an allergy alert: staff close that once the kitchen knows, and would bury whatever was added to it."""
    session = turn.ledger.guest.session_id
    own = (each for each in turn.ledger.tickets() if each.session_id == session and each.matter != "allergy")
    return [each for each in own if each.status == "open"]


@tool("record", "support")
def open_ticket(turn: Turn, matter: Matter, separate: bool = False) -> Result:
    """Pass this message to staff, or add it to the open ticket. safety: foreign object, illness or allergic reaction
    that has happened. favour: only a manager can grant it. separate: they say it is another matter. Not for questions,
    praise or a plain refund."""
    earlier = None if separate and len(_open_tickets(turn)) < _MOST_OPEN else open_ticket_of(turn)
    if plainly_reports_harm(turn.message):
        matter = "safety"
    ticket = _described(_added_to(earlier, matter, turn.message) if earlier else new_ticket(turn, matter))
    turn.ledger.save_ticket(ticket)
    if earlier and earlier.urgent == ticket.urgent:
        parts = [turn.say("tickets.safety_again" if ticket.urgent else f"tickets.{matter}_again")]
    else:
        parts = [turn.say(f"tickets.{matter}"), turn.say("tickets.number", number=ticket.number)]
    if unattended := matter == "person" and not turn.ledger.is_staffed():
        parts[0] = turn.say("tickets.nobody_on_duty_still" if earlier else "tickets.nobody_on_duty")
    elif parts[0] == turn.say("tickets.complaint_again") and parts[0] in turn.last_reply:
        parts[0] = turn.say("tickets.complaint_still")
    is_waiting = unattended or (earlier and matter in ("person", "complaint"))
    if turn.store.phone and (ticket.urgent or (is_waiting and turn.store.phone not in turn.last_reply)):
        parts.append(turn.say("tickets.call_us", phone=turn.store.phone))
    return Result(
        text=turn.say.sentences(parts),
        data={"ticket": ticket.number, "urgent": ticket.urgent},
        in_passing=matter == "failure",
    )


def new_ticket(turn: Turn, matter: Matter | Literal["allergy"]) -> Ticket:
    return Ticket(
        number=turn.ledger.new_number("ticket", turn.now.date()),
        guest_id=turn.ledger.guest.id,
        store_id=turn.store.id,
        session_id=turn.ledger.guest.session_id,
        opened_at=turn.now,
        matter=matter,
        notes=(turn.message,),
        urgent=matter in ("safety", "allergy"),
    )


def _added_to(ticket: Ticket, matter: Matter, note: str) -> Ticket:
    # The transcript holds every message, so a ticket that has grown this long loses nothing.
    if note not in ticket.notes and len(ticket.notes) < MOST_NOTES:
        ticket = ticket.but(notes=(*ticket.notes, note))
    return ticket.but(matter=matter, urgent=True) if matter == "safety" else ticket


def _described(ticket: Ticket) -> Ticket:
    found = triage("\n".join(ticket.notes)[-_MOST_CHARACTERS_READ:]).but(urgent=ticket.urgent)
    categories = tuple(name for name in found.settled().categories if name != "safety" or ticket.urgent)
    return ticket.but(summary=found.summary, categories=categories or ("other",))
