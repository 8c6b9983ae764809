"""The tool that recommends a few dishes, or a whole meal."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import Sought
from fufan.restaurant.diet import suiting
from fufan.restaurant.meals import LARGEST_PARTY, Brief, Meal, cost_of, least_cost, plan_meal
from fufan.restaurant.profiles import Profile, profiles
from fufan.restaurant.records import Line
from fufan.restaurant.search import Leanings, headliners, matching, shortlist
from fufan.tools.billing import bill_of
from fufan.tools.dish_wording import lines_in_words
from fufan.tools.needs import budget_of, caveats, diet_in_words, diet_of, saved_preferences
from fufan.tools.on_offer import narrowed, on_offer
from fufan.tools.phrasing import button
from fufan.tools.result import Result, ShownDish
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

_USUAL_COUNT = 3
_MOST_SUGGESTED = 8
_RECENT_ORDERS = 5
_THRIFT = 0.75


@tool("read", "ordering")
def recommend(
    turn: Turn,
    category: str = "",
    words: str = "",
    spicy: bool | None = None,
    count: Annotated[int, Field(ge=1)] | None = None,
    different: bool = False,
    cheaper: SkipJsonSchema[bool] = False,
) -> Result:
    """Suggest dishes, or a whole meal once party or budget is noted. Adds nothing to the cart."""
    if different and turn.focus.last_tool in ("recommend", "search_menu") and not (category or words):
        before = turn.focus.sought
        category, words, spicy = before.category, before.words, before.spicy if spicy is None else spicy
    turn = replace(turn, focus=turn.focus.but(sought=Sought(category=category, words=words, spicy=spicy)))
    say, diet = turn.say, diet_of(turn)
    suitable = suiting(on_offer(turn), diet, turn.menu)
    suitable = narrowed(turn, suitable, category, "", False if spicy is False else None)
    if not suitable:
        return _nothing(
            turn, say("recommend.none_suit", diet=diet_in_words(turn, diet)) if diet else say("dishes.none_found")
        )
    wished = narrowed(turn, suitable, "", words, spicy) if words or spicy else []
    if spicy:
        wished = [each for each in wished if each.dish.spice > 1] or wished
    brief = _brief(turn, wished, different=different)
    if brief.budget is not None and brief.budget <= 0:
        return _nothing(turn, say("recommend.budget_spent"))
    # A taste asked for out of the blue wants a few such dishes; said with the party or of a meal, it shapes the meal.
    about_the_meal = not (words or spicy) or turn.focus.last_tool in ("note_needs", "recommend")
    shortfall = ""
    if (turn.slots.party_size or brief.budget) and about_the_meal and not category and not count:
        aim = _thriftier(turn, suitable, brief) if cheaper and brief.party <= LARGEST_PARTY else brief
        meal = plan_meal(suitable, aim, turn.menu) if brief.party <= LARGEST_PARTY else None
        if meal is None and (refusal := _cannot_feed(turn, suitable, brief)):
            return _nothing(turn, refusal)
        if meal:
            turn = replace(turn, focus=turn.focus.but(sought=turn.focus.sought.but(meal=True)))
            return _suggesting(turn, meal, [_meal_in_words(turn, meal, brief)], brief, asked=bool(words or spicy))
        shortfall = say("recommend.no_meal", people=brief.party) if diet and not brief.ordered else ""
    candidates = _cheaper(turn, wished or suitable) if cheaper else wished or suitable
    picks = _picks(turn, candidates, brief, count or _USUAL_COUNT, headline=not category)
    if not picks:
        return _nothing(turn, say("recommend.none_affordable", budget=say.money(brief.budget or 0)))
    entries = say.all_of(say("dishes.entry", dish=each.name, figure=say.money(each.cost)) for each in picks)
    told = [shortfall, say("recommend.picks", dishes=entries), _why(turn, picks, brief.leanings)]
    result = _suggesting(turn, Meal(picks), told, brief, asked=bool(words or spicy))
    one_each = tuple(button(turn, "cart.have", dish=each.name) for each in picks[:1])
    return replace(result, actions=(*one_each, *result.actions[len(picks) == 1 :]))


def _brief(turn: Turn, wished: Sequence[Profile], *, different: bool) -> Brief:
    known, budget, bill = profiles(turn.menu).of, budget_of(turn), bill_of(turn)
    likes = [each.subject for each in saved_preferences(turn) if each.kind == "like"]
    history = [each for each in turn.ledger.orders() if each.status == "completed"][:_RECENT_ORDERS]
    seen = [known[name] for name in turn.focus.shown if different and name in known]
    leanings = Leanings(
        wished={each.name for each in wished},
        liked={name for like in likes for name in matching(turn.menu, like)},
        had_before={line.item for order in history for line in order.lines},
        passed_over={each.name for each in seen if each.course != "plain"},
        allergic=bool(diet_of(turn).allergies),
    )
    ordered = [(known[line.item], line.quantity) for line in bill.lines if line.item in known]
    return Brief(turn.slots.party_size or 1, None if budget is None else budget - bill.subtotal, leanings, ordered)


def _suggested(turn: Turn) -> Meal:
    known = profiles(turn.menu).of
    return Meal({known[line.item]: line.quantity for line in turn.focus.suggestion if line.item in known})


def _thriftier(turn: Turn, suitable: Sequence[Profile], brief: Brief) -> Brief:
    """A brief for a meal that costs clearly less than the last or usual one, if the party can be fed for that."""
    usual = _suggested(turn) or plan_meal(suitable, brief, turn.menu) or Meal()
    aim = max(int(cost_of(usual) * _THRIFT), least_cost(suitable, brief, turn.menu) or 0)
    return replace(brief, budget=min(aim, brief.budget or aim))


def _cheaper(turn: Turn, candidates: Sequence[Profile]) -> Sequence[Profile]:
    costs = sorted(each.cost for each in headliners(candidates, turn.menu))
    limit = min((each.cost for each in _suggested(turn)), default=costs[len(costs) // 3])
    return [each for each in candidates if each.cost < limit or each.cost <= costs[0]]


def _picks(turn: Turn, candidates: Sequence[Profile], brief: Brief, count: int, *, headline: bool) -> list[Profile]:
    taken = {*brief.leanings.passed_over, *(each.name for each, _ in brief.ordered)}
    fresh = [each for each in candidates if each.name not in taken] or list(candidates)
    fresh = [each for each in fresh if each.course != "alcohol"] or fresh
    if headline:
        fresh = headliners([each for each in fresh if each.course != "set"] or fresh, turn.menu)
    return shortlist(fresh, brief.leanings, min(count, _MOST_SUGGESTED), brief.budget)


def _cannot_feed(turn: Turn, suitable: Sequence[Profile], brief: Brief) -> str:
    """Empty if money is not what stands in the way, or the party already has food: a few dishes may still help."""
    say = turn.say
    if brief.party > LARGEST_PARTY:
        return say("recommend.large_party", people=LARGEST_PARTY)
    least = least_cost(suitable, brief, turn.menu)
    if least is None or brief.budget is None or brief.ordered:
        return ""
    return say("recommend.budget_short", budget=say.money(brief.budget), people=brief.party, least=say.money(least))


def _meal_in_words(turn: Turn, meal: Meal, brief: Brief) -> str:
    say = turn.say
    offer = say(
        "recommend.meal_rest" if brief.ordered else "recommend.meal",
        people=brief.party,
        lines=lines_in_words(turn, _lines(meal), terse=True),
        total=say.money(cost_of(meal)),
        budget="" if brief.budget is None else say("recommend.within_budget"),
    )
    dishes = [each for each in meal if each.course in ("main", "starter", "small")]
    balanced = any(each.meaty for each in dishes) and any(map(profiles(turn.menu).vegetarian, dishes))
    why = _why(turn, list(meal), brief.leanings)
    return say.sentences(
        [offer, say("recommend.balanced") if balanced else "" if why else say("recommend.enough"), why]
    )


def _why(turn: Turn, dishes: Sequence[Profile], leanings: Leanings) -> str:
    """One true thing in favour of one of the dishes."""
    dishes, sales = headliners(dishes, turn.menu), profiles(turn.menu).states_sales
    reasons = {
        "liked": [each for each in dishes if each.name in leanings.liked],
        "had_before": [each for each in dishes if each.name in leanings.had_before],
        "signature": [each for each in dishes if "signature" in each.tagged],
        "sells": [each for each in dishes if sales and each.popularity > 0.6],
    }
    return next((turn.say(f"recommend.{key}", dish=fits[0].name) for key, fits in reasons.items() if fits), "")


def _lines(meal: Meal) -> tuple[Line, ...]:
    return tuple(Line(item=each.name, quantity=units, options=each.picks.names) for each, units in meal.items())


def _suggesting(turn: Turn, meal: Meal, told: Sequence[str], brief: Brief, *, asked: bool) -> Result:
    say, diet = turn.say, diet_of(turn)
    apology = say("recommend.wish_unmet") if asked and not any(e.name in brief.leanings.wished for e in meal) else ""
    doubt = caveats(turn, diet, meal)
    assurance = say("recommend.suits", diet=diet_in_words(turn, diet)) if diet and not doubt else doubt
    lines = _lines(meal)
    return Result(
        text=say.sentences([apology, *told, assurance]),
        covers=() if doubt else ("needs",),
        dishes=tuple(ShownDish(item=each.name, price=each.dish.price, quantity=units) for each, units in meal.items()),
        actions=(button(turn, "recommend.take"), button(turn, "recommend.other")),
        focus=turn.focus.but(suggestion=lines, dishes=(lines[0].item,) if len(lines) == 1 else ()),
    )


def _nothing(turn: Turn, text: str) -> Result:
    focus = turn.focus.but(suggestion=())
    return Result("refused", text, code="nothing_fits", actions=(button(turn, "cart.browse"),), focus=focus)
