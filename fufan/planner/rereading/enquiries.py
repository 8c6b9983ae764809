"""Rules for clauses that lean on the last answer about the menu, or on a need said beside them."""

from dataclasses import replace

from fufan.language.faq import topic_of
from fufan.planner.acts import COUPONS, DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cues import cue, says
from fufan.planner.menu.needs import SEEKING, adds_a_food, needs_in
from fufan.planner.menu.questions import act_asking, is_elliptical
from fufan.planner.menu.seeking import LISTING
from fufan.planner.menu.stances import foods_in
from fufan.planner.menu.unnamed_needs import names_the_food
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.planner.service.asking import DIETS, is_a_question
from fufan.restaurant.search import is_a_course
from fufan.tools.facts import faq_for

_PLAIN_ORDER = 0.8
_DOUBTFUL = 0.7
_WEAK = 0.6
_AT_A_LOSS = 0.4
_FEW_SETS = 3
_NARROWING = DISH_QUESTIONS | QUIET | {"modify", "remove", "add", "no", "coupon_best", "browse"}


@rule()
def same_question(clause: Clause, around: Around) -> Clause | None:
    """After "is there egg in the rice?", "and the noodles?" asks that of the noodles."""
    focus = around.turn.focus
    asking = [each.act for each in around.earlier if each.act not in QUIET | {"yes", "no"}]
    if not asking and focus.last_tool == "describe_dishes" and focus.asked.about and not around.turn.cart.waiting:
        asking = [act_asking(focus.asked.about)]
    if not (asking and asking[-1] in DISH_QUESTIONS and is_elliptical(clause)):
        return None
    if clause.find("dish") or (clause.find("ingredient") and asking[-1] == "ask_ingredients"):
        return taken_as(clause, asking[-1])
    is_by_option = clause.find("option") and asking[-1] in ("ask_price", "ask_portion", "ask_calories")
    return taken_as(clause, asking[-1]) if is_by_option else None


@rule(*SEEKING)
def a_diet_and_no_dish(clause: Clause, around: Around) -> Clause | None:
    """Whoever asks for "veggie options" wants more than the Veggie Burger."""
    diets = [each for each in clause.find("dish") if cue("vegetarian").fullmatch(each.text)]
    return replace(clause, mentions=tuple(each for each in clause.mentions if each not in diets)) if diets else None


@rule()
def option_chosen(clause: Clause, around: Around) -> Clause | None:
    """Straight after hearing the options of a dish in the cart, a guest who names one wants it."""
    focus = around.turn.focus
    if (focus.last_tool, focus.asked.about) != ("describe_dishes", "options") or clause.confidence >= _DOUBTFUL:
        return None
    if clause.act in EDITS | DISH_QUESTIONS | {"no"} or clause.find("dish") or not clause.find("option"):
        return None
    is_ordered = any(line.item in focus.dishes for line in around.turn.cart.lines)
    return taken_as(clause, "modify") if is_ordered and not any(food.is_out for food in foods_in(clause)) else None


@rule(*_NARROWING, "detail")
def narrowing(clause: Clause, around: Around) -> Clause | None:
    """After a list or a recommendation, "nothing spicy though" asks for it again, and edits no dish."""
    last = around.turn.focus.last_tool
    seeks = [each.act for each in around.earlier[-1:] if each.act in SEEKING]
    if last in LISTING and not (seeks or around.turn.cart.waiting or around.turn.proposal):
        seeks = ["recommend" if last == "recommend" else "browse"]
    if clause.act == "detail" and seeks == ["browse"] and {each.kind for each in clause.mentions} == {"money"}:
        return taken_as(clause, "browse")
    if not seeks or clause.act not in _NARROWING or _is_about_one_dish(clause, around):
        return None
    if seeks == ["recommend"] and says("too_dear", clause.text):
        return taken_as(clause, "recommend")
    if clause.act in DISH_QUESTIONS | {"coupon_best"}:
        return taken_as(clause, "browse") if _sifts(clause) else None
    foods = foods_in(clause)
    narrows = all(food.is_out for food in foods) if foods else says("mildest", clause.text)
    narrows = narrows or (clause.act == "modify" and bool(around.earlier) and says("hottest", clause.text))
    asks_anew = clause.act == "browse" and says("which_of", clause.text)
    return taken_as(clause, seeks[0]) if narrows and clause.act not in QUIET and not asks_anew else None


def _is_about_one_dish(clause: Clause, around: Around) -> bool:
    if any(each.act in EDITS | COUPONS | {"take_suggestion"} for each in around.earlier):
        return True
    if _names_a_dish(clause) or says("coupon_word", clause.text):
        return True
    if clause.act in EDITS:
        ordered = {line.item for line in around.turn.cart.lines}
        return bool(ordered) and not says("none_with", clause.text)
    return not around.earlier and len(around.turn.focus.shown) == 1 and clause.act in DISH_QUESTIONS


def _names_a_dish(clause: Clause) -> bool:
    return bool(clause.find("dish")) and any(food.kind == "dish" for food in foods_in(clause))


