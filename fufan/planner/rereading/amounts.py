"""Rules for clauses whose count depends on their neighbours or the cart."""

from dataclasses import replace

from fufan.language.numbers import count_of, find_numbers
from fufan.language.party import find_parties
from fufan.planner.acts import QUIET
from fufan.planner.cart.describing import saying
from fufan.planner.cart.references import position_in
from fufan.planner.cart.repeating import factor_in
from fufan.planner.cues import after, before, cue, says
from fufan.planner.parsing.reader import open_request
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.planner.service.desk import odds_of

_SMALLEST_BUDGET = 15
_COUNTING = ("add", "set_quantity")
_POSSIBLE = 0.1


@rule()
def same_again(clause: Clause, around: Around) -> Clause | None:
    """With dishes in the cart and no word of an earlier visit, "the same" is one of those."""
    if around.turn.focus.last_tool == "find_orders" and not (around.turn.cart.lines or around.earlier):
        return taken_as(clause, "reorder") if clause.act == "add" and not clause.find("dish") else None
    if not (
        around.turn.cart.lines
        or around.turn.focus.last_tool == "describe_dishes"
        or any(each.act == "add" for each in around.earlier)
    ):
        return None
    if not clause.mentions and factor_in(clause):
        return taken_as(clause, "set_quantity")
    if (
        clause.act not in ("reorder", "add")
        or clause.find("dish")
        or clause.find("record")
        or clause.find("date")
        or says("earlier_visit", around.turn.message.lower())
    ):
        return None
    if not clause.mentions and any(map(factor_in, around.earlier)):
        return taken_as(clause, "aside")
    return taken_as(clause, "add") if clause.act == "reorder" else None


@rule("add")
def new_total(clause: Clause, around: Around) -> Clause | None:
    """With the dish in the cart and no word for "more", 米饭要三碗 gives the whole number."""
    dishes, ordered = clause.find("dish"), {line.item for line in around.turn.cart.lines}
    if not ordered:
        return None
    more = says("more", clause.text)
    just_added = around.turn.focus.last_tool == "add_dishes" and not (around.earlier or around.turn.cart.waiting)
    points = says("each", clause.text) or says("so_many_of_that", clause.text) or position_in(clause.text) is not None
    points = points or says("just_a_count", blanked(clause, "number"))
    is_made_up = any(says("made_up_to", each.text) for each in (*around.earlier[-1:], clause))
    gives_the_total = is_made_up or (just_added and points and not more)
    is_held = all(not ordered.isdisjoint(each.value) for each in dishes) and not clause.find("option")
    if is_held and not more and says("a_double", clause.text) and not any(each.act == "add" for each in around.earlier):
        return taken_as(clause, "set_quantity")
    if gives_the_total and {each.kind for each in clause.mentions} == {"number"}:
        return taken_as(clause, "set_quantity")
    others = {line.quantity for line in around.turn.cart.lines if all(line.item not in each.value for each in dishes)}
    if is_held and says("as_many_too", blanked(clause, "dish")) and others & {each.value for each in clause.mentions}:
        # 牛肉串也十串 brings it level with another dish.
        return taken_as(clause, "set_quantity")
    if more or len(dishes) != 1 or ordered.isdisjoint(dishes[0].value):
        return None
    is_asked_for = open_request(around.turn) and not around.turn.focus.shown
    corrects = (is_asked_for or any(says("too_few", each.text) for each in around.others)) and clause.find("number")
    return taken_as(clause, "set_quantity") if corrects or says("in_all", blanked(clause, "dish")) else None


@rule("add", "modify")
def one_each(clause: Clause, around: Around) -> Clause | None:
    """In 我俩要细面，她要宽面 each clause is about a unit for each of its guests."""

    def is_personal(each: Clause) -> bool:
        return each.act in ("add", "modify") and not each.find("dish")

    if clause.find("dish") or clause.find("number"):
        return None
    if (guests := clause.find("party")) and (clause.find("option") or clause.find("ingredient")):
        return replace(
            clause, mentions=tuple(_as_a_count(each) if each is guests[0] else each for each in clause.mentions)
        )
    if not says("someone_wants", clause.text):
        return None
    others = [each.text for each in around.others if is_personal(each)]
    if says("owner", clause.text) or not any(says("someone_wants", text) or says("owner", text) for text in others):
        return None
    return replace(clause, mentions=(Mention("number", 0, 1, clause.text[:1], 1), *clause.mentions))


def _as_a_count(party: Mention) -> Mention:
    """The "for" of "penne for one" stays a word."""
    lead = len("for ") * party.text.startswith("for ")
    end = party.end if party.text.isascii() else party.start + 1
    return Mention("number", party.start + lead, end, party.text[lead : end - party.start], party.value)


@rule(*QUIET, "detail")
def a_late_count(clause: Clause, around: Around) -> Clause | None:
    """After a dish with no count, 十个 and "give us two" count it, though alone they would count guests."""
    may_be = clause.act == "detail" or sum(odds_of(clause, act) for act in _COUNTING) > _POSSIBLE
    if not may_be or len(clause.mentions) != 1 or any(each.act == "book" for each in around.others):
        return None
    asked = [each for each in around.earlier if each.act != "modify"][-1:]
    count = clause.mentions[0]
    if not asked or asked[0].act != "add" or len(asked[0].find("dish")) != 1 or asked[0].find("number"):
        return None
    is_a_count = (
        after("portions_after", clause.text, count.end) if count.kind == "number" else says("us_so_many", clause.text)
    )
    return saying("set_quantity", replace(count, kind="number")) if is_a_count else None


