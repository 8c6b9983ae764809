"""Puts right the ordering clauses that read one way alone, and another beside their neighbours and the cart."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from fufan.language.names import names
from fufan.language.pieces import food_words
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.coupons import coupons_named
from fufan.planner.cues import cue, says
from fufan.planner.questions import categories_like, sought_in
from fufan.planner.reading import Clause, Mention, blanked, part_of, taken_as
from fufan.planner.references import SHOWING, picked
from fufan.planner.resolving import resolved
from fufan.tools.facts import faq_for
from fufan.tools.turn import Turn

_Rule = Callable[[Clause, Sequence[Clause], Sequence[Clause], Turn], Clause | None]
"""Takes a clause, those before it and those after it. None leaves the clause as it is."""


def reread(clauses: Sequence[Clause], turn: Turn) -> tuple[Clause, ...]:
    done = _with_topics_joined(resolved(clauses, turn), turn)
    for index in range(len(done)):
        earlier, later = done[max(index - _NEIGHBOURS, 0) : index], done[index + 1 : index + 1 + _NEIGHBOURS]
        for rule in _RULES:
            done[index] = rule(done[index], earlier, later, turn) or done[index]
    return tuple(done)


def _with_topics_joined(clauses: Sequence[Clause], turn: Turn) -> list[Clause]:
    """In 去冰的，再来一杯 the option says which line is meant, and changes none."""
    held = {option for line in turn.cart.lines for option in line.options}
    done: list[Clause] = []
    for clause in clauses:
        topic = done and says("option_topic", blanked(done[-1], "option")) and done[-1].find("option")
        points = topic and (held.intersection(topic[0].value) or says("another", clause.text))
        if points and clause.act in EDITS and not clause.find("dish"):
            clause = _joined(done.pop(), clause)
        elif done and all(map(_is_a_bare_count, done)) and clause.act == "add" and clause.find("dish"):
            # "Two, no, three naans": counts with no dish before them wait for the next one.
            counts = [each for each in done if each.mentions]
            if counts and not clause.find("number"):
                number = counts[-1].mentions[-1]
                clause, done = _joined(part_of(counts[-1], number.start, number.end), clause), []
            elif counts and done[-1] is not counts[-1]:
                done = []
        done.append(clause)
    return done


def _is_a_bare_count(clause: Clause) -> bool:
    only_numbers = all(each.kind == "number" for each in clause.mentions)
    return only_numbers and says("only_a_count", blanked(clause, "number").removeprefix("and "))


def _joined(lead: Clause, clause: Clause) -> Clause:
    text = lead.text + " " * lead.text.isascii()
    moved = (replace(each, start=each.start + len(text), end=each.end + len(text)) for each in clause.mentions)
    return replace(clause, text=text + clause.text, mentions=(*lead.mentions, *moved))


def _of_the_cart(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Acts that a clause cannot have, given what it names."""
    if clause.act in ("clear", "remove") and clause.find("group") and not clause.find("dish"):
        return taken_as(clause, "modify")
    if clause.act == "clear" and (clause.find("dish") or clause.find("category")):
        return taken_as(clause, "keep_only" if says("excepting", clause.text) else "remove")
    several_ways = len({line.item for line in turn.cart.lines}) < len(turn.cart.lines)
    if clause.act in ("modify", "no") and several_ways and says("line_unwanted", blanked(clause, "option")):
        return taken_as(clause, "remove")
    if clause.act == "clear" and not says("totality", clause.text) and clause.confidence < 0.9:
        return replace(clause, act="remove")
    if clause.act not in EDITS and says("as_before", clause.text) and any(each.act in EDITS for each in earlier):
        return taken_as(clause, "modify")
    choosing = turn.focus.last_tool in SHOWING and not (turn.focus.unfinished or turn.proposal or earlier)
    if clause.act == "pick" and choosing and picked(clause.text, turn.focus.shown, turn.menu):
        return taken_as(clause, "add")
    return None


