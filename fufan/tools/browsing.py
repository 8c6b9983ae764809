"""Tools that find dishes on the menu and answer questions about them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from fufan.dialogue import Asked, Sought
from fufan.language.names import names
from fufan.restaurant.diet import Diet, suiting, traces
from fufan.restaurant.food import family_called, same_food, spelling
from fufan.restaurant.profiles import Profile, profiles
from fufan.restaurant.records import Line
from fufan.restaurant.search import headliners, matching
from fufan.tools.dish_facts import About, Question, answer, options_on_menu
from fufan.tools.dish_wording import focused_on, not_on_menu, shown, unavailable_in_words, unlisted
from fufan.tools.needs import allergy_warnings, caveats, diet_in_words, diet_of, money_from
from fufan.tools.on_offer import narrowed, on_offer, stand_ins
from fufan.tools.phrasing import button
from fufan.tools.result import BadArgument, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

Sort = Literal["popular", "cheapest", "dearest", "lightest"]
_MOST_SHOWN = 12
_MOST_SPOKEN = 6
_MOST_RANKED = 5


@tool("read", "ordering")
def search_menu(
    turn: Turn,
    category: str = "",
    words: str = "",
    max_price: str = "",
    spicy: bool | None = None,
    vegetarian: bool = False,
    sort: Sort = "popular",
) -> Result:
    """List dishes. `words` is an ingredient, tag, taste or part of a name."""
    turn = replace(turn, focus=turn.focus.but(sought=Sought(category=category, words=words, spicy=spicy)))
    say, limit = turn.say, money_from(max_price) if max_price else None

    def fitting(dishes: Sequence[Profile]) -> list[Profile]:
        found = suiting(narrowed(turn, dishes, category, words, spicy), Diet(vegetarian=vegetarian), turn.menu)
        return [each for each in found if limit is None or each.dish.price <= limit]

    found = fitting(on_offer(turn))
    if not found:
        others = [each.dish for each in fitting(list(profiles(turn.menu).of.values()))]
        text = say.sentences(unavailable_in_words(turn, dish) for dish in others[:3]) or say("dishes.none_found")
        return Result(text=text, actions=(button(turn, "cart.suggest"), button(turn, "cart.browse")))
    diet = diet_of(turn)
    # A course that was left out of a meal may still be asked for.
    avoid = tuple(name for name in diet.avoid if spelling(name) != spelling(category) or family_called(spelling(name)))
    diet = replace(diet, avoid=avoid, no_spice=diet.no_spice and not spicy)
    suitable = suiting(found, diet, turn.menu)
    if not suitable:
        text = say("dishes.none_suit", dishes=say.all_of(e.name for e in found[:3]), diet=diet_in_words(turn, diet))
        return Result(text=text, actions=(button(turn, "cart.suggest"),))
    whole_menu = not (category or words or vegetarian or limit) and spicy is None
    ranked = _ranked(turn, suitable, sort, mains_first=not category)
    listed = ranked[: _MOST_RANKED if whole_menu or sort != "popular" else _MOST_SHOWN]
    told = [
        _listing(turn, listed, sort, len(ranked), whole_menu=whole_menu),
        say("dishes.some_left_out", diet=diet_in_words(turn, diet)) if len(suitable) < len(found) else "",
        caveats(turn, replace(diet, vegetarian=diet.vegetarian or vegetarian), listed),
    ]
    categories = list(dict.fromkeys(each.dish.category for each in suitable if each.dish.category))
    if whole_menu and sort == "popular" and len(categories) > 1:
        told.append(say("dishes.categories", categories=say.all_of(categories[:10])))
        actions = tuple(button(turn, "dishes.category", category=name) for name in categories[:3])
    else:
        actions = tuple(button(turn, "cart.have", dish=each.name) for each in listed[:3])
    return Result(
        text=say.sentences(told),
        dishes=shown(each.dish for each in listed),
        actions=actions,
        focus=turn.focus.but(dishes=(listed[0].name,) if len(listed) == 1 or sort != "popular" else ()),
    )


def _ranked(turn: Turn, dishes: Sequence[Profile], sort: Sort, *, mains_first: bool) -> list[Profile]:
    main = set(headliners(dishes, turn.menu) if mains_first else dishes)
    if sort == "cheapest":
        return sorted(dishes, key=lambda each: (each.course == "extra", each.dish.price))
    if sort == "dearest":
        return sorted(dishes, key=lambda each: -each.dish.price)
    if sort == "lightest":
        light = matching(turn.menu, "light")
        return sorted(
            dishes, key=lambda e: (e not in main, e.dish.calories is None, e.dish.calories, e.name not in light)
        )
    return sorted(dishes, key=lambda each: (each not in main, -each.popularity))


def _listing(turn: Turn, listed: Sequence[Profile], sort: Sort, found: int, *, whole_menu: bool) -> str:
    say = turn.say

    def entry(profile: Profile) -> str:
        calories = profile.dish.calories if sort == "lightest" else None
        figure = say.money(profile.dish.price) if calories is None else say("dishes.kcal", calories=calories)
        return say("dishes.entry", dish=profile.name, figure=figure)

    spoken = say.all_of(map(entry, listed[:_MOST_SPOKEN]))
    if sort != "popular" or (whole_menu and profiles(turn.menu).states_sales):
        return say(f"dishes.{sort}", dishes=spoken)
    return say(
        "dishes.found_many" if found > len(listed[:_MOST_SPOKEN]) else "dishes.found", dishes=spoken, count=found
    )


@tool("read", "ordering")
def describe_dishes(
    turn: Turn,
    dishes: Annotated[Sequence[str], Field(max_length=50)] = (),
    about: About = "all",
    options: Sequence[str] = (),
    ingredient: str = "",
    group: str = "",
) -> Result:
    """Answer a question about named dishes, perhaps with `options`, or about one `ingredient` or option `group`."""
    say, question = turn.say, Question(about, options, ingredient, group)
    if not dishes:
        if about != "options":
            raise BadArgument("Name at least one dish.")
        return Result(text=options_on_menu(turn, question), actions=(button(turn, "cart.browse"),))
    fits = {text: names(turn.menu).dishes(text) for text in dishes}
    asked = list(dict.fromkeys(name for found in fits.values() for name in found))[:_MOST_SPOKEN]
    known = [profiles(turn.menu).of[name] for name in asked]
    missing = [text for text, found in fits.items() if not found]
    told = [sentence for each in known for sentence in _answer_with_warning(turn, each, question)]
    told += [not_on_menu(turn, text) for text in missing[:_MOST_SPOKEN]]
    available = [each.dish for each in known if not turn.why_unavailable(each.dish)]
    instead = [] if available else stand_ins(turn, (asked or missing)[0])
    if instead:
        told.append(say("cart.instead", dishes=say.all_of(dish.name for dish in instead)))
    focus = focused_on(turn.focus, asked) if asked else turn.focus.but(dishes=())
    return Result(
        text=say.sentences(dict.fromkeys(told)),
        data=unlisted(turn, missing),
        dishes=shown([each.dish for each in known] if available else instead),
        actions=tuple(button(turn, "cart.have", dish=dish.name) for dish in (available or instead)[:3]),
        focus=focus.but(asked=Asked(about=about, ingredient=ingredient)),
    )


def _answer_with_warning(turn: Turn, profile: Profile, question: Question) -> list[str]:
    """To a guest who asks after their own allergen, the warning is the answer."""
    warnings, food = allergy_warnings(turn, [Line(item=profile.name)]), question.ingredient
    is_theirs = food and any(same_food(food, name) for name in diet_of(turn).allergies)
    if is_theirs and traces(profile.dish, food, allergy=True):
        return [*warnings, unavailable_in_words(turn, profile.dish)]
    return [*answer(turn, profile, question), *warnings]
