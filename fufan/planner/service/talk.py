"""Calls for complaints, questions about the restaurant, and messages that ask for nothing."""

from collections.abc import Iterator, Sequence

from fufan.dialogue import Call
from fufan.language.faq import asks_more, points_back, topic_of, topics_named
from fufan.language.wordlists import has_word
from fufan.planner.reading import Clause
from fufan.planner.service.desk import Desk, call, doing, says, text_of
from fufan.restaurant.catalogue import Faq
from fufan.tools.clarifying import MISSES_BEFORE_A_PERSON
from fufan.tools.facts import faq_for
from fufan.tools.tickets import open_ticket_of

_MATTERS = {"safety": "safety", "complaint": "complaint", "favour": "favour", "human": "person"}
_FACTS = {"ask_hours": "hours", "ask_address": "address", "ask_phone": "phone"}
_MEMORY = {"memory_show": "show_memory", "memory_erase": "forget_memory"}
_SMALL_TALK = {
    "identity": "identity", "bye": "bye", "thanks": "thanks", "praise": "praise", "hesitate": "wait",
    "chat": "chat", "greet": "greet", "yes": "okay", "no": "okay", "not_wanted": "okay",
}  # fmt: skip
_CONTEXT = ("aside", "chat", "mention", "detail", "praise", "faq")
_SURE = 0.6

ACTS = frozenset({*_MATTERS, *_FACTS, *_MEMORY, *_SMALL_TALK, "faq", "correct", "aside", "off_topic", "repeat"})


def tickets(clauses: Sequence[Clause], desk: Desk, *, busy: bool) -> Iterator[Call]:
    """At most one. Beside other business, a clause that only may be a complaint is taken for the reason."""
    if any(faq_for(desk.turn, clause.text) for clause in doing(clauses, "faq")):
        # "There is no signal in here" is why they ask for the wifi.
        clauses = [clause for clause in clauses if clause.act != "complaint" or says(clause, "grievances")]
    spared = any(says(clause, "spared.complaint") for clause in doing(clauses, "not_wanted"))
    # Praise beside a real grievance is sarcasm.
    aggrieved = any(says(clause, "grievances") for clause in doing(clauses, "complaint"))
    pleased = max((clause.confidence for clause in doing(clauses, "praise")), default=0)
    pleased = min(pleased, _SURE) if aggrieved else pleased
    for act, matter in _MATTERS.items():
        least = max(_SURE * (busy or spared), pleased) if act in ("complaint", "favour") else 0
        if any(clause.confidence >= least for clause in doing(clauses, act)):
            is_another = act == "complaint" and has_word(text_of(clauses), "service.another_matter")
            yield call("open_ticket", matter=matter, separate=is_another)
            return
    focus = desk.turn.focus
    if focus.misses >= MISSES_BEFORE_A_PERSON and not desk.in_hand and {clause.act for clause in clauses} == {"yes"}:
        yield call("open_ticket", matter="person")
    elif focus.last_tool == "open_ticket" and not busy and _adds_to_ticket(clauses, desk):
        yield call("open_ticket", matter="complaint")


def _adds_to_ticket(clauses: Sequence[Clause], desk: Desk) -> bool:
    ticket = open_ticket_of(desk.turn)
    if not ticket or ticket.matter == "failure":
        return False
    adding = doing(clauses, "aside", "mention", "detail", "contact", "pick", "not_wanted", "chat")
    return bool(adding) and not doing(clauses, "thanks", "bye", "yes", "faq", "off_topic", *_FACTS)


