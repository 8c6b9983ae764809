"""Counts that are not said as numbers: half of them, one for each guest, one more of each."""

from dataclasses import replace

from fufan.language.numbers import count_of
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft
from fufan.planner.phrases import Phrase
from fufan.planner.reading import Clause, Mention
from fufan.planner.references import items_meant


def with_halves_counted(draft: Draft, clause: Clause, text: str) -> Clause:
    halves = [found.span() for found in cue("half").finditer(text)]
    if not halves:
        return clause
    whole = Phrase(dish=next(iter(clause.find("dish")), None))
    units = sum(item.quantity for item in items_meant(draft, whole, selecting=True))
    if units < 2 or units % 2:
        return clause
    others = [each for each in clause.mentions if not any(start < each.end <= end for start, end in halves)]
    counts = [Mention("number", start, end, text[start:end], units // 2) for start, end in halves]
    return replace(clause, mentions=tuple(sorted([*others, *counts], key=lambda each: each.start)))


def for_each_guest(party: int | None, phrase: Phrase, text: str) -> Phrase:
    guests = cue("guests").search(text)
    party = count_of(guests[1]) if guests else party
    if party and (
        says("per_person", phrase.text)
        or cue("per_person").match(text)
        or (phrase.count and says("each_guest", phrase.text))
    ):
        return replace(phrase, count=(phrase.count or 1) * party, counted=True, text="")
    return phrase


def for_each_dish(draft: Draft, act: str, phrases: list[Phrase]) -> list[Phrase]:
    """Saying "one more of each" is a phrase for every dish in the cart."""
    phrase = phrases[0]
    if len(phrases) > 1 or phrase.dish or phrase.marks or not phrase.counted or not says("each_dish", phrase.text):
        return phrases
    dishes = list(dict.fromkeys(item.name for item in draft.items if not item.waiting))
    if not dishes or draft.named or act not in ("reduce", "set_quantity", "add"):
        return phrases
    if act == "add" and not says("another", phrase.text):
        return phrases
    return [replace(phrase, dish=Mention("dish", 0, 0, name, (name,))) for name in dishes]
