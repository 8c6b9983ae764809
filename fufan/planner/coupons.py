"""Calls for the clauses about coupons."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.planner.acts import COUPONS
from fufan.planner.cart.draft import call
from fufan.planner.coupon_names import Naming, coupons_in, coupons_pointed_at
from fufan.planner.cues import after, before, says
from fufan.planner.reading import Clause
from fufan.tools.turn import Turn

Meant = tuple[Clause, list[Naming]]
"""A clause about coupons, and those that it means."""

_MOST_EXPLAINED = 3


def coupon_calls(clauses: Sequence[Clause], turn: Turn) -> list[Call]:
    """For all of a message's clauses, since a remark may name the coupon that "use it" means."""
    meant = _with_coupons_meant(clauses, turn)
    choices = [each for each in meant if each[0].act in ("coupon_use", "coupon_keep", "coupon_best")]
    asked = [each for each in meant if each[0].act == "coupon_ask"]
    calls = [_choice(choices)] if choices else []
    if asked:
        calls += _explanations(asked)
    return calls or [call("list_coupons")]


def _with_coupons_meant(clauses: Sequence[Clause], turn: Turn) -> list[Meant]:
    meant: list[Meant] = []
    in_hand: list[str] = []
    settled = False
    for clause in clauses:
        speaks_of_one = clause.act in COUPONS or clause.find("coupon") or says("a_coupon_by_terms", clause.text)
        named = coupons_in(clause, turn) if speaks_of_one else []
        if clause.act in COUPONS:
            pointed = [] if named or settled else coupons_pointed_at(clause, in_hand, turn)
            meant.append((clause, named or [Naming(id_, 0) for id_ in pointed]))
            settled = settled or (bool(named) and says("coupon_verb", clause.text))
        in_hand = [each.id for each in named] or in_hand
    return meant


def _choice(meant: Sequence[Meant]) -> Call:
    """The last word on each coupon holds."""
    wanted: dict[str, bool] = {}
    keep_all = cheapest = False
    for clause, named in meant:
        if named and clause.act != "coupon_best":
            wanted |= _wishes(clause, named)
            keep_all = keep_all or says("only_that" if clause.act == "coupon_use" else "none_but", clause.text)
        elif clause.act == "coupon_keep":
            keep_all = keep_all or all(wanted.values())
        elif clause.act == "coupon_best" or not any(wanted.values()):
            # "Save that one, and use whatever else is best."
            refused = {id_: False for id_, wish in (wanted | _wishes(clause, named)).items() if not wish}
            wanted, keep_all, cheapest = refused, False, True
    use, keep = ([id_ for id_, wish in wanted.items() if wish == side] for side in (True, False))
    return call("choose_coupons", use=use, keep=keep, keep_all=keep_all, cheapest=cheapest and not use)


def _wishes(clause: Clause, named: Sequence[Naming]) -> dict[str, bool]:
    """For each coupon, whether to use it. One that is excepted goes the other way from the clause."""
    using = clause.act != "coupon_keep"
    denied = {each.id for each in named if before("coupon_denied", clause.text, each.start)}
    denied |= {each.id for each in named if after("coupon_put_off_after", clause.text, each.start)}
    excepted = {each.id for each in named if before("coupon_excepted", clause.text, each.start)}
    if not using and denied and len(named) > len(denied) and says("new_first", clause.text):
        using = True
    return {each.id: not using if each.id in excepted else using and each.id not in denied for each in named}


def _explanations(meant: Sequence[Meant]) -> list[Call]:
    named = dict.fromkeys(each.id for _, namings in meant for each in namings)
    when = {each.kind: each.text for clause, _ in meant for each in clause.mentions}
    return [
        call("explain_coupon", coupon=id_, date=when.get("date"), time=when.get("clock"))
        for id_ in list(named)[:_MOST_EXPLAINED] or [""]
    ]
