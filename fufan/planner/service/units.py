"""How many units of a dish a refund is for, from what was ordered, what came and what went wrong."""

import re
from collections.abc import Sequence, Set

from fufan.language.people import find_lists
from fufan.language.wordlists import ends_with, has_word, starts_with
from fufan.planner.reading import Clause, Mention
from fufan.planner.service.desk import doing, found, says
from fufan.planner.service.pointing import is_denied

_PAUSE = re.compile(r"[,.。;!]|\b(?:but|and)\b|但|结果")


def counts_in(clauses: Sequence[Clause]) -> list[Mention]:
    """Those that count a dish. "For two" was taken for a party, and counts units here."""
    return [
        number
        for clause in clauses
        for number in found([clause], "number", "party")
        if (number.kind == "number" or number.text.startswith("for ")) and _counts_units(number, clause)
    ]


def _counts_units(number: Mention, clause: Clause) -> bool:
    after = clause.text[number.end :]
    if number.value < 1 or is_denied(clause, number.start, number.end) or starts_with(after, "service.not_units"):
        return False
    if starts_with(after[1:], "service.hazards") or (number.value == 1 and starts_with(after[1:], "service.not_even")):
        return False
    leads_a_dish = any(0 <= each.start - number.end <= 1 for each in found([clause], "dish", "option", "ingredient"))
    if leads_a_dish or number.text.endswith(("俩", "仨", " of")) or not after.strip()[:1].isalnum():
        return not ends_with(clause.text[: number.start], "service.numbered")
    counts_people = any(0 <= listed[0].start - number.start <= 1 for listed in find_lists(clause.text))
    return starts_with(after, "service.units") and not counts_people


def count_beside(dish: Mention, clause: Clause, *, articles_only: bool = False) -> int | None:
    """The count that leads the dish, or in Chinese follows it without leading the next."""
    if ends_with(clause.text[: dish.start], "service.articles") and clause.act == "refund":
        return 1
    counts, dishes = [] if articles_only else counts_in([clause]), clause.find("dish")
    counts_follow = not clause.text.isascii() and all(each.start > dishes[0].start for each in counts if dishes)
    counts_follow = counts_follow and any(each.start > dishes[-1].start for each in counts if dishes)
    start = max((each.end for each in dishes if each.end <= dish.start), default=0)
    end = min((each.start for each in dishes if each.start >= dish.end), default=len(clause.text))
    before = [each for each in counts if start <= each.start < dish.start]
    leads_next = [each for each in counts if end < len(clause.text) and end - each.end <= 1 and not counts_follow]
    after = [each for each in counts if dish.end <= each.start < end and each not in leads_next]
    if clause.text.isascii():
        return int(before[0].value) if before else None
    mine = after or [each for each in before if not counts_follow and (start == 0 or dish.start - each.end <= 1)]
    return int(mine[0].value) if mine else None


def units_meant(clauses: Sequence[Clause], ordered: Set[int]) -> int | None:
    """None if they give no count. `ordered` holds the dish's quantity on each order that has it."""
    said = [(clause, count) for clause in clauses for count in counts_in([clause])]
    values = [int(count.value) for _, count in said]
    whole = max(values) if len(set(values)) > 1 and max(values) in ordered else max(ordered, default=0)
    some = [(clause, count) for clause, count in said if count.value != whole]
    if not some:
        is_half = any(says(clause, "half") for clause in clauses)
        return whole // 2 if is_half and whole > 1 else values[-1] if values else None
    wants_the_gap = any(says(each, "gap") for each in doing(clauses, "refund"))
    faulty = [(clause, count) for clause, count in some if not _was_received(clause, count, wants_the_gap)]
    asked = [(clause, count) for clause, count in faulty if clause.act == "refund"]
    clause, count = (asked or faulty or some)[-1]
    is_short = whole in values or any(says(each, "shortfall") or says(each, "the_rest") for each in clauses)
    wants_the_rest = not asked and any(says(each, "the_rest") for each in doing(clauses, "refund"))
    is_kept = wants_the_rest or (is_short and (clause, count) not in faulty)
    return whole - int(count.value) if is_kept and count.value < whole else int(count.value)


def _was_received(clause: Clause, count: Mention, wants_the_gap: bool) -> bool:
    """As in "we got three", "three came" and "three were fine", but not "three came cold" or "three never came".

    Where "what is missing" is to be refunded, any count that is not itself of what is missing tells what came.
    """
    before = _PAUSE.split(clause.text[: count.start])[-1]
    after = _PAUSE.split(clause.text[count.end :])[0]
    if has_word(after, "service.content"):
        return True
    if wants_the_gap and not any(
        has_word(f"{before} {after}", f"service.{each}") for each in ("lacking", "spared.refund")
    ):
        return True
    if ends_with(before, "service.received_before"):
        return not has_word(before[-8:], "service.lacking")
    return ends_with(after, "service.received_after") and not has_word(after, "service.lacking")
