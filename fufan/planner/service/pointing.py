"""What a clause points at among the guest's own orders and bookings."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date

from fufan.language.lexicon import is_han
from fufan.language.text import normalise
from fufan.language.wordlists import ends_with, pattern_of, starts_with, without_words
from fufan.planner.reading import Clause, Mention, part_of
from fufan.planner.service.desk import Desk, blanked, doing, found, says, text_of
from fufan.restaurant.records import Booking, Order
from fufan.restaurant.selection import Clues, R, fits, moment_of, select
from fufan.tools.clues import clues_in
from fufan.tools.order_lookup import items_named

_SHORTEST_WORD = 4


def is_denied(clause: Clause, start: int, end: int) -> bool:
    """Whether the words here are turned down: "not seven", 七点不行."""
    before, after = clause.text[:start], clause.text[end:]
    denied = ends_with(before, "service.denied_before") and not ends_with(before, "service.not_denials")
    return denied or starts_with(after, "service.denied_after")


def meant(clause: Clause, words: str) -> list[bool]:
    """For each word of a list, such as "whole" or "the rest", whether it is meant or turned down."""
    return [not is_denied(clause, *word.span()) for word in pattern_of(f"service.{words}").finditer(clause.text)]


def is_excepted(clause: Clause, dish: Mention) -> bool:
    before, after = clause.text[: dish.start], clause.text[dish.end :]
    return ends_with(before, "service.excepting_before") or starts_with(after, "service.excepting_after")


def names_an_order(clause: Clause, dish: Mention) -> bool:
    """As in "the order with the soup"."""
    before, after = clause.text[: dish.start], clause.text[dish.end :]
    return starts_with(after, "service.names_an_order_after") or ends_with(before, "service.names_an_order_before")


def points_at_booking(clause: Clause, desk: Desk) -> bool:
    clues = clues_in(desk.turn, clause.text, past=False)
    fitting = any(fits(booking, clues, desk.turn.now) for booking in desk.bookings)
    return fitting and (clues != Clues() or says(clause, "already_made"))


def dishes_in(clause: Clause, desk: Desk) -> list[Mention]:
    """The dishes that it names. A guest may call one that they ordered by its last word alone: "the soup"."""
    orders = desk.turn.ledger.orders()
    counted = {number.end for number in clause.find("number")}
    dishes = [each for each in clause.find("dish") if len(each.text) > 1 or each.start not in counted]
    named = [replace(each, text=_ordered_name(each, desk)) for each in dishes]
    text = blanked(clause, found([clause], "dish", "date", "clock", "party", "name"))
    items = {normalise(line.item) for order in orders for line in order.lines}
    loose = [each for each in found([clause], "ingredient", "category") if items_named(desk.turn, orders, each.text)]
    last_words = {_last_word(item) for item in items} - {""}
    vague = _occurrences(items, text) or loose or _occurrences(last_words, without_words(text, "service.not_dishes"))
    # Beside a dish, such a word names another only in a list: in "the pork in the stew" it is part of the first.
    return sorted([*named, *(each for each in vague if not named or _is_listed(clause, each))], key=lambda m: m.start)


def _is_listed(clause: Clause, mention: Mention) -> bool:
    before, after = clause.text[: mention.start], clause.text[mention.end :]
    return ends_with(before, "service.listing") or starts_with(after, "service.listing")


def _ordered_name(mention: Mention, desk: Desk) -> str:
    ordered = {line.item for order in desk.turn.ledger.orders() for line in order.lines}
    fitting = [name for name in mention.value if name in ordered]
    return fitting[0] if len(fitting) == 1 else mention.text


def _last_word(item: str) -> str:
    word = item.split()[-1].removesuffix("s")
    return word[-1] if is_han(word[-1:]) else word * (len(word) >= _SHORTEST_WORD)


def _occurrences(names: set[str], text: str) -> list[Mention]:
    matches = (re.search(f"(?<![a-z]){re.escape(name)}(?=(?:e?s)?(?![a-z]))", text) for name in sorted(names))
    return [Mention("dish", *match.span(), match[0], ()) for match in matches if match]


def each_meant(records: Sequence[R], clauses: Sequence[Clause], desk: Desk) -> list[str]:
    """The numbers of several records that are meant at once, earliest first: "both", or each by its day or number."""
    asking = doing(clauses, "booking_cancel", "order_cancel", "pick", "detail")
    if doing(clauses, "not_wanted") or any(says(each, "excepting_before") for each in asking):
        return []
    named = {each.value for each in found(asking, "date", "record")}
    if not any(says(each, "every") or (len(named) > 1 and says(each, "listing")) for each in asking):
        return []
    ordered = sorted(records, key=moment_of)
    numbers = [each.number for each in ordered if not named or named & {each.number, _day_of(each, desk)}]
    return numbers if len(numbers) > 1 else []


def _day_of(record: Order | Booking, desk: Desk) -> date:
    return desk.turn.local(moment_of(record)).date()


def _with_the_denial_apart(clause: Clause) -> list[Clause]:
    """In "not the lunch, the other one" the record that is described is the one to leave alone."""
    other = pattern_of("records.other").search(clause.text)
    if clause.act != "pick" or not other or not other.start() or not starts_with(clause.text, "service.denying"):
        return [clause]
    return [replace(part_of(clause, 0, other.start()), act="not_wanted")]


def chosen(
    records: Sequence[R], clauses: Sequence[Clause], desk: Desk, clues_of: Callable[[Sequence[Clause]], Clues]
) -> str:
    """The number of the one record that is left by the guest's answer to "which one?" and by those they spare."""
    asked = desk.task.choices if desk.task and "which" in desk.missing else ()
    left = [record for record in records if not asked or record.number in asked]
    clauses = [part for clause in clauses for part in _with_the_denial_apart(clause)]
    spared = [clues for clause in doing(clauses, "not_wanted") if (clues := clues_of([clause])) != Clues()]
    if found([clause for clause in clauses if clause.act != "not_wanted"], "record") or not (asked or spared):
        return ""
    for clues in spared:
        leave_alone = select(left, clues, desk.turn.now, "", lambda _: True)
        left = [record for record in left if record not in leave_alone]
    answer = [clause for clause in clauses if clause.act not in ("not_wanted", "aside")]
    place = text_of(answer).strip(" .。")
    if place.isdecimal() and 0 < int(place) <= len(asked):
        return asked[int(place) - 1]
    left = select(left, clues_of(answer), desk.turn.now, "", lambda _: True)
    return left[0].number if len(left) == 1 else ""
