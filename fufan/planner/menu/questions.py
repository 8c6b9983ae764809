"""Calls for questions about named dishes."""

from fufan.dialogue import Call
from fufan.planner.cart.adding import Unclear, unknown_words
from fufan.planner.cart.draft import Draft, call
from fufan.planner.cart.references import listed, picked, position_in, talked_about
from fufan.planner.cues import before, cue, says
from fufan.planner.menu import seeking
from fufan.planner.menu.needs import Needs
from fufan.planner.menu.stances import foods_in
from fufan.planner.reading import Clause, Mention, blanked

_ABOUT = {"ask_available": "availability"}
_ACTS = {"availability": "ask_available", "allergens": "ask_ingredients", "all": "ask_taste"}
_IN_A_DESCRIPTION = {"ask_price", "ask_taste", "ask_ingredients"}
_MOST_FOODS = 3
_POSSIBLE = 0.15


def act_asking(about: str) -> str:
    """The act of a question that `describe_dishes` answered."""
    return _ACTS.get(about, f"ask_{about}")


def is_elliptical(clause: Clause) -> bool:
    """Whether it names a new subject and leaves the question unsaid: "and the soup?", 大份的呢."""
    rest = cue("small_words").sub("", blanked(clause, "dish", "option", "ingredient", "category"))
    return "_" in rest and says("what_about", clause.text) and not any(letter.isalnum() for letter in rest)


def about_dishes(clause: Clause, draft: Draft, needs: Needs) -> list[Call]:
    """Raises `Unclear`."""
    about = _ABOUT.get(clause.act, clause.act.removeprefix("ask_"))
    text = blanked(clause, "dish")
    named, foods = _dishes_and_foods(clause, draft)
    dishes = [name for mention in named for name in _in_focus(mention, draft)]
    if not dishes and about == "availability" and not says("pointing", text):
        if seeking.names_a_kind(clause, draft) or not (unknown_words(text) or clause.mentions):
            return [seeking.browse([clause], draft, needs)]
        about, dishes = ("options", []) if clause.mentions else (about, [unknown_words(text)])
    if not dishes and about == "price" and draft.items and says("in_total", text) and not draft.named:
        return [call("show_cart")]
    if not clause.mentions and says("some_dish", text) and not says("pointing", text):
        raise Unclear
    dishes = dishes or _unnamed(clause, draft, about)
    if not dishes and says("no_pork", text):
        return [call("answer_question", question=clause.text)]
    if not dishes and about == "price" and clause.find("option"):
        about = "options"
    if not dishes and about != "options":
        if clause.find("category") or foods:
            return [seeking.browse([clause], draft, needs)]
        if about == "price" and draft.items:
            return [call("show_cart")]
        raise Unclear
    if _may_be_about_anything(clause, draft):
        about = "all"
    if about == "ingredients":
        return _about_contents(clause, dishes, foods or _texts(clause, "option"), draft, needs)
    group = next(iter(_texts(clause, "group") or (foods if about == "options" else [])), "")
    options = _texts(clause, "option") if about in ("price", "options") else []
    return [call("describe_dishes", dishes=dishes, about=about, options=options, group=group)]


def _may_be_about_anything(clause: Clause, draft: Draft) -> bool:
    """A whole description answers a question that may be about the price, the taste or the contents."""
    if is_elliptical(clause):
        return draft.turn.focus.asked.about == "all" and clause.act == "ask_taste"
    likely = {act for act, odds in clause.rivals if odds >= _POSSIBLE}
    is_bare = all(each.kind == "dish" for each in clause.mentions) and not says("particular", blanked(clause, "dish"))
    return is_bare and clause.act in _IN_A_DESCRIPTION and len(likely & _IN_A_DESCRIPTION) > 1


def _texts(clause: Clause, *kinds: str) -> list[str]:
    return [mention.text for mention in clause.mentions if mention.kind in kinds]


def _dishes_and_foods(clause: Clause, draft: Draft) -> tuple[list[Mention], list[str]]:
    """In "is there egg in the rice" the egg is no dish, though the menu may have one of that name."""
    named = clause.find("dish")
    if clause.act != "ask_ingredients":
        return named, _texts(clause, "ingredient")
    if talked_about(draft) and says("comes_with_it", blanked(clause, "dish", "category", "ingredient")):
        return [], _texts(clause, "dish", "category", "ingredient")
    foods = [food.text for food in foods_in(clause) if food.kind == "ingredient"]
    if len(named) > 1 and draft.names.lexicons["ingredient"].find([named[-1].text]):
        foods.append(named[-1].text)
    dishes = [mention for mention in named if mention.text not in foods]
    if not dishes and named and not (says("pointing", clause.text) or is_elliptical(clause)):
        dishes = named[:1]
    return dishes, [food for food in dict.fromkeys(foods) if all(food != dish.text for dish in dishes)]


def _about_contents(clause: Clause, dishes: list[str], foods: list[str], draft: Draft, needs: Needs) -> list[Call]:
    text, asked = blanked(clause, "dish"), draft.turn.focus.asked
    about = "allergens" if says("allergens", text) else "ingredients"
    # In "what fish is in the pie?" the answer is not "fish".
    foods = [food for food in foods if not before("what_kind", clause.text, clause.text.rfind(food))]
    foods += [found[0] for name in ("vegetarian", "spice", "no_pork") if (found := cue(name).search(text))]
    if is_elliptical(clause) and asked.about in ("ingredients", "allergens"):
        about, foods = asked.about, foods or [asked.ingredient]
    elif not foods and says("suits", text):
        # "Can she have it?" asks about what she cannot have.
        foods = _unsuitable(needs, draft)
    foods = list(dict.fromkeys(foods))[:_MOST_FOODS] or [""]
    return [call("describe_dishes", dishes=dishes, about=about, ingredient=food) for food in foods]


def _unsuitable(needs: Needs, draft: Draft) -> list[str]:
    for stated in (needs, draft.turn.slots):
        switches = {"vegetarian": stated.vegetarian, "spicy": stated.no_spice}
        if foods := [*stated.allergies, *stated.avoid, *(name for name, holds in switches.items() if holds)]:
            return foods
    return []


def _in_focus(mention: Mention, draft: Draft) -> list[str]:
    at_hand = {*draft.turn.focus.dishes, *draft.turn.focus.shown, *(item.name for item in draft.items)}
    known = [name for name in mention.value if name in at_hand]
    return known if len(known) == 1 else [seeking.name_of(mention)]


def _unnamed(clause: Clause, draft: Draft, about: str) -> list[str]:
    points = says("pointing", clause.text) or position_in(clause.text) is not None
    if chosen := picked(clause.text, listed(draft), draft.turn.menu) if points else []:
        return chosen
    if about not in ("ingredients", "options"):
        foods = [text for text in _texts(clause, "ingredient") if draft.names.dishes(text)]
        if foods:
            return foods
    if clause.find("category") and about != "options" and not says("comes_with_it", blanked(clause, "category")):
        ordered = [dish for item in draft.items for dish in draft.dishes_of(item)]
        return [dish.name for dish in ordered if dish.category in clause.find("category")[0].value]
    if len(draft.named) > 1 and says("comparing", clause.text):
        return listed(draft)
    return talked_about(draft) or [item.name for item in draft.items[-1:]]
