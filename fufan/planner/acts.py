"""Names a clause's act: the learned model's odds, weighed by what the conversation makes likely."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from fufan.planner.features import Unit
from fufan.planner.models import act_model
from fufan.tools.turn import Turn

EDITS = frozenset({"add", "modify", "remove", "reduce", "set_quantity", "replace", "keep_only"})
DISH_QUESTIONS = frozenset(
    {"ask_price", "ask_ingredients", "ask_calories", "ask_taste", "ask_portion", "ask_available", "ask_options"}
)
COUPONS = frozenset({"coupon_list", "coupon_ask", "coupon_use", "coupon_keep", "coupon_best"})
QUIET = frozenset({"mention", "aside", "chat", "praise", "greet", "thanks", "bye", "correct", "hesitate"})
"""Acts that ask for nothing."""

_BOOKING_TOOLS = ("book_table", "change_booking")
_NEED_A_CART = ("remove", "reduce", "set_quantity", "replace", "keep_only", "modify", "clear")
_FIT_ANYWHERE = QUIET | {"yes", "no", "modify", "detail"}
_RIVALS = 10


@dataclass(frozen=True)
class Situation:
    """What the conversation so far says about the acts to expect."""

    ordered: frozenset[str] = frozenset()
    waiting: bool = False
    talking_of_dishes: bool = False
    suggested: bool = False
    booking: bool = False
    choosing_a_record: bool = False
    last_tool: str = ""

    @classmethod
    def of(cls, turn: Turn) -> "Situation":
        tasks = turn.focus.unfinished
        in_hand = [task.call.tool for task in tasks] + ([turn.proposal.kind] if turn.proposal else [])
        waiting = [name for line in turn.cart.waiting for name in line.choices or (line.item,)]
        return cls(
            ordered=frozenset([line.item for line in turn.cart.lines] + waiting),
            waiting=bool(waiting),
            talking_of_dishes=bool(turn.focus.dishes or turn.focus.shown),
            suggested=bool(turn.focus.suggestion),
            booking=any(tool in _BOOKING_TOOLS for tool in in_hand),
            choosing_a_record=bool(tasks and tasks[-1].choices and tasks[-1].call.tool not in _BOOKING_TOOLS),
            last_tool=turn.focus.last_tool,
        )


def judge(units: Sequence[Unit], situation: Situation, *, after_a_dish: bool, alone: bool) -> list[tuple[str, float]]:
    """The likeliest acts, the best first. `after_a_dish`: an earlier clause of this message names one."""
    odds = act_model().odds(units)
    odds["aside"] *= 0.3 if alone else 1.5
    # Complaints take the most varied words, so any strange remark looks a little like one.
    odds["complaint"] *= 0.6
    for acts, factor in _expectations(units, situation, after_a_dish):
        for act in acts:
            odds[act] *= factor
    merged: dict[str, float] = defaultdict(float)
    same = _same_as_adding(units, situation, after_a_dish)
    for act, odd in odds.items():
        merged["add" if act in same else act] += odd
    total = sum(merged.values())
    return [(act, merged[act] / total) for act in sorted(merged, key=merged.__getitem__, reverse=True)[:_RIVALS]]


def in_context(rivals: Sequence[tuple[str, float]], whole: Mapping[str, float]) -> list[tuple[str, float]]:
    """A clause's acts, weighed by how the whole message reads: a short clause alone can look like anything."""
    weighed = {act: odds * (0.2 if act in _FIT_ANYWHERE else whole.get(act, 0) + 0.05) ** 0.5 for act, odds in rivals}
    total = sum(weighed.values()) + max(1 - sum(odds for _, odds in rivals), 0) * 0.05**0.5
    return sorted(((act, odds / total) for act, odds in weighed.items()), key=lambda rival: -rival[1])


def _dishes(units: Sequence[Unit]) -> list[tuple[str, ...]]:
    return [unit.mention.value for unit in units if unit.mention and unit.mention.kind == "dish"]


def _same_as_adding(units: Sequence[Unit], situation: Situation, after_a_dish: bool) -> tuple[str, ...]:
    """Saying how a dish should be made, or how many, orders it if it is not ordered yet."""
    dishes = _dishes(units)
    if dishes and not after_a_dish and not any(situation.ordered.intersection(fits) for fits in dishes):
        return ("modify", "set_quantity")
    return ()


def _expectations(
    units: Sequence[Unit], situation: Situation, after_a_dish: bool
) -> Iterator[tuple[Sequence[str], float]]:
    dishes = _dishes(units)
    kinds = {unit.mention.kind for unit in units if unit.mention}
    has_cart = bool(situation.ordered) or after_a_dish
    if not dishes:
        if not has_cart:
            yield _NEED_A_CART, 0.3 if situation.talking_of_dishes else 0.15
        if not (has_cart or situation.talking_of_dishes or kinds & {"ingredient", "category"}):
            yield (*DISH_QUESTIONS - {"ask_available", "ask_options"}, "add", "mention"), 0.3
        if after_a_dish and kinds & {"option", "ingredient"}:
            yield ("modify",), 3
    elif any(dishes):
        yield ("off_topic", "faq", "chat", "detail", "contact", "book", "yes", "no"), 0.3
    if situation.waiting:
        yield ("add", "modify"), 3
    fresh = situation.last_tool == "recommend"
    yield ("take_suggestion",), (2 if fresh else 1) if situation.suggested else 0.1
    yield ("pick",), 8 if situation.choosing_a_record else 0.15 if has_cart or situation.talking_of_dishes else 0.5
    if situation.booking:
        yield ("detail", "contact"), 5
        yield ("book",), 2
        if not dishes:
            yield tuple(EDITS), 0.3
    elif has_cart and not kinds & {"date", "clock", "party", "party_change", "shift", "money"}:
        yield ("detail", "booking_change"), 0.3
        if "number" in kinds:
            yield ("detail",), 0.3
    if situation.last_tool in ("answer_question", "store_facts"):
        yield ("faq",), 2
    if situation.last_tool in ("list_coupons", "explain_coupon", "choose_coupons") or "coupon" in kinds:
        yield tuple(COUPONS), 3
