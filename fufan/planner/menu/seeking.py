"""Calls that list or recommend dishes. What the guest rules out is never what is looked for."""

from collections.abc import Collection, Sequence
from typing import Any

from fufan.dialogue import Call
from fufan.language.everyday import food_words
from fufan.planner.acts import QUIET
from fufan.planner.cart.draft import Draft, call
from fufan.planner.cart.phrases import phrases_of
from fufan.planner.cues import after, before, cue, says
from fufan.planner.menu.needs import SEEKING, Needs
from fufan.planner.menu.stances import foods_in
from fufan.planner.reading import Clause, Mention, blanked
from fufan.restaurant.food import family_called
from fufan.restaurant.menu import Menu
from fufan.restaurant.search import is_a_course
from fufan.tools.turn import Turn
from fufan.wording import decimal

LISTING = ("recommend", "search_menu")
"""The tools whose answer a guest may go on to narrow."""


def calls(clauses: Sequence[Clause], draft: Draft, needs: Needs, *, noted: Collection[str], busy: bool) -> list[Call]:
    """`noted` names the facts that the message gives. With no other business, they renew the last list or meal."""
    remarks = [clause for clause in clauses if clause.act in (*QUIET, "diet", "diet_lift", "detail")]
    wishes = [clause for clause in clauses if clause.act in SEEKING]
    renewed = draft.turn.focus.last_tool if noted and not (busy or wishes) else ""
    has_a_budget = "budget" in noted and not (busy or wishes)
    if any(clause.act == "recommend" for clause in wishes) or renewed == "recommend" or has_a_budget:
        return [_recommend(wishes, draft, needs, remarks)]
    if renewed == "search_menu" and needs.arguments:
        return [browse([], draft, needs)]
    kinds = [clause for clause in wishes if {"category", "words"} & _asked_for(clause, draft, needs).keys()]
    limits = [clause for clause in wishes if clause not in kinds]
    lists = [[*limits, clause] for clause in kinds] or [limits] * bool(limits)
    return [browse(each, draft, needs, remarks) for each in lists]


def browse(clauses: Sequence[Clause], draft: Draft, needs: Needs, remarks: Sequence[Clause] = ()) -> Call:
    text = _text_of(clauses)
    sums = [mention.value for clause in (*remarks, *clauses) for mention in clause.find("money")]
    sums += [round(100 * each.value) for clause in clauses for each in clause.find("number") if _caps(each, clause)]
    limits = {
        "max_price": decimal(sums[-1]) if sums else "",
        "vegetarian": any(says("vegetarian", blanked(clause, "dish", "category")) for clause in clauses),
        "sort": next((name for name in ("cheapest", "dearest", "lightest") if says(name, text)), ""),
    }
    sought = _sought(clauses, draft, needs)
    narrows = any(limits.values()) or "spicy" in sought or needs.arguments or says("more_of_them", text)
    return _call("search_menu", _with_the_last(sought, text, draft) if narrows else sought, **limits)


def _caps(number: Mention, clause: Clause) -> bool:
    """As it does in "anything under 10?"."""
    return before("at_most_before", clause.text, number.start) or after("at_most_after", clause.text, number.end)


def _recommend(clauses: Sequence[Clause], draft: Draft, needs: Needs, remarks: Sequence[Clause]) -> Call:
    """One recommendation that heeds all of these clauses, and the likings told in the remarks beside them."""
    text = _text_of(clauses)
    liked = {name: value for clause in remarks for name, value in _liked(clause, needs).items()}
    rivals = [*draft.named, *(each.value for clause in clauses for each in clause.find("dish"))]
    if says("between_them", text) and len(rivals) > 1 and all(len(fits) == 1 for fits in rivals):
        return call("recommend", words=", ".join(fits[0] for fits in rivals), count=1)
    sought = liked | _sought(clauses, draft, needs)
    counts = [phrase.count for each in clauses for phrase in phrases_of(each) if phrase.counted]
    whole_meal = says("whole_meal", text) or any(clause.find("money") or clause.find("party") for clause in clauses)
    if whole_meal and says("including", text):
        sought.pop("category", None)
    cheaper = says("too_dear", _text_of([*clauses, *remarks])) and bool(draft.turn.focus.suggestion)
    cheaper = cheaper or (says("cheapest", text) and not any(each.find("money") for each in (*clauses, *remarks)))
    if not clauses or cheaper or "spicy" in sought or needs.arguments:
        sought = _with_the_last(sought, text, draft)
    amends_a_meal = offers_a_meal(draft.turn) and not sought and says("one_dish_less_or_other", text)
    cheaper = cheaper or (amends_a_meal and says("fewer", text))
    count = None if whole_meal or amends_a_meal else next(iter(counts), None)
    return _call("recommend", sought, count=count, different=says("different", text) and not cheaper, cheaper=cheaper)


def offers_a_meal(turn: Turn) -> bool:
    """Whether the last reply recommended a whole meal, which has not been taken."""
    return turn.focus.last_tool == "recommend" and turn.focus.sought.meal and bool(turn.focus.suggestion)


def leaves_the_choice_open(acceptance: Clause, turn: Turn) -> bool:
    """Of a few dishes to choose from, "sounds good" does not say which."""
    is_a_choice = turn.focus.last_tool == "recommend" and len(turn.focus.suggestion) > 1 and not offers_a_meal(turn)
    return is_a_choice and not (acceptance.mentions or says("all_suggested", turn.message.lower()))


