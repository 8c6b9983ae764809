"""Rules for an "it" that means something named earlier in the message, and not the last line of the cart."""

from dataclasses import replace

from fufan.planner.acts import COUPONS, DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.describing import dish_called, holds, led_by, naming, saying
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.planner.rereading.around import Around, rule

_REMARKS = QUIET | DISH_QUESTIONS | {"diet", "complaint"}
_COUPON_TOOLS = ("list_coupons", "explain_coupon", "choose_coupons")


def _is_of_coupons(clause: Clause) -> bool:
    return clause.act in COUPONS or says("a_coupon_by_terms", clause.text)


def _last_naming(around: Around) -> Clause | None:
    """The nearest earlier clause that names something which could be taken off."""
    kinds = ("dish", "category", "ingredient", "option", "coupon")
    named = (e for e in reversed(around.earlier) if _is_of_coupons(e) or any(m.kind in kinds for m in e.mentions))
    return next(named, None)


@rule("remove", "modify", "clear")
def the_coupon(clause: Clause, around: Around) -> Clause | None:
    """In "I'll save the voucher, take it off" no dish goes."""
    if clause.mentions or says("totality", clause.text):
        return None
    if source := _last_naming(around):
        is_meant = _is_of_coupons(source) and not source.find("dish")
    else:
        is_meant = (
            clause.act == "remove" and around.turn.focus.last_tool in _COUPON_TOOLS and says("just_it", clause.text)
        )
    return taken_as(clause, "aside" if source and source.act == "coupon_keep" else "coupon_keep") if is_meant else None


@rule("remove", "replace")
def on_condition(clause: Clause, around: Around) -> Clause | None:
    """The menu says whether "if it has nuts, drop it" applies. Nothing goes on a condition that it cannot settle."""
    if not says("a_condition", blanked(clause, "dish")):
        return None
    question = [each for each in around.earlier[-1:] if each.act in DISH_QUESTIONS]
    dishes = [name for each in (*question, clause) for dish in each.find("dish") for name in dish.value]
    dish = around.turn.menu.dishes.get(next(iter(dishes or around.turn.focus.dishes[-1:]), ""))
    if not dish or around.turn.why_unavailable(dish):
        return None
    asked = question[0] if question and not clause.find("ingredient") else clause
    if says("in_stock", blanked(clause, "dish", "ingredient")):
        return None
    is_so = holds(dish, asked)
    if is_so is None or is_so == says("a_denied_condition", clause.text):
        return taken_as(clause, "aside")
    return replace(clause, mentions=tuple(each for each in clause.mentions if each.kind in ("dish", "number")))


@rule("remove")
def the_dish_with_it(clause: Clause, around: Around) -> Clause | None:
    """In "we don't eat beef, so take that one off" the dish with beef goes."""
    if not says("that_dish", clause.text) or clause.find("dish"):
        return None
    source = _last_naming(around)
    if not source or source.find("dish") or not source.find("ingredient"):
        return None
    ordered = [dish for line in around.turn.cart.lines if (dish := around.turn.menu.dishes.get(line.item))]
    found = {dish.name for dish in ordered if holds(dish, source)}
    return saying("remove", dish_called(found.pop())) if len(found) == 1 else taken_as(clause, "show_cart")


@rule()
def the_garnish(clause: Clause, around: Around) -> Clause | None:
    """In "I hate onions, leave them off the burger" the food is in the clause before."""
    if own := _own_garnish(clause):
        return own
    stands_alone = clause.find("ingredient") or clause.find("option") or says("only_plain", clause.text)
    stands_alone = stands_alone or says("the_rest", clause.text)
    if stands_alone or clause.act in ("recommend", "browse") or not (source := _last_naming(around)):
        return None
    foods = source.find("ingredient") or source.find("option")
    if clause.act == "modify" and not clause.mentions and source.find("ingredient") and says("back_in", clause.text):
        return saying("modify", *source.find("ingredient"))
    places = clause.find("dish") + clause.find("category")
    if clause.act in QUIET and source.act == "modify" and not clause.mentions:
        return None
    if not foods or source.act not in _REMARKS | {"modify"} or not _leaves_out(clause, source, places):
        return None
    dishes = places or source.find("dish")[-1:]
    whose = cue("one_unit").findall(clause.text)[:1]
    return saying("modify", *whose, *dishes, *(part for food in foods for part in ("no", food)))


