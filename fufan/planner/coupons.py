"""Calls for the clauses about coupons."""

from collections.abc import Sequence
from itertools import pairwise

from fufan.dialogue import Call
from fufan.language.lexicon import stems
from fufan.language.numbers import count_of
from fufan.planner.acts import COUPONS
from fufan.planner.cues import before, cue, says
from fufan.planner.draft import call
from fufan.planner.reading import Clause
from fufan.restaurant.catalogue import Coupon
from fufan.tools.billing import bill_of
from fufan.tools.turn import Turn

Meant = tuple[Clause, list[str]]
"""A clause about coupons, and the ids of those that it means."""


def coupon_calls(clauses: Sequence[Clause], turn: Turn) -> list[Call]:
    """For all of a message's clauses, since a remark may name the coupon that "use it" means."""
    meant = _with_coupons_meant(clauses, turn)
    choices = [(clause, ids) for clause, ids in meant if clause.act in ("coupon_use", "coupon_keep", "coupon_best")]
    asked = [(clause, ids) for clause, ids in meant if clause.act == "coupon_ask"]
    calls = [_choice(choices)] if choices else []
    if asked:
        calls += _explanations(asked)
    return calls or [call("list_coupons")]


def _with_coupons_meant(clauses: Sequence[Clause], turn: Turn) -> list[Meant]:
    meant: list[Meant] = []
    in_hand: list[str] = []
    for clause in clauses:
        speaks_of_one = clause.act in COUPONS or clause.find("coupon") or says("coupon_word", clause.text)
        named = coupons_named(clause, turn) if speaks_of_one else []
        if clause.act in COUPONS:
            chosen = any(ids for each, ids in meant if each.act in ("coupon_use", "coupon_keep"))
            meant.append((clause, named or ([] if chosen else _pointed_at(clause, in_hand, turn))))
        in_hand = named or in_hand
    return meant


def coupons_named(clause: Clause, turn: Turn) -> list[str]:
    """Coupon ids, by name or by a word that only one of the guest's coupons has: "the birthday one"."""
    held = dict.fromkeys(each.coupon for each in turn.ledger.coupons() if each.coupon in turn.menu.coupons)
    if mentions := clause.find("coupon"):
        return [id_ for each in mentions for id_ in [fit for fit in each.value if fit in held] or each.value]
    said = _keys(clause.text)
    keys = {id_: _keys(turn.menu.coupons[id_].name) for id_ in held}
    sums = {
        round(each.value * (100 if each.kind == "number" else 1))
        for each in clause.mentions
        if each.kind in ("money", "number")
    }
    shared = {id_: len(said & keys[id_]) + _likeness(turn.menu.coupons[id_], clause.text, sums) for id_ in held}
    best = [id_ for id_, count in shared.items() if count and count == max(shared.values())]
    return best if len(best) == 1 else []


def _likeness(coupon: Coupon, text: str, sums: set[int]) -> int:
    """How many of its kind and its value the words give. 八五折 is 15% off."""
    rate = cue("discount_rate").search(text)
    percent = 100 - 10 * count_of(rate[1]) - count_of(rate[2] or "0") if rate else None
    by_value = coupon.value == percent if rate else coupon.value in sums or 100 * coupon.value in sums
    return says(f"{coupon.kind}_coupon", text) + bool(coupon.value and by_value)


def _keys(text: str) -> set[str]:
    words = stems(text)
    keys = {word for word in words if word.isascii() and (len(word) > 3 or not word.isalpha())}
    keys |= {left + right for left, right in pairwise(words) if not (left + right).isascii()}
    return {key for key in keys if not says("coupon_word", key)}


def _choice(meant: Sequence[Meant]) -> Call:
    use: list[str] = []
    keep: list[str] = []
    keep_all = cheapest = False
    for clause, named in meant:
        denied = [i for each in clause.find("coupon") if before("denied", clause.text, each.start) for i in each.value]
        if clause.act == "coupon_keep":
            kept = denied if denied and len(named) > len(denied) and says("new_first", clause.text) else named
            keep_all = keep_all or not (named or keep)
        else:
            kept = [id_ for id_ in named if id_ in denied]
        if clause.act == "coupon_best" or (clause.act == "coupon_use" and not named and not use):
            use, keep, keep_all, cheapest = [], [], False, True
            continue
        keep += kept
        use = [id_ for id_ in [*use, *named] if id_ not in kept]
    return call("choose_coupons", use=use, keep=keep, keep_all=keep_all and not use, cheapest=cheapest and not use)


def _pointed_at(clause: Clause, in_hand: list[str], turn: Turn) -> list[str]:
    """`in_hand`: those last named in this message."""
    if says("everywhere", clause.text):
        return []
    if says("another_coupon", clause.text):
        applied = {saving.coupon.id for saving in bill_of(turn).savings}
        others = {each.coupon for each in turn.ledger.coupons() if not each.used} - applied
        return list(others) if len(others) == 1 else []
    if in_hand:
        return in_hand
    return [turn.focus.coupon] if turn.focus.coupon and says("this_coupon", clause.text) else []


def _explanations(meant: Sequence[Meant]) -> list[Call]:
    named = [id_ for _, ids in meant for id_ in ids]
    when = {each.kind: each.text for clause, _ in meant for each in clause.mentions}
    return [
        call("explain_coupon", coupon=id_, date=when.get("date"), time=when.get("clock"))
        for id_ in list(dict.fromkeys(named))[:3] or [""]
    ]
