"""The link at which a guest pays, and the money that a cancelled order owes back."""

import re
from urllib.parse import quote

from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.records import Order
from fufan.wording import decimal

_PAY_LINK = re.compile(r"https://[\w.-]+(?::\d+)?[/?](?:[^\s{}\x00-\x1f]|\{(?:order|store|total|cents|currency)\})*")


def is_pay_link(template: str) -> bool:
    """HTTPS, with `{order}` somewhere after the host, and no placeholder that cannot be filled."""
    return "{order}" in template and _PAY_LINK.fullmatch(template) is not None


def pay_link(catalogue: Catalogue, order: Order) -> str:
    """Empty where the chain has none, or the order is not one to pay through it."""
    if order.paid or order.external or order.status == "cancelled" or not order.total:
        return ""
    facts = {"order": order.number, "store": order.store_id, "currency": catalogue.currency}
    escaped = {name: quote(fact, safe="") for name, fact in facts.items()}
    return catalogue.pay_link.format(**escaped, total=decimal(order.total), cents=order.total)


def owed_back(order: Order) -> int:
    return order.total if order.status == "cancelled" and order.paid and not order.paid_back else 0
