"""What a message says that the party cannot eat or may spend. A need binds wherever in the message it is said."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fufan.language.everyday import everyday, looks_edible
from fufan.language.lexicon import stem
from fufan.language.numbers import per_head
from fufan.language.text import language_of, words
from fufan.planner.acts import DISH_QUESTIONS, QUIET
from fufan.planner.cues import before, cue, says
from fufan.planner.menu.stances import Food, foods_in, tells_of_harm
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.tools.turn import Turn
from fufan.wording import decimal

SEEKING = ("recommend", "browse")
_STORIES = QUIET | {"detail", "no", "yes", "not_wanted"}
_REPORTS = ("safety", "complaint")
_RULED_OUT_BY = {"coeliac": "gluten", "no_pork": "pork", "pescatarian": "meat", "teetotal": "alcohol"}
_NEAR = 4
_MAY_BE_A_DIET = 0.15
_SURE_ENOUGH_TO_LIFT = 0.8


@dataclass
class Needs:
    allergies: list[str] = field(default_factory=list)
    avoid: list[str] = field(default_factory=list)
    lift: list[str] = field(default_factory=list)
    vegetarian: bool | None = None
    no_spice: bool | None = None

    @property
    def foods(self) -> list[str]:
        return [*self.allergies, *self.avoid]

    @property
    def arguments(self) -> dict[str, Any]:
        """For `note_needs`."""
        avoid = [name for name in self.avoid if name not in self.allergies]
        stated = vars(self) | {"avoid": avoid}
        return {name: need for name, need in stated.items() if need is not None and need != []}


def needs_in(clauses: Sequence[Clause], turn: Turn) -> Needs:
    needs = Needs()
    choosing = any(clause.act in (*SEEKING, *DISH_QUESTIONS) for clause in clauses)
    for index, clause in enumerate(clauses):
        if clause.act == "diet_lift" and _states_a_need(clause):
            _heed(needs, taken_as(clause, "diet"), choosing=choosing)
        elif clause.act == "diet_lift":
            _lift(needs, clause)
        elif clause.act == "diet" and adds_a_food(clause):
            is_allergen = needs.allergies or (not needs.avoid and turn.slots.allergies)
            (needs.allergies if is_allergen else needs.avoid).extend(food.text for food in foods_in(clause))
        elif clause.act in ("diet", *SEEKING, *_STORIES) or (choosing and clause.act in _REPORTS):
            _heed(needs, clause, choosing=choosing)
            if _leaves_the_food_unsaid(clause):
                nearby = [*reversed(clauses[:index][-_NEAR:]), *clauses[index + 1 :][:_NEAR]]
                _heed_of_a_neighbour(needs, clause, nearby, turn)
        elif clause.act not in (*_REPORTS, "off_topic", "refund") and says("someone_harmed", clause.text):
            needs.allergies += [food.text for food in foods_in(clause) if _is_an_allergen(food)]
            needs.allergies += [_called("gluten", clause.text)] if _holds("coeliac", clause.text) else []
    if turn.focus.need_asked and not needs.arguments:
        needs.avoid += [each.text for each in clauses if each.act == "diet" and is_a_strange_food(each)]
    if turn.focus.need_asked == "allergy":
        needs.allergies += needs.avoid
    needs.allergies, needs.avoid = list(dict.fromkeys(needs.allergies)), list(dict.fromkeys(needs.avoid))
    return needs


def adds_a_food(clause: Clause) -> bool:
    """Whether it only lengthens a list of foods: "and sesame too", 虾也是."""
    is_bare = says("one_more_food", blanked(clause, "dish", "ingredient"))
    return is_bare and {food.kind for food in foods_in(clause)} == {"ingredient"}


def is_a_strange_food(clause: Clause) -> bool:
    """A lone word that no list holds, but that may well be a food."""
    word = clause.text
    may_be_food = stem(word) not in everyday() if word.isascii() else any(map(looks_edible, word))
    return says("a_lone_word", word) and may_be_food and not says("some_allergy", word)


def _is_an_allergen(food: Food) -> bool:
    return food.kind == "ingredient" and food.stance == "harmful"


def _states_a_need(lifting: Clause) -> bool:
    """A need is not withdrawn on a doubtful reading of words that rule a food out."""
    foods = foods_in(lifting)
    return lifting.confidence < _SURE_ENOUGH_TO_LIFT and bool(foods) and all(food.is_out for food in foods)


def _lift(needs: Needs, clause: Clause) -> None:
    foods = foods_in(clause)
    needs.lift += [food.text for food in foods if food.kind != "heat"]
    if says("vegetarian", clause.text):
        needs.vegetarian = False
        needs.lift += cue("vegan").findall(clause.text)
    elif not foods:
        needs.lift += _unknown_foods(clause)
    if any(food.kind == "heat" for food in foods):
        needs.no_spice = False


def _heed(needs: Needs, clause: Clause, *, choosing: bool) -> None:
    text = blanked(clause, "dish")
    if vegetarian := _is_vegetarian(clause):
        needs.vegetarian = True
        needs.avoid += cue("vegan").findall(text)
    if clause.act == "diet" or choosing:
        ruled_out = [_called(family, text) for name, family in _RULED_OUT_BY.items() if _holds(name, text)]
        (needs.allergies if says("coeliac", text) else needs.avoid).extend(ruled_out)
    for food in _ruled_out(clause, choosing=choosing):
        if food.kind == "heat":
            needs.no_spice = True
            needs.allergies += [food.text] * (food.stance == "harmful")
        elif not (vegetarian and says("meat", food.text)):
            is_allergen = food.stance == "harmful" or says("free_of", text)
            (needs.allergies if is_allergen else needs.avoid).append(food.text)
    if clause.act == "diet" and not (foods_in(clause) or vegetarian):
        needs.no_spice = says("mildest", text) or needs.no_spice
        (needs.allergies if tells_of_harm(text) else needs.avoid).extend(_unknown_foods(clause))


def _called(family: str, text: str) -> str:
    """The name of a family of foods in the language of the text."""
    names: list[str] = words("cuisine")["families"][family]["called"]
    is_english = language_of(text) == "en"
    return family if is_english else next(name for name in names if not name.isascii())


def _is_vegetarian(clause: Clause) -> bool:
    """Asking what is vegetarian narrows one list. Saying that someone is binds them all."""
    text = blanked(clause, "dish")
    is_of_all = clause.act == "diet" or (clause.act == "recommend" and not says("among_others", text))
    return _holds("vegetarian" if is_of_all else "a_vegetarian", text)


def _holds(way_of_eating: str, text: str) -> bool:
    return any(not before("lapsed_diet", text, found.start()) for found in cue(way_of_eating).finditer(text))


def _ruled_out(clause: Clause, *, choosing: bool) -> list[Food]:
    foods = foods_in(clause)
    if clause.act in SEEKING:
        foods = tuple(food for food in foods if food.kind != "dish" or not says("besides_also", clause.text))
        # "Something not spicy" is a wish for this once.
        return [food for food in foods if food.is_out and (food.kind != "heat" or says("cannot", clause.text))]
    if clause.act == "diet" or (choosing and says("not_for_all", clause.text)):
        return [food for food in foods if food.stance != "wanted" or says("not_for_all", clause.text)]
    if not choosing:
        return [food for food in foods if _is_an_allergen(food)]
    likely = dict(clause.rivals).get("diet", 0) >= _MAY_BE_A_DIET
    # Said of one dish, or of heat, a bare "not" describes the food and not the guest.
    is_personal = says("cannot", clause.text) or tells_of_harm(clause.text)
    kinds = ("ingredient", "heat") if is_personal else () if any(f.kind == "dish" for f in foods) else ("ingredient",)
    plain = [food for food in foods if food.kind in kinds]
    return [food for food in plain if food.is_out or (likely and not food.stance and food.kind != "heat")]


def _unknown_foods(clause: Clause) -> list[str]:
    found = (word for each in cue("need_subject").finditer(clause.text) for word in each.groups() if word)
    return [word for word in found if not says("no_food", word)]


def _leaves_the_food_unsaid(clause: Clause) -> bool:
    is_a_need = says("bare_dislike", clause.text) or (tells_of_harm(clause.text) and not says("coeliac", clause.text))
    return is_a_need and not (foods_in(clause) or _unknown_foods(clause))


def _heed_of_a_neighbour(needs: Needs, clause: Clause, neighbours: Sequence[Clause], turn: Turn) -> None:
    """A bare "she's allergic" is about the nearest food in the message, or the one just asked about."""
    kinds = ("ingredient", "heat") if says("bare_dislike", clause.text) else ("ingredient",)
    nearest = next(filter(None, ([food for food in foods_in(each) if food.kind in kinds] for each in neighbours)), [])
    if "heat" in kinds:
        needs.avoid += [food.text for food in nearest if food.kind != "heat"]
        needs.no_spice = any(food.kind == "heat" for food in nearest) or needs.no_spice
    else:
        is_plain = says("allergens", clause.text)
        undecided = [food.text for food in nearest if is_plain and food.stance != "wanted"]
        needs.allergies += [food.text for food in nearest if food.is_out] or undecided
        if is_plain and not nearest and turn.focus.last_tool == "describe_dishes" and turn.focus.asked.ingredient:
            needs.allergies.append(turn.focus.asked.ingredient)


def party_and_budget(clauses: Sequence[Clause]) -> dict[str, Any]:
    """Arguments of `note_needs`. The last of each is the one meant."""
    needs: dict[str, Any] = {}
    for clause in clauses:
        for mention in clause.find("party"):
            needs["party_size"] = str(mention.value)
        for mention in clause.find("money") if clause.act in ("recommend", "detail", "diet", *QUIET) else ():
            needs |= {"budget": decimal(mention.value), "per_head": per_head(clause.text)}
    return needs