@rule(*QUIET, "detail")
def shared_round(clause: Clause, around: Around) -> Clause | None:
    """After a dish, 我俩一人一瓶 is its count and no remark."""
    follows_a_dish = any(each.act == "add" and not each.find("number") for each in around.earlier[-1:])
    is_a_share = follows_a_dish and not clause.find("dish") and says("a_share", clause.text)
    return taken_as(clause, "add") if is_a_share else None


@rule(*_COUNTING)
def explained_count(clause: Clause, around: Around) -> Clause | None:
    """In 六个吧，一人一个 the share is only the reason for the six."""
    is_counted = any(each.act in _COUNTING and each.find("number") for each in around.earlier[-1:])
    is_a_share = after("a_share", clause.text, 0) and not clause.find("dish")
    is_of_a_known_party = around.turn.slots.party_size or any(each.find("party") for each in around.others)
    return taken_as(clause, "aside") if is_counted and is_a_share and not is_of_a_known_party else None


@rule("add")
def with_guests_recounted(clause: Clause, around: Around) -> Clause | None:
    """The 一人 that ends 我跟我爸一人 opens 一人一盅, and does not sum the party up."""
    party = next((each for each in clause.find("party") if after("a_share", clause.text, each.end - 2)), None)
    guests = find_parties(party.text[:-2]) if party else []
    if not party or not guests:
        return None
    recounted = replace(party, end=party.end - 2, text=party.text[:-2], value=guests[0].value)
    return replace(clause, mentions=tuple(recounted if each is party else each for each in clause.mentions))


@rule("add", "modify", "set_quantity", "reduce")
def counts(clause: Clause, around: Around) -> Clause | None:
    """The 一人 of 一人两串 is neither a party of one nor a set meal, and dictation writes "two" as "to"."""
    known = around.turn.slots.party_size or any(each.find("party") for each in around.others)
    mentions = [
        part
        for each in clause.mentions
        if not (each.kind in ("party", "dish") and known and after("a_share", clause.text, each.start))
        for part in _as_counts(each, clause)
    ]
    for found in cue("misheard_count").finditer(blanked(clause, "dish")) if clause.act == "add" else ():
        meant = found.lastgroup or ""
        mentions.append(Mention("number", *found.span(meant), found[meant], count_of(meant)))
    return replace(clause, mentions=tuple(sorted(mentions, key=lambda each: each.start)))


def _as_counts(mention: Mention, clause: Clause) -> list[Mention]:
    """The numbers of "a tea for me and one for her" and "up the teas to four" are neither a party nor a time."""
    if mention.kind == "party" and cue("other_unit").fullmatch(mention.text):
        return []
    as_party = mention.kind == "party" and (
        after("counted_next", blanked(clause, "dish"), mention.end)
        or before("put_down_before", clause.text, mention.start)
    )
    if mention.kind == "party" and clause.act == "add" and mention.text.endswith("位") and len(clause.mentions) == 2:
        # 佛跳墙两位 is two portions.
        is_served = any(each.end == mention.start for each in clause.find("dish"))
        return [replace(mention, kind="number") if is_served else mention]
    is_a_total = mention.kind == "party" and clause.act == "set_quantity" and says("altogether", mention.text)
    if not (as_party or is_a_total or (mention.kind == "clock" and clause.act in ("set_quantity", "reduce"))):
        return [mention]
    spans = [(mention.start + each.start, mention.start + each.end, each.value) for each in find_numbers(mention.text)]
    if not spans or (spans[-1][1] < mention.end and not is_a_total):
        return [mention]
    return [Mention("number", start, end, clause.text[start:end], value) for start, end, value in spans]


@rule(*QUIET, "detail")
def for_the_meal(clause: Clause, around: Around) -> Clause | None:
    """While a meal is being chosen, 就剩八十 is its budget and "two more are coming" changes its party."""
    turn = around.turn
    choosing = turn.focus.last_tool == "recommend" or any(each.act == "recommend" for each in around.others)
    if not choosing or turn.focus.unfinished or turn.proposal:
        return None
    mentions = tuple(_as_a_meal_fact(each, clause, turn.slots.party_size) for each in clause.mentions)
    return taken_as(replace(clause, mentions=mentions), "detail") if mentions != clause.mentions else None


def _as_a_meal_fact(mention: Mention, clause: Clause, party: int | None) -> Mention:
    are_coming = mention.kind == "party" and says("still_to_come", blanked(clause, "party"))
    if (are_coming or mention.kind == "party_change") and party and party + mention.value > 0:
        return replace(mention, kind="party", value=party + mention.value)
    is_a_sum = mention.kind == "number" and mention.value >= _SMALLEST_BUDGET
    if is_a_sum and before("all_the_money", clause.text, mention.start) and clause.text[mention.end :] in ("", "了"):
        return replace(mention, kind="money", value=round(100 * mention.value))
    return mention
