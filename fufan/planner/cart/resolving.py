"""Puts a name in the place of words that only describe a dish or option, so that later steps need not guess."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.language.lexicon import stems
from fufan.language.names import names
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.answering import MAY_ANSWER, with_answer
from fufan.planner.cart.describing import (
    described,
    description_in,
    dish_called,
    naming,
    saying,
    without_foods,
    wording_of,
)
from fufan.planner.cart.generalities import by_course, by_figure, by_ingredient, by_kind, by_measure, kept_by_food
from fufan.planner.cart.loose_names import as_a_manner, with_ingredients_restored, with_plainer_names
from fufan.planner.cart.references import SHOWING, fits_of
from fufan.planner.cart.siblings import with_sibling
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, Mention, blanked, part_of, taken_as
from fufan.tools.turn import Turn

_NEIGHBOURS = 4
_MAY_TAKE_OUT = frozenset({"modify", "clear", "no", "order_cancel"})
_MAY_DESCRIBE = EDITS | DISH_QUESTIONS | QUIET | _MAY_TAKE_OUT | {"pick"}


def resolved(clauses: Sequence[Clause], turn: Turn) -> list[Clause]:
    clauses = [with_plainer_names(clause, turn.menu) if clause.find("dish") else clause for clause in clauses]
    if turn.cart.waiting:
        clauses = with_answer(clauses, turn.cart.waiting[0], turn)
    done: list[Clause] = []
    for clause in clauses:
        if clause.find("dish"):
            clause = as_a_manner(clause, turn) or with_ingredients_restored(clause, done[-_NEIGHBOURS:], turn)
        if done and (narrowed := _narrowed_by(done[-1], clause, turn)):
            done[-1], clause = narrowed, _without_description(clause)
        if done and clause.act == "add" and clause.find("dish") and _lacks_its_new_dish(done[-1], turn):
            done[-1], clause = taken_as(done[-1], "mention"), taken_as(clause, "replace")
        if clause.act not in _MAY_DESCRIBE:
            done.append(clause)
            continue
        clause = by_kind(kept_by_food(by_figure(clause, turn), turn), turn)
        done.append(
            _narrowed_by(clause, clause, turn)
            or with_sibling(clause, done, turn)
            or _food_as_dish(clause, turn)
            or _one_of_those_listed(clause, turn)
            or _the_other(clause, done, turn)
            or by_ingredient(clause, turn)
            or by_course(clause, turn)
            or by_measure(clause, done, turn)
            or _pointing(clause, turn)
        )
    return done


def _lacks_its_new_dish(clause: Clause, turn: Turn) -> bool:
    """As the first half of 牛柳换一下，来个排骨 does."""
    if clause.act != "replace" or [each.kind for each in clause.mentions if each.kind != "number"] != ["dish"]:
        return False
    dish = clause.find("dish")[0]
    is_held = any(line.item in dish.value for line in turn.cart.lines)
    return (
        is_held
        and not says("that_one", clause.text[dish.end :])
        and not before("turning_before", clause.text, dish.start)
    )


def _narrowed_by(clause: Clause, describing: Clause, turn: Turn) -> Clause | None:
    """A name that fits several dishes, settled by the words after it: 锅底要番茄的, "a korma, the lamb one"."""
    vague = next((each for each in reversed(clause.mentions) if _is_vague(each, turn)), None)
    if not vague or clause.act not in EDITS | {"mention"} or says("asking", describing.text):
        return None
    same = describing is clause
    if same and (settled := _described_in_front(clause, vague, turn) or _by_contrast(clause, turn)):
        return settled
    span = description_in(describing, vague.end) if same else _description_or_word(describing)
    if not span or (not same and (clause.act == "mention" or describing.act not in MAY_ANSWER)):
        return None
    between = [each for each in clause.find("dish") if each.start >= vague.end and not (same and each.end > span[0])]
    between += [] if same else [each for each in describing.find("dish") if not span[0] < each.end <= span[1]]
    chosen = described(describing.text[slice(*span)], fits_of(vague, turn.menu), turn.menu)
    swaps = says("exchange", clause.text[vague.end :] if same else describing.text)
    if between or swaps or len(chosen) != 1:
        return None
    narrowed = naming(clause, "dish", chosen[0], vague.start, vague.end)
    return without_foods(narrowed, *span) if same else narrowed


def _described_in_front(clause: Clause, vague: Mention, turn: Turn) -> Clause | None:
    """As in 素的那个抓饭."""
    span = description_in(part_of(clause, 0, vague.start))
    if not span or span[1] != vague.start or clause.find("dish")[:1] != [vague]:
        return None
    chosen = described(wording_of(clause)[slice(*span)], fits_of(vague, turn.menu), turn.menu)
    return naming(clause, "dish", chosen[0], span[0], vague.end) if len(chosen) == 1 else None


def _by_contrast(clause: Clause, turn: Turn) -> Clause | None:
    """As in "a naan, the plain not the garlic"."""
    vague = next(each for each in clause.mentions if _is_vague(each, turn))
    found = cue("not_that_one").match(clause.text, vague.end)
    if not found or len(chosen := described(found[0], fits_of(vague, turn.menu), turn.menu)) != 1:
        return None
    is_new = clause.act == "replace" and all(line.item not in vague.value for line in turn.cart.lines)
    named = naming(clause, "dish", chosen[0], vague.start, found.end())
    return taken_as(named, "add") if is_new and not says("exchange", clause.text) else named


def _description_or_word(clause: Clause) -> tuple[int, int] | None:
    one_word = [each.kind for each in clause.mentions] == ["ingredient"] and clause.mentions[0].text == clause.text
    return (0, len(clause.text)) if one_word else description_in(clause)


def _is_vague(mention: Mention, turn: Turn) -> bool:
    return mention.kind in ("dish", "category") and len(fits_of(mention, turn.menu)) > 1


def _without_description(clause: Clause) -> Clause:
    rest = without_foods(clause, *_description_or_word(clause) or (0, 0))
    return rest if rest.mentions else taken_as(rest, "aside")


def _one_of_those_listed(clause: Clause, turn: Turn) -> Clause | None:
    """After a list of sandwiches, "chicken" is one of them, though it is also an option of some other dish."""
    is_one_word = [(each.kind, each.text) for each in clause.mentions] == [("option", clause.text)]
    if not is_one_word or turn.focus.last_tool != "search_menu" or clause.act not in ("add", "modify"):
        return None
    meant = [name for name in turn.focus.shown if {*stems(clause.text)} <= {*stems(name)}]
    return saying("add", dish_called(meant[0])) if len(meant) == 1 else None


def _the_other(clause: Clause, earlier: Sequence[Clause], turn: Turn) -> Clause | None:
    """Of two dishes, "the other one" is the one that was not named last."""
    found = cue("the_other").search(clause.text) if clause.act in EDITS | {"pick"} else None
    if not found or any(each.end > found.start() for each in clause.find("dish")):
        return None
    clause = taken_as(clause, "add" if clause.act == "pick" else clause.act)
    named = [name for each in (*earlier, clause) for dish in each.find("dish") for name in dish.value]
    last = next(reversed(named or turn.focus.dishes), "")
    ordered = [line.item for line in turn.cart.lines for _ in range(min(line.quantity, 2))]
    offered = turn.cart.waiting[0].choices if turn.cart.waiting else turn.focus.compared
    pool = offered if clause.act == "add" else ordered
    others = {*pool} - {last}
    if pool.count(last) != 1 or len(others) != 1 or any(each.act in EDITS - {"modify"} for each in earlier):
        return None
    rest = part_of(clause, found.start(), len(clause.text)) if clause.act == "add" and clause.find("dish") else clause
    rest = replace(
        rest,
        mentions=tuple(each for each in rest.mentions if each.text not in ("一", "one") or each.start > found.end()),
    )
    shift = len(clause.text) - len(rest.text)
    return None if rest.find("dish") else naming(rest, "dish", others.pop(), found.start() - shift, found.end() - shift)


def _food_as_dish(clause: Clause, turn: Turn) -> Clause | None:
    """换成排骨 asks for another dish, where 葱换成香菜 only changes a garnish."""
    foods = [each for each in clause.mentions if each.kind in ("ingredient", "option")]
    if len(foods) != 1 or foods[0].kind != "ingredient" or before("unwanted_before", clause.text, foods[0].start):
        return None
    fits = names(turn.menu).dishes(foods[0].text)
    is_its_head = any(stems(name)[-1] == stems(foods[0].text)[-1] for name in fits)
    turns = before("turning_before", clause.text, foods[0].start)
    is_a_dish = {
        "replace": turns or is_its_head,
        "modify": turns and is_its_head,
        "add": is_its_head and says("preferring", clause.text),
    }
    if not (fits and is_a_dish.get(clause.act)):
        return None
    mentions = (replace(each, kind="dish", value=fits) if each is foods[0] else each for each in clause.mentions)
    return taken_as(replace(clause, mentions=tuple(mentions)), "add" if clause.act == "add" else "replace")


def _pointing(clause: Clause, turn: Turn) -> Clause:
    """A description with no name beside it means a dish in the cart, or one that was just talked about."""
    span = description_in(clause) if clause.act in EDITS | DISH_QUESTIONS | _MAY_TAKE_OUT else None
    if not span or any(not span[0] < each.end <= span[1] for each in clause.find("dish")):
        return clause
    text = clause.text[slice(*span)]
    points = says("pointing", text) or (span[0] <= 1 and len(clause.text) > span[1] + 1)
    ordered = list(dict.fromkeys(line.item for line in turn.cart.lines))
    focus = turn.focus
    discussed = max(focus.shown, focus.compared, key=len) if focus.last_tool in SHOWING else ()
    if clause.act == "add" or clause.act in DISH_QUESTIONS:
        pool = discussed or (ordered if points else ())
    else:
        pool = ordered if points and not says("description_denied", text) else ()
    meant = [name for each in clause.find("dish") if len(each.text) > 1 for name in each.value]
    chosen = described(text, pool, turn.menu)
    if clause.act == "remove" and says("whole_cart", clause.text) and (every := described(text, ordered, turn.menu)):
        return saying("remove", *map(dish_called, every))
    if not chosen and not meant and len(discussed) > 1 and clause.act == "add" and says("having", text):
        # 有汤的那个 is one of those in view, whichever it is, and no soup from elsewhere on the menu.
        return without_foods(clause, *span)
    if len(chosen) != 1 or (meant and chosen[0] not in meant):
        return clause
    named = naming(clause, "dish", chosen[0], *span)
    takes_out = len(named.mentions) == 1 and says("taking_out", blanked(named, "dish"))
    return taken_as(named, "remove") if clause.act in _MAY_TAKE_OUT and takes_out else named
