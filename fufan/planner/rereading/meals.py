"""Rules for clauses that ask for a meal, or answer the offer of one."""

from dataclasses import replace

from fufan.planner.acts import QUIET
from fufan.planner.cart.adding import unknown_words
from fufan.planner.cart.describing import dish_called, saying
from fufan.planner.cart.kinds import of_the_kind
from fufan.planner.cart.references import picked, position_in
from fufan.planner.cues import says
from fufan.planner.menu.seeking import leaves_the_choice_open, offers_a_meal
from fufan.planner.reading import Clause, Mention, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.restaurant.search import is_a_course

_PLAIN = 0.6
_LEAST_BUDGET = 15


@rule("browse")
def within_means(clause: Clause, around: Around) -> Clause | None:
    """With a sum said beside it, "what can I get?" wants a meal for that money."""
    if any(each.kind != "money" for each in clause.mentions):
        return None
    has_a_sum = any(each.find("money") and each.act in (*QUIET, "detail") for each in around.others)
    is_for_a_meal = any(each.act == "recommend" for each in around.others) if clause.mentions else has_a_sum
    return taken_as(clause, "recommend") if is_for_a_meal else None


@rule("add", "human")
def any_of_a_course(clause: Clause, around: Around) -> Clause | None:
    """Asking for "a dessert", on a menu that has no such heading, leaves the choice to us. 加汤 calls a waiter."""
    clause = replace(clause, mentions=tuple(each for each in clause.mentions if not _only_ends_so(each, around)))
    is_uncounted = clause.act == "human" and not says("measure", clause.text)
    if is_uncounted or any(each.kind != "number" for each in clause.mentions):
        return None
    course = unknown_words(clause.text)
    if not is_a_course(course):
        return None
    start = clause.text.rindex(course)
    heading = Mention("category", start, start + len(course), course, (course,))
    return taken_as(replace(clause, mentions=(heading,)), "recommend")


def _only_ends_so(name: Mention, around: Around) -> bool:
    """酸梅汤 is a drink, and no 汤."""
    is_vague = name.kind == "dish" and is_a_course(name.text)
    return is_vague and not of_the_kind(name.text, name.value, around.turn.menu)


@rule("yes")
def accepted(clause: Clause, around: Around) -> Clause | None:
    """A plain yes takes a recommended meal. Of a few dishes to choose from, it does not say which."""
    turn = around.turn
    if turn.focus.last_tool != "recommend" or turn.proposal or turn.focus.unfinished:
        return None
    is_one_offer = offers_a_meal(turn) or len(turn.focus.suggestion) == 1
    is_plain = clause.confidence >= _PLAIN and all(_goes_with_a_yes(each, around) for each in around.others)
    return taken_as(clause, "take_suggestion") if is_one_offer and is_plain else None


@rule("take_suggestion")
def which_of_them(clause: Clause, around: Around) -> Clause | None:
    """An order with no dish, so that the guest is asked for one."""
    is_alone = all(each.act in (*QUIET, "yes") for each in around.others)
    return saying("add", "add") if is_alone and leaves_the_choice_open(clause, around.turn) else None


@rule("remove", "add", "keep_only", "take_suggestion")
def by_its_place(clause: Clause, around: Around) -> Clause | None:
    """After a recommended meal, "not the second" counts through that, and not through the cart."""
    if not offers_a_meal(around.turn) or clause.find("dish") or position_in(clause.text) is None:
        return None
    shown = around.turn.focus.shown
    meant = picked(clause.text, shown, around.turn.menu)
    if says("all_but_a_place", clause.text):
        return saying("take_suggestion", "no", *[dish_called(name) for name in shown if name not in meant][:1])
    return saying("remove", *map(dish_called, meant)) if meant and clause.act == "remove" else None


@rule("ask_portion")
def enough(clause: Clause, around: Around) -> Clause | None:
    """Whether it will feed us is asked of the whole cart, and a recommendation says what that lacks."""
    party = clause.find("party") or around.turn.slots.party_size
    is_of_the_cart = len({line.item for line in around.turn.cart.lines}) > 1 and around.turn.focus.wished
    is_unnamed = not any(each.find("dish") for each in (clause, *around.others)) and says("enough", clause.text)
    is_of_a_dish = around.turn.focus.last_tool == "describe_dishes" or says("that_one", clause.text)
    return taken_as(clause, "recommend") if party and is_of_the_cart and is_unnamed and not is_of_a_dish else None


def _goes_with_a_yes(clause: Clause, around: Around) -> bool:
    offered = {line.item for line in around.turn.focus.suggestion}
    if clause.act in ("remove", "replace"):
        return any(not offered.isdisjoint(each.value) for each in clause.find("dish"))
    return clause.act in ("yes", "checkout") or (clause.act == "add" and says("among_others", clause.text))


@rule("ask_price", "show_cart")
def its_price(clause: Clause, around: Around) -> Clause | None:
    """With nothing in the cart, "how much is all that?" asks for the offer again, which gives its total."""
    if clause.mentions or around.turn.cart.lines:
        return None
    is_all = position_in(clause.text) is None and all(each.act in QUIET for each in around.others)
    return taken_as(clause, "repeat") if is_all and offers_a_meal(around.turn) else None


@rule()
def amended(clause: Clause, around: Around) -> Clause | None:
    """A meal that is not yet taken has no lines to edit: "make it 80" is its budget, and "lose the fish" a dislike."""
    turn = around.turn
    if not offers_a_meal(turn) or turn.cart.waiting:
        return None
    if any(each.act not in (*QUIET, "no", "recommend") for each in around.others) or len(clause.mentions) != 1:
        return None
    named = clause.mentions[0]
    if named.kind == "number" and clause.act in ("set_quantity", "detail", *QUIET) and named.value >= _LEAST_BUDGET:
        budget = replace(named, kind="money", value=round(100 * named.value))
        return taken_as(replace(clause, mentions=(budget,)), "detail") if turn.slots.budget else None
    offered = {line.item for line in turn.focus.suggestion} - {line.item for line in turn.cart.lines}
    is_offered = named.kind == "dish" and not offered.isdisjoint(named.value)
    is_dropped = clause.act == "remove" or (clause.act == "replace" and says("different", clause.text))
    return taken_as(clause, "diet") if is_offered and is_dropped and not says("the_rest", clause.text) else None
