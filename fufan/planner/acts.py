"""Names each clause's act, from its own words, the clauses around it and the conversation so far."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cache
from math import prod
from operator import itemgetter

import numpy as np

from fufan.learning import Scores, softmax
from fufan.planner.parsing.features import Unit
from fufan.planner.parsing.models import act_model, chain
from fufan.planner.situation import Situation

EDITS = frozenset({"add", "modify", "remove", "reduce", "set_quantity", "replace", "keep_only"})
DISH_QUESTIONS = frozenset(
    {"ask_price", "ask_ingredients", "ask_calories", "ask_taste", "ask_portion", "ask_available", "ask_options"}
)
COUPONS = frozenset({"coupon_list", "coupon_ask", "coupon_use", "coupon_keep", "coupon_best"})
QUIET = frozenset({"mention", "aside", "chat", "praise", "greet", "thanks", "bye", "correct", "hesitate"})
"""Acts that ask for nothing."""

Rivals = tuple[tuple[str, float], ...]

_NEED_A_CART = EDITS - {"add"} | {"clear"}
_NEED_A_DISH = DISH_QUESTIONS - {"ask_available", "ask_options"} | {"add", "mention"}
_NAME_NO_DISH = frozenset({"off_topic", "faq", "chat", "detail", "contact", "book", "yes", "no"})
_TAKING_OUT = frozenset({"remove", "reduce"})
_MOST_RIVALS = 10
_MARGINS_ALONE = 2
"""They are scaled to be half of the evidence."""


@dataclass(frozen=True)
class Judgement:
    """A clause by itself."""

    units: Sequence[Unit]
    margins: Scores
    expected: Scores
    """How much likelier than usual the cart and the menu make each act, as a logarithm."""
    names_a_new_dish: bool

    @property
    def clarity(self) -> float:
        """The probability of the likeliest act."""
        return float(softmax(_MARGINS_ALONE * self.margins + self.expected).max())


def judge(units: Sequence[Unit], situation: Situation, *, after_a_dish: bool) -> Judgement:
    """`after_a_dish`: an earlier clause of this message names one."""
    dishes = [unit.mention.value for unit in units if unit.mention and unit.mention.kind == "dish"]
    kinds = {unit.mention.kind for unit in units if unit.mention}
    is_new = bool(dishes) and not after_a_dish and not any(situation.ordered.intersection(fits) for fits in dishes)
    expected = _expected((*_expectations(dishes, kinds, situation, after_a_dish), *[(_TAKING_OUT, 0.4)] * is_new))
    return Judgement(units, act_model().margins(units), expected, is_new)


def in_sequence(clauses: Sequence[Judgement], situation: Situation) -> list[Rivals]:
    """For each clause of a message, the likeliest acts with their probabilities, the best first."""
    scores = act_model().patterns([clause.units for clause in clauses], situation.stage)
    scores += [clause.margins + clause.expected for clause in clauses]
    weighed = chain().weighed(list(softmax(scores)), situation.stage)
    return [_rivals(odds, clause.names_a_new_dish) for odds, clause in zip(weighed, clauses, strict=True)]


def _rivals(odds: Scores, names_a_new_dish: bool) -> Rivals:
    by_act = dict(zip(act_model().labels, odds.tolist(), strict=True))
    if names_a_new_dish:
        # Saying how a dish should be made, or how many, orders it if it is not ordered yet.
        by_act["add"] += by_act.pop("modify") + by_act.pop("set_quantity")
    return tuple(sorted(by_act.items(), key=itemgetter(1), reverse=True)[:_MOST_RIVALS])


@cache
def _expected(expectations: tuple[tuple[frozenset[str], float], ...]) -> Scores:
    labels = act_model().labels
    return np.log([prod(by for acts, by in expectations if label in acts) for label in labels], dtype=np.float32)


def _expectations(
    dishes: Sequence[tuple[str, ...]], kinds: Set[str], situation: Situation, after_a_dish: bool
) -> Iterator[tuple[frozenset[str], float]]:
    """What the models cannot know, since their training shows them no cart and no menu."""
    has_cart = bool(situation.ordered) or after_a_dish
    if any(dishes):
        yield _NAME_NO_DISH, 0.3
    if situation.stage == "choice_asked":
        yield frozenset({"pick"}), 0.1
    if not (dishes or has_cart):
        yield _NEED_A_CART, 0.3
        if not (situation.talking_of_dishes or kinds & {"ingredient", "category"}):
            yield _NEED_A_DISH, 0.3
    if not dishes and after_a_dish and kinds & {"option", "ingredient"}:
        yield frozenset({"modify"}), 2
    if "coupon" in kinds and not dishes:
        yield COUPONS, 3
    if not situation.suggested:
        yield frozenset({"take_suggestion"}), 0.1
