"""Finds the questions that the restaurant has answered, whatever the act model took them for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fufan.language.wordlists import ends_with, has_word
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.reading import Clause, part_of
from fufan.planner.service.desk import Desk, doing, found, read_as, says, text_of
from fufan.tools.facts import faq_for

_WEAK = 0.62
_SURELY_OFF = 0.9
_MISTAKEN_FOR = DISH_QUESTIONS | {"complaint", "favour", "service", "identity", "modify", "booking_rules"}
_REMARKS = ("aside", "chat", "greet", "mention", "detail", "hesitate", "praise")
_RUN_ON_FROM = EDITS | {"book", "detail", "booking_change"}
_THIS_OR_NOT = re.compile(r"([^\W不没])[不没]\1")


def with_questions(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    parts = [part for clause in clauses for part in _apart(clause, desk)]
    said = [read_as(clause, "faq") if _is_answered(clause, desk) else clause for clause in parts]
    if _is_one_question(said, desk):
        return [*(read_as(clause, "aside") for clause in said[:-1]), read_as(said[-1], "faq")]
    return said


def _is_one_question(clauses: Sequence[Clause], desk: Desk) -> bool:
    """A question may be spread over remarks and doubtful clauses: "there's a match on, will you have it?"."""
    others = [clause for clause in clauses if clause.act not in _REMARKS]
    if not clauses or clauses[-1].act == "greet" or found(clauses, "party") or doing(clauses, "faq"):
        return False
    if any(clause.confidence >= (_SURELY_OFF if clause.act == "off_topic" else _WEAK) for clause in others):
        return False
    return is_a_question(text_of(clauses)) and _has_a_new_answer(text_of(clauses), desk, clearly=bool(others))


def _has_a_new_answer(text: str, desk: Desk, *, clearly: bool = False) -> bool:
    """Words that only touch on the answer just given do not ask for it again."""
    entry, focus = faq_for(desk.turn, text, clearly=clearly), desk.turn.focus
    return entry is not None and (focus.last_tool, focus.faq) != ("answer_question", entry.ask[0])


def is_a_question(text: str) -> bool:
    is_marked = ends_with(text, "service.asking") or has_word(text, "service.question_words")
    return is_marked or bool(_THIS_OR_NOT.search(text))


def _is_answered(clause: Clause, desk: Desk) -> bool:
    if clause.act in ("faq", "safety", *EDITS - {"modify"}) or found([clause], "record", "party"):
        return False
    if any(len(dish.value) == 1 < len(dish.text) for dish in clause.find("dish")):
        return False
    is_mistaken = clause.act in _MISTAKEN_FOR and not says(clause, "complaining")
    is_unclear = clause.confidence < _WEAK and clause.act not in QUIET | EDITS
    if is_a_question(clause.text):
        return (is_mistaken or is_unclear) and _has_a_new_answer(clause.text, desk)
    return is_unclear and not found([clause], "date", "clock") and _has_a_new_answer(clause.text, desk, clearly=True)


def _apart(clause: Clause, desk: Desk) -> Iterator[Clause]:
    """A request, and a question that runs into it with no pause: "two teas and what's the wifi"."""
    values = found([clause], "dish", "option", "number", "date", "clock", "party")
    if clause.act not in _RUN_ON_FROM or not values:
        yield clause
        return
    start, end = values[0].start, values[-1].end
    before, after = part_of(clause, 0, start), part_of(clause, end, len(clause.text))
    for side in (before, after):
        if is_a_question(side.text) and faq_for(desk.turn, side.text, clearly=True):
            yield read_as(replace(side, mentions=()), "faq")
            clause = part_of(clause, 0, end) if side is after else clause
    yield clause
