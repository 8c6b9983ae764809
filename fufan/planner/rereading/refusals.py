"""Rules for clauses that take something back, or only seem to ask for it."""

from dataclasses import replace

from fufan.language.names import names
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.describing import led_by
from fufan.planner.cart.phrases import phrases_of
from fufan.planner.cues import after, before, cue, says
from fufan.planner.menu.stances import tells_of_harm
from fufan.planner.reading import Clause, Mention, blanked, part_of, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.planner.rereading.joining import is_a_bare_count
from fufan.tools.turn import Turn

_WEAK = 0.6
_TOOLS_THAT_TAKE_OUT = ("clear_cart", "remove_dishes", "change_line")
_TOLD_OR_ASKED = DISH_QUESTIONS | {"complaint", "safety", "refund", "faq", "order_status"}


@rule("checkout", "remove", "reduce", "clear", "order_cancel", "replace", "modify")
def forbidden(clause: Clause, around: Around) -> Clause | None:
    """A refusal to send, change or remove something shares its verb with the request."""
    if clause.act in ("replace", "modify"):
        return taken_as(clause, "aside") if says("no_change", clause.text) else None
    if clause.act == "checkout":
        return taken_as(clause, "no") if says("not_yet", clause.text) else None
    return taken_as(clause, "aside") if says("leave_it_in", clause.text) else None


@rule(*EDITS, "complaint", "reorder")
def no_request(clause: Clause, around: Around) -> Clause | None:
    """Words in the shape of an edit that only concede, explain or deny having asked: 少一个就少一个, 不是不要葱."""
    dislikes = clause.act == "complaint" and [each.kind for each in clause.mentions] == ["ingredient"]
    if dislikes and any(says("leaving_out", each.text) for each in around.later[:1]):
        return taken_as(clause, "aside")
    if clause.act == "reorder" and around.earlier and clause.confidence < 0.8 and says("carrying_on", clause.text):
        return taken_as(clause, "aside")
    if clause.act not in EDITS:
        return None
    if clause.act == "set_quantity" and around.earlier and says("left_as_it_is", clause.text):
        return taken_as(clause, "mention" if clause.find("dish") else "aside")
    conceded = cue("conceding").findall(around.turn.message) if clause.act in ("reduce", "remove") else ()
    concedes = any(words in clause.text for words in conceded)
    explains = bool(around.earlier or around.later) and says("cannot_manage", blanked(clause, "option", "number"))
    denies = len(clause.mentions) == 1 and clause.find("ingredient") and says("denial_denied", clause.text)
    return taken_as(clause, "aside") if concedes or explains or denies else None


@rule(*EDITS)
def supposed(clause: Clause, around: Around) -> Clause | None:
    """In "if I added prawns, what would it come to?" nothing is added."""
    if not any(each.act in ("ask_price", "show_cart") for each in around.later[:2]):
        return None
    is_supposed = any(says("what_if", each.text) for each in (*around.earlier[-1:], clause))
    return taken_as(clause, "mention") if is_supposed and not says("in_stock", clause.text) else None


@rule("add")
def only_spoken_of(clause: Clause, around: Around) -> Clause | None:
    """A diet or a harmful food is no order, nor is a dish that is barely asked for beside a complaint or question."""
    if not (dishes := clause.find("dish")):
        return None
    text = blanked(clause, "dish")
    if len(dishes) == 1 and says("vegetarian", dishes[0].text) and says("being_it", text):
        return taken_as(replace(clause, mentions=()), "diet")
    is_beside = any(each.act in _TOLD_OR_ASKED for each in around.others)
    if clause.confidence < _WEAK and is_beside and not (says("wanting", text) or says("in_addition", text)):
        return None if any(each.count for each in phrases_of(clause)) else taken_as(clause, "mention")
    harmful = [each for each in dishes if after("does_harm", text, each.end) and tells_of_harm(text)]
    harmful = [each for each in harmful if not before("counted_before", text, each.start)]
    harmful += [each for each in dishes[:-1] if _is_passed_over(each, text) and each not in harmful]
    if len(harmful) == len(dishes):
        return taken_as(clause, "aside")
    return replace(clause, mentions=tuple(each for each in clause.mentions if each not in harmful))