def _sifts(clause: Clause) -> bool:
    """Whether it asks which dishes have some quality."""
    text = blanked(clause, "dish")
    qualities = ("vegetarian", "mildest", "cheapest", "dearest", "lightest")
    has_one = any(says(name, text) for name in qualities) or any(food.is_out for food in foods_in(clause))
    return has_one and says("which_of", text)


@rule("add", "modify")
def a_wish(clause: Clause, around: Around) -> Clause | None:
    """Before "what do you suggest?", "I fancy fish, not too spicy" says what to suggest and orders nothing."""
    seeks = next((each.act for each in around.later if each.act in SEEKING and not each.mentions), "")
    if clause.act == "modify" and not around.turn.cart.lines:
        seeks = next((each.act for each in around.later if each.act in SEEKING), "")
    if not seeks or any(each.act in EDITS for each in around.earlier):
        return None
    kinds = {food.kind for food in foods_in(clause)} or {"heat" if says("hottest", clause.text) else ""}
    is_vague = kinds <= {"ingredient", "heat"} and not clause.find("number")
    has_no_line = says("craving", clause.text) if clause.act == "add" else not around.turn.cart.lines
    return taken_as(clause, seeks) if is_vague and has_no_line else None


@rule("add")
def no_order(clause: Clause, around: Around) -> Clause | None:
    """Nobody orders a food by ruling it out, or dishes by comparing them or asking what goes with them."""
    if says("may_they_eat", blanked(clause, "dish")):
        return taken_as(clause, "ask_ingredients")
    if any(each.text != "one" for each in clause.find("number")):
        return None
    if clause.confidence < _PLAIN_ORDER and len(clause.find("dish")) > 1 and any(map(_compares, around.later[:1])):
        return taken_as(clause, "mention")
    text, sequel = blanked(clause, "dish"), [each for each in around.later if each.act not in QUIET][:1]
    if says("only_a_topic", text) and any(map(_asks_about_it, sequel)):
        return taken_as(clause, "mention")
    if clause.confidence < _DOUBTFUL and (says("can_eat", text) or says("will_it", text)) and clause.find("dish"):
        return taken_as(clause, "ask_ingredients")
    if says("what_goes_with", clause.text) and foods_in(clause):
        return taken_as(clause, "recommend")
    is_a_need = any(each.act in SEEKING for each in around.others) and _rules_out(clause)
    return taken_as(clause, "diet") if is_a_need else None


def _rules_out(clause: Clause) -> bool:
    foods = foods_in(clause)
    return bool(foods) and all(food.is_out and food.kind == "ingredient" for food in foods)


def _asks_about_it(clause: Clause) -> bool:
    asks_what = clause.act in ("browse", "ask_ingredients") and says("its_contents", clause.text)
    return (asks_what and not clause.mentions) or (clause.act in DISH_QUESTIONS and says("is_it", clause.text))


def _compares(clause: Clause) -> bool:
    return clause.act in DISH_QUESTIONS and not clause.find("dish") and says("comparing", clause.text)


@rule(*QUIET, *DISH_QUESTIONS, "faq", "add")
def fit_to_eat(clause: Clause, around: Around) -> Clause | None:
    """Whether he can eat it is asked of the dish in hand, which is not ordered until that is known."""
    if clause.act == "add" and not clause.find("number") and any(_asks_if_fit(each) for each in around.later[:1]):
        return taken_as(clause, "mention")
    in_hand = around.turn.focus.last_tool == "describe_dishes" or any(each.find("dish") for each in around.earlier)
    if not (in_hand and _asks_if_fit(clause)):
        return None
    is_for_a_child = says("taste", clause.text) and not needs_in(around.others, around.turn).arguments
    return taken_as(clause, "ask_taste" if is_for_a_child else "ask_ingredients")


def _asks_if_fit(clause: Clause) -> bool:
    may_ask = clause.act in QUIET | DISH_QUESTIONS | {"faq"} and not clause.find("dish")
    return may_ask and says("can_eat", clause.text) and is_a_question(clause.text)


@rule("browse", "faq", "recommend", "off_topic", "mention", "ask_ingredients")
def on_the_menu(clause: Clause, around: Around) -> Clause | None:
    """The menu answers what a set meal holds, and what is famous or vegetarian where the FAQ does not."""
    if opened := _opened_up(clause, around):
        named = tuple(Mention("dish", 0, 0, "", (name,)) for name in opened)
        return taken_as(replace(clause, mentions=named), "ask_ingredients")
    if clause.act in ("faq", "off_topic") and clause.confidence < _WEAK and says("known_for", clause.text):
        return taken_as(clause, "browse")
    dishes = [name for each in clause.find("dish") for name in each.value]
    is_of_a_diet = clause.act == "faq" and (says("vegetarian", clause.text) or says("free_of", clause.text))
    if is_of_a_diet and topic_of(clause.text) in DIETS and not faq_for(around.turn, clause.text):
        return taken_as(clause, "ask_ingredients" if dishes else "browse")
    return None


