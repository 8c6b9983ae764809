"""Rules for clauses that ask for something other than they seem to."""

from dataclasses import replace

from fufan.language.everyday import food_words
from fufan.language.names import names
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cart.references import SHOWING, picked
from fufan.planner.cues import after, before, cue, says
from fufan.planner.menu.seeking import categories_like, sought_in
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.tools.facts import faq_for

_TOOLS_THAT_TOTAL = ("add_dishes", "change_line", "remove_dishes", "place_order")


@rule()
def a_request(clause: Clause, around: Around) -> Clause | None:
    """Remarks that ask for something: "the korma will do", 不会没我能吃的吧."""
    beside = {each.act for each in around.others}
    if clause.act in QUIET and not around.later and says("settles_for", blanked(clause, "dish")):
        is_new = all(line.item not in each.value for line in around.turn.cart.lines for each in clause.find("dish"))
        return taken_as(clause, "add") if is_new and not says("from_the_tap", clause.text) else None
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


@rule()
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


@rule(*QUIET, "yes", "no")
def nothing_pending(clause: Clause, around: Around) -> Clause | None:
    """With nothing to confirm, 就这样 checks out and 都不要了 empties the cart."""
    if not around.turn.cart.lines or around.turn.proposal or around.turn.focus.unfinished or clause.mentions:
        return None
    if says("that_is_all", clause.text) and not around.later:
        return taken_as(clause, "checkout")
    names_dishes = any(each.mentions for each in around.earlier) or around.turn.focus.last_tool in SHOWING
    if clause.act == "no" and says("none_of_it", clause.text) and not (names_dishes or around.turn.cart.waiting):
        return taken_as(clause, "clear")
    return None


@rule("yes", "take_suggestion")
def taken_up(clause: Clause, around: Around) -> Clause | None:
    """After hearing that we have a dish, "yes please" orders it. After two were compared, 都要 orders both."""
    turn = around.turn
    if turn.focus.last_tool != "describe_dishes" or turn.proposal or turn.focus.unfinished or around.others:
        return None
    is_new = all(line.item not in turn.focus.shown for line in turn.cart.lines)
    wants_it = says("every_one", clause.text) if turn.focus.compared[1:] else says("yes_please", clause.text)
    return taken_as(clause, "add") if is_new and wants_it else None


@rule("ask_price")
def the_total(clause: Clause, around: Around) -> Clause | None:
    """Straight after a change to the cart, or after checking out, a bare "how much?" is about all of it."""
    focus = around.turn.focus
    if clause.mentions or around.others:
        return None
    if not around.turn.cart.lines:
        if says("a_head", clause.text) and not focus.shown:
            return taken_as(clause, "faq")
        return taken_as(clause, "order_status") if focus.last_tool == "place_order" and focus.order else None
    is_of_a_dish = says("pointing", clause.text) and not (focus.removed or focus.wished[1:])
    return taken_as(clause, "show_cart") if focus.last_tool in _TOOLS_THAT_TOTAL and not is_of_a_dish else None


@rule("ask_options", "faq", "off_topic", "chat", "aside")
def about_the_menu(clause: Clause, around: Around) -> Clause | None:
    """Whether we have soup, or something mild, is a question about the menu."""
    if clause.act == "ask_options" and says("which_dishes", clause.text) and says("mildest", clause.text):
        return None if clause.find("dish") else taken_as(clause, "browse")
    sought = "" if clause.act == "ask_options" else sought_in(clause)
    if sought and (cue("taste").fullmatch(sought) or categories_like(sought, around.turn.menu)):
        return taken_as(clause, "browse")
    is_food = any(food_words().get(sought[start:]) in ("head", "dish", "ingredient") for start in range(len(sought)))
    return taken_as(clause, "ask_available") if is_food and not faq_for(around.turn, clause.text) else None