def names_a_kind(clause: Clause, draft: Draft) -> bool:
    return bool(clause.find("category") or clause.find("ingredient") or _sought([clause], draft, Needs()))


def name_of(mention: Mention) -> str:
    return str(mention.value[0]) if len(mention.value) == 1 else mention.text


def sought_in(clause: Clause) -> str:
    """The X of "have you any X?"."""
    found = cue("sought").search(clause.text)
    return found[found.lastindex or 0] if found else ""


def categories_like(text: str, menu: Menu) -> list[str]:
    """汤 is part of 汤羹."""
    categories = dict.fromkeys(dish.category for dish in menu.dishes.values())
    return [name for name in categories if text in name and text in food_words()] if text else []


def _text_of(clauses: Sequence[Clause]) -> str:
    return " ".join(blanked(clause, "dish") for clause in clauses)


def _call(tool: str, sought: dict[str, Any], **others: Any) -> Call:
    """`call` would drop `spicy=False`."""
    return Call(tool=tool, arguments=sought | call(tool, **others).arguments)


def _with_the_last(sought: dict[str, Any], text: str, draft: Draft) -> dict[str, Any]:
    """After a list of puddings, "which is cheapest?" is about puddings."""
    focus = draft.turn.focus
    if focus.last_tool not in LISTING or sought.keys() & {"category", "words"} or says("whole_menu", text):
        return sought
    return focus.sought.model_dump(exclude_defaults=True, exclude={"meal"}) | sought


def _sought(clauses: Sequence[Clause], draft: Draft, needs: Needs) -> dict[str, Any]:
    return {name: value for clause in clauses for name, value in _asked_for(clause, draft, needs).items()}


def _liked(clause: Clause, needs: Needs) -> dict[str, Any]:
    liked = [food for food in foods_in(clause) if food.stance == "wanted" and says("craving", clause.text)]
    foods = [food.text for food in liked if food.kind == "ingredient" and food.text not in needs.foods]
    heat = any(food.kind == "heat" for food in liked) and not needs.no_spice
    return ({"words": foods[0]} if foods else {}) | ({"spicy": True} if heat else {})


def _asked_for(clause: Clause, draft: Draft, needs: Needs) -> dict[str, Any]:
    text, menu = blanked(clause, "dish", "category"), draft.turn.menu
    out = {food.text for food in foods_in(clause) if food.is_out} | {*needs.foods}
    out |= {*cue("fiery").findall(clause.text)}
    kept = [each for each in clause.mentions if each.text not in out and not _is_accompanied(each, clause)]
    named = [each for each in kept if each.kind in ("dish", "ingredient") or family_called(each.text)]
    wanted = [_words_for(each) for each in named if each.kind != "category" and not says("vegetarian", each.text)]
    tags = dict.fromkeys(tag for dish in menu.dishes.values() for tag in dish.tags)
    tagged = [tag for tag in tags if len(tag) > 1 and tag.lower() in text and not says("spice", tag)]
    tagged = [tag for tag in tagged if tag not in out and not says("vegetarian", tag.lower())]
    text = cue("mildest").sub(" ", text)
    tastes = [found[0] for found in cue("taste").finditer(text) if not before("denied", text, found.start())]
    categories = [name_of(mention) for mention in kept if mention.kind == "category"]
    if not (categories or wanted or foods_in(clause)):
        categories = _kinds_like(sought_in(clause) or clause.text, menu) or cue("to_drink").findall(text)
    tastes += cue("a_vegetable_dish").findall(text) if clause.act == "recommend" and not needs.vegetarian else []
    tastes += ["signature"] if says("known_for", text) and not (categories or wanted) else []
    found = {"category": categories, "words": [*wanted, *tagged, *tastes]}
    return {name: values[0] for name, values in found.items() if values} | _heat(clause, needs)


def _kinds_like(text: str, menu: Menu) -> list[str]:
    """A menu with no desserts should say so, and not list something else."""
    return categories_like(text, menu) or [text] * is_a_course(text)


def _words_for(mention: Mention) -> str:
    """A word such as "beers" may fit dishes whose names do not hold it."""
    fits_several = mention.kind == "dish" and len(mention.value) > 1 and not family_called(mention.text)
    return ", ".join(mention.value) if fits_several else mention.text


def _is_accompanied(mention: Mention, clause: Clause) -> bool:
    """In "what goes with the pie?" the pie is already chosen."""
    is_paired = before("paired_before", clause.text, mention.start) or after("paired_after", clause.text, mention.end)
    return mention.kind == "dish" and is_paired and not family_called(mention.text)


def _heat(clause: Clause, needs: Needs) -> dict[str, bool]:
    text, heat = blanked(clause, "dish"), [food for food in foods_in(clause) if food.kind == "heat"]
    if any(food.is_out for food in heat) or (says("mildest", text) and not any(food.stance for food in heat)):
        return {"spicy": False}
    fiery = any(not before("denied", text, found.start()) for found in cue("fiery").finditer(text))
    return {"spicy": True} if (heat or fiery or says("hottest", text)) and not needs.no_spice else {}
