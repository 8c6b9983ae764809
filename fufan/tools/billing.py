"""The bill of the cart in hand."""

from fufan.restaurant.bill import Bill, priced
from fufan.restaurant.coupons import cheapest_set
from fufan.tools.turn import Turn


def bill_of(turn: Turn) -> Bill:
    """At today's prices, with the best of the member's coupons. An empty cart reads nothing."""
    cart = turn.cart
    if not cart.lines:
        return Bill()
    lines = tuple(priced(line, turn.menu) for line in cart.lines)
    savings = cheapest_set(turn.ledger.coupons(), lines, turn.menu, turn.now, cart.use_coupons, cart.keep_coupons)
    return Bill(lines, tuple(savings))
