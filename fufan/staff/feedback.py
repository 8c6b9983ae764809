"""Opening a ticket from feedback that staff found outside a chat."""

from datetime import datetime

from fufan.restaurant.records import Ticket
from fufan.staff.changes import Actor
from fufan.storage import audit, tickets
from fufan.storage.numbers import unused_number
from fufan.storage.sessions import hashed
from fufan.triage import Triage


def open_ticket(actor: Actor, store_id: str, text: str, source: str, found: Triage, now: datetime) -> Ticket:
    """While it is open, the same text at the same store gets the same ticket."""
    author = f"review:{hashed(text)[:16]}"
    with actor.database.write(f"guest {author}", f"store {store_id}") as connection:
        for earlier in tickets.of_guest(connection, author):
            if earlier.status == "open" and earlier.store_id == store_id:
                return earlier
        ticket = Ticket(
            number=unused_number(connection, "ticket", now.date()),
            guest_id=author,
            store_id=store_id,
            session_id="",
            opened_at=now,
            matter="safety" if found.urgent else "complaint",
            notes=(text, source) if source else (text,),
            urgent=found.urgent,
            summary=found.summary,
            categories=found.categories,
        )
        tickets.save(connection, ticket)
        audit.record(connection, actor.name, "reviews.ticket_opened", ticket.number, store_id)
        return ticket
