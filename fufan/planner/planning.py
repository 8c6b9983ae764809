"""From a message to tool calls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from fufan.dialogue import Call
from fufan.planner import ordering, service
from fufan.planner.acts import QUIET
from fufan.planner.cart.adding import Unclear
from fufan.planner.cart.draft import call
from fufan.planner.checking import after_agreeing, asking_again, may_count_pieces, with_a_check
from fufan.planner.confidence import SURE, is_doubtful, may_be_an_order, without_noise
from fufan.planner.cues import cue, says
from fufan.planner.menu.preferences import lasting_preferences
from fufan.planner.menu.unnamed_needs import question_on_a_need
from fufan.planner.offers import with_the_offer_taken
from fufan.planner.parsing.reader import is_a_tap, read
from fufan.planner.reading import Clause
from fufan.planner.rereading import reread
from fufan.planner.signs import TOLD_TO_THE_GUEST, Attempt, signs_of
from fufan.planner.situation import Situation
from fufan.planner.trust import MOST_RISK, MOST_RISK_TO_THE_CART, family_of, risk
from fufan.planner.unnamed_dishes import question_on_a_change, with_a_gap, with_the_request_completed
from fufan.tools.facts import faq_word_for_word
from fufan.tools.turn import Turn

_AN_ADDRESS_MAY_READ_AS = QUIET | {"service", "ask_address", "contact", "detail", "off_topic"}
_ONLY_AN_ANSWER = ("small_talk", "drop_task")
_BOOKING_ACTS = ("book", "booking_change", "booking_cancel", "booking_lookup", "booking_rules")


@dataclass(frozen=True)
class Plan:
    calls: tuple[Call, ...]
    """Never empty. An unsure plan holds what to do when there is no chat model to ask."""
    confidence: float
    sure: bool


def plan(turn: Turn) -> Plan:
    if turn.tentative and (agreed := after_agreeing(turn, lambda each: attempt_at(each).calls)):
        rest = plan(agreed) if agreed.message else Plan((), 1, sure=True)
        return replace(
            rest, calls=(*turn.tentative, *(made for made in rest.calls if made.tool not in _ONLY_AN_ANSWER))
        )
    attempt = attempt_at(turn)
    calls, chance = attempt.calls, 0.0
    if not attempt.is_certain:
        signs, family = signs_of(attempt), family_of(calls)
        chance = risk(signs, family)
        untold = signs | dict.fromkeys(TOLD_TO_THE_GUEST, 0)
        if (family == "cart" and risk(untold, family) > MOST_RISK_TO_THE_CART) or may_count_pieces(attempt.draft):
            calls = with_a_check(calls, turn)
    sure = chance <= MOST_RISK and all(made.tool != "ask_to_clarify" for made in calls)
    return Plan(tuple(asking_again(calls, turn) if turn.tentative else calls), 1 - chance, sure)


def attempt_at(turn: Turn) -> Attempt:
    """The calls that the message most likely asks for, before their risk is weighed."""
    turn = with_the_offer_taken(with_the_request_completed(turn))
    first_read = read(turn)
    clauses = without_noise(reread(service.reconsidered(first_read, turn), turn))
    clear = [clause for clause in clauses if clause.act in QUIET or not is_doubtful(clause)]
    order = ordering.Ordering(turn, clear)
    making = partial(Attempt, first_read, clauses, order.draft)
    if answer := _delivery_detail(clauses, turn):
        return making([answer], is_certain=True)
    doubts = [_question(clause) for clause in clauses if is_doubtful(clause) and clause.act not in QUIET]
    calls, unclear = _calls(clear, turn, order)
    calls += [*lasting_preferences(clear, turn), *question_on_a_need(clear, turn)]
    doubts += unclear
    if all(made.tool == "small_talk" for made in calls):
        if not doubts and (question := question_on_a_change(clauses, turn)):
            return making([question], is_certain=is_a_tap(turn))
        doubts += [_question(clause) for clause in clauses if may_be_an_order(clause)]
        doubts += [call("ask_to_clarify")] if clauses and all(map(_is_gibberish, clauses)) else []
        calls = [_keeping_dishes_in_mind(made, clauses) for made in calls]
    if doubts:
        calls = [made for made in calls if made.tool not in ("small_talk", "ask_to_clarify")] + doubts[:1]
    calls = calls or [_question(clauses[-1]) if clauses else call("ask_to_clarify")]
    if calls[-1].tool == "ask_to_clarify" and faq_word_for_word(turn, turn.message):
        return making([call("answer_question", question=turn.message)], is_certain=True)
    return making(calls, is_certain=is_a_tap(turn))


def _calls(clauses: Sequence[Clause], turn: Turn, order: ordering.Ordering) -> tuple[list[Call], list[Call]]:
    """The calls, and a question for each clause that turned out not to say enough."""
    left: list[Clause] = []
    unclear: list[Call] = []
    for clause in clauses:
        try:
            if clause.act in ordering.ACTS:
                order.take(clause)
            elif not order.hear(clause):
                left.append(clause)
        except Unclear as doubt:
            asked = {"guesses": _guesses(clause), "dishes": list(doubt.dishes), "request": with_a_gap(clause)}
            unclear.append(call("ask_to_clarify", **asked))
    for_a_meal = _is_for_a_meal(clauses, turn)
    facts = [clause for clause in clauses if for_a_meal and _states_a_meal_fact(clause, clauses)]
    calls = order.calls(meal_facts=facts)
    left = [clause for clause in left if clause not in facts]
    if calls:
        left = [clause for clause in left if not _is_overtaken(clause, calls, turn)]
    return _in_order(calls, service.calls_for(left, turn) if left else []), unclear


def _is_for_a_meal(clauses: Sequence[Clause], turn: Turn) -> bool:
    """Whether a party size in this message is for choosing dishes rather than for a table."""
    if any(clause.act in _BOOKING_ACTS for clause in clauses):
        return any(clause.act == "recommend" for clause in clauses)
    if any(clause.act == "recommend" or (clause.act == "detail" and clause.find("money")) for clause in clauses):
        return True
    when = any(clause.act == "detail" and (clause.find("clock") or clause.find("date")) for clause in clauses)
    return not Situation.of(turn).booking and not (when and not any(c.act in ordering.ACTS for c in clauses))


def _states_a_meal_fact(clause: Clause, clauses: Sequence[Clause]) -> bool:
    is_a_reason = clause.act in (*QUIET, "diet") and any(each.act == "recommend" for each in clauses)
    if clause.act in ("detail", "recommend") or is_a_reason:
        return bool(clause.find("party") or clause.find("money"))
    return clause.act in ("aside", "chat", "add", "browse", "diet", "greet") and bool(clause.find("party"))


def _is_overtaken(clause: Clause, calls: Sequence[Call], turn: Turn) -> bool:
    """Beside an order or a question about the menu, a yes, a no or a remark needs no answer of its own."""
    if clause.act == "no":
        is_of_the_cart = says("bare_no", clause.text) or calls[-1].tool == "place_order"
        return not turn.proposal or (is_of_the_cart and turn.proposal.kind == "place_order")
    if clause.act in ("detail", "contact", "pick"):
        for_a_table = any(mention.kind in ("date", "clock", "party", "name", "phone") for mention in clause.mentions)
        return not (Situation.of(turn).booking or turn.focus.unfinished or for_a_table)
    return clause.act in ("yes", "greet", "thanks", "bye", "chat", "praise", "hesitate", "correct")


def _in_order(ours: list[Call], others: list[Call]) -> list[Call]:
    """A no comes before the changes beside it, and checking out after everything else."""
    if ours:
        others = [made for made in others if made.tool not in ("small_talk", "ask_to_clarify")]
    ranks = {"drop_task": -1, "place_order": 1}
    return sorted([*ours, *others], key=lambda made: ranks.get(made.tool, 0))


def _changes_the_subject(clause: Clause) -> bool:
    return clause.confidence > 0.8 and clause.act not in _AN_ADDRESS_MAY_READ_AS


def _delivery_detail(clauses: Sequence[Clause], turn: Turn) -> Call | None:
    """The answer to a question for a delivery's phone or address, or a change of that address."""
    if turn.cart.service == "delivery" and (moved := cue("new_address").search(turn.message)):
        return call("set_service", address=moved[1].strip())
    task = next(reversed(turn.focus.unfinished), None)
    if not task or task.call.tool not in ("place_order", "set_service"):
        return None
    phones = [mention for clause in clauses for mention in clause.find("phone")]
    elsewhere = any(map(_changes_the_subject, clauses))
    address = cue("phone_words").sub(" ", turn.message).strip(" ,，。.")
    address = address if says("address", address) and not elsewhere and (task.missing == "address" or phones) else ""
    if not (phones or address):
        return None
    return call(task.call.tool, **task.call.arguments | {"phone": phones and phones[0].value, "address": address})


def _keeping_dishes_in_mind(talk: Call, clauses: Sequence[Clause]) -> Call:
    """So that "I'll have one" can follow a remark on a dish."""
    dishes = dict.fromkeys(name for clause in clauses for each in clause.find("dish") for name in each.value[:6])
    return call(talk.tool, **talk.arguments, dishes=list(dishes))


def _is_gibberish(clause: Clause) -> bool:
    return clause.confidence < SURE and says("gibberish", clause.text)


def _guesses(clause: Clause) -> list[str]:
    return [act for act, odds in clause.rivals[:4] if odds > 0.1]


def _question(clause: Clause) -> Call:
    dishes = [name for mention in clause.find("dish") for name in mention.value[:3]]
    return call("ask_to_clarify", guesses=_guesses(clause), dishes=dishes)
