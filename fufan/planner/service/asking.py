"""Finds the questions that the restaurant has answered, whatever the act model took them for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fufan.language.faq import names_its_subject, points_back, topic_of, topics_named
from fufan.language.wordlists import ends_with, has_word
from fufan.planner.acts import DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.menu.questions import is_elliptical
from fufan.planner.reading import Clause, part_of
from fufan.planner.service.desk import Desk, blanked, doing, found, odds_of, read_as, says, text_of
from fufan.planner.service.talk import follows_up
from fufan.tools.facts import faq_for, faq_in_its_words

_WEAK = 0.62
_SURELY_OFF = 0.9
_CONCEIVABLE = 0.01
_POSSIBLE = 0.1
_SURE = 0.85
_MISTAKEN_FOR = DISH_QUESTIONS | {"complaint", "favour", "service", "identity", "modify", "booking_rules"}
_REMARKS = ("aside", "chat", "greet", "mention", "detail", "hesitate", "praise")
_RUN_ON_FROM = EDITS | {"book", "detail", "booking_change"}
_WITHOUT_A_SUBJECT = ("aside", "chat", "off_topic", "coupon_ask", "booking_rules", "refund_rules")
_FACTS = {"hours": "ask_hours", "address": "ask_address", "contact": "ask_phone"}
DIETS = ("halal", "kosher", "vegetarian", "gluten", "allergens", "milk")
"""The FAQ topics that a stated need may ask about."""
_JOINT = re.compile(r"\b(?:and|also|plus)\b|[,、?和]|还有|另外")
_THIS_OR_NOT = re.compile(r"([^\W不没])[不没]\1")


def with_questions(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    parts = [each for clause in clauses for part in _apart(clause, desk) for each in _one_by_one(part, desk)]
    said = [_borne_out(read_as(clause, _as_asked(clause, parts, desk)), desk) for clause in parts]
    if _is_one_question(said, desk):
        return [*(read_as(clause, "aside") for clause in said[:-1]), read_as(said[-1], "faq")]
    return [*said, *_policies_asked_for(said, desk)]


def _borne_out(clause: Clause, desk: Desk) -> Clause:
    """A faint question stands if the restaurant has answered that very thing."""
    stands = clause.act == "faq" and clause.confidence < _WEAK and faq_for(desk.turn, clause.text, clearly=True)
    return replace(clause, confidence=_WEAK) if stands else clause


def _one_by_one(clause: Clause, desk: Desk) -> list[Clause]:
    """Two questions may share a clause: "wifi and parking?"."""
    for joint in _JOINT.finditer(clause.text) if clause.act == "faq" and len(topics_named(clause.text)) > 1 else ():
        sides = [part_of(clause, 0, joint.start()), part_of(clause, joint.end(), len(clause.text))]
        first, second = (faq_for(desk.turn, side.text, clearly=True) for side in sides)
        if first and second and first != second and not points_back(sides[1].text):
            return sides
    return [clause]


def _policies_asked_for(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    """Whether a guest who keeps halal can eat here is also a question for the restaurant's answer on that."""
    if not is_a_question(text_of(clauses)) or found(clauses, "dish"):
        return []
    needs = [each for each in doing(clauses, "diet") if topic_of(each.text) in DIETS]
    return [read_as(replace(each, mentions=()), "faq") for each in needs if faq_for(desk.turn, each.text, clearly=True)]


