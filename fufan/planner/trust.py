"""How far the reading of a whole message can be trusted: by belief in its acts, less for each loose end."""

from collections.abc import Iterator, Sequence
from math import prod

from fufan.dialogue import Call
from fufan.language.everyday import everyday, food_words
from fufan.language.lexicon import is_han, stems
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.confidence import belief
from fufan.planner.parsing.models import act_model
from fufan.planner.reading import Clause, blanked

_COST_OF_A_LOOSE_END = 0.8
_WEIGHT_OF_FIRST_READING = 0.3
"""A doubtful remark may have been a request, and a clause that a rule read anew may have been right before."""


def trust(first_read: Sequence[Clause], clauses: Sequence[Clause], calls: Sequence[Call], unused: int) -> float:
    """`unused` counts the numbers, options and ingredients that changed no line of the cart."""
    requests = [clause for clause in clauses if clause.act not in QUIET]
    weakest = min(map(belief, requests or clauses), default=0)
    at_first = prod(map(belief, first_read)) ** _WEIGHT_OF_FIRST_READING
    return float(weakest * at_first * _COST_OF_A_LOOSE_END ** (unused + len(list(_loose_ends(clauses, calls)))))


def _loose_ends(clauses: Sequence[Clause], calls: Sequence[Call]) -> Iterator[str]:
    """The words that the calls do not account for."""
    edits = [clause for clause in clauses if clause.act in EDITS]
    for clause in edits:
        yield from _strange_words(clause)
        # What the menu seems to lack may be a nickname for something that it has.
        yield from (dish.text for dish in clause.find("dish") if not dish.value)
    if all(made.tool == "show_cart" for made in calls):
        yield from (clause.text for clause in edits)
    if all(clause.act == "aside" for clause in clauses):
        # A remark goes with a request, which was not found.
        yield from (clause.text for clause in clauses)


def _strange_words(clause: Clause) -> Iterator[str]:
    known = act_model().linear.rows
    for word in stems(blanked(clause, *{mention.kind for mention in clause.mentions})):
        is_familiar = word in known or word in food_words() or (not is_han(word) and word in everyday())
        if word.isalpha() and not is_familiar:
            yield word
