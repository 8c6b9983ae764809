"""An allergy that is stated after an order has gone to the kitchen."""

from datetime import timedelta

from fufan.restaurant.food import same_food
from fufan.restaurant.records import Order, Ticket
from fufan.tools.needs import allergy_warnings, diet_of, food_name
from fufan.tools.tickets import new_ticket
from fufan.tools.turn import Turn

_A_MEAL = timedelta(hours=3)


def alert_kitchen(turn: Turn) -> list[str]:
    """Adds it to the orders on their way that lack it, and opens an urgent ticket. Returns what to tell the guest."""
    allergies = diet_of(turn).allergies
    on_their_way = (order for order in turn.ledger.orders() if _is_on_its_way(turn, order))
    orders = [order for order in on_their_way if _lacking(order, allergies) or _was_alerted(turn, order)]
    if not orders:
        return []
    say = turn.say
    foods, numbers = say.all_of(food_name(turn, name) for name in allergies), say.all_of(x.number for x in orders)
    note = say("tickets.allergy_note", foods=foods, orders=numbers)
    with turn.ledger.transaction():
        for order in turn.ledger.orders():
            if _is_on_its_way(turn, order) and (lacking := _lacking(order, allergies)):
                turn.ledger.save_order(order.but(allergies=(*order.allergies, *lacking)))
        if not any(_says(ticket, note) for ticket in turn.ledger.tickets()):
            ticket = new_ticket(turn, "allergy")
            turn.ledger.save_ticket(ticket.but(notes=(note, turn.message), summary=note, categories=("safety",)))
    return [*allergy_warnings(turn, (line for order in orders for line in order.lines)), say("tickets.allergy")]


def _is_on_its_way(turn: Turn, order: Order) -> bool:
    is_recent = order.store_id == turn.store.id and turn.now - order.placed_at < _A_MEAL
    return is_recent and order.status not in ("completed", "cancelled")


def _lacking(order: Order, allergies: tuple[str, ...]) -> list[str]:
    return [name for name in allergies if not any(same_food(name, known) for known in order.allergies)]


def _was_alerted(turn: Turn, order: Order) -> bool:
    """A guest who says it again, or whose turn is retried, hears again that staff were told."""
    alerts = (ticket for ticket in turn.ledger.tickets() if ticket.matter == "allergy")
    return any(order.number in ticket.notes[0] for ticket in alerts if ticket.notes)


def _says(ticket: Ticket, note: str) -> bool:
    return ticket.matter == "allergy" and note in ticket.notes
