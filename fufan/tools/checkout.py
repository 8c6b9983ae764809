"""Tools that say how an order is to be had, and propose it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from fufan.dialogue import Call, Cart, Unfinished
from fufan.language.contact import valid_phone
from fufan.restaurant.bill import Bill
from fufan.restaurant.catalogue import Service
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line, Order
from fufan.tools.basket import asking_about_waiting, next_steps
from fufan.tools.billing import bill_of
from fufan.tools.dish_wording import bill_card, lines_in_words, total_in_words, unavailable_in_words
from fufan.tools.needs import allergy_warnings, diet_of
from fufan.tools.order_lookup import order_card
from fufan.tools.phrasing import button, person_button
from fufan.tools.result import Offer, Result
from fufan.tools.services import service_buttons, service_in_words
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

_LONGEST_ADDRESS = 200
_LONGEST_VISIT = timedelta(hours=6)


@tool("draft", "ordering")
def set_service(turn: Turn, service: Service | None = None, phone: str = "", address: str = "") -> Result:
    """Set eat-in, takeaway or delivery, or its phone and address. Does not place the order."""
    service = service or ("delivery" if address else turn.cart.service)
    if refusal := _not_offered(turn, service):
        return refusal
    before = turn
    turn, fault = _with_contact(replace(turn, cart=turn.cart.but(service=service)), phone, address)
    details = fault or _details_noted(before, turn)
    agreed = "" if details else turn.say(f"checkout.set_{service}")
    told = Result(text=details or agreed, provisional={"changes": agreed}, cart=turn.cart, slots=turn.slots)
    missing = _missing_contact(turn)
    return _asking_for(turn, missing, "set_service", told) if missing else replace(told, actions=next_steps(turn))


@tool("propose", "ordering")
def place_order(turn: Turn, phone: str = "", address: str = "") -> Result:
    """Propose the cart as an order. Only when the guest wants to check out."""
    turn, fault = _with_contact(turn, phone, address)
    if refusal := _obstacle(turn):
        return refusal
    if missing := _missing_contact(turn):
        told = Result(text=fault, slots=turn.slots)
        return _asking_for(turn, missing, "place_order", told)
    bill, say = bill_of(turn), turn.say
    service, phone, address = _service_of(turn), *_contact_of(turn)
    told_first = [
        fault,
        say("checkout.summary", lines=lines_in_words(turn, bill.lines)),
        total_in_words(turn, bill),
        "" if service == "dine_in" else say(f"checkout.by_{service}"),
        _left_out(turn),
        *allergy_warnings(turn, bill.lines),
    ]
    details = [say(f"checkout.{service}"), turn.ledger.guest.table if service == "dine_in" else "", address, phone]
    offer = Offer(
        arguments={},
        terms={
            "lines": [line.model_dump(mode="json") for line in bill.lines],
            "coupons": [[saving.held.id, saving.amount] for saving in bill.savings],
            "total": bill.total,
            "service": [service, phone, address],
        },
        question=say("checkout.question"),
        card=bill_card(turn, bill, say("checkout.title"), " · ".join(filter(None, details))),
        carry_out=lambda: _place(turn, bill),
    )
    return Result(
        text=say.sentences(told_first), covers=("changes", "total", "warnings"), slots=turn.slots, offer=offer
    )


def _place(turn: Turn, bill: Bill) -> Result:
    guest, say, service = turn.ledger.guest, turn.say, _service_of(turn)
    phone, address = _contact_of(turn)
    order = Order(
        number=turn.ledger.new_number("order", turn.now.date()),
        guest_id=guest.id,
        store_id=turn.store.id,
        placed_at=turn.now,
        status="placed",
        lines=bill.lines,
        total=bill.total,
        held_coupons=tuple(saving.held.id for saving in bill.savings),
        service=service,
        table=guest.table,
        allergies=diet_of(turn).allergies,
        phone=phone,
        address=address,
    )
    turn.ledger.place_order(order)
    payment = _how_to_pay(turn, [order])
    return Result(
        text=say.sentences([say("checkout.placed", number=order.number), payment.text]),
        data={"order": order.number},
        cards=payment.cards,
        actions=(button(turn, "checkout.track"),),
        cart=Cart(keep_coupons=turn.cart.keep_coupons, service=turn.cart.service),
        focus=turn.focus.but(order=order.number, dishes=(), suggestion=()),
    )


def _how_to_pay(turn: Turn, orders: Sequence[Order]) -> Result:
    total, cards = sum(order.total for order in orders), [order_card(turn, order) for order in orders]
    linked = tuple(card for card in cards if card.link)
    in_person = "pay_on_delivery" if orders[0].service == "delivery" else "pay_at_counter"
    payment = "nothing_to_pay" if not total else "pay_by_link" if linked else in_person
    return Result(text=turn.say(f"checkout.{payment}", total=turn.say.money(total)), cards=linked)


def _unpaid(turn: Turn) -> list[Order]:
    """The orders of this visit that "the bill, please" is about once the cart has been sent."""
    here = (each for each in turn.ledger.orders() if each.store_id == turn.store.id and not each.external)
    owed = (each for each in here if not each.paid and each.status != "cancelled")
    return [each for each in owed if turn.now - each.placed_at < _LONGEST_VISIT]


def _obstacle(turn: Turn) -> Result | None:
    say = turn.say
    if not (turn.cart.lines or turn.cart.waiting) and (unpaid := _unpaid(turn)):
        payment = _how_to_pay(turn, unpaid)
        text = say.sentences([say("checkout.all_sent"), payment.text])
        return replace(payment, status="refused", code="empty_cart", text=text, actions=(person_button(turn),))
    if not turn.cart.lines:
        text = "" if turn.cart.waiting else say("checkout.empty")
        return asking_about_waiting(turn, Result("refused", text, code="empty_cart", actions=next_steps(turn)))
    if faults := {line.item: fault for line in turn.cart.lines if (fault := _fault_in(turn, line))}:
        return Result(
            "refused",
            say.sentences([*faults.values(), say("checkout.fix_first")]),
            code="unavailable",
            actions=tuple(button(turn, "checkout.remove", dish=dish) for dish in list(faults)[:3]),
            focus=turn.focus.but(dishes=tuple(faults)),
        )
    return _not_offered(turn, _service_of(turn))


def _fault_in(turn: Turn, line: Line) -> str:
    dish, say = turn.menu.dishes.get(line.item), turn.say
    if dish is None:
        return say("cart.gone", dish=line.item)
    picks = Picks.of(turn.menu.groups_of(dish), line.options)
    if picks.strays:
        return say("cart.option_gone", dish=dish.name, options=say.all_of(picks.strays))
    if picks.unanswered:
        return say("checkout.choice_open", dish=dish.name, group=picks.unanswered[0].name)
    return unavailable_in_words(turn, dish)


def _left_out(turn: Turn) -> str:
    open_lines = (
        line.item if line.group else turn.say("checkout.either", dishes="/".join(line.choices[:3]))
        for line in turn.cart.waiting
    )
    dishes = turn.say.all_of(dict.fromkeys(open_lines))
    return turn.say("checkout.left_out", dishes=dishes) if dishes else ""


def _service_of(turn: Turn) -> Service:
    """Eating in is only the default, so a store with no seats serves its orders the first way it has."""
    offered = turn.store.services
    return offered[0] if turn.cart.service == "dine_in" and offered and "dine_in" not in offered else turn.cart.service


def _not_offered(turn: Turn, service: Service) -> Result | None:
    if service in turn.store.services:
        return None
    return Result("refused", service_in_words(turn, service), code="not_offered", actions=service_buttons(turn))


def _with_contact(turn: Turn, phone: str, address: str) -> tuple[Turn, str]:
    """The turn with the details that are sound, and what is wrong with the others."""
    slots, fault = turn.slots, ""
    if len(address) > _LONGEST_ADDRESS:
        fault = turn.say("checkout.long_address", length=_LONGEST_ADDRESS)
    elif address.strip():
        slots = slots.but(address=address.strip())
    if number := phone and valid_phone(phone, turn.catalogue.country):
        slots = slots.but(phone=number)
    elif phone:
        fault = turn.say("checkout.bad_phone")
    return replace(turn, slots=slots), fault


def _details_noted(before: Turn, turn: Turn) -> str:
    say, address = turn.say, turn.slots.address
    noted = []
    if address != before.slots.address:
        noted.append(
            say("checkout.to_address", address=address) if turn.heard(address) else say("checkout.address_noted")
        )
    if turn.slots.phone != before.slots.phone:
        noted.append(say("checkout.phone_noted"))
    return say.sentences(noted)


def _contact_of(turn: Turn) -> tuple[str, str]:
    """The phone and address that the order carries."""
    service = _service_of(turn)
    if service == "dine_in":
        return "", ""
    member = turn.ledger.member()
    return turn.slots.phone or (member.phone if member else ""), turn.slots.address if service == "delivery" else ""


def _missing_contact(turn: Turn) -> str:
    """Only a delivery needs anything: a takeaway is collected by its number."""
    if _service_of(turn) != "delivery":
        return ""
    phone, address = _contact_of(turn)
    return "address" if not address else "" if phone else "phone"


def _asking_for(turn: Turn, missing: str, tool_name: str, told: Result) -> Result:
    task = Unfinished(call=Call(tool=tool_name), missing=missing)
    return replace(told, status="needs_input", question=turn.say(f"checkout.ask_{missing}"), unfinished=task)
