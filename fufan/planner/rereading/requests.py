"""Rules for clauses that ask for something other than they seem to."""

from dataclasses import replace

from fufan.language.names import names
from fufan.language.pieces import food_words
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.planner.references import SHOWING, picked
from fufan.planner.rereading.around import Around
from fufan.planner.seeking import categories_like, sought_in
from fufan.tools.facts import faq_for


def a_request(clause: Clause, around: Around) -> Clause | None:
    """Remarks that ask for something: "the korma will do", 不会没我能吃的吧."""
    beside = {each.act for each in around.others}
    if clause.act in QUIET and not around.later and says("settles_for", blanked(clause, "dish")):
        is_new = all(line.item not in each.value for line in around.turn.cart.lines for each in clause.find("dish"))
        return taken_as(clause, "add") if is_new else None
    if clause.act in QUIET | {"show_cart", "ask_price"} and "recommend" in beside and clause.find("money"):
        return None if clause.find("dish") else taken_as(clause, "detail")
    if clause.act in QUIET | {"faq", "favour", "off_topic"} and around.turn.focus.last_tool == "recommend":
        return taken_as(clause, "detail") if clause.find("money") and clause.confidence < 0.8 else None
    if clause.act == "coupon_keep" and says("restores", clause.text) and around.turn.cart.keep_coupons:
        return taken_as(clause, "coupon_use")
    if clause.act in QUIET | {"modify", "browse", "add"} and says(
        "removal_first", blanked(clause, "dish", "category", "ingredient", "option")
    ):
        names_a_line = clause.find("dish") or clause.find("category") or " one" in clause.text
        return taken_as(clause, "remove") if names_a_line else None
    return None


def of_the_cart(clause: Clause, around: Around) -> Clause | None:
    """Acts that a clause cannot have, given what it names."""
    if clause.act in ("clear", "remove") and clause.find("group") and not clause.find("dish"):
        return taken_as(clause, "modify")
    if clause.act == "clear" and (clause.find("dish") or clause.find("category")):
        return taken_as(clause, "keep_only" if says("excepting", clause.text) else "remove")
    several_ways = len({line.item for line in around.turn.cart.lines}) < len(around.turn.cart.lines)
    if clause.act in ("modify", "no") and several_ways and says("line_unwanted", blanked(clause, "option")):
        return taken_as(clause, "remove")
    if clause.act == "clear" and not says("totality", clause.text) and clause.confidence < 0.9:
        return replace(clause, act="remove")
    if not clause.find("dish") and says("as_before", clause.text) and any(each.act in EDITS for each in around.earlier):
        return taken_as(clause, "modify")
    choosing = around.turn.focus.last_tool in SHOWING and not (
        around.turn.focus.unfinished or around.turn.proposal or around.earlier
    )
    if clause.act == "pick" and choosing and picked(clause.text, around.turn.focus.shown, around.turn.menu):
        return taken_as(clause, "add")
    return None


def nothing_pending(clause: Clause, around: Around) -> Clause | None:
    """With no question to answer, 就这样 checks out and 都不要了 empties the cart."""
    if (
        not around.turn.cart.lines
        or around.turn.proposal
        or around.turn.focus.unfinished
        or around.turn.cart.waiting
        or clause.mentions
    ):
        return None
    if clause.act in QUIET | {"yes", "no"} and says("that_is_all", clause.text) and not around.later:
        return taken_as(clause, "checkout")
    names_dishes = any(each.mentions for each in around.earlier) or around.turn.focus.last_tool in SHOWING
    if clause.act == "no" and says("none_of_it", clause.text) and not names_dishes:
        return taken_as(clause, "clear")
    return None


def about_the_menu(clause: Clause, around: Around) -> Clause | None:
    """Whether we have soup, or something mild, is a question about the menu."""
    if clause.act == "ask_options" and says("which_dishes", clause.text) and says("mildest", clause.text):
        return None if clause.find("dish") else taken_as(clause, "browse")
    sought = sought_in(clause) if clause.act in ("faq", "off_topic", "chat", "aside") else ""
    if sought and (cue("taste").fullmatch(sought) or categories_like(sought, around.turn.menu)):
        return taken_as(clause, "browse")
    is_food = any(food_words().get(sought[start:]) in ("head", "dish", "ingredient") for start in range(len(sought)))
    return taken_as(clause, "ask_available") if is_food and not faq_for(around.turn, clause.text) else None


def borne_out(clause: Clause, around: Around) -> Clause | None:
    """A doubtful act stands when the cart or a count bears it out."""
    if clause.confidence > 0.7 or says("asking", clause.text):
        return None
    if clause.act == "diet" and clause.find("ingredient") and not clause.find("dish"):
        return taken_as(clause, "diet")
    dishes = [
        around.turn.menu.dishes[line.item] for line in around.turn.cart.lines if line.item in around.turn.menu.dishes
    ]
    offered = any(names(around.turn.menu).option(dish, each.text) for each in clause.find("option") for dish in dishes)
    counted = any(before("counted_before", clause.text, each.start) for each in clause.find("dish"))
    is_plain = not says("description_denied", blanked(clause, "option"))
    if is_plain and ((clause.act == "modify" and offered) or (clause.act == "add" and counted)):
        return taken_as(clause, clause.act)
    return None
