"""What a further count of people does to a party: it may correct it, add to it, or only pick some of it out."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.language.party_changes import find_others
from fufan.language.people import find_lists
from fufan.language.wordlists import ends_with, has_word, starts_with
from fufan.planner.cues import says
from fufan.planner.reading import Clause, Mention, blanked
from fufan.planner.service.desk import SPEAKING, found
from fufan.planner.service.figures import more_or_fewer
from fufan.planner.service.known import Known, unread

_THINGS = ("wishes", "room", "not_people")
_LONGEST_ADDITION = {True: 20, False: 8}
"""By whether it is ASCII. "Plus our tutor" adds someone, where a longer text adds a remark."""


def party_meant(party: Mention, clause: Clause, known: Known) -> list[Mention]:
    if not known.party:
        return [party]
    before, after, roles = clause.text[: party.start], clause.text[party.end :], _roles(party)
    is_counted = bool(roles & {"total", "adults"}) or not roles
    if ends_with(before, "service.adding") and not ("speaker" in roles and is_counted):
        # People who are named or brought were counted with the guest, who is in the party already.
        with_guest = not is_counted or (roles == {"total"} and before.endswith("带"))
        return [replace(party, kind="party_change", value=party.value - with_guest)]
    if "party" in known.said and has_word(clause.text[: party.end], "service.sides") and not known.is_retracted:
        # "Our side" may be a part of the first count, or come on top of it.
        return [unread("party")]
    if party.value >= known.party:
        return [party]
    if not (is_counted or roles & {"speaker", "alone"}):
        # "We're bringing the baby" may or may not be news.
        return [] if "party" in known.said else [unread("party")]
    is_marked = any(has_word(before, f"service.{words}") for words in ("revising", "changing", "after_all"))
    is_described = roles and not roles & {"total", "alone"} and "party" in known.said
    if is_described and not (known.is_retracted or has_word(before, "service.revising")):
        return []
    has_its_own_verb = starts_with(after, "service.some_of_us") and not has_word(after, "service.attending")
    is_a_correction = clause.act in SPEAKING or known.is_retracted or ends_with(before, "service.correcting")
    return [party] if is_marked or (is_a_correction and not has_its_own_verb) else []


def change_meant(change: Mention, clause: Clause, message: Sequence[Clause], known: Known) -> list[Mention]:
    if known.is_recounted and not has_word(clause.text[: change.end], "service.adding"):
        return []
    is_moved = known.time and found(message[message.index(clause) + 1 :], "date", "clock")
    if change.value < 0 and is_moved and "party" not in known.said:
        # That someone cannot come may only be why the day is changed.
        return [] if found([clause], "date", "clock") else [unread("party")]
    return [change]


def others_in(clause: Clause, message: Sequence[Clause]) -> list[Mention]:
    """People who are spoken of beside the party and not yet counted."""
    text = blanked(clause, "party", "party_change", "date", "clock").replace("_", "□")
    counts = found(message, "party_change") or [m for e in message for m in e.find("number") if more_or_fewer(e, m)]
    is_explained = bool(counts) or any("total" in _roles(party) for party in found(message, "party"))
    if others := find_others(text, with_news=not is_explained):
        return [Mention("party_change", each.start, each.end, "", each.value) for each in others]
    if _is_open_ended(clause, text.rpartition("□")[2].strip(" ,.。")):
        return [unread("party", len(text))]
    is_news = has_word(text, "service.comings") and not any(has_word(text, f"service.{each}") for each in _THINGS)
    return [unread("party")] if is_news and not is_explained else []


def _is_open_ended(clause: Clause, rest: str) -> bool:
    """Whether the words after the party add someone whom the word lists do not know."""
    is_long = len(rest) > _LONGEST_ADDITION[rest.isascii()]
    if is_long or any(has_word(rest, f"service.{words}") for words in (*_THINGS, "not_a_name")):
        return False
    last = (party for party in clause.find("party") if clause.text[party.end :].strip(" ,.。") == rest)
    roles = {role for party in last for role in _roles(party)}
    adds = starts_with(rest, "service.adding") or ("speaker" in roles and starts_with(rest, "service.listing"))
    # Whoever counts the adults apart goes on to count the children.
    return (adds and not clause.find("number")) or (roles == {"adults"} and says("and_some", rest))


def names_people(mention: Mention) -> bool:
    """Whether it is a party that lists the guest and others, and gives no count."""
    return mention.kind == "party" and {"speaker"} < _roles(mention) <= {"speaker", "companions", "named", "children"}


def _roles(party: Mention) -> set[str]:
    return {term.value.role for listed in find_lists(party.text) for term in listed}