def _opened_up(clause: Clause, around: Around) -> list[str]:
    """The dishes whose contents it asks for: named here or in a remark before, or a set meal known by its price."""
    asks, dishes = says("its_contents", clause.text), around.turn.menu.dishes
    is_plain = clause.act == "ask_ingredients" and (clause.find("dish") or clause.find("ingredient"))
    if is_plain or not (asks or clause.act == "browse") or (clause.act == "mention" and clause.confidence >= _WEAK):
        return []
    leans = not clause.mentions and (asks or clause.confidence < _WEAK)
    remarks = [each for each in around.earlier if each.act in QUIET and leans]
    if named := [name for each in (clause, *remarks) for dish in each.find("dish")[:1] for name in dish.value]:
        return named if len(named) == 1 and (dishes[named[0]].includes or (asks and clause.act == "browse")) else []
    sums = {each.value for each in clause.find("money")} | {100 * each.value for each in clause.find("number")}
    if not (asks and says("a_set", clause.text) and (sums or around.turn.focus.last_tool != "describe_dishes")):
        return []
    sets = [name for name, dish in dishes.items() if dish.includes and (dish.price in sums or not sums)]
    return sets if len(sets) <= _FEW_SETS else []


@rule(*DISH_QUESTIONS)
def which_dishes(clause: Clause, around: Around) -> Clause | None:
    """Which mains hold nuts is a question about the menu, whatever dish is in hand."""
    if clause.act in ("ask_options", "ask_available") and says("any_vegetarian", blanked(clause, "dish")):
        return taken_as(clause, "browse") if all(len(each.value) > 1 for each in clause.find("dish")) else None
    if _names_a_dish(clause):
        return None
    in_hand = around.turn.focus.dishes or any(each.find("dish") for each in around.earlier)
    ranks = not in_hand and any(says(name, clause.text) for name in ("cheapest", "dearest", "lightest"))
    return taken_as(clause, "browse") if ranks or says("which_ones", blanked(clause, "category")) else None


@rule()
def what_is_left(clause: Clause, around: Around) -> Clause | None:
    """Beside a need, a question that names no dish asks what suits it, or whether the dish in hand does."""
    is_vague = clause.act in QUIET | DISH_QUESTIONS | {"no", "yes"} or clause.confidence < _WEAK
    is_vague = is_vague or (clause.act == "faq" and says("what_is_left", clause.text))
    if not is_vague or clause.act == "diet" or any(each.act in (*SEEKING, *EDITS, "book") for each in around.others):
        return None
    if not (is_a_question(clause.text) or says("what_is_left", clause.text)) or _names_a_dish(clause):
        return None
    if not needs_in([*around.others, taken_as(clause, "browse")], around.turn).arguments:
        return None
    if clause.act in SEEKING:
        return taken_as(clause, clause.act)
    in_hand = around.turn.focus.dishes or any(each.find("dish") for each in around.earlier if each.act != "diet")
    if says("which_of", clause.text) or says("what_is_left", clause.text):
        asks_of_a_dish = in_hand and clause.act in DISH_QUESTIONS and says("it_or_them", clause.text)
        return None if asks_of_a_dish else taken_as(clause, "browse")
    if in_hand:
        return taken_as(clause, "ask_ingredients") if says("suits", clause.text) else None
    return taken_as(clause, "browse") if clause.confidence < _AT_A_LOSS else None


@rule(*QUIET, "add", "modify", "detail")
def a_course(clause: Clause, around: Around) -> Clause | None:
    """A message that only names a part of the menu asks to see it."""
    is_a_heading = any(each.text == clause.text for each in clause.find("category")) or is_a_course(clause.text)
    is_apart = not (around.others or around.turn.cart.waiting or clause.find("option") or clause.find("dish"))
    return taken_as(clause, "browse") if is_apart and is_a_heading else None


@rule()
def the_food_asked_for(clause: Clause, around: Around) -> Clause | None:
    is_the_answer = around.turn.focus.need_asked and all(each.act in (*QUIET, "diet") for each in around.earlier)
    return taken_as(clause, "diet") if is_the_answer and names_the_food(clause, around.turn) else None


@rule()
def a_need(clause: Clause, around: Around) -> Clause | None:
    """With no dish to change, "no onions" is a need. So is "and sesame too" straight after one."""
    turn = around.turn
    just_noted = turn.focus.last_tool == "note_needs" and (turn.slots.allergies or turn.slots.avoid)
    earlier = {each.act for each in around.earlier} - QUIET
    if (earlier == {"diet"} or (just_noted and not earlier)) and adds_a_food(clause):
        return taken_as(clause, "diet")
    if clause.act == "aside" and says("cannot", clause.text):
        out = {food.kind for food in foods_in(clause) if food.is_out}
        binds = "heat" in out or (out and any(each.act == "diet" for each in around.others))
        return taken_as(clause, "diet") if binds else None
    if clause.act not in ("modify", "remove", "keep_only") or turn.cart.lines or turn.cart.waiting or turn.focus.dishes:
        return None
    if any(
        _names_a_dish(each) or each.act in ("add", "reorder", "take_suggestion") for each in (clause, *around.others)
    ):
        return None
    is_a_need = clause.find("ingredient") or says("mildest", clause.text) or _rules_out(clause)
    return taken_as(clause, "diet") if is_a_need else None
