"""Second thoughts on each clause's act, in the light of the task in hand and the guest's records.

The act model knows nothing of the guest's records, so it cannot tell what "cancel it" or "make it eight" is about.
"""

import re
from collections.abc import Sequence
from dataclasses import replace

from fufan.language.text import normalise, words
from fufan.language.wordlists import has_word, is_only, without_words
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cues import cue
from fufan.planner.reading import Clause
from fufan.planner.service.desk import (
    BOOKING_TOOLS,
    BOOKING_VALUES,
    ORDER_TOOLS,
    Desk,
    doing,
    found,
    odds_of,
    read_as,
    says,
)
from fufan.planner.service.headcount import names_people
from fufan.planner.service.known import AMENDING
from fufan.planner.service.pointing import dishes_in, is_denied, meant, points_at_booking
from fufan.tools.facts import faq_for

_CANCELS = {"cancel_booking": "booking_cancel", "cancel_order": "order_cancel"}
_UNDOING = (*_CANCELS, "request_refund")
_REQUESTS = ("book", "booking_change", "booking_cancel", "order_cancel", "refund", "human")
_TAKEN_FOR_DETAILS = ("yes", "correct", "pick", "contact", "hesitate")
_PARTICULARS = ("dish", "ingredient", "category", "record", *BOOKING_VALUES)
_OTHER_QUESTIONS = ("booking_rules", "refund_rules", "ask_hours", "ask_address", "ask_phone", "order_status")
_REMARKS = ("aside", "mention", "chat", "detail", "remove")
_ASKING = ("aside", "chat", "faq", "detail", "pick", "booking_rules", "booking_lookup")
_NEED_AN_ORDER = ("refund", "order_status", "order_cancel")
_POSSIBLE = 0.1
_LIKELY_ENOUGH = 0.15
_PLAIN = 0.85
_IN_DOUBT = 0.7
_PAUSE = re.compile(r",|(?<=[^\x00-\x7f]) ")


