"""A whole meal as a waiter would put it together: enough, varied, and within the budget."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import inf, log
from statistics import median

from fufan.restaurant.menu import Menu
from fufan.restaurant.profiles import Profile
from fufan.restaurant.search import Leanings
from fufan.restaurant.servings import Layout, Serving, layouts

LARGEST_PARTY = 60
_SHARE_OF_BUDGET = 0.92

Meal = Counter[Profile]
"""How many of each dish."""


@dataclass(frozen=True)
class Brief:
    party: int
    budget: int | None = None
    """What is left to spend."""
    leanings: Leanings = field(default_factory=Leanings)
    ordered: Sequence[tuple[Profile, int]] = ()
    """What the party has already chosen, which the meal completes."""


def cost_of(meal: Meal) -> int:
    return sum(profile.cost * units for profile, units in meal.items())


def plan_meal(candidates: Sequence[Profile], brief: Brief, menu: Menu) -> Meal | None:
    """None if the budget or the candidates cannot feed the party; empty if what is ordered already does."""
    ways = _open_layouts(candidates, brief, menu)
    if ways and not any(serving.needed for serving in ways[0]):
        return Meal()
    budget = inf if brief.budget is None else brief.budget
    wished = brief.leanings.best_first(each for each in candidates if each.name in brief.leanings.wished)
    wishful = [_with_wish(way, wished, brief.party) for way in ways]
    varied = (way for way in (*wishful, *ways) if _least_varied(way, Meal()) <= budget)
    repetitive = (way for way in reversed(ways) if _least(way) <= budget)
    way = next(varied, None) or next(repetitive, None)
    return _fill(way, brief, budget) if way else None


def least_cost(candidates: Sequence[Profile], brief: Brief, menu: Menu) -> int | None:
    """The smallest budget that `plan_meal` can work with."""
    return min((_least(way) for way in _open_layouts(candidates, brief, menu)), default=None)


def _open_layouts(candidates: Sequence[Profile], brief: Brief, menu: Menu) -> list[Layout]:
    fed = sum((profile.dish.serves or 1) * units for profile, units in brief.ordered if profile.course == "set")
    if fed >= brief.party:
        return [[]]
    ways = layouts(brief.leanings.best_first(candidates), brief.party - fed, menu)
    return [_less_ordered(way, brief.ordered) for way in ways]


def _less_ordered(layout: Layout, ordered: Sequence[tuple[Profile, int]]) -> Layout:
    left = list(layout)
    for profile, units in ordered:
        while units > 0 and (place := _place_for(profile, left)) is not None:
            serving = left.pop(place)
            if units < serving.units(profile) and not serving.shared:
                left.insert(place, replace(serving, people=serving.people - units * (profile.dish.serves or 1)))
            units -= serving.units(profile)
    return left


def _place_for(profile: Profile, layout: Layout) -> int | None:
    exact = (index for index, serving in enumerate(layout) if profile in serving.choices)
    alike = (index for index, serving in enumerate(layout) if serving.choices[0].course == profile.course != "set")
    return next(exact, next(alike, None))


def _with_wish(layout: Layout, wished: Sequence[Profile], party: int) -> Layout:
    """One place is kept for what the guest asked for, or else made for it."""
    asked = set(wished)
    for index, serving in enumerate(layout):
        if fitting := [each for each in serving.choices if each in asked]:
            return [replace(serving, choices=fitting, needed=True), *layout[:index], *layout[index + 1 :]]
    return [Serving(wished[:1], party, shared=True), *layout] if wished else layout


def _least(layout: Layout) -> int:
    return sum(min(map(serving.cost, serving.choices)) for serving in layout if serving.needed)


def _least_varied(layout: Layout, meal: Meal) -> int:
    """What the needed servings cost at least, if no dish comes twice while there is another."""
    used, total = set(meal), 0
    for serving in layout:
        if serving.needed:
            cheapest = min([each for each in serving.choices if each not in used] or serving.choices, key=serving.cost)
            used.add(cheapest)
            total += serving.cost(cheapest)
    return total


def _fill(layout: Layout, brief: Brief, budget: float) -> Meal:
    meal = Meal()
    layout = sorted(layout, key=lambda serving: not serving.needed)
    usual = [median(map(serving.cost, serving.choices)) or 1 for serving in layout]
    for index, serving in enumerate(layout):
        left, rest = budget - cost_of(meal), layout[index + 1 :]
        most, comfortable = left - _least(rest), left - _least_varied(rest, meal)
        choices = [e for e in serving.choices if serving.cost(e) <= most and (serving.needed or e not in meal)]
        target = _target(layout[index:], usual[index:], left)
        scores = [
            _fit(each, meal, brief) - _price_gap(serving, each, target) - 2 * (serving.cost(each) > comfortable)
            for each in choices
        ]
        if choices:
            best = choices[scores.index(max(scores))]
            meal[best] += serving.units(best)
    return meal


def _target(layout: Layout, usual: Sequence[float], left: float) -> float | None:
    """The first serving's share of the money. Extras get a share only as far as usual prices leave room for them."""
    if left == inf:
        return None
    planned = usual[0]
    for serving, cost in zip(layout[1:], usual[1:], strict=True):
        if serving.needed or planned + cost <= left:
            planned += cost
    return left * _SHARE_OF_BUDGET * usual[0] / planned


def _price_gap(serving: Serving, profile: Profile, target: float | None) -> float:
    if target is None:
        return 0
    gap = log((serving.cost(profile) + 1) / (max(target, 0) + 1))
    return 1.2 * gap if gap > 0 else -0.7 * gap


def _fit(profile: Profile, meal: Meal, brief: Brief) -> float:
    """A good dish, less what it repeats of the table."""
    table = [*meal, *(each for each, _ in brief.ordered)]
    alike = sum(bool(profile.protein) and each.protein == profile.protein for each in table)
    too_hot = profile.spicy and 2 * sum(each.spicy for each in table) >= max(len(table), 1)
    repeats = 0.6 * alike + 0.9 * too_hot + 5 * (profile in table) + meal[profile]
    # A meal is taken with one tap, which a dish that needs a question would spoil.
    return brief.leanings.appeal(profile) - repeats - 2 * bool(profile.picks.unanswered)
