"""What the restaurant has said about itself."""

from dataclasses import replace
from typing import Literal

from fufan.language.faq import best_answer, best_by_words, names_its_subject, topic_of, topics_named
from fufan.language.passages import best_passage
from fufan.language.text import letters, normalise
from fufan.restaurant.catalogue import Faq, Service, Store
from fufan.tools.phrasing import button, opening_hours, person_button
from fufan.tools.result import Result
from fufan.tools.services import service_buttons, service_in_words
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

_SERVICES: dict[str, Service] = {"delivery": "delivery", "pickup": "takeaway"}
"""By FAQ topic."""


def faq_for(turn: Turn, question: str, *, clearly: bool = False) -> Faq | None:
    """The store's own answers come before the chain's. `clearly` is for words that may be no such question at all."""
    entries = (*turn.store.faq, *turn.catalogue.faq)
    index = best_answer(question, tuple(entry.ask for entry in entries), turn.say.language)
    if index is not None and (not clearly or names_its_subject(question, entries[index].ask)):
        return entries[index]
    if entry := faq_in_its_words(turn, question):
        return entry
    return None if clearly else faq_word_for_word(turn, question) or _quotation(turn, question)


def faq_in_its_words(turn: Turn, question: str) -> Faq | None:
    entries = (*turn.store.faq, *turn.catalogue.faq)
    index = best_by_words(question, tuple((entry.ask, entry.answer) for entry in entries))
    return None if index is None else entries[index]


def faq_word_for_word(turn: Turn, text: str) -> Faq | None:
    """Staff can answer any message that was not understood, even one with no word worth matching on."""
    wanted, entries = letters(text), (*turn.store.faq, *turn.catalogue.faq)
    return next((entry for entry in entries if wanted and wanted in map(letters, entry.ask)), None)


def _quotation(turn: Turn, question: str) -> Faq | None:
    passages = turn.catalogue.passages
    index = best_passage(question, tuple((each.heading, each.text) for each in passages)) if passages else None
    if index is None:
        return None
    return Faq(
        ask=(question,), answer=turn.say("talk.quoted", text=passages[index].text, source=passages[index].source)
    )


@tool("read", "faq", cached=True)
def answer_question(turn: Turn, question: str) -> Result:
    """Look up a facility or policy, such as wifi. Restate the question plainly, in its language. Not for dishes."""
    entry = faq_for(turn, question)
    if not entry:
        topics = topics_named(question)
        if topics <= {"payment"} and topic_of(question) == "payment":
            return _on_paying(turn)
        service = _SERVICES.get(next(iter(topics))) if len(topics) == 1 else None
        return _on_service(turn, service) if service else _unanswered(turn)
    return Result(text=entry.answer, focus=turn.focus.but(faq=entry.ask[0]))


@tool("read", "faq")
def store_facts(turn: Turn, topic: Literal["hours", "address", "phone"]) -> Result:
    """This store's opening hours, address or phone, or those of a branch that the message names."""
    store = _store_meant(turn)
    fact = {"hours": store.hours and opening_hours(turn, store), "address": store.address, "phone": store.phone}[topic]
    if not fact:
        return answer_question(turn, question=turn.message)
    return Result(text=turn.say(f"talk.{topic}", store=store.name, **{topic: fact}))


def _store_meant(turn: Turn) -> Store:
    said = normalise(turn.message)
    named = (store for store in (turn.store, *turn.catalogue.stores) if store.name.casefold() in said)
    return max(named, key=lambda store: len(store.name), default=turn.store)


def _on_service(turn: Turn, service: Service) -> Result:
    """The store's services settle whether it has this one. How far it delivers and for how much, only staff can say."""
    text = service_in_words(turn, service)
    if service == "takeaway" or service not in turn.store.services:
        return Result(text=text, actions=service_buttons(turn), focus=turn.focus.but(faq=""))
    actions = (button(turn, "checkout.delivery"), person_button(turn))
    return replace(_unanswered(turn), text=turn.say.sentences([text, turn.say("talk.ask_staff")]), actions=actions)


def _on_paying(turn: Turn) -> Result:
    """Where to pay is known. Which cards are taken, only staff can say."""
    way = "by_link" if turn.catalogue.pay_link else "at_counter"
    return replace(_unanswered(turn), text=turn.say(f"talk.pay_{way}"))


def _unanswered(turn: Turn) -> Result:
    return Result(
        status="refused",
        code="unanswered",
        text=turn.say("talk.unanswered"),
        next_step="Say so. Do not make an answer up.",
        actions=(person_button(turn),),
        offers_a_choice=True,
        focus=turn.focus.but(faq=""),
    )
