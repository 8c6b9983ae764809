"""Calls for questions about the menu, for recommendations, and for what the party needs."""

from collections.abc import Sequence
from typing import Any

from fufan.dialogue import Call
from fufan.language.numbers import per_head
from fufan.language.pieces import food_words
from fufan.planner.adding import Unclear, unknown_words
from fufan.planner.cues import before, cue, says
from fufan.planner.draft import Draft, call
from fufan.planner.phrases import phrases_of
from fufan.planner.reading import Clause, Mention, blanked
from fufan.planner.references import listed, picked, position_in, talked_about
from fufan.restaurant.menu import Menu
from fufan.wording import decimal

_ABOUT = {"ask_available": "availability"}


def _texts(clause: Clause, *kinds: str) -> list[str]:
    return [mention.text for mention in clause.mentions if mention.kind in kinds]


def _name(mention: Mention) -> str:
    return str(mention.value[0]) if len(mention.value) == 1 else mention.text


def about_dishes(clause: Clause, draft: Draft) -> Call:
    """Raises `Unclear`."""
    about = _ABOUT.get(clause.act, clause.act.removeprefix("ask_"))
    text = blanked(clause, "dish")
    named = clause.find("dish")
    foods = _texts(clause, "ingredient")
    if about == "ingredients" and len(named) > 1 and draft.names.lexicons["ingredient"].find([named[-1].text]):
        foods.append(named.pop().text)
    dishes = [name for mention in named for name in _in_focus(mention, draft)]
    if not dishes and about == "availability" and not says("pointing", text):
        of_a_kind = _texts(clause, "category", "ingredient") or any(_filters(clause, draft).values())
        if of_a_kind or not (unknown_words(text) or clause.mentions):
            return browse(clause, draft)
        about, dishes = ("options", []) if clause.mentions else (about, [unknown_words(text)])
    dishes = dishes or _unnamed(clause, draft, about)
    if about == "ingredients":
        foods += [found[0] for name in ("vegetarian", "spice") if (found := cue(name).search(text))]
        about = "allergens" if says("allergens", text) else about
    if not dishes and about == "price" and clause.find("option"):
        about = "options"
    if not dishes and about != "options":
        if clause.find("category") or foods:
            return browse(clause, draft)
        if about == "price" and draft.items:
            return call("show_cart")
        raise Unclear
    group = next(iter(_texts(clause, "group") or (foods if about == "options" else [])), "")
    options = _texts(clause, "option") if about in ("price", "options") else []
    food = next(iter(foods or _texts(clause, "option")), "") if about in ("ingredients", "allergens") else ""
    return call("describe_dishes", dishes=dishes, about=about, options=options, ingredient=food, group=group)


def _in_focus(mention: Mention, draft: Draft) -> list[str]:
    at_hand = {*draft.turn.focus.dishes, *draft.turn.focus.shown, *(item.name for item in draft.items)}
    known = [name for name in mention.value if name in at_hand]
    return known if len(known) == 1 else [_name(mention)]


def _unnamed(clause: Clause, draft: Draft, about: str) -> list[str]:
    points = says("pointing", clause.text) or position_in(clause.text) is not None
    if chosen := picked(clause.text, listed(draft), draft.turn.menu) if points else []:
        return chosen
    if about not in ("ingredients", "options"):
        foods = [text for text in _texts(clause, "ingredient") if draft.names.dishes(text)]
        if foods:
            return foods
    if clause.find("category") and about != "options":
        ordered = [dish for item in draft.items for dish in draft.dishes_of(item)]
        return [dish.name for dish in ordered if dish.category in clause.find("category")[0].value]
    return talked_about(draft) or [item.name for item in draft.items[-1:]]


def _filters(clause: Clause, draft: Draft) -> dict[str, Any]:
    text = blanked(clause, "dish", "category")
    wanted = [
        mention.text
        for mention in clause.mentions
        if mention.kind in ("dish", "ingredient") and not before("denied", clause.text, mention.start)
    ]
    tags = [tag for tag in _tags(draft) if len(tag) > 1 and tag.lower() in text and not says("spice", tag)]
    tastes = [found[0] for found in cue("taste").finditer(text) if not before("denied", text, found.start())]
    categories = [_name(mention) for mention in clause.find("category")]
    categories = categories or ([] if wanted else categories_like(sought_in(clause), draft.turn.menu))
    return {"category": next(iter(categories), ""), "words": next(iter([*wanted, *tags, *tastes]), "")}


