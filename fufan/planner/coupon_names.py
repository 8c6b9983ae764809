"""Which of the guest's coupons some words mean: "the birthday one", 八五折那张, "whichever runs out first"."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from fufan.language.lexicon import stems
from fufan.language.numbers import count_of
from fufan.planner.cart.references import position_in
from fufan.planner.cues import cue, says
from fufan.planner.reading import Clause, blanked
from fufan.restaurant.catalogue import Coupon
from fufan.tools.billing import bill_of
from fufan.tools.coupons import kinds_of, live_coupons
from fufan.tools.turn import Turn

_ROOT = 4
"""So many letters of a stem are spelt as in its word."""


@dataclass(frozen=True)
class Naming:
    id: str
    start: int
    """Where the clause names it."""


def coupons_in(clause: Clause, turn: Turn) -> list[Naming]:
    """By name, by a word of the name that no other of the guest's coupons has, or else by kind and value."""
    held = _held(turn)
    named = [
        Naming(id_, each.start)
        for each in clause.find("coupon")
        for id_ in [fit for fit in each.value if fit in held] or each.value
    ]
    plain = blanked(clause, "coupon", "date", "clock", "dish", "category")
    named += [each for each in by_short_name(plain, turn) if all(each.id != other.id for other in named)]
    return named or by_short_name(clause.text, turn) or _by_terms(clause, held)


def by_short_name(text: str, turn: Turn) -> list[Naming]:
    keys = {id_: _keys(coupon.name) for id_, coupon in _held(turn).items()}
    said = _keys(text)
    counts = Counter(key for each in keys.values() for key in each)
    own = {id_: [key for key in each & said if counts[key] == 1] for id_, each in keys.items()}
    named = (Naming(id_, max(min(text.find(key[:_ROOT]) for key in each), 0)) for id_, each in own.items() if each)
    return sorted(named, key=lambda each: each.start)


def coupons_pointed_at(clause: Clause, in_hand: list[str], turn: Turn) -> list[str]:
    """For a clause that names none. `in_hand`: those last named in this message."""
    listed = kinds_of(live_coupons(turn))
    if says("expiring", clause.text) and clause.act != "coupon_ask" and not in_hand:
        return listed[:1]
    if turn.focus.last_tool == "list_coupons" and (place := position_in(clause.text)) is not None:
        return listed[place:][:1]
    if says("everywhere", clause.text):
        return []
    if says("another_coupon", clause.text):
        others = {*listed} - {saving.coupon.id for saving in bill_of(turn).savings}
        return list(others) if len(others) == 1 else []
    return in_hand or ([turn.focus.coupon] if turn.focus.coupon and says("this_coupon", clause.text) else [])


def _held(turn: Turn) -> dict[str, Coupon]:
    known = turn.menu.coupons
    return {copy.coupon: known[copy.coupon] for copy in turn.ledger.coupons() if copy.coupon in known}


def _keys(text: str) -> set[str]:
    words = stems(text)
    keys = {word for word in words if word.isascii() and (len(word) > 2 or word.isdigit())}
    keys |= {left + right for left, right in pairwise(words) if not (left + right).isascii()}
    return {key for key in keys if not (says("coupon_word", key) or says("in_any_name", key))}


def _by_terms(clause: Clause, held: dict[str, Coupon]) -> list[Naming]:
    amounts = (each for each in clause.mentions if each.kind in ("money", "number") and each.text != "one")
    sums = {round(each.value * (100 if each.kind == "number" else 1)) for each in amounts}
    likeness = {id_: _likeness(coupon, clause, sums) for id_, coupon in held.items()}
    best = [id_ for id_, count in likeness.items() if count and count == max(likeness.values())]
    start = next((each.start for each in clause.mentions), 0)
    return [Naming(best[0], start)] if len(best) == 1 else []


def _likeness(coupon: Coupon, clause: Clause, sums: set[int]) -> int:
    """How many of its kind, its value, its threshold and its dishes the words give. 八五折 is 15% off."""
    rate = cue("discount_rate").search(clause.text)
    percent = 100 - 10 * count_of(rate[1]) - count_of(rate[2] or "0") if rate else None
    by_value = coupon.value == percent if rate else coupon.value in sums or 100 * coupon.value in sums
    covered = {name for each in (*clause.find("dish"), *clause.find("category")) for name in each.value}
    return sum(
        (
            says(f"{coupon.kind}_coupon", clause.text),
            bool(coupon.value and by_value),
            bool(coupon.min_spend and coupon.min_spend in sums),
            not covered.isdisjoint((*coupon.items, *coupon.categories)),
        )
    )
