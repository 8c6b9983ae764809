"""Decides whether a message is a plain yes to the standing proposal. A false yes writes what nobody asked for,
while a missed one only asks again, so every doubt counts as no."""

import re
from dataclasses import replace
from functools import cache

from fufan.dialogue import Proposal
from fufan.language.text import normalise, words
from fufan.planner.reader import read
from fufan.planner.reading import Clause, Mention, blanked
from fufan.tools.turn import Turn

_LONGEST_YES = 120
_CERTAIN = 0.9
_LARGEST_COUNT = 24
"""A bare number up to this may be a new hour, party or quantity."""
_PAUSE = re.compile(r"[,!。;~]|\.(?!\d)|(?<=[^\x00-\x7f]) ")
_COURTESIES = ("yes", "thanks", "bye", "praise")
_REMARKS = (*_COURTESIES, "aside", "chat")


@cache
def _pattern(*names: str) -> re.Pattern[str]:
    return re.compile("|".join(words("consent")[name].replace("\n", "") for name in names), re.ASCII)


def is_plain_yes(turn: Turn) -> bool:
    proposal, text = turn.proposal, normalise(turn.message)
    if proposal is None or len(text) > _LONGEST_YES or _pattern("not_alone").fullmatch(text.strip(" .!。")):
        return False
    own = (proposal.kind,) if proposal.kind in words("consent") else ()
    in_the_hall = ("in_the_hall",) if proposal.terms.get("kind") == "table" else ()
    text = _pattern("asides", *in_the_hall).sub(",", text)
    if _pattern("false_friends").search(text) or _pattern("doubts").search(_pattern("undoubting", *own).sub(" ", text)):
        return False
    if any(proposal.call.arguments.get(part) for part in ("only", "keep")) and _pattern("widening").search(text):
        return False
    if _is_only(text, own):
        return _agrees(text, own)
    parts = [part.strip() for part in _PAUSE.split(text)]
    plain = [part for part in parts if _is_only(part, own)]
    clauses = [clause for part in parts if part not in plain for clause in read(replace(turn, message=part))]
    # After "yes" or "book it" a guest may say why. After a bare "ok", the same remark may be a reason to wait.
    allowed = _REMARKS if any(_pattern("firm", *own).search(part) for part in plain) else _COURTESIES
    agreed = any(_agrees(part, own) for part in plain) or any(_says_yes(clause, own) for clause in clauses)
    return agreed and all(_changes_nothing(clause, proposal, own, allowed) for clause in clauses)


def _is_only(text: str, own: tuple[str, ...]) -> bool:
    """Whether nothing is left without the words of consent, of the proposal's own act, and of politeness."""
    return not _pattern("harmless").sub("", _pattern(*own, "agrees", "undoubting").sub("", text))


def _agrees(text: str, own: tuple[str, ...]) -> bool:
    tokens = _pattern("agrees", "harmless", *own)
    return any(_pattern("agrees", *own).fullmatch(found[0]) for found in tokens.finditer(text))


def _says_yes(clause: Clause, own: tuple[str, ...]) -> bool:
    return _agrees(_without_values(clause), own) if clause.mentions else clause.act == "yes"


def _changes_nothing(clause: Clause, proposal: Proposal, own: tuple[str, ...], allowed: tuple[str, ...]) -> bool:
    if _is_only(_without_values(clause), own):
        return all(_is_proposed(mention, proposal) for mention in clause.mentions)
    return not clause.mentions and sum(odds for act, odds in clause.rivals if act in allowed) >= _CERTAIN


def _without_values(clause: Clause) -> str:
    return blanked(clause, *(mention.kind for mention in clause.mentions)).replace("_", " ")


def _is_proposed(mention: Mention, proposal: Proposal) -> bool:
    """A guest may read the proposal's own day, hour, party or sum back, and the only dish of a refund."""
    arguments = proposal.call.arguments
    if mention.kind == "clock":
        return any(reading.isoformat() == arguments.get("time") for reading in mention.value.readings)
    sums = [proposal.terms.get(name) for name in ("total", "amount", "min_spend")]
    if mention.kind == "money":
        return mention.value in sums
    if mention.kind == "number":
        return mention.value > _LARGEST_COUNT and mention.value * 100 in sums
    if mention.kind == "dish":
        return len(refunded := arguments.get("only", ())) == 1 and refunded[0]["dish"] in mention.value
    name = {"date": "date", "party": "party_size"}.get(mention.kind)
    return name in arguments and str(mention.value) == str(arguments[name])