def _as_asked(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> str:
    """The clause's act, in the light of what the restaurant has and has not said about itself."""
    if _is_answered(clause, desk) or _goes_on_asking(clause, desk) or _is_ours_after_all(clause, clauses, desk):
        return "faq"
    if clause.act == "aside" and odds_of(clause, "faq") >= _POSSIBLE and is_a_question(clause.text):
        return "faq" if faq_for(desk.turn, clause.text) else "aside"
    if clause.act == "add" and clause.confidence < _SURE and _asks_after_a_facility(clause):
        return "faq"
    if clause.act == "off_topic" and clause.confidence < _WEAK and topic_of(clause.text) == "hours":
        return clause.act if has_word(text_of(clauses), "faq.elsewhere") else "ask_hours"
    if clause.act != "faq" or faq_for(desk.turn, clause.text) or follows_up(clause.text, desk):
        return clause.act
    if (fact := _FACTS.get(topic_of(clause.text) or "")) and not points_back(clause.text):
        return fact
    is_elsewhere = has_word(clause.text, "faq.elsewhere") and not says(clause, "restaurant")
    if is_elsewhere and odds_of(clause, "off_topic") >= _POSSIBLE:
        return "off_topic"
    is_faint = clause.confidence < _WEAK and not is_a_question(clause.text)
    return "aside" if is_faint and any(each.act not in (*QUIET, "faq") for each in clauses) else "faq"


def _asks_after_a_facility(clause: Clause) -> bool:
    """A beer garden is no beer."""
    return has_word(clause.text, "faq.is_there") and topic_of(clause.text) in topics_named(
        blanked(clause, clause.find("dish"))
    )


def _goes_on_asking(clause: Clause, desk: Desk) -> bool:
    """Straight after an answer, a question with no subject is about that answer."""
    if is_elliptical(clause) and desk.turn.focus.last_tool == "answer_question":
        return follows_up(clause.text, desk) or not any(each.value for each in clause.mentions)
    may_be = clause.act in _WITHOUT_A_SUBJECT or (clause.confidence < _WEAK and clause.act not in EDITS)
    if not may_be or found([clause], "dish", "coupon", "record", "party", "date") or desk.in_hand:
        return False
    return is_a_question(clause.text) and follows_up(clause.text, desk)


def _is_ours_after_all(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> bool:
    """The way by metro is off topic, unless the restaurant has described it and no other place is spoken of."""
    if clause.act != "off_topic" or desk.turn.focus.last_tool == "decline_off_topic":
        return False
    if len(doing(clauses, "off_topic")) > 1 or has_word(text_of(clauses), "faq.elsewhere"):
        return False
    is_plain = topic_of(clause.text) in topics_named(clause.text) and odds_of(clause, "faq") >= _CONCEIVABLE
    return is_plain and faq_for(desk.turn, clause.text, clearly=True) is not None


def _is_one_question(clauses: Sequence[Clause], desk: Desk) -> bool:
    """A question may be spread over remarks and doubtful clauses: "there's a match on, will you have it?"."""
    others = [clause for clause in clauses if clause.act not in _REMARKS]
    if not clauses or clauses[-1].act == "greet" or found(clauses, "party") or doing(clauses, "faq"):
        return False
    surely_off = _WEAK if has_word(text_of(clauses), "faq.elsewhere") else _SURELY_OFF
    if any(clause.confidence >= (surely_off if clause.act == "off_topic" else _WEAK) for clause in others):
        return False
    if is_a_question(text_of(clauses)):
        return _has_a_new_answer(text_of(clauses), desk, clearly=bool(others))
    is_a_hint = not desk.in_hand and any(odds_of(clause, "faq") >= _POSSIBLE for clause in clauses)
    return is_a_hint and _has_a_new_answer(text_of(clauses), desk, clearly=True)


def _has_a_new_answer(text: str, desk: Desk, *, clearly: bool = False) -> bool:
    """Words that only touch on the answer just given do not ask for it again."""
    entry, focus = faq_for(desk.turn, text, clearly=clearly), desk.turn.focus
    return entry is not None and (focus.last_tool, focus.faq) != ("answer_question", entry.ask[0])


def is_a_question(text: str) -> bool:
    is_marked = ends_with(text, "service.asking") or has_word(text, "service.question_words")
    return is_marked or bool(_THIS_OR_NOT.search(text))


def _is_answered(clause: Clause, desk: Desk) -> bool:
    may_be_harm = clause.act == "complaint" and odds_of(clause, "safety") >= _POSSIBLE
    if may_be_harm or clause.act in ("faq", "safety", *EDITS - {"modify"}) or found([clause], "record", "party"):
        return False
    if clause.act in ("modify", "ask_price") and clause.confidence >= _SURE and clause.find("option"):
        return False
    if clause.act in ("recommend", "checkout") and odds_of(clause, "faq") < _POSSIBLE:
        return False
    if any(len(dish.value) == 1 < len(dish.text) for dish in clause.find("dish")):
        # Only an entry that is itself about the dish knows more than the menu does.
        may_be = clause.act in DISH_QUESTIONS | QUIET | {"ask_hours", "ask_address", "order_status"}
        return may_be and is_a_question(clause.text) and _is_about_the_dish(clause, desk)
    is_mistaken = clause.act in _MISTAKEN_FOR and not says(clause, "complaining")
    is_unclear = clause.confidence < _WEAK and clause.act not in QUIET | EDITS
    is_a_doubtful_remark = clause.act in ("aside", "chat") and clause.confidence < _WEAK and is_a_question(clause.text)
    if is_a_doubtful_remark or (clause.act == "coupon_list" and clause.confidence < _SURE):
        return _has_a_new_answer(clause.text, desk, clearly=True)
    if is_a_question(clause.text):
        may_be_of_a_dish = clause.act in DISH_QUESTIONS and bool(desk.turn.focus.dishes)
        return (is_mistaken or is_unclear) and _has_a_new_answer(clause.text, desk, clearly=may_be_of_a_dish)
    is_of_the_cart = desk.turn.cart.lines and found([clause], "number", "dish")
    names_a_value = is_of_the_cart or found([clause], "date", "clock", "category")
    return is_unclear and not names_a_value and _has_a_new_answer(clause.text, desk, clearly=True)


def _is_about_the_dish(clause: Clause, desk: Desk) -> bool:
    entry = faq_in_its_words(desk.turn, clause.text) or faq_for(desk.turn, clause.text, clearly=True)
    if not entry or not any(dish.text in sample.lower() for dish in clause.find("dish") for sample in entry.ask):
        return False
    return names_its_subject(blanked(clause, clause.find("dish")), entry.ask)


def _apart(clause: Clause, desk: Desk) -> Iterator[Clause]:
    """A request, and a question that runs into it with no pause: "two teas and what's the wifi"."""
    values = found([clause], "dish", "option", "number", "date", "clock", "party")
    is_a_bare_count = clause.act == "detail" and all(each.kind == "number" for each in values)
    if clause.act not in _RUN_ON_FROM or not values or is_a_bare_count:
        yield clause
        return
    start, end = values[0].start, values[-1].end
    before, after = part_of(clause, 0, start), part_of(clause, end, len(clause.text))
    for side in (before, after):
        if is_a_question(side.text) and faq_for(desk.turn, side.text, clearly=True):
            yield read_as(replace(side, mentions=()), "faq")
            clause = part_of(clause, 0, end) if side is after else clause
    yield clause