def _is_passed_over(dish: Mention, text: str) -> bool:
    """As the pie is in "the pie looks good but I'll have the fish"."""
    return before("passed_over_before", text, dish.start) or after("passed_over_after", text, dish.end)


@rule()
def correction(clause: Clause, around: Around) -> Clause | None:
    """A bare no or sorry between two wishes takes the first back, and what follows it is the wish as meant."""
    if not any(each.act in EDITS for each in around.earlier):
        return None
    if around.later and (clause.act == "no" or clause.act in QUIET) and says("bare_correction", clause.text):
        return taken_as(clause, "correct")
    if clause.act in ("no", "correct", "hesitate") and (clause.find("number") or clause.find("option")):
        return taken_as(clause, "modify" if clause.find("option") else "set_quantity")
    amends = clause.act == "detail" and any(each.act in ("no", "correct") for each in around.earlier)
    if clause.mentions and (clause.confidence < 0.6 or amends) and is_a_bare_count(clause):
        return taken_as(clause, "set_quantity")
    foods = clause.find("dish") + clause.find("ingredient")
    if around.earlier[-1].act == "correct" and len(foods) == 1 and says("only_a_name", blanked(clause, foods[0].kind)):
        fits = foods[0].value if foods[0].kind == "dish" else names(around.turn.menu).dishes(foods[0].text)
        dish = replace(foods[0], kind="dish", value=fits)
        is_a_garnish = clause.act == "modify" and any(each.find("ingredient") for each in around.earlier)
        is_a_dish = fits and not is_a_garnish and clause.act not in EDITS - {"modify"}
        return taken_as(replace(clause, mentions=(dish,)), "add") if is_a_dish else None
    return None


@rule(*QUIET)
def after_a_reason(clause: Clause, around: Around) -> Clause | None:
    """A remark that takes a wish back may run on into the dish that is wanted: "no, too heavy, the salad"."""
    dishes = clause.find("dish")
    if not dishes or not any(each.act == "add" for each in around.earlier[-2:]):
        return None
    retracts = any(says("retracting", each.text) for each in (around.earlier[-1], clause))
    wish = cue("closing_wish").search(blanked(clause, "dish"))
    if not (retracts and wish and dishes[-1].value):
        return None
    return taken_as(part_of(clause, wish.start(1), len(clause.text)), "replace")


@rule()
def second_thoughts(clause: Clause, around: Around) -> Clause | None:
    """Short remarks on what is in the cart: 不要了 after a dish, "one short", "why did you put three?"."""
    ordered = {line.item for line in around.turn.cart.lines}
    named = [mention.value for each in around.earlier for mention in each.find("dish")]
    if not ordered:
        return None
    if clause.act == "no" and named and ordered.intersection(named[-1]) and says("taking_out", clause.text):
        return taken_as(clause, "remove") if all(each.act in QUIET for each in around.earlier) else None
    if clause.act in ("add", "set_quantity") and says("protest", clause.text) and (around.earlier or around.later):
        return taken_as(clause, "correct")
    if clause.act not in ("add", "reduce") and (miscount := cue("miscounted").fullmatch(blanked(clause, "dish"))):
        return taken_as(clause, "add" if miscount[1] else "reduce")
    if clause.act == "set_quantity" and says("increased", clause.text):
        return led_by("more", taken_as(clause, "add"))
    just_added = around.turn.focus.last_tool == "add_dishes" and not (named or around.turn.cart.waiting)
    another = any(ordered.isdisjoint(each.value) for each in clause.find("dish"))
    if clause.act == "add" and just_added and another and says("on_reflection", blanked(clause, "dish")):
        return taken_as(clause, "replace")
    return None


