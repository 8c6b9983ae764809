"""A text as a list of remarks: its clauses, each with what it is about, how it feels and whether it reports harm."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from textwrap import wrap

from fufan.language.text import normalise
from fufan.learning import Classifier
from fufan.triage.marks import HAZARDS, PLAIN_HAZARDS, categories_named, features_of, marks_of, tokens_of

WEIGHTS = Path(__file__).parent / "weights"

_SENTENCE = re.compile(r"(?:[^。！？!?.…~～\r\n]|\.(?=\d))+[?？]?")
_BREAK = re.compile(
    r"[，；;]|,(?!\d{3})|(?<=[\u3400-\u9fff])\s+(?=[\u3400-\u9fff])|\s(?=but\s)|(?<![不非])(?=但是|可是)"
)
_LONGEST_CLAUSE = {True: 160, False: 40}
"""By whether it is ASCII. Some people write a whole review with no punctuation."""
_SURE_OF_TOPIC = 0.7
_DOUBT = 2
"""The power that a probability of harm is raised to when the listed words do not bear it out."""
_EXCUSES = frozenset({"supposed hazard", "not unwell", "not foreign", "paper"})


@dataclass(frozen=True)
class Remark:
    text: str
    """As written."""
    marks: list[str]
    named: set[str]
    """The categories that its words name."""
    guessed: str | None
    """The category that it seems to be about."""
    praise: float
    blame: float
    harm: float

    @property
    def names_a_hazard(self) -> bool:
        return bool(PLAIN_HAZARDS.intersection(self.marks)) or {"suspect", "happened"} <= set(self.marks)

    @property
    def topics(self) -> set[str]:
        return self.named or ({self.guessed} if self.guessed else set())


@cache
def _classifier(name: str) -> Classifier:
    return Classifier.load(WEIGHTS / f"{name}.npz")


def remarks_in(text: str) -> list[Remark]:
    return [remark for sentence in _SENTENCE.findall(text) for remark in _remarks_of_sentence(sentence)]


def _clauses(sentence: str) -> Iterator[str]:
    for clause in _BREAK.split(sentence):
        yield from wrap(clause.strip(), _LONGEST_CLAUSE[clause.isascii()])


def _remarks_of_sentence(sentence: str) -> Iterator[Remark]:
    before = ""
    for written in _clauses(sentence):
        clause = normalise(written)
        if not tokens_of(clause):
            continue
        features, marks = features_of(clause), marks_of(clause)
        tone = _chances("tone", features)
        topic, sureness = _classifier("topic").best(features)
        yield Remark(
            text=written,
            marks=marks,
            named=categories_named(clause),
            guessed=topic if sureness >= _SURE_OF_TOPIC and topic != "other" else None,
            praise=tone["positive"],
            blame=tone["negative"],
            harm=_harm_after(before, clause),
        )
        before = clause


def _harm_after(before: str, clause: str) -> float:
    """A report may take two clauses, and what follows "if" or "I'm allergic" means little without it."""
    earlier, marks = set(marks_of(before)), set(marks_of(clause))
    if not before or (earlier & HAZARDS and not marks & HAZARDS):
        return _harm(clause)
    together = _harm(f"{before} {clause}")
    if earlier.isdisjoint({"condition", "allergy"}):
        return max(together, _harm(clause))
    return together ** (2 * _DOUBT) if "supposing" in marks else together


def _harm(text: str) -> float:
    chance = _chances("harm", features_of(text))["harm"]
    marks = set(marks_of(text))
    return chance if marks & {*HAZARDS, "body"} and not marks & _EXCUSES else chance**_DOUBT


def _chances(name: str, features: set[str]) -> dict[str, float]:
    classifier = _classifier(name)
    return dict(zip(classifier.labels, classifier.probabilities(features).tolist(), strict=True))
