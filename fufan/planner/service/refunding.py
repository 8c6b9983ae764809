"""What a message says should be refunded. The whole order is meant only if nothing points at a part of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from fufan.language.wordlists import ends_with, pattern_of
from fufan.planner.reading import Clause, Mention, part_of
from fufan.planner.service.desk import Desk, doing, found, says
from fufan.planner.service.pointing import dishes_in, is_excepted, meant, names_an_order
from fufan.planner.service.units import count_beside, counts_in, units_meant
from fufan.tools.order_lookup import items_named

_ASKING = ("refund", "order_cancel")
_FAULTS = ("complaint", "safety")
_REMARKS = (*_FAULTS, "mention", "aside", "order_status", "pick", "detail")


@dataclass
class Scope:
    only: list[dict[str, Any]] = field(default_factory=list)
    keep: list[str] = field(default_factory=list)
    whole: bool = False
    part: bool = False
    """Some of the order is meant, whether or not it is named."""


def scope_of(clauses: Sequence[Clause], desk: Desk) -> Scope:
    asking = doing(clauses, *_ASKING)
    scope = Scope(keep=[dish.text for clause in doing(clauses, "not_wanted") for dish in dishes_in(clause, desk)])
    wanted: list[tuple[Clause, Mention]] = []
    by_dish = False
    for clause in asking:
        dishes = dishes_in(clause, desk)
        last_pointer = max((dish.start for dish in dishes if names_an_order(clause, dish)), default=-1)
        by_dish = by_dish or last_pointer >= 0
        scope.keep += [dish.text for dish in dishes if is_excepted(clause, dish)]
        wanted += [(clause, dish) for dish in dishes if dish.start > last_pointer and not is_excepted(clause, dish)]
    wanted = [each for each in wanted if says(each[0], "only") and not says(each[0], "also")] or wanted
    for_all = (each for each in asking if any(meant(each, "whole")))
    scope.whole = any(says(each, "order") or not dishes_in(each, desk) for each in for_all)
    # "Refund it all, no, only the prawns."
    scope.whole = scope.whole and not any(says(each, "only") and dishes_in(each, desk) for each in asking[1:][-1:])
    is_the_rest_of_a_dish = bool(counts_in(doing(clauses, *_REMARKS)))
    if any(any(meant(clause, "the_rest")) for clause in asking) and not is_the_rest_of_a_dish:
        scope.keep += [dish.text for clause in doing(clauses, "mention", "praise") for dish in dishes_in(clause, desk)]
    elif scope.whole:
        wanted = []
    elif asking and not (wanted or by_dish) and not any(_means_the_order(clause, clauses) for clause in asking):
        wanted = _complained_of(clauses, desk)
        scope.part = _describes_a_part(clauses) or any(dishes_in(each, desk) for each in doing(clauses, "praise"))
    scope.only = _lines(wanted, clauses, desk)
    scope.part = scope.part or any(says(clause, "part") for clause in asking)
    return scope


def _means_the_order(clause: Clause, message: Sequence[Clause]) -> bool:
    """In "refund last night's order, just what was missing", the order only says where to look."""
    return says(clause, "order") and not _describes_a_part(message)


def _describes_a_part(clauses: Sequence[Clause]) -> bool:
    """As "the cold one" and 没上的那个 do. With a day or an hour, "the one" is an order."""
    if any(not holds for clause in clauses for holds in meant(clause, "whole") + meant(clause, "the_rest")):
        return True
    if any(says(each, "this_dish") or says(each, "part") for each in doing(clauses, *_ASKING, *_REMARKS)):
        return True
    is_all_at_fault = any(says(each, words) for each in clauses for words in ("order", "whole", "every"))
    loose = doing(clauses, *_ASKING, *(() if is_all_at_fault else _FAULTS))
    loose = [each for each in loose if not found([each], "date", "clock", "record")]
    return any((says(each, "described") or each.find("dish")) and not says(each, "order") for each in loose)


def _complained_of(clauses: Sequence[Clause], desk: Desk) -> list[tuple[Clause, Mention]]:
    """The dishes that "refund it" means: those that went wrong, in this message or in the complaint before it."""
    orders = desk.turn.ledger.orders()
    telling = [each for each in doing(clauses, *_REMARKS) if each.act != "pick" or found([each], "number", "record")]
    parts = [part for each in telling for part in _statements(each) if not _is_content(part, each)]
    named = [
        (part, dish)
        for part in parts
        for dish in dishes_in(part, desk)
        if items_named(desk.turn, orders, dish.text) and not (says(part, "other_plans") or names_an_order(part, dish))
    ]
    return [each for each in named if each[0].act in _FAULTS] or named


def _is_content(statement: Clause, clause: Clause) -> bool:
    """Not so in "four were fine but two were flat", or "all was fine except the soup"."""
    praise = pattern_of("service.content").search(statement.text)
    is_meant = praise and not ends_with(statement.text[: praise.start()], "service.far_from")
    return bool(is_meant) and len(counts_in([clause])) < 2 and not says(statement, "apart_from")


def _statements(clause: Clause) -> Iterator[Clause]:
    turns = (word.start() for word in pattern_of("service.contrast").finditer(clause.text))
    return (part_of(clause, start, end) for start, end in pairwise([0, *turns, len(clause.text)]))


def _lines(wanted: Sequence[tuple[Clause, Mention]], clauses: Sequence[Clause], desk: Desk) -> list[dict[str, Any]]:
    """Each of several dishes has the count that is said beside it. A lone dish has all that the message says."""
    orders = desk.turn.ledger.orders()
    items = [items_named(desk.turn, orders, dish.text) for _, dish in wanted]
    if len(set(items)) != 1:
        return [_line(dish, count_beside(dish, clause), _options_beside(dish, clause)) for clause, dish in wanted]
    clause, dish = wanted[-1]
    about_it = [
        each
        for each in doing(clauses, *_ASKING, *_REMARKS)
        if all(items_named(desk.turn, orders, other.text) & items[0] for other in dishes_in(each, desk))
    ]
    ordered = {sum(line.quantity for line in order.lines if line.item in items[0]) for order in orders} - {0}
    units = units_meant(about_it or [clause], ordered) or count_beside(dish, clause, articles_only=True)
    return [_line(dish, units, clause.find("option"))]


def _options_beside(dish: Mention, clause: Clause) -> list[Mention]:
    start = max((each.end for each in clause.find("dish") if each.end <= dish.start), default=0)
    return [each for each in clause.find("option") if start <= each.start < dish.start]


def _line(dish: Mention, quantity: int | None, options: Sequence[Mention]) -> dict[str, Any]:
    return {"dish": dish.text, "quantity": quantity, "options": [each.value[0] for each in options if each.value]}
