"""An allergy that is stated after an order has gone to the kitchen."""

from datetime import timedelta

from fufan.restaurant.food import same_food
from fufan.restaurant.records import Order, Ticket
from fufan.tools.needs import allergy_warnings, diet_of, food_name
from fufan.tools.tickets import new_ticket
from fufan.tools.turn import Turn

_A_MEAL = timedelta(hours=3)


def alert_kitchen(turn: Turn) -> list[str]:
    """Opens an urgent ticket if an order on its way was placed without the allergy. Returns what to tell the guest."""
    allergies = diet_of(turn).allergies
    orders = [order for order in turn.ledger.orders() if _is_on_its_way(turn, order) and _lacks(order, allergies)]
    if not orders:
        return []
    say = turn.say
    foods, numbers = say.all_of(food_name(turn, name) for name in allergies), say.all_of(x.number for x in orders)
    note = say("tickets.allergy_note", foods=foods, orders=numbers)
    with turn.ledger.transaction():
        if not any(_says(ticket, note) for ticket in turn.ledger.tickets()):
            ticket = new_ticket(turn, "allergy")
            turn.ledger.save_ticket(ticket.but(notes=(note, turn.message), summary=note, categories=("safety",)))
    return [*allergy_warnings(turn, (line for order in orders for line in order.lines)), say("tickets.allergy")]


def _is_on_its_way(turn: Turn, order: Order) -> bool:
    is_recent = order.store_id == turn.store.id and turn.now - order.placed_at < _A_MEAL
    return is_recent and order.status not in ("completed", "cancelled")


def _lacks(order: Order, allergies: tuple[str, ...]) -> bool:
    return not all(any(same_food(name, known) for known in order.allergies) for name in allergies)


def _says(ticket: Ticket, note: str) -> bool:
    return ticket.matter == "allergy" and note in ticket.notes
