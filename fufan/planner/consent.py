"""Decides whether a message is a plain yes to the standing proposal. A false yes writes what nobody asked for,
while a missed one only asks again, so every doubt counts as no."""

import re
from functools import cache

from fufan.dialogue import Proposal
from fufan.language.text import normalise, words
from fufan.planner.reader import read
from fufan.planner.reading import Clause, Mention
from fufan.tools.turn import Turn

_LONGEST_YES = 120
_CERTAIN = 0.9


@cache
def _pattern(*names: str) -> re.Pattern[str]:
    return re.compile("|".join(words("consent")[name].replace("\n", "") for name in names))


def is_plain_yes(turn: Turn) -> bool:
    proposal, text = turn.proposal, normalise(turn.message)
    if proposal is None or len(text) > _LONGEST_YES or _pattern("not_alone").fullmatch(text.strip(" .!。")):
        return False
    own = (proposal.kind,) if proposal.kind in words("consent") else ()
    if _pattern("doubts").search(_pattern("undoubting", *own).sub(" ", text)):
        return False
    if _is_only(text, own):
        return _agrees(text, own)
    clauses = read(turn)
    agreed = any(clause.act == "yes" and not clause.mentions for clause in clauses)
    return agreed and all(_consents(clause, proposal, own) for clause in clauses)


def _is_only(text: str, own: tuple[str, ...]) -> bool:
    """Whether nothing is left without the words of consent, of the proposal's own act, and of politeness."""
    return not _pattern("harmless").sub("", _pattern("undoubting", *own, "agrees").sub("", text))


def _agrees(text: str, own: tuple[str, ...]) -> bool:
    tokens = _pattern("agrees", "harmless", *own)
    return any(_pattern("agrees", *own).fullmatch(found[0]) for found in tokens.finditer(text))


def _consents(clause: Clause, proposal: Proposal, own: tuple[str, ...]) -> bool:
    if not clause.mentions:
        return _is_only(clause.text, own) or (clause.act in ("yes", "thanks") and clause.confidence >= _CERTAIN)
    rest = clause.text
    for mention in reversed(clause.mentions):
        rest = f"{rest[: mention.start]} {rest[mention.end :]}"
    return all(_is_proposed(mention, proposal) for mention in clause.mentions) and _is_only(rest, own)


def _is_proposed(mention: Mention, proposal: Proposal) -> bool:
    """A guest may read the booking's own day, hour or party back."""
    arguments = proposal.call.arguments
    if mention.kind == "clock":
        return any(reading.isoformat() == arguments.get("time") for reading in mention.value.readings)
    name = {"date": "date", "party": "party_size"}.get(mention.kind)
    return name in arguments and str(mention.value) == str(arguments[name])