def _own_garnish(clause: Clause) -> Clause | None:
    """The same in one breath."""
    foods, dishes = clause.find("ingredient"), clause.find("dish")
    if clause.act not in ("modify", "remove") or len(foods) != 1 or len(clause.mentions) > 1 + len(dishes[:1]):
        return None
    rest = blanked(clause, "dish")[foods[0].end :]
    is_left_out = says("off_a_dish", rest) or (says("kept_out", rest) and not says("one_guest", clause.text))
    return (
        saying("modify", *dishes, "no", foods[0])
        if is_left_out and (says("just_it", rest) or says("that_one", rest))
        else None
    )


def _leaves_out(clause: Clause, source: Clause, places: list[Mention]) -> bool:
    text = blanked(clause, "dish", "category")
    if places:
        return says("off_a_dish", text)
    if clause.mentions:
        return False
    if clause.act == "modify" and (says("leaving_out", text) or says("taking_out", text)):
        return True
    if says("a_condition", text):
        return False
    if source.find("dish") or source.find("category"):
        return says("kept_out", text)
    return says("kept_out", text) or says("leaving_out", text) or (clause.act == "remove" and source.act != "modify")


@rule("modify", "add")
def the_option(clause: Clause, around: Around) -> Clause | None:
    """In "how much is oat milk? Put it in both" the option is in the question."""
    is_bare = all(each.kind in ("number", "dish") for each in clause.mentions)
    source = _last_naming(around) if is_bare else None
    if not source or source.act not in DISH_QUESTIONS | QUIET or len(options := source.find("option")) != 1:
        return None
    names_a_dish = clause.act == "add" and (clause.find("dish") or source.find("dish") or says("more", clause.text))
    pronoun = cue("that_one").search(clause.text)
    if not pronoun or names_a_dish or says("description_denied", source.text + clause.text):
        return None
    return taken_as(naming(clause, "option", options[0].text, *pronoun.span()), "modify")


@rule("add")
def made_that_way(clause: Clause, around: Around) -> Clause | None:
    """In "I hear it's best with bacon, so one like that" the options are in the remark."""
    source = _last_naming(around) if says("that_way", clause.text) and not clause.find("option") else None
    if not source or source.act not in QUIET | DISH_QUESTIONS or says("description_denied", source.text):
        return None
    return led_by(clause.text, saying("add", *source.find("option")), *clause.mentions)


@rule("add")
def the_food_asked_about(clause: Clause, around: Around) -> Clause | None:
    """After "are there onions in it?", "one without" is without the onions."""
    focus = around.turn.focus
    food = focus.asked.ingredient if focus.last_tool == "describe_dishes" else ""
    found = cue("without_it").search(clause.text) if food and not clause.find("ingredient") else None
    if not found:
        return None
    wish = saying("add", "no", Mention("ingredient", 0, 0, food, (food,)))
    return led_by(clause.text[: found.start()], wish, *(each for each in clause.mentions if each.end <= found.start()))


@rule("remove", "reduce")
def theirs(clause: Clause, around: Around) -> Clause | None:
    """In "two have gone home, so take theirs off" the count is in the remark."""
    found = None if clause.find("number") else cue("theirs").search(clause.text)
    gone = [
        each
        for said in around.earlier[-1:]
        for each in said.mentions
        if each.kind in ("number", "party", "party_change")
    ]
    if not found or len(gone) != 1:
        return None
    count = Mention("number", *found.span(), found[0], abs(gone[0].value))
    mentions = sorted([*clause.mentions, count], key=lambda each: each.start)
    text = clause.text[: found.start()] + "_" * len(found[0]) + clause.text[found.end() :]
    return taken_as(replace(clause, text=text, mentions=tuple(mentions)), "reduce")


@rule("add")
def the_dish_remarked_on(clause: Clause, around: Around) -> Clause | None:
    """In "your korma is famous, I'll take that and a naan" both are ordered."""
    dishes = clause.find("dish")
    pronoun = cue("that_and").search(clause.text, 0, dishes[0].start) if dishes else None
    if not pronoun or says("taking_out", clause.text[: pronoun.end()]) or len(fits := _remarked_on(around)) != 1:
        return None
    return naming(clause, "dish", fits[0], *pronoun.span())


def _remarked_on(around: Around) -> list[str]:
    """The dishes of an earlier clause that orders none, or else those just described and not yet ordered."""
    if source := _last_naming(around):
        dishes = [] if source.act in EDITS else source.find("dish")
        return [name for each in dishes if not before("denied", source.text, each.start) for name in each.value]
    focus, ordered = around.turn.focus, {line.item for line in around.turn.cart.lines}
    described = focus.shown or focus.dishes[-1:] if focus.last_tool == "describe_dishes" else ()
    return [name for name in described if name not in ordered]
