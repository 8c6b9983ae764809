"""Decides whether a message is a plain yes to the standing proposal. A false yes writes what nobody asked for,
while a missed one only asks again, so every doubt counts as no."""

import re
from dataclasses import replace
from functools import cache

from fufan.dialogue import Proposal
from fufan.language.people import find_lists
from fufan.language.text import normalise, words
from fufan.language.wordlists import has_word
from fufan.planner.parsing.reader import read
from fufan.planner.reading import Clause, Mention, blanked
from fufan.tools.order_lookup import items_named
from fufan.tools.turn import Turn

_LONGEST_YES = 120
_CERTAIN = 0.9
_LIKELY = 0.7
"""Enough for a remark that comes before a firm yes, which is then the guest's last word."""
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
    parts = [part.strip() for part in _PAUSE.split(text) if part.strip()]
    plain = [part for part in parts if _is_only(part, own)]
    # After "yes" or "book it" a guest may say why. After a bare "ok", the same remark may be a reason to wait.
    firm = [part for part in plain if _pattern("firm", *own).search(part)]
    if _has_doubts(text, proposal, own, is_firm=bool(firm)):
        return False
    if _is_only(text, own):
        return _agrees(text, own)
    clauses = [clause for part in parts if part not in plain for clause in read(replace(turn, message=part))]
    agreed = any(_agrees(part, own) for part in plain) or any(_says_yes(clause, own) for clause in clauses)
    allowed, bar = _REMARKS if firm else _COURTESIES, _LIKELY if parts[-1] in firm else _CERTAIN
    others = [clause for clause in clauses if not _reads_back(clause, proposal, own)]
    if not (agreed and all(_is_idle(clause, turn, proposal) for clause in others)):
        return False
    # Slang that is nothing alone may still be a yes where it leads up to one.
    leads_up = parts[-1] in firm and all(_odds(clause, allowed) >= _CERTAIN for clause in read(turn))
    return leads_up or all(_odds(clause, allowed) >= bar for clause in others)


def _has_doubts(text: str, proposal: Proposal, own: tuple[str, ...], *, is_firm: bool) -> bool:
    is_partial = any(proposal.call.arguments.get(part) for part in ("only", "keep"))
    if _pattern("false_friends").search(text) or (is_partial and _pattern("widening").search(text)):
        return True
    idle = ("idle",) if is_firm and proposal.kind == "request_refund" else ()
    return bool(_pattern("doubts").search(_pattern("undoubting", *own, *idle).sub(" ", text)))


def _is_only(text: str, own: tuple[str, ...]) -> bool:
    """Whether nothing is left without the words of consent, of the proposal's own act, and of politeness."""
    return not _pattern("harmless").sub("", _pattern(*own, "agrees", "undoubting").sub("", text))


def _agrees(text: str, own: tuple[str, ...]) -> bool:
    tokens = _pattern("agrees", "harmless", *own)
    return any(_pattern("agrees", *own).fullmatch(found[0]) for found in tokens.finditer(text))


def _says_yes(clause: Clause, own: tuple[str, ...]) -> bool:
    return _agrees(_without_values(clause), own) if clause.mentions else clause.act == "yes"


def _reads_back(clause: Clause, proposal: Proposal, own: tuple[str, ...]) -> bool:
    words_alone = _pattern("joints").sub("", _without_values(clause))
    return _is_only(words_alone, own) and all(_is_proposed(mention, proposal) for mention in clause.mentions)


def _is_idle(clause: Clause, turn: Turn, proposal: Proposal) -> bool:
    """Whether it names nothing that the proposal could be changed to. Food in a saying is on no order."""
    if _pattern("second_thoughts").search(clause.text):
        return False
    if proposal.kind == "place_order":
        return not clause.mentions
    names_others = any(term.value.role != "speaker" for listed in find_lists(clause.text) for term in listed)
    is_news = has_word(clause.text, "service.comings") or (names_others and not _pattern("cheer").search(clause.text))
    if (is_news or _pattern("diary").search(clause.text)) and proposal.kind in ("book_table", "change_booking"):
        return False
    return all(
        each.kind in ("ingredient", "option") and not items_named(turn, turn.ledger.orders(), each.text)
        for each in clause.mentions
    )


def _odds(clause: Clause, acts: tuple[str, ...]) -> float:
    return sum(odds for act, odds in clause.rivals if act in acts)


def _without_values(clause: Clause) -> str:
    return blanked(clause, *(mention.kind for mention in clause.mentions)).replace("_", " ")


def _is_proposed(mention: Mention, proposal: Proposal) -> bool:
    """A guest may read back the proposal's own day, hour, party or sum, and a refund's only dish and its count."""
    arguments = proposal.call.arguments
    if mention.kind == "clock":
        return any(reading.isoformat() == arguments.get("time") for reading in mention.value.readings)
    sums = [proposal.terms.get(name) for name in ("total", "amount", "min_spend")]
    if mention.kind == "money":
        return mention.value in sums
    lone = refunded[0] if len(refunded := arguments.get("only", ())) == 1 else {}
    if mention.kind == "number":
        is_the_sum = mention.value > _LARGEST_COUNT and mention.value * 100 in sums
        return is_the_sum or mention.value == lone.get("quantity")
    if mention.kind == "dish":
        return lone.get("dish") in mention.value
    name = {"date": "date", "party": "party_size"}.get(mention.kind)
    return name in arguments and str(mention.value) == str(arguments[name])