def _forbidden(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """A refusal to send or to remove something shares its verb with the request."""
    if clause.act == "checkout" and says("not_yet", clause.text):
        return taken_as(clause, "no")
    if clause.act in ("remove", "reduce", "clear", "order_cancel") and says("leave_it_in", clause.text):
        return taken_as(clause, "aside")
    return None


def _no_request(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Words in the shape of an edit that only concede, explain or deny having asked: 少一个就少一个, 不是不要葱."""
    if clause.act not in EDITS:
        return None
    concedes = clause.act in ("reduce", "remove") and says("conceding", clause.text)
    explains = bool(earlier) and says("cannot_manage", blanked(clause, "option"))
    denies = len(clause.mentions) == 1 and clause.find("ingredient") and says("denial_denied", clause.text)
    return taken_as(clause, "aside") if concedes or explains or denies else None


def _a_request(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Remarks that ask for something: "the korma will do", 不会没我能吃的吧."""
    beside = {each.act for each in (*earlier, *later)}
    if clause.act in QUIET and not later and says("settles_for", blanked(clause, "dish")):
        is_new = all(line.item not in each.value for line in turn.cart.lines for each in clause.find("dish"))
        return taken_as(clause, "add") if is_new else None
    if clause.act in QUIET | {"no", "yes", "faq"} and "diet" in beside and says("what_is_left", clause.text):
        return taken_as(clause, "browse")
    if clause.act in QUIET | {"show_cart", "ask_price"} and "recommend" in beside and clause.find("money"):
        return None if clause.find("dish") else taken_as(clause, "detail")
    if clause.act == "favour" and says("a_coupon", clause.text) and coupons_named(clause, turn):
        return taken_as(clause, "coupon_use") if clause.confidence < 0.9 else None
    if clause.act == "modify" and says("removal_first", blanked(clause, "dish", "category", "ingredient", "option")):
        names_a_line = clause.find("dish") or clause.find("category") or " one" in clause.text
        return taken_as(clause, "remove") if names_a_line else None
    return None


def _correction(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """A bare no or sorry between two wishes takes the first back, and what follows it is the wish as meant."""
    if not any(each.act in EDITS for each in earlier):
        return None
    if later and (clause.act == "no" or clause.act in QUIET) and says("bare_correction", clause.text):
        return taken_as(clause, "correct")
    if clause.act in ("no", "correct", "hesitate") and (clause.find("number") or clause.find("option")):
        return taken_as(clause, "modify" if clause.find("option") else "set_quantity")
    if clause.mentions and clause.confidence < 0.6 and _is_a_bare_count(clause):
        return taken_as(clause, "set_quantity")
    foods = clause.find("dish") + clause.find("ingredient")
    if earlier[-1].act == "correct" and len(foods) == 1 and says("only_a_name", blanked(clause, foods[0].kind)):
        fits = foods[0].value if foods[0].kind == "dish" else names(turn.menu).dishes(foods[0].text)
        dish = replace(foods[0], kind="dish", value=fits)
        return taken_as(replace(clause, mentions=(dish,)), "add") if fits and clause.act not in EDITS else None
    return None


def _second_thoughts(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Short remarks on what is in the cart: 不要了 after a dish, "one short", "why did you put three?"."""
    ordered = {line.item for line in turn.cart.lines}
    named = [mention.value for each in earlier for mention in each.find("dish")]
    if not ordered:
        return None
    if clause.act == "no" and named and ordered.intersection(named[-1]) and says("taking_out", clause.text):
        return taken_as(clause, "remove") if all(each.act in QUIET for each in earlier) else None
    if clause.act in ("add", "set_quantity") and says("protest", clause.text) and (earlier or later):
        return taken_as(clause, "correct")
    if clause.act not in ("add", "reduce") and (miscount := cue("miscounted").fullmatch(blanked(clause, "dish"))):
        return taken_as(clause, "add" if miscount[1] else "reduce")
    just_added = turn.focus.last_tool == "add_dishes" and not (named or turn.cart.waiting)
    another = any(ordered.isdisjoint(each.value) for each in clause.find("dish"))
    if clause.act == "add" and just_added and another and says("on_reflection", blanked(clause, "dish")):
        return taken_as(clause, "replace")
    return None


def _nothing_pending(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """With no question to answer, 就这样 checks out and 都不要了 empties the cart."""
    if not turn.cart.lines or turn.proposal or turn.focus.unfinished or turn.cart.waiting or clause.mentions:
        return None
    if clause.act in QUIET | {"yes", "no"} and says("that_is_all", clause.text) and not later:
        return taken_as(clause, "checkout")
    names_dishes = any(each.mentions for each in earlier) or turn.focus.last_tool in SHOWING
    if clause.act == "no" and says("none_of_it", clause.text) and not names_dishes:
        return taken_as(clause, "clear")
    return None


def _about_the_menu(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Whether we have soup, or something mild, is a question about the menu."""
    if clause.act == "ask_options" and says("which_dishes", clause.text) and says("mildest", clause.text):
        return None if clause.find("dish") else taken_as(clause, "browse")
    sought = sought_in(clause) if clause.act in ("faq", "off_topic", "chat", "aside") else ""
    if sought and (cue("taste").fullmatch(sought) or categories_like(sought, turn.menu)):
        return taken_as(clause, "browse")
    is_food = any(food_words().get(sought[start:]) in ("head", "dish", "ingredient") for start in range(len(sought)))
    return taken_as(clause, "ask_available") if is_food and not faq_for(turn, clause.text) else None


def _same_again(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """With dishes in the cart and no word of an earlier visit, "the same" is one of those."""
    if not (turn.cart.lines or turn.focus.last_tool == "describe_dishes" or any(each.act == "add" for each in earlier)):
        return None
    if clause.act in QUIET | {"add", "modify"} and says("doubled", clause.text) and not clause.mentions:
        return taken_as(clause, "set_quantity")
    if (
        clause.act not in ("reorder", "add")
        or clause.find("dish")
        or clause.find("record")
        or clause.find("date")
        or says("earlier_visit", turn.message.lower())
    ):
        return None
    if not clause.mentions and any(says("doubled", each.text) for each in earlier):
        return taken_as(clause, "aside")
    return taken_as(clause, "add") if clause.act == "reorder" else None


def _wanted_back(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    restores = turn.focus.removed and says("restores", clause.text) and not clause.find("ingredient")
    return taken_as(clause, "add") if restores and clause.act in QUIET | {"no", "yes", "modify", "reorder"} else None


def _all_but(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """Keeping one dish and dropping the rest is one wish. With nothing named to keep, the cart is not emptied."""
    if _drops_the_rest(clause):
        keeps = any(each.act == "keep_only" or _keeps(each, turn) for each in (*earlier, *later))
        return taken_as(clause, "aside") if keeps or clause.act == "clear" else None
    if _keeps(clause, turn) and any(map(_drops_the_rest, later)):
        return taken_as(clause, "keep_only")
    return None


def _drops_the_rest(clause: Clause) -> bool:
    return clause.act in ("clear", "remove", "keep_only") and not clause.mentions and says("all_else", clause.text)


def _keeps(clause: Clause, turn: Turn) -> bool:
    ordered = {line.item for line in turn.cart.lines}
    return says("keeping", clause.text) and any(ordered.intersection(each.value) for each in clause.find("dish"))


def _allergy_to_it(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """In "no peanuts, she's allergic" the food is in the clause next door."""
    if clause.act not in QUIET | {"diet"} or clause.mentions or not says("bare_allergy", clause.text):
        return None
    for neighbour in (*reversed(earlier), *later):
        if foods := neighbour.find("ingredient"):
            return taken_as(replace(clause, mentions=tuple(replace(each, start=0, end=0) for each in foods)), "diet")
    return None


def _leave_it_out(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """In "I hate onions, leave them out" the food is in the clause before."""
    foods = earlier[-1].find("ingredient") if earlier and earlier[-1].act in QUIET | {"diet"} else []
    if not foods or clause.mentions or not says("leaving_out", clause.text):
        return None
    text = f"no {foods[-1].text}"
    return taken_as(replace(clause, text=text, mentions=(replace(foods[-1], start=3, end=len(text)),)), "modify")


def _counts(clause: Clause, earlier: Sequence[Clause], later: Sequence[Clause], turn: Turn) -> Clause | None:
    """The 一人 of 一人两串 is no party of one, and dictation writes "two" as "to"."""
    if clause.act != "add":
        return None
    shares = [each for each in clause.find("party") if each.value == 1 and cue("per_person").match(each.text)]
    known = turn.slots.party_size or any(each.find("party") for each in (*earlier, *later))
    mentions = [each for each in clause.mentions if not (known and each in shares)]
    for found in cue("misheard_count").finditer(blanked(clause, "dish")):
        group = found.lastindex or 1
        mentions.append(Mention("number", *found.span(group), found[group], 2 * group))
    return replace(clause, mentions=tuple(sorted(mentions, key=lambda each: each.start)))


_NEIGHBOURS = 4
_RULES: tuple[_Rule, ...] = (
    _forbidden,
    _no_request,
    _a_request,
    _of_the_cart,
    _correction,
    _second_thoughts,
    _nothing_pending,
    _about_the_menu,
    _same_again,
    _wanted_back,
    _all_but,
    _allergy_to_it,
    _leave_it_out,
    _counts,
)