@rule()
def borne_out(clause: Clause, around: Around) -> Clause | None:
    """A doubtful act stands when the cart or a count bears it out."""
    if clause.confidence > 0.7 or (says("asking", clause.text) and not says("asking_nicely", clause.text)):
        return None
    if clause.act == "diet" and clause.find("ingredient") and not clause.find("dish"):
        return taken_as(clause, "diet")
    dishes = [
        around.turn.menu.dishes[line.item] for line in around.turn.cart.lines if line.item in around.turn.menu.dishes
    ]
    offered = any(names(around.turn.menu).option(dish, each.text) for each in clause.find("option") for dish in dishes)
    counted = any(before("counted_before", clause.text, each.start) for each in clause.find("dish"))
    is_plain = not says("description_denied", blanked(clause, "option"))
    if is_plain and offered and clause.confidence < 0.4 and not clause.find("dish") and says("giving", clause.text):
        return taken_as(clause, "modify")
    if is_plain and ((clause.act == "modify" and offered) or (clause.act == "add" and counted)):
        return taken_as(clause, clause.act)
    return None


@rule("add", "off_topic", "aside", "chat")
def a_strange_name(clause: Clause, around: Around) -> Clause | None:
    """Whatever follows 来一份 is meant as a dish, however poetic."""
    may_be = clause.act == "off_topic" or clause.confidence < 0.7
    is_unknown = may_be and all(each.kind == "number" for each in clause.mentions)
    return taken_as(clause, "add") if is_unknown and says("a_portion_of", clause.text) else None


@rule("browse")
def first_of_a_list(clause: Clause, around: Around) -> Clause | None:
    """Alone, "burger" asks to see the burgers. Before "and fries" it orders one."""
    is_bare = [each.text for each in clause.mentions] == [clause.text]
    goes_on = any(each.act == "add" and each.text.startswith("and ") for each in around.later[:1])
    return taken_as(clause, "add") if is_bare and goes_on else None


@rule("aside", "diet", "detail")
def choice_in_a_remark(clause: Clause, around: Around) -> Clause | None:
    """After a dish, "mild as I'm a wimp" and 她血糖高要无糖的 choose for it, whatever else they say."""
    options, asked = clause.find("option"), [each for each in around.earlier if each.act in EDITS][-2:]
    if len(options) != 1 or not asked or clause.find("dish") or says("description_denied", blanked(clause, "option")):
        return None
    option, menu = options[0], around.turn.menu
    is_chosen = before("choosing_before", clause.text, option.start) and after("chosen_after", clause.text, option.end)
    dishes = (menu.dishes[name] for each in asked for dish in each.find("dish") for name in dish.value[:1])
    is_offered = is_chosen and any(names(menu).option(dish, option.text) for dish in dishes)
    return taken_as(clause, "modify") if is_offered else None


@rule()
def pointed_out(clause: Clause, around: Around) -> Clause | None:
    """A doubtful act stands when its words pick out a dish that it could be about."""
    if clause.confidence > 0.7:
        return None
    turn, text = around.turn, blanked(clause, "dish")
    ordered = list(dict.fromkeys(line.item for line in turn.cart.lines))
    dishes = [each for each in clause.find("dish") if each.value]
    is_held = any({*each.value} & {*ordered} for each in dishes)
    if clause.act == "service" and dishes and not is_held and not says("asking", text):
        return taken_as(clause, "add")
    if clause.act == "add" and says("asking_what", text):
        return taken_as(clause, "recommend")
    if clause.act == "add" and not dishes and not says("asking", text):
        remarked = any(each.act == "mention" and each.find("dish") for each in around.earlier[-1:])
        remarked = remarked or (turn.focus.last_tool == "describe_dishes" and len(turn.focus.shown) == 1)
        in_view = max(turn.focus.shown, turn.focus.compared, key=len) if turn.focus.last_tool in SHOWING else ()
        is_clear = (remarked and says("that_one", text)) or len(picked(text, in_view, turn.menu)) == 1
        is_clear = is_clear or bool(ordered and says("the_same", text))
    elif clause.act in ("remove", "reduce"):
        is_clear = says("taking_out", text) and (is_held or len(picked(text, ordered, turn.menu)) == 1)
    else:
        is_clear = clause.act == "keep_only" and is_held and says("all_except", text)
    return taken_as(clause, clause.act) if is_clear else None


@rule("add", "modify", "set_quantity")
def tableware(clause: Clause, around: Around) -> Clause | None:
    """Four spoons are a note, and not four more of the last dish."""
    if not around.turn.cart.lines:
        return None
    found = cue("tableware").search(clause.text)
    if not found or any(each.kind != "number" for each in clause.mentions):
        return None
    follows_a_wish = any(says("separator", clause.text[each.end : found.start()]) for each in clause.mentions)
    return None if follows_a_wish else taken_as(replace(clause, mentions=()), "modify")