@rule(*QUIET, "no", "add")
def turned_down(clause: Clause, around: Around) -> Clause | None:
    """Before another dish is ordered, 这个不吃了 takes the last one out."""
    if not around.turn.cart.lines or any(each.find("dish") for each in around.earlier):
        return None
    is_followed = clause.act == "add" or (not clause.mentions and any(each.act == "add" for each in around.later))
    if not (is_followed and says("turns_this_down", clause.text)):
        return None
    return taken_as(clause, "replace" if clause.act == "add" else "remove")


@rule("add")
def more_to_go(clause: Clause, around: Around) -> Clause | None:
    """After a removal, "and one of the colas" goes on with its list."""
    if not around.earlier or around.earlier[-1].act not in ("remove", "reduce"):
        return None
    is_held = any(line.item in each.value for line in around.turn.cart.lines for each in clause.find("dish"))
    return taken_as(clause, "remove") if is_held and says("and_the", blanked(clause, "dish")) else None


@rule("remove")
def said_twice(clause: Clause, around: Around) -> Clause | None:
    """In "we don't want the soup, take it off" only one dish goes."""
    follows_one = any(each.act == "remove" and each.mentions for each in around.earlier[-1:])
    return taken_as(clause, "aside") if follows_one and says("only_taking_out", clause.text) else None


@rule()
def wanted_back(clause: Clause, around: Around) -> Clause | None:
    """Putting back what has just gone needs no name, so its words look like many other things."""
    if not around.turn.focus.removed or clause.find("ingredient"):
        return None
    dishes = clause.find("dish")
    may_be = clause.act in QUIET | {"no", "yes", "modify", "reorder", "replace"}
    may_be = may_be or (clause.confidence < 0.7 and says("just_it", clause.text))
    may_be = may_be or (clause.act == "order_cancel" and around.turn.focus.last_tool in _TOOLS_THAT_TAKE_OUT)
    gone = {line.item for line in around.turn.focus.removed} - {line.item for line in around.turn.cart.lines}
    if any(gone.intersection(each.value) and before("kept_before", clause.text, each.start) for each in dishes):
        return led_by("put back", taken_as(clause, "add")) if clause.act in QUIET else None
    if may_be and says("undoing", clause.text) and not clause.mentions:
        return taken_as(clause, "replace")
    return taken_as(clause, "add") if may_be and says("restores", clause.text) else None


@rule()
def all_but(clause: Clause, around: Around) -> Clause | None:
    """Keeping one dish and dropping the rest is one wish. With nothing named to keep, the cart is not emptied."""
    if _drops_the_rest(clause):
        keeps = any(each.act == "keep_only" or _keeps(each, around.turn) for each in around.others)
        return taken_as(clause, "aside") if keeps or not (clause.mentions or says("pointing", clause.text)) else None
    if _keeps(clause, around.turn) and any(map(_drops_the_rest, around.later)):
        return taken_as(clause, "keep_only")
    return None


def _drops_the_rest(clause: Clause) -> bool:
    may_be = clause.act in ("clear", "remove", "keep_only") and all(each.kind == "number" for each in clause.mentions)
    return may_be and says("those_others" if clause.mentions else "all_else", clause.text)


def _keeps(clause: Clause, turn: Turn) -> bool:
    ordered = {line.item for line in turn.cart.lines}
    return says("keeping", clause.text) and any(ordered.intersection(each.value) for each in clause.find("dish"))


@rule("add", "replace", "mention")
def fallback(clause: Clause, around: Around) -> Clause | None:
    """A second choice is ordered only if the first cannot be had."""
    condition = cue("failing_that").search(clause.text)
    if not condition or (clause.act == "mention" and not around.earlier):
        return None
    own = [each for each in clause.find("dish") if each.end <= condition.end()]
    first = own or [mention for each in around.earlier for mention in each.find("dish")]
    if not first:
        return None
    if any(not around.turn.why_unavailable(around.turn.menu.dishes[name]) for name in first[-1].value):
        return taken_as(clause, "aside")
    return taken_as(part_of(clause, condition.end(), len(clause.text)), "add")