def sought_in(clause: Clause) -> str:
    """The X of "have you any X?"."""
    found = cue("sought").search(clause.text)
    return found[found.lastindex or 0] if found else ""


def categories_like(text: str, menu: Menu) -> list[str]:
    """汤 is part of 汤羹."""
    categories = dict.fromkeys(dish.category for dish in menu.dishes.values())
    return [name for name in categories if text in name and text in food_words()] if text else []


def _tags(draft: Draft) -> list[str]:
    return list(dict.fromkeys(tag for dish in draft.turn.menu.dishes.values() for tag in dish.tags))


def _with_spice(made: Call, text: str) -> Call:
    spicy = False if says("mildest", text) else True if says("hottest", text) else None
    return made if spicy is None else made.but(arguments=made.arguments | {"spicy": spicy})


def browse(clause: Clause, draft: Draft) -> Call:
    text = blanked(clause, "dish")
    sort = next((name for name in ("cheapest", "dearest", "lightest") if says(name, text)), "")
    limit = next((decimal(mention.value) for mention in clause.find("money")), "")
    vegetarian = says("vegetarian", blanked(clause, "dish", "category"))
    made = call("search_menu", **_filters(clause, draft), max_price=limit, vegetarian=vegetarian, sort=sort)
    return _with_spice(made, text)


def recommend(clauses: Sequence[Clause], draft: Draft) -> Call:
    """One recommendation that heeds all of these clauses."""
    text = " ".join(blanked(clause, "dish") for clause in clauses)
    filters = {name: value for clause in clauses for name, value in _filters(clause, draft).items() if value}
    counts = [phrase.count for each in clauses for phrase in phrases_of(each) if phrase.counted]
    whole_meal = says("whole_meal", text) or any(clause.find("money") or clause.find("party") for clause in clauses)
    count = None if whole_meal else next(iter(counts), None)
    if whole_meal and says("including", text):
        filters.pop("category", None)
    return _with_spice(call("recommend", **filters, count=count, different=says("different", text)), text)


def party_and_budget(clauses: Sequence[Clause]) -> dict[str, Any]:
    """Arguments of `note_needs`. The last of each is the one meant."""
    needs: dict[str, Any] = {}
    for clause in clauses:
        for mention in clause.find("party"):
            needs["party_size"] = str(mention.value)
        for mention in clause.find("money") if clause.act in ("recommend", "detail", "aside", "chat") else ():
            needs |= {"budget": decimal(mention.value), "per_head": per_head(clause.text)}
    return needs


def diet(clause: Clause) -> dict[str, Any]:
    """Arguments of `note_needs` for a clause that states a need, or withdraws one."""
    text = clause.text
    mentions = [mention for mention in clause.mentions if mention.kind in ("ingredient", "dish", "category", "option")]
    switches = {"vegetarian": says("vegetarian", text), "no_spice": says("spice", text)}
    foods = [each.text for each in mentions if not (says("vegetarian", each.text) or says("spice", each.text))]
    foods += [food for name, food in (("coeliac", "gluten"), ("no_pork", "pork")) if says(name, text)]
    if not (foods or any(switches.values())):
        foods = [word for found in cue("need_subject").finditer(text) for word in found.groups() if word]
    if clause.act == "diet_lift":
        return {"lift": foods} | {name: False for name, said in switches.items() if said}
    if clause.act != "diet":
        foods = [each.text for each in mentions if each.text in foods and _ruled_out(each, clause)]
        switches = {"vegetarian": switches["vegetarian"] and clause.act == "recommend"}
    elif switches["no_spice"] and not says("mildest", text) and not says("cannot", text):
        switches["no_spice"] = False
    if switches["vegetarian"]:
        foods = [food for food in foods if not says("meat", food)]
    return {"allergies" if says("allergy", text) else "avoid": foods} | {k: True for k, on in switches.items() if on}


def _ruled_out(food: Mention, clause: Clause) -> bool:
    return says("allergy", clause.text) or before("ruled_out_before", clause.text, food.start)
