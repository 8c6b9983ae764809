"""How far a clause's reading can be trusted."""

from collections.abc import Set
from dataclasses import dataclass, replace

from fufan.planner.acts import COUPONS, DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.reading import Clause

SURE = 0.85
"""The belief at which an act is plain."""

_ACTS_ALIKE = (
    {"add", "modify", "set_quantity", "replace"},
    {"remove", "reduce"},
    {"checkout", "yes"},
    DISH_QUESTIONS,
    COUPONS,
    QUIET,
    {"browse", "recommend", "ask_available"},
    {"book", "detail", "contact", "booking_change"},
    {"complaint", "safety", "human", "favour"},
    {"refund", "order_cancel", "pick"},
    {"faq", "ask_hours", "ask_address", "ask_phone", "booking_rules"},
)
_ALIKE = {act: acts for acts in reversed(_ACTS_ALIKE) for act in acts}


@dataclass(frozen=True)
class Stake:
    acts: Set[str]
    bar: float
    """The belief that it takes to act rather than ask."""


STAKES = {
    "sweeping": Stake({"clear", "keep_only", "memory_erase"}, 0.6),
    "staff": Stake({"complaint", "human", "favour"}, 0.5),
    "cart": Stake((EDITS - {"keep_only"}) | {"reorder", "take_suggestion"}, 0.5),
    # A missed report is worse than a needless alarm, and triage reads the message as well.
    "safety": Stake({"safety"}, 0.35),
}
_BARS = {act: stake.bar for stake in STAKES.values() for act in stake.acts}
_HARMLESS_BAR = 0.2
"""For an answer, or for a proposal that the guest must still confirm."""


def acts_like(act: str) -> Set[str]:
    return _ALIKE.get(act, {act})


def belief(clause: Clause) -> float:
    """The probability of the clause's act together with the acts that would be handled much like it."""
    alike = acts_like(clause.act)
    return max(sum([odds for act, odds in clause.rivals if act in alike]), clause.confidence)


def is_doubtful(clause: Clause) -> bool:
    """Too uncertain to act on. The more a wrong guess would cost, the more it takes."""
    return belief(clause) < _BARS.get(clause.act, _HARMLESS_BAR)


def may_be_an_order(clause: Clause) -> bool:
    return clause.act in QUIET and bool(clause.find("dish")) and dict(clause.rivals).get("add", 0) > 0.25


def without_noise(clauses: tuple[Clause, ...]) -> list[Clause]:
    """Beside a clear request, a clause that looks only faintly like another one is the guest's aside."""
    clearest = max((belief(each) for each in clauses if each.act not in QUIET | {"yes", "no", "not_wanted"}), default=0)
    plain = {each.act for each in clauses if belief(each) >= SURE}

    def heard(clause: Clause) -> Clause:
        if clause.act in plain and (clause.mentions or clause.act not in _BARS):
            # One more dish of a list, or one more wish for the table.
            return replace(clause, confidence=max(clause.confidence, _BARS.get(clause.act, 0)))
        faint = belief(clause) < min(0.7 if clause.act in _BARS else 0.45, clearest - 0.15)
        is_noise = faint and clause.act not in QUIET and not (clause.act in EDITS and clause.mentions)
        return replace(clause, act="aside") if is_noise else clause

    return [heard(clause) for clause in clauses]
