"""Finds the guest's answer to "which one?", which may describe a choice rather than name it."""

from collections.abc import Sequence

from fufan.dialogue import WaitingLine
from fufan.planner.acts import COUPONS, EDITS, QUIET
from fufan.planner.cart.degrees import option_by_degree
from fufan.planner.cart.describing import (
    FOODS,
    described,
    description_in,
    dish_called,
    naming,
    saying,
    wording_of,
)
from fufan.planner.cart.references import picked, position_in
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.tools.turn import Turn

MAY_ANSWER = (
    QUIET
    | {"add", "modify", "replace", "remove", "keep_only", "set_quantity", "pick", "detail", "yes", "no", "not_wanted"}
    | {"diet", "diet_lift", "recommend", "browse", "ask_ingredients", "ask_taste", "ask_options"}
)


def with_answer(clauses: Sequence[Clause], line: WaitingLine, turn: Turn) -> Sequence[Clause]:
    """While we ask "which one?", the first clause that singles out a choice is the answer, whatever it looks like."""
    choices = {*line.choices}
    outright = [
        each
        for each in clauses
        if each.act in EDITS and any(choices & {*m.value} for m in each.find("dish") + each.find("option"))
    ]
    for index, clause in enumerate(clauses):
        if outright and clause.act not in EDITS:
            continue
        taken_up = any(each.act == "add" and not each.mentions for each in clauses[index + 1 : index + 2])
        may_answer = (
            clause.act in MAY_ANSWER
            or (clause.confidence < 0.6 and clause.act not in COUPONS)
            or says("choosing", clause.text)
        )
        if not taken_up and (not may_answer or says("asking", clause.text)):
            continue
        answer = _option_answer(clause, line, turn) if line.group else _dish_answer(clause, line, turn)
        if answer:
            rest = [_as_a_reason(each, line) for each in clauses[index + 1 :]]
            return [*(_as_a_reason(each, line) for each in clauses[:index]), answer, *rest]
    return clauses


def _as_a_reason(clause: Clause, line: WaitingLine) -> Clause:
    """Beside an answer, "they won't touch lamb" takes nothing out of the cart."""
    dishes = [name for mention in clause.find("dish") for name in mention.value]
    rejects = dishes and {*dishes} <= {*line.choices} and says("description_denied", clause.text)
    return taken_as(clause, "aside") if rejects and clause.act in EDITS else clause


def _option_answer(clause: Clause, line: WaitingLine, turn: Turn) -> Clause | None:
    group = turn.menu.groups.get(line.group)
    if not group or clause.find("dish") or (clause.act in ("remove", "no") and says("withdraws", clause.text)):
        return None
    if offered := [each for each in clause.find("option") if {*each.value} & {*line.choices}]:
        if not any(before("denied", clause.text, each.start) for each in offered):
            return taken_as(clause, "modify") if len(offered) == 1 and clause.act not in EDITS else None
        left = [name for name in line.choices if not any(name in each.value for each in offered)]
        return _choosing(left[0]) if len(left) == len(offered) == 1 else None
    if says("each", clause.text) and line.quantity == len(line.choices):
        parts: list[str | Mention] = []
        for choice in line.choices:
            parts += [",", Mention("number", 0, 0, "1", 1), *_choosing(choice).mentions]
        return saying("modify", *parts)
    if says("any_will_do", clause.text):
        return _choosing(min(group.options, key=lambda option: option.price).name)
    place = position_in(clause.text) if clause.act != "remove" else None
    by_place = next(iter(line.choices[place:]), None) if place is not None else None
    name = option_by_degree(clause.text, group) or by_place
    return _choosing(name) if name else None


def _choosing(option: str) -> Clause:
    return saying("modify", Mention("option", 0, 0, option, (option,)))


def _dish_answer(clause: Clause, line: WaitingLine, turn: Turn) -> Clause | None:
    named = clause.find("dish")
    others = [each for each in named if {*each.value}.isdisjoint(line.choices)]
    if any(not after("selects_after", clause.text, each.end) for each in others) or says("another", clause.text):
        return None
    denies = says("description_denied", blanked(clause, "option"))
    if denies and _only_leaves_out(clause, line):
        return None
    text = wording_of(clause)
    if len(spans := [found.span() for found in cue("description").finditer(text)]) > 1 and not denies:
        return _each_named(clause, spans, line.choices, turn)
    if named and not others and not denies and clause.act in EDITS:
        return taken_as(clause, clause.act) if clause.act in ("add", "modify") else None
    chosen = described(text, line.choices, turn.menu) or ([] if named else _pointed_at(clause, text, line, turn))
    if not chosen and says("only_an_ordinal", clause.text):
        chosen = picked(clause.text, line.choices, turn.menu)
    if len(chosen) != 1 or (clause.act == "remove" and says("withdraws", text)):
        # 带汤的 describes one of the choices, however badly, and orders no soup.
        return taken_as(clause, "aside") if others and all(len(each.text) == 1 for each in others) else None
    name = chosen[0]
    if denies and all(each.text == "one" for each in clause.find("number")):
        return saying("add", dish_called(name))
    start, end = description_in(clause) or _span_of_foods(clause)
    return taken_as(naming(clause, "dish", name, start, end), "add")


def _only_leaves_out(clause: Clause, line: WaitingLine) -> bool:
    """不要香菜 says how the dish is to be made, even if one of the choices has none anyway."""
    foods = clause.find("ingredient")
    in_a_name = any(food.text in name.lower() for food in foods for name in line.choices)
    return clause.act == "modify" and bool(foods) and not (in_a_name or clause.find("dish") or description_in(clause))


def _pointed_at(clause: Clause, text: str, line: WaitingLine, turn: Turn) -> list[str]:
    """The choice that is meant by its place or price, as the ordinary one, or as the one just asked about."""
    if says("plain", text):
        plain = [name for name in line.choices if says("plain", name.lower())]
        return plain or [name for name in line.choices if all(name in other for other in line.choices)]
    takes_it = clause.act in ("add", "yes") and says("that_one", text) and not says("the_other", text)
    asked = [name for name in turn.focus.dishes[-1:] if turn.focus.compared and takes_it and name in line.choices]
    return picked(text, line.choices, turn.menu) or asked


def _each_named(clause: Clause, spans: Sequence[tuple[int, int]], pool: Sequence[str], turn: Turn) -> Clause | None:
    """As in 一个虾的一个牛肉的."""
    for start, end in spans:
        if len(chosen := described(clause.text[start:end], pool, turn.menu)) == 1:
            clause = taken_as(naming(clause, "dish", chosen[0], start, end), "add")
    return clause if clause.act == "add" else None


def _span_of_foods(clause: Clause) -> tuple[int, int]:
    return next(((each.start, each.end) for each in clause.mentions if each.kind in FOODS), (0, 0))