def answers(clauses: Sequence[Clause], desk: Desk) -> Iterator[Call]:
    questions = _questions(clauses, desk)
    yield from (call("answer_question", question=question) for question in questions)
    for act, topic in _FACTS.items():
        # One clause may ask for two facts.
        asked = doing(clauses, act) or [clause for clause in doing(clauses, *_FACTS) if says(clause, f"facts.{topic}")]
        # "Where is it?" after an answer on parking asks for that answer, not for the address.
        entry = _answered(asked[-1].text, desk) if asked and not says(asked[-1], "restaurant") else None
        if entry and not _is_of_other_hours(entry, asked[-1], desk):
            yield from [call("answer_question", question=entry.ask[0])] * (entry.ask[0] not in questions)
        elif asked:
            yield call("store_facts", topic=topic)
    yield from (call(tool) for act, tool in _MEMORY.items() if doing(clauses, act))
    # The story of a complaint may stray anywhere.
    if doing(clauses, "off_topic") and not doing(clauses, "complaint", "safety"):
        yield call("decline_off_topic")


def _is_of_other_hours(entry: Faq, question: Clause, desk: Desk) -> bool:
    """When the show starts is not when the restaurant opens."""
    is_of_opening = has_word(" ".join((*entry.ask, entry.answer)).lower(), "service.opening")
    return says(question, "opening") and not is_of_opening and entry != _last_answer(desk)


def _questions(clauses: Sequence[Clause], desk: Desk) -> list[str]:
    """One for each answer. A question that only asks more about the one before it needs none of its own."""
    asked = doing(clauses, "faq")
    answers: list[Faq] = []
    unanswered: list[str] = []
    lead: list[Clause] = []
    for clause in clauses:
        lead = [*lead, clause] if clause.act in _CONTEXT else []
        if clause.act != "faq" or (answers and _asks_more(clause.text, answers[-1], desk)):
            continue
        if entry := _answer_to(lead, desk):
            answers, lead = [*answers, entry], []
        elif _stands_alone(clause.text) and clause is asked[-1]:
            unanswered.append(clause.text)
    questions = [*dict.fromkeys(entry.ask[0] for entry in answers), *unanswered[:1]]
    return questions or [text_of(doing(clauses, *_CONTEXT))] * bool(asked)


def _answer_to(lead: Sequence[Clause], desk: Desk) -> Faq | None:
    """The last clause asks. The remarks before it give its subject only if it has none of its own."""
    question, told = lead[-1].text, text_of(lead)
    if _stands_alone(question):
        in_story = faq_for(desk.turn, told)
        covers_it = in_story and topics_named(question) & topics_named(in_story.answer)
        return _answered(question, desk) or (in_story if covers_it else None)
    story = text_of(lead[:-1])
    meant = faq_for(desk.turn, story, clearly=True) if story and points_back(question) else None
    return meant or _answered(told, desk) or _answered(question, desk)


def _stands_alone(question: str) -> bool:
    return topic_of(question) in topics_named(question) and not points_back(question)


def _answered(text: str, desk: Desk) -> Faq | None:
    return _last_answer(desk) if follows_up(text, desk) else faq_for(desk.turn, text)


def _last_answer(desk: Desk) -> Faq | None:
    focus = desk.turn.focus
    return faq_for(desk.turn, focus.faq) if focus.faq and focus.last_tool == "answer_question" else None


def follows_up(text: str, desk: Desk) -> bool:
    """Whether it names no subject of its own, and so asks more about the last answer: "is it free?"."""
    entry = _last_answer(desk)
    return entry is not None and _asks_more(text, entry, desk)


def _asks_more(text: str, entry: Faq, desk: Desk) -> bool:
    """An answer may touch on a subject that has an entry of its own."""
    has_its_own = _stands_alone(text) and faq_for(desk.turn, text) not in (entry, None)
    return not has_its_own and asks_more(text, " ".join((*entry.ask, entry.answer)))


def small_talk(clauses: Sequence[Clause], desk: Desk) -> list[Call]:
    acts = {clause.act for clause in clauses}
    if "repeat" in acts:
        return [call("repeat_reply")]
    if "yes" in acts and desk.turn.proposal and "hesitate" not in acts:
        return [call("small_talk", kind="check")]
    if "yes" in acts and desk.task and "which" in desk.missing:
        return [desk.task.call]
    kind = next((kind for act, kind in _SMALL_TALK.items() if act in acts), "okay" if acts else "")
    return [call("small_talk", kind=kind)] if kind else []
