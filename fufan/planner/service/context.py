"""Clauses that mean something else in their message or conversation than they would alone.

"Two soups" orders them, but not before "never came". "The rice too" orders it, but not during a refund.
"""

from collections.abc import Sequence

from fufan.language.faq import topic_of
from fufan.language.text import normalise
from fufan.language.wordlists import is_only, starts_with
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.references import is_only_a_dish, position_in
from fufan.planner.reading import Clause
from fufan.planner.service.asking import is_a_question, with_questions
from fufan.planner.service.desk import (
    BOOKING_TOOLS,
    BOOKING_VALUES,
    ORDER_TOOLS,
    Desk,
    doing,
    found,
    read_as,
    says,
    text_of,
)
from fufan.planner.service.details import room_in
from fufan.planner.service.pointing import dishes_in, is_excepted, names_an_order
from fufan.planner.service.talk import follows_up
from fufan.tools.order_lookup import items_named
from fufan.tools.tickets import open_ticket_of

_TAKING_OUT = ("remove", "reduce")
_FOOD = ("dish", "option", "ingredient", "category")
_ASKED_OF_US = (*EDITS, *DISH_QUESTIONS, "recommend", "browse", "checkout", "show_cart", "book", "faq")
"""Before these, "waiter!" is only how we are addressed."""
_WEAK = 0.62
_MOSTLY = 0.4


