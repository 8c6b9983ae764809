"""Rules for clauses about a coupon that they do not call one, or that is not ours."""

from fufan.planner.acts import COUPONS, QUIET
from fufan.planner.coupon_names import by_short_name
from fufan.planner.cues import after, before, says
from fufan.planner.reading import Clause, taken_as
from fufan.planner.rereading.around import Around, rule

_DOUBTFUL = 0.7
_MISTAKEN_FOR = QUIET | {"not_wanted", "no", "faq", "favour", "off_topic", "add", "reduce", "ask_price"}


@rule()
def in_short(clause: Clause, around: Around) -> Clause | None:
    """The act model does not know that "the birthday one" is a coupon that the guest holds."""
    is_topical = around.turn.focus.last_tool in ("list_coupons", "explain_coupon", "choose_coupons")
    may_be = clause.act in _MISTAKEN_FOR or (clause.confidence < _DOUBTFUL and clause.act not in COUPONS)
    if not may_be or (clause.find("dish") and not (is_topical and "?" in clause.text)):
        return None
    text = clause.text
    if clause.act == "reduce" and says("amount_coupon", text):
        return taken_as(clause, "aside")
    named = by_short_name(text, around.turn) if says("coupon_verb", text) or says("one_of_them", text) else []
    starts = [each.start for each in named]
    if not any(before("coupon_in_short", text, at) or after("coupon_in_short_after", text, at) for at in starts):
        return None
    if says("asking", text):
        return taken_as(clause, "coupon_ask")
    if says("coupon_saved", text):
        return taken_as(clause, "coupon_keep")
    return taken_as(clause, "coupon_use") if says("coupon_verb", text) or is_topical else None


@rule(*COUPONS)
def bought_elsewhere(clause: Clause, around: Around) -> Clause | None:
    """Only the restaurant can say whether it takes another company's vouchers."""
    is_ours = clause.find("coupon") or by_short_name(clause.text, around.turn)
    return taken_as(clause, "faq") if says("voucher_seller", clause.text) and not is_ours else None


@rule("coupon_use", "coupon_best")
def none_meant(clause: Clause, around: Around) -> Clause | None:
    """After talk of coupons the "right" of "right, check out" looks like a choice, and would undo the one made."""
    is_idle = clause.confidence < _DOUBTFUL and not (clause.mentions or says("coupon_verb", clause.text))
    has_chosen = around.turn.cart.use_coupons or around.turn.cart.keep_coupons
    checks_out = any(each.act == "checkout" for each in around.later)
    return taken_as(clause, "aside") if is_idle and has_chosen and checks_out else None
