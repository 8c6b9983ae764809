"""The only words of a model's own that may reach a guest.

No list of forbidden claims could be complete, so the test runs the other way: a lead-in passes only if every
clause of it is a known courtesy, and those state no fact, outcome or promise.
"""

import re
from functools import cache

from fufan.language.text import normalise
from fufan.restaurant.value import Language
from fufan.wording import Voice, phrases

MOST_CLAUSES = 2
_CLAUSE = re.compile(r"[^,.!~。;—]+")


def lead_in(text: str, say: Voice) -> str:
    """The courtesies in the product's own spelling, or nothing."""
    known = _courtesies(say.language)
    clauses = _clauses(text)
    if len(clauses) > MOST_CLAUSES or not all(clause in known for clause in clauses):
        return ""
    return say.sentences(dict.fromkeys(known[clause] for clause in clauses))


@cache
def _courtesies(language: Language) -> dict[str, str]:
    return {_clauses(courtesy)[0]: courtesy for courtesy in phrases(language, "courtesies").values()}


def _clauses(text: str) -> list[str]:
    return [clause.strip() for clause in _CLAUSE.findall(normalise(text)) if clause.strip()]