def settled(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    if backs_out(desk):
        return [read_as(clause, "no") for clause in clauses]
    said = [read_as(clause, _act(clause, desk)) for clause in clauses]
    for index, clause in enumerate(said):
        if withdrawn := _withdrawn_by(clause, is_last=index == len(said) - 1):
            said[:index] = [read_as(each, "correct") if each.act in withdrawn else each for each in said[:index]]
    if "time" in desk.missing and found(said, "clock"):
        # "No worries, we'll come at seven" takes another hour.
        said = [read_as(each, "aside") if each.act == "no" and says(each, "no_matter") else each for each in said]
    said = [read_as(clause, "hesitate") if _only_stalls(clause, said) else clause for clause in said]
    return [read_as(clause, "no") if _declines(clause, said, desk) else clause for clause in said]


def backs_out(desk: Desk) -> bool:
    """Whether the whole message is a word such as "cancel", said to what is in hand.

    The act model often takes that for a yes, which it is only when a cancellation is proposed.
    """
    if not desk.in_hand or (desk.in_hand == "add_dishes" and not desk.turn.tentative):
        return False
    words = "service.leaving" if desk.in_hand in _UNDOING else "service.backing_out"
    text = normalise(desk.turn.message)
    return has_word(text, words) and is_only(without_words(text, words), "service.around_backing_out")


def _only_stalls(clause: Clause, clauses: Sequence[Clause]) -> bool:
    """A murmur before "let me think" or a question is no refusal."""
    says_no = any(says(clause, words) for words in ("refusing", "withdrawing", "going_ahead"))
    is_a_murmur = clause.act == "no" and clause.confidence < _PLAIN and not says_no
    return is_a_murmur and bool(doing(clauses, "hesitate", "faq"))


def _act(clause: Clause, desk: Desk) -> str:
    act = _likelier(clause, desk)
    if desk.in_hand in _UNDOING and _keeps_it_after_all(clause, desk):
        return "no"
    if act == "yes" and desk.in_hand not in ("", *_UNDOING) and says(clause, "spared.order_cancel"):
        return act if says(clause, "refusing") else _cancelled(clause, desk)
    if act in ("refund", *_CANCELS.values()):
        return _undoing(clause, act, desk)
    if act in ("order_status", "booking_lookup"):
        return _looked_up(clause, act, desk)
    is_spared = says(clause, "staying") and found([clause], "date", "clock", "record")
    if is_spared and act in (*_REMARKS, "pick") and len(clause.find("date")) < 2 and desk.in_hand in _CANCELS:
        return "not_wanted"
    if "which" in desk.missing and says(clause, "every") and act not in ("not_wanted", "faq"):
        return act if _is_refusal(clause) or says(clause, "keeping") else "pick"
    if "which" in desk.missing and act in ("detail", "yes", "correct", "mention", "aside", "book", "contact"):
        return "pick" if clause.mentions and not says(clause, "changing") else act
    if act in ("booking_rules", "ask_hours", "faq"):
        return _question(clause, desk)
    if act == "no":
        return "aside" if _settles_for(clause, desk) else _no(clause, desk)
    if act == "not_wanted" and (wanted := _wanted_after_all(clause)):
        return wanted if wanted == "complaint" else _undoing(clause, wanted, desk)
    if act == "checkout" and desk.turn.proposal and not desk.turn.cart.lines:
        return "yes"
    if act == "detail" and desk.tool == "cancel_booking" and says(clause, "changing") and clause.mentions:
        return "booking_change"
    if act in ("book", "detail") and not desk.tool and (unprompted := _unprompted(clause, desk)):
        return unprompted
    if act in _TAKEN_FOR_DETAILS and desk.tool in AMENDING and found([clause], *BOOKING_VALUES):
        # "Let me and my wife think" names no new party.
        return act if act == "hesitate" and all(map(names_people, clause.mentions)) else "detail"
    return act


def _keeps_it_after_all(clause: Clause, desk: Desk) -> bool:
    """Asked whether to undo something, "save it" is about no coupon, and "we'll come" is no mere remark."""
    if found([clause], *_PARTICULARS) or clause.act not in (*QUIET, "yes", "coupon_keep", "service", "book"):
        return False
    if clause.act == "coupon_keep":
        return not cue("coupon_word").search(clause.text)
    return desk.in_hand in _CANCELS and any(meant(clause, "going_ahead")) and not says(clause, "not_going")


def _likelier(clause: Clause, desk: Desk) -> str:
    """For a clause whose act is in doubt, the one that its words and the guest's records speak for."""
    act = clause.act
    is_off = act in _REMARKS and says(clause, "no_longer_wanted") and clause.find("date") and not desk.in_hand
    if is_off and points_at_booking(clause, desk) and not clause.find("party_change"):
        return "booking_cancel"
    if desk.task and desk.task.choices and "time" in desk.missing and says(clause, "when_and_who") and act in _ASKING:
        return "book" if desk.tool == "book_table" else "booking_change"
    if clause.confidence >= _IN_DOUBT:
        return act
    if act == "refund_rules" and desk.has_live_order and not (desk.in_hand or says(clause, "conditions")):
        return "refund" if odds_of(clause, "refund") >= _LIKELY_ENOUGH else act
    if act in _NEED_AN_ORDER and found([clause], "dish", "option") and not desk.turn.ledger.orders():
        return next((rival for rival, odds in clause.rivals if rival in EDITS and odds >= _POSSIBLE), act)
    is_idle = act in ("yes", "aside", "chat") or (act == "mention" and not desk.turn.cart.lines)
    cancels = is_idle and says(clause, "spared.order_cancel") and not says(clause, "refusing") and not desk.in_hand
    if cancels and (desk.bookings or desk.has_live_order):
        return "order_cancel"
    about_orders = desk.in_hand in ORDER_TOOLS or desk.turn.focus.last_tool == "find_orders"
    if about_orders and act in (*_REMARKS, "reorder") and clause.find("date"):
        return "pick"
    changes = odds_of(clause, "booking_change") >= _LIKELY_ENOUGH or (act == "book" and says(clause, "changing"))
    if changes and act != "booking_cancel" and found([clause], *BOOKING_VALUES) and desk.bookings:
        return "booking_change"
    if says(clause, "book_it") and not says(clause, "refusing") and desk.turn.slots.date and not desk.in_hand:
        return "book"
    return act


def _wanted_after_all(clause: Clause) -> str:
    """In "I won't wait, refund me", the "not" belongs to the waiting."""
    last = replace(clause, text=_PAUSE.split(clause.text)[-1])
    wanted = [act for act in _spared(last) if act in ("refund", "order_cancel", "complaint")]
    return wanted[0] if wanted and not says(last, "refusing") and not says(last, "staying") else ""


def _unprompted(clause: Clause, desk: Desk) -> str:
    """What a day or a party means when no booking is being made."""
    is_past = any(day.value < desk.turn.now.date() for day in clause.find("date")) or says(clause, "past_visit")
    if is_past and not says(clause, "booking") and not says(clause, "book_it"):
        return "mention" if clause.act == "book" else ""
    revises = says(clause, "changing") or says(clause, "revising") or found([clause], "shift", "party_change")
    if clause.act == "detail" and revises and desk.bookings and found([clause], "number", *BOOKING_VALUES):
        return "" if desk.turn.cart.lines or desk.turn.focus.shown else "booking_change"
    return ""


def _undoing(clause: Clause, act: str, desk: Desk) -> str:
    if _is_refusal(clause):
        return "not_wanted"
    is_about_food = clause.find("dish") or says(clause, "money")
    if act == "refund" and (is_about_food or _subject(clause, desk) != "booking" or not desk.bookings):
        return act
    return _cancelled(clause, desk)


def _settles_for(clause: Clause, desk: Desk) -> bool:
    """With no pause before it, the 算了 of 坐大厅算了 settles for something and withdraws nothing."""
    before = normalise(desk.turn.message).rpartition(clause.text)[0][-1:]
    return is_only(clause.text, "service.settling_for") and before.isalnum() and before not in "了就那吧哎唉啊哦"


def _no(clause: Clause, desk: Desk) -> str:
    if desk.in_hand in _CANCELS and says(clause, "spared.order_cancel") and not says(clause, "refusing"):
        return _CANCELS[desk.in_hand]
    if not desk.in_hand:
        calls_off = says(clause, "no_longer_wanted") or odds_of(clause, "booking_cancel") >= _LIKELY_ENOUGH
        may_cancel = calls_off and not desk.turn.cart.lines and not _is_refusal(clause)
        return _cancelled(clause, desk) if may_cancel and (desk.bookings or desk.has_live_order) else "no"
    gives_a_value = any(not is_denied(clause, each.start, each.end) for each in found([clause], *BOOKING_VALUES))
    amends = says(clause, "changing") or not says(clause, "withdrawing")
    return "detail" if desk.tool in BOOKING_TOOLS and gives_a_value and amends else "no"


def _question(clause: Clause, desk: Desk) -> str:
    """A question with a day or a party in it may ask for a table. One that is not in the FAQ may be about more."""
    asks_for_a_table = clause.act == "booking_rules" or odds_of(clause, "book") >= _LIKELY_ENOUGH
    if desk.tool in AMENDING and says(clause, "room") and says(clause, "changing"):
        return "detail"
    just_booked = desk.turn.focus.last_tool in AMENDING and not desk.tool
    if just_booked and says(clause, "wishes") and says(clause, "noting") and desk.bookings:
        return "booking_change"
    if asks_for_a_table and found([clause], "date", "clock", "party") and not desk.turn.proposal:
        return "book"
    if clause.act != "faq" or faq_for(desk.turn, clause.text):
        return clause.act
    if desk.turn.focus.last_tool == "decline_off_topic" and odds_of(clause, "off_topic") >= _LIKELY_ENOUGH:
        return "off_topic"
    if says(clause, "booking_rules"):
        return "booking_rules"
    cancels = says(clause, "spared.order_cancel") and not says(clause, "conditions")
    if cancels and (desk.has_live_order or desk.bookings):
        return _cancelled(clause, desk)
    return next((act for act in _OTHER_QUESTIONS if odds_of(clause, act) >= 2 * _LIKELY_ENOUGH), "faq")


def _is_refusal(clause: Clause) -> bool:
    """It says not to refund or cancel, and nowhere to do so."""
    rest = replace(clause, text=without_words(without_words(clause.text, "service.not_refusals"), "service.refusals"))
    refuses = has_word(without_words(clause.text, "service.not_refusals"), "service.refusals")
    return refuses and not _spared(rest) and not clause.find("dish")


def _subject(clause: Clause, desk: Desk) -> str:
    """One of "booking" and "order", or empty if its words say neither."""
    if records := clause.find("record"):
        return _owner_of(records[-1].value, desk) or "booking" * says(clause, "booking")
    if says(clause, "booking") != says(clause, "order"):
        return "booking" if says(clause, "booking") else "order"
    return "order" if clause.find("dish") and desk.turn.ledger.orders() else ""


def _owner_of(number: str, desk: Desk) -> str:
    if any(booking.number.upper() == number for booking in desk.turn.ledger.bookings()):
        return "booking"
    return "order" if any(order.number.upper() == number for order in desk.turn.ledger.orders()) else ""


def _cancelled(clause: Clause, desk: Desk) -> str:
    """Cancelling what is only proposed is a no."""
    in_hand, subject, quotes = desk.in_hand, _subject(clause, desk), bool(clause.find("record"))
    if in_hand == "book_table" and subject != "order" and not (quotes or points_at_booking(clause, desk)):
        return "no"
    if in_hand == "place_order" and subject != "booking" and not (quotes or says(clause, "already_made")):
        return "no"
    if not (in_hand or quotes) and points_at_booking(clause, desk) and (days := clause.find("date")):
        # "Saturday's meal" can be no order before Saturday.
        is_ahead = days[-1].value > desk.turn.now.date() and not desk.has_live_order
        subject = "booking" if is_ahead or not (subject and desk.turn.ledger.orders()) else subject
    if subject:
        return f"{subject}_cancel"
    if in_hand and not quotes:
        return _CANCELS.get(in_hand, "no")
    if desk.bookings and (not desk.has_live_order or desk.turn.focus.last_tool in (*BOOKING_TOOLS, "find_bookings")):
        return "booking_cancel"
    is_booking = clause.act == "booking_cancel" and (desk.bookings or not desk.has_live_order)
    return "booking_cancel" if is_booking else "order_cancel"


def _looked_up(clause: Clause, act: str, desk: Desk) -> str:
    subject = _subject(clause, desk)
    if act == "order_status" and not (subject or desk.has_live_order) and faq_for(desk.turn, clause.text):
        # With nothing on order, how long a dish takes is a question for the restaurant.
        return "faq"
    if subject == "order" or (not subject and act == "order_status"):
        return "order_status" if subject or desk.turn.ledger.orders() or not desk.bookings else "booking_lookup"
    if subject == "booking" and act == "order_status" and not desk.bookings:
        return act
    if found([clause], *BOOKING_VALUES) and not says(clause, "my_booking") and not points_at_booking(clause, desk):
        return "book"
    return "booking_lookup"


def _withdrawn_by(clause: Clause, *, is_last: bool) -> tuple[str, ...]:
    """The acts, earlier in the same message, that this clause takes back."""
    if says(clause, "conditions") or says(clause, "the_rest") or found([clause], *_PARTICULARS):
        return ()
    if clause.act == "not_wanted":
        return () if says(clause, "whole") else _spared(clause)
    return (*_REQUESTS, "detail") if clause.act == "no" and is_last and says(clause, "withdrawing") else ()


def _spared(clause: Clause) -> tuple[str, ...]:
    return tuple(act for act in words("service")["spared"] if says(clause, f"spared.{act}"))


def _declines(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> bool:
    """Whether "don't cancel it" is a no to the task in hand, and does not merely spare a dish or another record."""
    if clause.act in QUIET and desk.task and says(clause, "giving_up"):
        return all(each.act in (*QUIET, "no") for each in clauses)
    if clause.act == "correct" and len(clauses) == 1:
        return bool(desk.turn.proposal) and (says(clause, "refusing") or says(clause, "withdrawing"))
    if clause.act != "not_wanted" or desk.in_hand not in (*BOOKING_TOOLS, *ORDER_TOOLS):
        return False
    if desk.in_hand == "request_refund" and dishes_in(clause, desk):
        return False
    if found([clause], *_PARTICULARS) and ("which" in desk.missing or doing(clauses, "pick")):
        return False
    if desk.in_hand == "book_table":
        return not _spared(clause) and not says(clause, "room")
    return not set(_spared(clause)) & {"complaint", "human"}
