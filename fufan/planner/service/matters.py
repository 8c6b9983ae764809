"""Which clauses are a matter for staff. A ticket takes two readers: the act model, and triage or a listed word."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from fufan.planner.acts import DISH_QUESTIONS, EDITS
from fufan.planner.reading import Clause
from fufan.planner.service.asking import is_a_question
from fufan.planner.service.desk import BOOKING_TOOLS, BOOKING_VALUES, Desk, doing, found, odds_of, read_as, says
from fufan.planner.service.units import counts_in
from fufan.tools.order_lookup import items_named
from fufan.tools.tickets import open_ticket_of
from fufan.triage import plainly_reports_harm
from fufan.triage.marks import HAZARDS
from fufan.triage.verdict import URGENT

_MATTERS = ("complaint", "safety")
_REMARKS = ("mention", "aside", "chat", "greet", "ask_taste")
_FRESH = timedelta(days=1)
_BEYOND_DOUBT = 0.95
_SURE = 0.85
_LIKELY = 0.5
_POSSIBLE = 0.1
_CONCEIVABLE = 0.02


def weighed(clauses: Sequence[Clause], desk: Desk) -> list[Clause]:
    clauses = _with_harm_blamed(clauses, desk)
    said = [_weighed(clause, clauses, desk) if clause.act in (*_MATTERS, "mention") else clause for clause in clauses]
    if doing(said, *_MATTERS):
        # Beside a grievance, even a faint wish for money back is meant.
        said = [
            replace(each, confidence=max(each.confidence, _LIKELY)) if each.act == "refund" else each for each in said
        ]
    if told := _told_as_a_remark(said, desk):
        said = [read_as(clause, "complaint") if clause is told else clause for clause in said]
    suspects = [each for each in said if says(each, "hazards") or odds_of(each, "safety") > _CONCEIVABLE]
    suspects = [each for each in suspects if not _is_elsewhere(each) and not _is_their_own(each, said, desk)]
    # "Pink in the middle" is how a steak in the cart is wanted.
    suspects = [each for each in suspects if each.act != "modify" or each.confidence < _SURE or desk.has_live_order]
    if suspects and not doing(said, "safety", "off_topic") and _is_a_report(suspects[0], desk):
        # A report may sit inside a request, as in "refund the soup with the hair in it".
        # A dish that only holds the hazard is not ordered or asked about.
        is_idle = suspects[0].act in ("add", "modify", *DISH_QUESTIONS) and not says(suspects[0], "ordering")
        kept = [each for each in said if each is not suspects[0] or not is_idle]
        return [*kept, read_as(replace(suspects[0], mentions=()), "safety")]
    return said


def _is_a_report(suspect: Clause, desk: Desk) -> bool:
    """Triage need be less sure where a doubtful edit names a hazard: "I pulled a bit of glass out of my mash"."""
    may_be = suspect.act in EDITS and suspect.confidence < _SURE and says(suspect, "hazards")
    return plainly_reports_harm(desk.turn.message) or (may_be and any(each.harm >= _SURE for each in desk.remarks))


def _with_harm_blamed(clauses: Sequence[Clause], desk: Desk) -> Sequence[Clause]:
    """In "great pie, I only threw up twice", a dish that they were served is blamed, and is not ordered again."""
    asides = doing(clauses, "aside", "chat") if found(clauses, "dish") else ()
    harmed = [each for each in asides if says(each, "hazards") and _is_harm(each, clauses, desk)]
    if not harmed or any(says(each, "ordering") or each.act == "diet" for each in clauses):
        return clauses
    blamed = [each for each in doing(clauses, "add", "mention", "praise") if _was_served(each, desk)]
    acts = dict.fromkeys(blamed, "mention") | dict.fromkeys(harmed, "safety") if blamed else {}
    return [read_as(each, acts.get(each, each.act)) for each in clauses]


def _was_served(clause: Clause, desk: Desk) -> bool:
    dishes = clause.find("dish")
    today = [order for order in desk.turn.ledger.orders() if desk.turn.now - order.placed_at < _FRESH] if dishes else []
    return any(items_named(desk.turn, today, dish.text) for dish in dishes)


def _told_as_a_remark(clauses: Sequence[Clause], desk: Desk) -> Clause | None:
    """In a message that asks for nothing, the remark that finds fault with what or how the guest was served."""
    if [clause.act for clause in clauses] == ["praise"] and clauses[0].confidence < _SURE:
        # "The worst meal in years" is built like praise.
        return clauses[0] if all(remark.blame >= _SURE for remark in desk.remarks) else None
    if any(clause.act not in _REMARKS or _is_elsewhere(clause) or is_a_question(clause.text) for clause in clauses):
        return None
    if any(says(clause, "holding_back") for clause in clauses):
        return None
    of_staff = (each for each in clauses if odds_of(each, "complaint") >= _POSSIBLE and says(each, "staff"))
    remark = next((each for each in clauses if _was_served(each, desk)), None) or next(of_staff, None)
    return remark if remark and _blames(desk) else None


def _weighed(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> Clause:
    if _is_harm(clause, clauses, desk):
        report = read_as(clause, "safety")
        return replace(report, confidence=max(report.confidence, _SURE * plainly_reports_harm(clause.text)))
    if clause.act == "mention":
        return clause
    if clause.act == "safety" and (_is_elsewhere(clause) or _is_their_own(clause, clauses, desk)):
        return read_as(clause, "aside")
    if says(clause, "spared.complaint"):
        is_a_joke = doing(clauses, "praise") and (clause.confidence < _SURE or not _blames(desk))
        return read_as(clause, "aside") if is_a_joke else replace(read_as(clause, "complaint"), confidence=_SURE)
    if _is_grievance(clause, clauses, desk):
        return read_as(clause, "complaint")
    if len(clauses) > 1 or _has_other_business(clauses, desk):
        return read_as(clause, "aside")
    if is_a_question(clause.text) and desk.has_live_order:
        return read_as(clause, "order_status")
    # With nothing to bear it out, the next reading stands at its own odds, which are low enough to be asked about.
    rivals = tuple(rival for rival in clause.rivals if rival[0] not in _MATTERS)
    return replace(clause, act=rivals[0][0], confidence=rivals[0][1], rivals=rivals) if rivals else clause


def _is_harm(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> bool:
    if _is_elsewhere(clause) or (clause.act != "safety" and says(clause, "conditions")):
        return False
    if _is_their_own(clause, clauses, desk):
        return False
    if says(clause, "hazards"):
        return True
    if clause.act == "mention" or (clause.act != "safety" and odds_of(clause, "safety") < _CONCEIVABLE):
        return False
    # A part of the body in a complaint about someone's manners is theirs: "she rolled her eyes".
    is_about_staff = clause.act == "complaint" and says(clause, "staff")
    harm = max((each.harm for each in desk.remarks if not is_about_staff or HAZARDS & {*each.marks}), default=0)
    is_only_a_guess = clause.act == "complaint" and not any({*HAZARDS, "body"} & {*each.marks} for each in desk.remarks)
    if _has_other_business(clauses, desk) or (is_only_a_guess and odds_of(clause, "safety") < URGENT):
        return harm >= _SURE
    return harm >= URGENT or (clause.act == "safety" and clause.confidence >= _BEYOND_DOUBT)


def _is_grievance(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> bool:
    is_sure = max(clause.confidence, sum(odds_of(clause, act) for act in _MATTERS)) >= _SURE
    is_own_mistake = any(says(each, "own_mistake") for each in clauses) or (desk.task and found(clauses, "phone"))
    if is_own_mistake and not says(clause, "staff"):
        return False
    if _has_other_business(clauses, desk):
        return sum((says(clause, "grievances"), clause.act == "complaint" and is_sure, _blames(desk))) >= 2
    if says(clause, "grievances"):
        return True
    if doing(clauses, "refund") and clause.find("dish") and len(counts_in([clause])) > 1:
        # The refund itself settles a miscount.
        return False
    if doing(clauses, "refund", "order_cancel"):
        # Nothing can be wrong yet with an order that has not been started.
        return _blames(desk) and any(order.status != "placed" for order in desk.turn.ledger.orders())
    return is_sure or open_ticket_of(desk.turn) is not None or (_blames(desk) and not is_a_question(clause.text))


def _is_elsewhere(clause: Clause) -> bool:
    """Whether its harm is feared, long past, someone else's doing or a figure of speech."""
    if says(clause, "other_venues"):
        return not says(clause, "this_time")
    return says(clause, "not_here") and not says(clause, "served_here") and not says(clause, "this_time")


def _is_their_own(clause: Clause, clauses: Sequence[Clause], desk: Desk) -> bool:
    """An illness that is why a table is given up, an old reaction that shows an allergy, or a bottle they brought."""
    if says(clause, "restaurant") or says(clause, "this_time"):
        return False
    if doing(clauses, "diet") and (says(clause, "past_visit") or says(clause, "habitually")):
        return True
    if any(says(each, "bringing_in") for each in doing(clauses, "faq")) and not says(clause, "hazards"):
        return True
    about_a_table = desk.in_hand in BOOKING_TOOLS or doing(clauses, "booking_cancel", "booking_change")
    return bool(about_a_table) and not any(says(each, "after_eating") or each.find("dish") for each in clauses)


def _blames(desk: Desk) -> bool:
    return any(remark.blame >= _LIKELY for remark in desk.remarks)


def _has_other_business(clauses: Sequence[Clause], desk: Desk) -> bool:
    """Such that a troubled remark is more likely its reason: "I'm on antibiotics, make the beers colas"."""
    answers = desk.turn.cart.waiting or (desk.task and found(clauses, "phone", "name", *BOOKING_VALUES))
    return bool(answers or doing(clauses, *EDITS, "faq", "book", "booking_change", "booking_cancel", "recommend"))