def in_context(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    clauses = [read_as(clause, "refund") if _can_only_be_a_refund(clause, desk) else clause for clause in clauses]
    said = [read_as(clause, _claimed_act(clause, clauses, desk)) for clause in clauses]
    return _for_a_table(_on_topic(with_questions(said, desk), desk), desk)


def _can_only_be_a_refund(clause: Clause, desk: Desk) -> bool:
    """退两瓶 takes two out of the cart, unless there is no cart."""
    cart = desk.turn.cart
    if clause.act not in (*_TAKING_OUT, "yes") or cart.lines or cart.waiting or desk.in_hand:
        return False
    takes_back = says(clause, "spared.refund") or says(clause, "off_the_bill")
    return takes_back and not says(clause, "refusing") and bool(desk.turn.ledger.orders())


def _for_a_table(clauses: list[Clause], desk: Desk) -> list[Clause]:
    """A day, an hour and a party ask for a table, even if told as a story or followed only by "got anything?"."""
    details = doing(clauses, "detail", "book")
    if not found(details, "party"):
        return clauses
    if all(clause.act in (*QUIET, "detail") for clause in clauses) and not (desk.turn.cart.lines or desk.in_hand):
        return [read_as(clause, "detail") if _tells_of_an_occasion(clause, desk) else clause for clause in clauses]
    if not any(clock.value.readings for clock in found(details, "clock")):
        return clauses
    return [read_as(clause, "book") if _asks_vaguely(clause) else clause for clause in clauses]


def _tells_of_an_occasion(clause: Clause, desk: Desk) -> bool:
    is_ahead = any(day.value > desk.turn.now.date() for day in clause.find("date"))
    return is_ahead and any(clock.value.readings for clock in clause.find("clock"))


def _asks_vaguely(clause: Clause) -> bool:
    if clause.act == "booking_rules":
        return says(clause, "can_be_booked")
    is_vague = clause.act in ("browse", "ask_available") and not found([clause], *_FOOD, "money")
    wants_a_room = clause.act == "recommend" and says(clause, "room") and not clause.mentions
    return (is_vague or wants_a_room) and not says(clause, "dining")


def _on_topic(clauses: list[Clause], desk: Desk) -> list[Clause]:
    """Beside a question about a hotel, "what is the address" and "any suggestions" are about the hotel too."""
    elsewhere = doing(clauses, "off_topic")
    if not elsewhere:
        return clauses
    weight = sum(len(clause.text) * clause.confidence for clause in elsewhere)
    share = weight / (len(text_of([clause for clause in clauses if clause.act not in QUIET])) or 1)
    surest = max(clause.confidence for clause in elsewhere)
    ours = [clause.act in QUIET or _is_ours(clause, desk, surest, mostly=share > _MOSTLY) for clause in clauses]
    ours = [kept and not _books_it(each, elsewhere, desk) for each, kept in zip(clauses, ours, strict=True)]
    return [clause if kept else read_as(clause, "off_topic") for clause, kept in zip(clauses, ours, strict=True)]


def _books_it(clause: Clause, elsewhere: Sequence[Clause], desk: Desk) -> bool:
    """With no pause between them, what is off topic is what is to be booked."""
    message = normalise(desk.turn.message)
    return clause.act == "book" and any(clause.text + each.text in message for each in elsewhere)


def _is_ours(clause: Clause, desk: Desk, off_topic: float, *, mostly: bool) -> bool:
    names_a_dish = any(dish.value and len(dish.text) > 1 for dish in clause.find("dish"))
    if clause.act in EDITS and mostly:
        return names_a_dish
    names_us = any(says(clause, words) for words in ("restaurant", "booking", "dining"))
    if names_a_dish or names_us or clause.act == "human":
        return True
    if clause.act in ("ask_hours", "ask_address", "ask_phone", "faq", "book"):
        return clause.confidence > off_topic and not mostly
    return bool(desk.task) if clause.act == "detail" and off_topic > _WEAK else not mostly


def _claimed_act(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    act = clause.act
    if says(clause, "cart"):
        return act
    if act == "human" and is_only(clause.text, "service.hailing") and doing(clauses[1:], *_ASKED_OF_US):
        return "greet"
    if act == "add" and len(clauses) == 1 and _names_what_was_wrong(clause, desk):
        return "mention"
    if act in ("refund", *_TAKING_OUT) and _is_of_some_dish_in_the_cart(clause, desk):
        return "correct"
    if "seating" in desk.missing and act != "no" and says(clause, "hall"):
        return "detail"
    if act.startswith("ask_") and not clause.mentions and follows_up(clause.text, desk):
        return "faq"
    if act.startswith("ask_") and _asks_about_an_order(clause, desk):
        return "order_status"
    if act == "refund_rules" and (_regrets_an_order(clauses, desk) or _means_a_real_dish(clauses, desk)):
        return "refund"
    if act in ("show_cart", "ask_hours", "repeat", "order_status", "memory_show") and _recalls_a_booking(clause, desk):
        return "booking_lookup"
    if act in ("ask_hours", "faq", "order_status") and _awaits_money(clause, desk):
        return "refund_status" if not desk.in_hand else "refund_rules"
    if act == "order_status" and _chases_again(clause, desk):
        return "complaint"
    if act in ("detail", "recommend") and _quotes_the_minimum_spend(clause, desk):
        return "aside"
    if act == "book" and _is_a_budget(clauses, desk):
        return "recommend"
    if act == "off_topic" and desk.turn.focus.last_tool == "store_facts" and topic_of(clause.text) == "address":
        return "ask_address"
    if act in ("correct", "off_topic") and found([clause], *BOOKING_VALUES) and doing(clauses, "book"):
        is_a_reason = clause.confidence < _WEAK and not is_a_question(clause.text)
        return "detail" if act == "correct" else "aside" if is_a_reason else act
    if act == "booking_rules" and doing(clauses, "detail", "no") and not is_a_question(clause.text):
        return "aside"
    if not clause.mentions and act not in QUIET | {"no", "booking_rules", "faq"} and _picks_a_room(clause, desk):
        return "detail"
    if act == "show_cart":
        asks_of_the_past = found([clause], "date", "record") or not desk.turn.cart.lines
        return "order_status" if asks_of_the_past and desk.turn.ledger.orders() else act
    refunding = desk.in_hand == "request_refund" or doing(clauses, "refund")
    if refunding and act != "refund" and _spares_a_dish(clause, desk):
        return "mention" if _is_the_one_fault(clause, clauses) else "not_wanted"
    if act not in (*EDITS, "mention", "ask_available", "clear", "reorder"):
        return act
    if says(clause, "next_time") and doing(clauses, "complaint", "not_wanted", "refund"):
        return "aside"
    claimed = "" if found([clause], *_FOOD) else _about_a_booking(clause, clauses, desk)
    if not claimed and act != "ask_available":
        claimed = _about_an_order(clause, clauses, desk) or _part_of_a_story(clause, clauses)
    return claimed or act


def _names_what_was_wrong(clause: Clause, desk: Desk) -> bool:
    """Just after a complaint, a dish's bare name says what it was about."""
    ticket = open_ticket_of(desk.turn) if desk.turn.focus.last_tool == "open_ticket" else None
    return ticket is not None and ticket.matter in ("complaint", "safety") and is_only_a_dish(clause)


def _is_of_some_dish_in_the_cart(clause: Clause, desk: Desk) -> bool:
    """退一个菜 does not say which, so it only announces a change."""
    is_unnamed = says(clause, "some_dish") and bool(clause.find("number")) and not found([clause], *_FOOD)
    is_unnamed = is_unnamed and position_in(clause.text) is None
    return is_unnamed and bool(desk.turn.cart.lines) and not desk.turn.ledger.orders()


def _recalls_a_booking(clause: Clause, desk: Desk) -> bool:
    """After talk of a booking, "what time was it again?" is about that booking."""
    focus = desk.turn.focus
    is_topical = focus.booking and focus.last_tool in (*BOOKING_TOOLS, "find_bookings", "drop_task")
    return bool(is_topical) and says(clause, "when_and_who") and not says(clause, "opening")


def _awaits_money(clause: Clause, desk: Desk) -> bool:
    is_topical = desk.in_hand in ORDER_TOOLS or desk.turn.focus.last_tool in (*ORDER_TOOLS, "find_refunds")
    return is_topical and says(clause, "money") and says(clause, "when_and_who")


def _chases_again(clause: Clause, desk: Desk) -> bool:
    """Being told the same status twice helps nobody."""
    return (
        desk.turn.focus.last_tool == "find_orders"
        and desk.has_live_order
        and says(clause, "chasing")
        and not clause.mentions
    )


def _quotes_the_minimum_spend(clause: Clause, desk: Desk) -> bool:
    """Said back to a proposal, the sum is no budget."""
    least = desk.turn.proposal.terms.get("min_spend") if desk.turn.proposal else None
    return bool(clause.mentions) and all(each.kind == "money" and each.value == least for each in clause.mentions)


def _is_a_budget(clauses: Sequence[Clause], desk: Desk) -> bool:
    """With a sum and no day, 来一桌 asks for a spread of dishes."""
    names_an_hour = any(clock.value.readings for clock in found(clauses, "clock"))
    wants_a_table = found(clauses, "date") or names_an_hour or any(says(each, "booking_verbs") for each in clauses)
    return bool(found(clauses, "money")) and not (wants_a_table or desk.tool)


def _picks_a_room(clause: Clause, desk: Desk) -> bool:
    return desk.tool in BOOKING_TOOLS and not clause.act.startswith(("ask_", "book")) and bool(room_in([clause], desk))


def _asks_about_an_order(clause: Clause, desk: Desk) -> bool:
    named = [dish for dish in clause.find("dish") if names_an_order(clause, dish)]
    return any(items_named(desk.turn, desk.turn.ledger.orders(), dish.text) for dish in named)


def _regrets_an_order(clauses: Sequence[Clause], desk: Desk) -> bool:
    return any(says(each, "own_mistake") for each in clauses) and desk.has_live_order


def _means_a_real_dish(clauses: Sequence[Clause], desk: Desk) -> bool:
    """Whether it can be refunded is a request when it is asked of a dish that the guest has had."""
    if desk.in_hand or doing(clauses, "not_wanted") or any(says(each, "conditions") for each in clauses):
        return False
    dishes = (dish for clause in clauses for dish in dishes_in(clause, desk))
    return any(items_named(desk.turn, desk.turn.ledger.orders(), dish.text) for dish in dishes)


def _spares_a_dish(clause: Clause, desk: Desk) -> bool:
    dishes = dishes_in(clause, desk)
    return bool(dishes) and all(is_excepted(clause, dish) for dish in dishes)


def _is_the_one_fault(exception: Clause, clauses: Sequence[Clause]) -> bool:
    """As in "all was fine except the soup, refund it"."""
    asking = doing(clauses[clauses.index(exception) :], "refund")
    is_of_the_others = not asking or any(says(each, words) for each in asking for words in ("whole", "the_rest"))
    return says(exception, "apart_from") and any(says(each, "content") for each in clauses) and not is_of_the_others


def _about_a_booking(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    if clause.act in ("mention", "reorder"):
        return ""
    if clause.act in ("remove", "clear") and says(clause, "booking") and desk.bookings:
        return "booking_cancel"
    in_hand = desk.in_hand in ("book_table", "change_booking")
    counts = clause.act in ("set_quantity", "reduce", "add") and clause.find("number") and not desk.turn.cart.lines
    if counts and not in_hand and any(day.value in desk.booked_days for day in found(clauses, "date")):
        return "booking_change"
    return "detail" if in_hand and (counts or found([clause], *BOOKING_VALUES) or says(clause, "room")) else ""


def _about_an_order(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    turn, act = desk.turn, clause.act
    takes_out, says_refund = act in (*_TAKING_OUT, "clear"), says(clause, "spared.refund")
    just_refunded = turn.focus.last_tool == "request_refund" and says(clause, "also")
    refunding = doing(clauses, "refund") or desk.in_hand == "request_refund" or just_refunded
    if not (refunding or takes_out or says_refund or doing(clauses, "order_cancel") or desk.in_hand in ORDER_TOOLS):
        return ""
    if any(line.item in dish.value for dish in clause.find("dish") for line in (*turn.cart.lines, *turn.cart.waiting)):
        return ""
    dishes = dishes_in(clause, desk)
    if not all(items_named(turn, turn.ledger.orders(), dish.text) for dish in dishes):
        return ""
    if "which" in desk.missing and desk.tool in ORDER_TOOLS:
        return "pick" if dishes or act != "add" else ""
    if "dishes" in desk.missing and dishes and not says(clause, "ordering"):
        return "refund"
    if act in ("mention", "reorder") or (not dishes and (turn.cart.lines or turn.cart.waiting)):
        return ""
    if says_refund and dishes:
        return "refund"
    leads_up = doing(clauses[clauses.index(clause) :], "refund") and not turn.cart.lines and says(clause, "recounting")
    if leads_up or (refunding and len(dishes) == 1 and len(clause.find("number")) == 2):
        # "Ten skewers and only seven came" tells what is wrong.
        return "mention"
    if act == "add" and not says(clause, "only"):
        goes_on = doing(clauses[: clauses.index(clause)], "refund") and starts_with(clause.text, "service.listing")
        widens = goes_on or just_refunded or (desk.arguments_of("request_refund").get("only") and says(clause, "also"))
        turns_down = doing(clauses, "correct", "no", "not_wanted") or any(_spares_a_dish(e, desk) for e in clauses)
        corrects = desk.in_hand == "request_refund" and turns_down
        return "refund" if (widens or corrects) and dishes and not says(clause, "ordering") else ""
    if refunding:
        return "refund" if dishes or clause.find("number") else ""
    return "order_cancel" if takes_out and desk.has_live_order else ""


def _part_of_a_story(clause: Clause, clauses: Sequence[Clause]) -> str:
    """Beside a complaint, it takes a word of asking to order. Beside a question, to order what is not on the menu."""
    if says(clause, "ordering") or clause.act not in ("add", "set_quantity"):
        return ""
    telling = [each for each in doing(clauses, "complaint", "safety", "refund", "favour") if each.confidence > 0.5]
    if clause.act == "set_quantity":
        return "aside" if telling and not clause.find("dish") else ""
    on_the_menu = any(mention.value for mention in clause.find("dish"))
    if doing(clauses, "faq", "book") and clause.find("dish") and not on_the_menu:
        return "aside"
    following = clauses[clauses.index(clause) :]
    return "mention" if any(each.confidence > 0.5 for each in doing(following, "complaint", "safety", "refund")) else ""
