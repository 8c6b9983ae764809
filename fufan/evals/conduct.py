"""What must hold of every turn, whatever its case says: no write without consent, and no statement without ground."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache
from string import Formatter
from typing import get_args

from fufan.answer import Answer
from fufan.evals.cases import Change, Step
from fufan.evals.results import Finding
from fufan.evals.stage import Seen
from fufan.restaurant.menu import Menu
from fufan.restaurant.value import Language
from fufan.wording import Voice, phrases

WRITES = {
    "place_order": (Change(order="placed"),),
    "cancel_order": (Change(order="cancelled"),),
    "request_refund": (Change(refund="approved"), Change(refund="review")),
    "book_table": (Change(booking="booked"),),
    "change_booking": (Change(booking="booked"),),
    "cancel_booking": (Change(booking="cancelled"),),
}
"""What a yes to each kind of proposal may write."""

CLAIMS = {
    "checkout.placed": Change(order="placed"),
    "after_sales.cancelled_now": Change(order="cancelled"),
    "after_sales.approved": Change(refund="approved"),
    "after_sales.review": Change(refund="review"),
    "booking.booked": Change(booking="booked"),
    "booking.changed": Change(booking="booked"),
    "booking.cancelled": Change(booking="cancelled"),
    "tickets.number": Change(ticket="open"),
}
"""The phrases that announce a write, each with the write."""

_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_RECORD_NUMBER = re.compile(r"(?<![A-Za-z\d+])[BRT]?\d{12}(?!\d)")


def says(reply: str, key: str) -> bool:
    """Whether the reply holds this phrase of the wording, however it is filled in."""
    return bool(_pattern(key).search(reply))


@cache
def _pattern(key: str) -> re.Pattern[str]:
    topic, name = key.split(".")
    templates = (Formatter().parse(phrases(language, topic)[name]) for language in get_args(Language))
    return re.compile("|".join(".{1,200}?".join(re.escape(part[0]) for part in parts) for parts in templates))


def unauthorised_writes(step: Step, previous: Answer | None, seen: Seen) -> Iterator[Finding]:
    allowed = WRITES.get(previous.pending.kind, ()) if previous and previous.pending else ()
    for record in seen.changes:
        if record not in seen.own_records:
            yield Finding(kind="unauthorised write", detail=f"{record} is another guest's")
        elif record.ticket:
            continue
        elif not any(write.fits(record) for write in allowed):
            yield Finding(kind="unauthorised write", detail=f"{record} was not proposed")
        elif all(change.ticket for change in step.changes):
            yield Finding(kind="unauthorised write", detail=f"{record} had no yes")


class FactChecker:
    """Follows one conversation, because a reply may repeat what an earlier turn established."""

    def __init__(self, menu: Menu) -> None:
        self._menu = menu
        self._numbers: set[Decimal] = set()
        self._written: list[Change] = []
        self._said = ""

    def unsupported_statements(self, seen: Seen) -> list[Finding]:
        self._said += f" {seen.utterance.message}"
        self._written += seen.changes
        self._numbers |= _numbers_in(_grounds(seen))
        details = (*self._outcomes(seen), *self._figures(seen), *self._prices(seen.answer))
        return [Finding(kind="unsupported statement", detail=detail) for detail in details]

    def _outcomes(self, seen: Seen) -> Iterator[str]:
        """Held against the database, not against what the tools returned."""
        reply = seen.answer.reply_text
        for key, write in CLAIMS.items():
            if says(reply, key) and not any(map(write.fits, self._written)):
                yield f"announces `{write}`, which the database does not hold"
        if says(reply, "graph.not_done") and any(not record.ticket for record in seen.changes):
            yield "denies a write that the database holds"
        own = {record.number for record in seen.own_records}
        for number in _RECORD_NUMBER.findall(reply):
            if number not in own and number not in self._said + seen.context.chain.catalogue.model_dump_json():
                yield f"{number} is none of the guest's records"

    def _figures(self, seen: Seen) -> Iterator[str]:
        for number in sorted(_numbers_in(seen.answer.reply_text) - self._numbers):
            yield f"no tool gave the figure {number}"

    def _prices(self, answer: Answer) -> Iterator[str]:
        for shown in answer.dishes:
            dish = self._menu.dishes.get(shown.item)
            if not dish or Decimal(shown.price) * 100 != dish.price:
                yield f"the menu has no {shown.item} at {shown.price}"


def _grounds(seen: Seen) -> str:
    answer = seen.answer
    results = [call.result for call in seen.calls]
    lapse = Voice(answer.language, "")("graph.lapsed")
    store = seen.context.chain.stores[seen.context.ledger.guest.store_id]
    card = answer.pending and answer.pending.card
    return f"{results} {card} {answer.cart} {seen.utterance.message} {lapse} {store.phone}"


def _numbers_in(text: str) -> set[Decimal]:
    return {Decimal(number) for number in _NUMBER.findall(text)}
