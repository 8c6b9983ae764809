"""Signs that a message was misread: weak beliefs, and words that the calls do not account for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import log, log1p

from fufan.dialogue import Call
from fufan.language.everyday import everyday, food_words
from fufan.language.lexicon import is_han, key_of, stem, tokenise
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Mark
from fufan.planner.confidence import belief
from fufan.planner.cues import says
from fufan.planner.parsing.models import act_model
from fufan.planner.reading import Clause, Mention, blanked

Signs = dict[str, float]

TOLD_TO_THE_GUEST = ("a dish is not on the menu", "a name fits several dishes", "a choice is open", "a note is left")
"""The reply says these itself, and the rest of the message is acted on regardless."""
_HARD_TO_PLACE = ("description", "each", "the_same", "keeping", "per_person")
_MOST_SURPRISE = 4
_MOST_COUNTED = 3
_MOST_MENTIONS = 30
_LETTERS_IN_A_WORD = 5


@dataclass(frozen=True)
class Attempt:
    """A message on its way to calls."""

    first_read: Sequence[Clause]
    clauses: Sequence[Clause]
    draft: Draft
    calls: Sequence[Call]
    is_certain: bool = False
    """The calls rest on no learned model."""


def signs_of(attempt: Attempt) -> Signs:
    first_read, clauses = attempt.first_read, attempt.clauses
    requests = [clause for clause in clauses if clause.act not in QUIET]
    edits = [clause for clause in clauses if clause.act in EDITS]
    remarks = (clause for clause in first_read if clause.act not in EDITS)
    measured = {
        "weakest request": _surprise(min(map(belief, requests or clauses), default=0)),
        "all clauses as first read": min(sum(_surprise(belief(each)) for each in first_read), _MOST_SURPRISE),
        "least exact act": _surprise(min((each.confidence for each in first_read if each.act not in QUIET), default=1)),
        "an edit passed over": max(map(_odds_of_an_edit, remarks), default=0),
        "length": log1p(sum(map(_words_in, first_read))),
        "strange words": min(sum(map(_strange_words, edits)), _MOST_COUNTED),
        "unused words": min(len(attempt.draft.unused), _MOST_COUNTED),
    }
    return measured | dict.fromkeys([*_of_the_reading(attempt, edits), *_of_the_draft(attempt)], 1)


def _surprise(probability: float) -> float:
    return min(-log(probability), _MOST_SURPRISE) if probability > 0 else _MOST_SURPRISE


def _odds_of_an_edit(clause: Clause) -> float:
    return sum(odds for act, odds in clause.rivals if act in EDITS)


def _words_in(clause: Clause) -> float:
    return len(clause.text) / (_LETTERS_IN_A_WORD if clause.text.isascii() else 1)


def _strange_words(clause: Clause) -> int:
    between = blanked(clause, *{mention.kind for mention in clause.mentions})
    stems = [word for token in tokenise(between) if (word := stem(token.text)).isalpha()]
    uncommon = [word for word in stems if word not in food_words() and (is_han(word) or word not in everyday())]
    return len(uncommon) - len(act_model().linear.features.rows_of(uncommon))


def _of_the_reading(attempt: Attempt, edits: Sequence[Clause]) -> Iterator[str]:
    yield from (f"calls {call.tool}" for call in attempt.calls)
    yield from (f"act {clause.act}" for clause in attempt.clauses)
    if [each.act for each in attempt.first_read] != [each.act for each in attempt.clauses]:
        yield "read again"
    if edits:
        text = " ".join(blanked(clause, "dish", "option", "ingredient") for clause in edits)
        yield from (f"an edit says {name}" for name in _HARD_TO_PLACE if says(name, text))
    found = ((clause.act, mention) for clause in attempt.first_read for mention in clause.mentions)
    for act, mention in islice(found, _MOST_MENTIONS):
        place = "an edit" if act in EDITS else "a remark" if act in QUIET else "a request"
        yield f"{mention.kind} in {place}{_fate(mention, attempt.draft) if edits else ''}"


def _fate(mention: Mention, draft: Draft) -> str:
    """What, if anything, it came to in the cart."""
    if mention.kind == "dish":
        return ", ordered" if any(not {*item.fits}.isdisjoint(mention.value) for item in draft.items) else ", absent"
    if mention.kind in ("option", "ingredient"):
        marks = (Mark(mention.text, wanted=True), Mark(mention.text, wanted=False))
        if any(draft.has(item, mark) for item in draft.items for mark in marks):
            return ", heeded"
        return ", unheeded" if any(draft.takes(item, marks[1]) for item in draft.items) else ", of no dish"
    if mention.kind in ("number", "party"):
        return ", idle" if mention.value not in _counts(draft) else ""
    return ""


def _counts(draft: Draft) -> set[int]:
    """Every number that the change could be said with."""
    held, after = draft.turn.cart.lines, Counter[str]()
    for item in draft.items:
        after[item.name] += item.quantity
    of_lines = {item.quantity for item in draft.items} | {line.quantity for line in held}
    return {1, len(after), *after.values(), *of_lines, *(abs(line.quantity - after[line.item]) for line in held)}


def _of_the_draft(attempt: Attempt) -> Iterator[str]:
    draft, held = attempt.draft, attempt.draft.turn.cart.lines
    new = [item for item in draft.items if item.origin is None]
    named = {name for clause in attempt.first_read for dish in clause.find("dish") for name in dish.value}
    notes = {note for item in draft.items for note in item.notes}
    options = {option.text for clause in attempt.first_read for option in clause.find("option")}
    facts = {
        "the cart has dishes": held,
        "the cart is emptied": held and not draft.items,
        "a dish to go is not there": draft.absent,
        "a dish is ordered again": any(item.name == line.item for item in new for line in held),
        "two new lines are alike": len({(item.name, item.options, item.without) for item in new}) < len(new),
        "a new dish is not named": any(item.fits and named.isdisjoint(item.fits) for item in new),
        "a note is left": notes,
        "a note is of no usual kind": any(not says("kitchen_wish", note) for note in notes - options),
        "a dish is not on the menu": any(not item.fits for item in new),
        "a name fits several dishes": any(len(item.fits) > 1 for item in new),
    }
    yield from (name for name, holds in facts.items() if holds)
    for item in new:
        yield from _of_a_new_line(item, draft) if len(item.fits) == 1 else ()


def _of_a_new_line(item: Item, draft: Draft) -> Iterator[str]:
    for dish in draft.dishes_of(item):
        if not any(key_of(name).endswith(key_of(item.said)) for name in (dish.name, *dish.aliases)):
            yield "a name is loose"
        if not {*item.without} <= {*dish.ingredients}:
            yield "what is left out is not in the dish"
    for group in draft.choices_of(item):
        if not group.default and all(option.name not in item.options for option in group.options):
            yield "a choice is open"
