"""What the remarks of a text add up to."""

from collections.abc import Collection, Sequence
from math import inf, prod
from typing import Literal, get_args

from fufan.restaurant.value import Value
from fufan.triage.remarks import Remark

Sentiment = Literal["positive", "neutral", "negative"]
Category = Literal["food", "service", "price", "environment", "delivery", "safety", "other"]
CATEGORIES: tuple[Category, ...] = get_args(Category)

URGENT = 0.25
"""Below a half, since a missed report costs more than a false alarm."""

_URGENT_BY_DOUBTS = {0: 0.55, 1: 0.9}

_FEW_REMARKS = 5
_FAINT = 0.45
_NEUTRAL_BAND = 0.3
_CLEAR_FEELING = 0.6
_UNLISTED_IN_REVIEW = 0.5
# Unhappy guests find something to praise more often than happy ones complain.
_WEIGHT_OF_BLAME = 1.2
_WORTH = {"good": 1, "not good": -1, "bad": -1, "not bad": 0.7, "commend": 2.5, "not commend": -1.5, "condemn": -4}
_EMPHASIS = {"turn": 1.4, "softener": 0.5, "hearsay": 0.5, "condition": 0.2}


class Verdict(Value):
    sentiment: Sentiment
    categories: tuple[Category, ...]
    """Everything touched on, whether praised, faulted or only mentioned."""
    praised: tuple[Category, ...]
    faulted: tuple[Category, ...]
    urgent: bool

    def settled(self) -> "Verdict":
        """Consistent, and in a fixed order: harm is negative and a matter of safety, and `other` stands alone."""
        faulted = {*self.faulted, *(["safety"] if self.urgent else [])}
        touched = {*self.categories, *self.praised, *faulted} - {"other"}
        return self.but(
            sentiment="negative" if self.urgent else self.sentiment,
            categories=_ordered(touched) or ("other",),
            praised=_ordered(set(self.praised) - faulted),
            faulted=_ordered(faulted),
        )


def verdict_of(remarks: Sequence[Remark]) -> Verdict:
    is_review = len(remarks) > _FEW_REMARKS
    feelings = [(remark, feeling(remark, is_review)) for remark in remarks]
    total = sum(felt for _, felt in feelings)
    touched = _ordered({topic for remark in remarks for topic in _topics(remark, is_review)})
    by_topic = {name: sum(felt for remark, felt in feelings if name in remark.topics) for name in touched}
    return Verdict(
        sentiment="neutral" if abs(total) < _NEUTRAL_BAND else "positive" if total > 0 else "negative",
        categories=touched,
        praised=tuple(name for name, felt in by_topic.items() if felt >= _CLEAR_FEELING),
        faulted=tuple(name for name, felt in by_topic.items() if felt <= -_CLEAR_FEELING),
        urgent=any(remark.harm >= (_alarm_in_review(remark, total) if is_review else URGENT) for remark in remarks),
    ).settled()


def feeling(remark: Remark, is_review: bool) -> float:
    """Above zero for praise, below for blame."""
    listed = sum(_WORTH.get(mark, 0) for mark in set(remark.marks))
    lean = remark.praise - remark.blame
    if not listed:
        # Most clauses of a review only tell the story, and small errors over all of them would drown its opinions.
        felt = 0 if abs(lean) < _FAINT else lean * (_UNLISTED_IN_REVIEW if is_review else 1)
    else:
        felt = (listed + lean) / 2 if is_review else listed / 4 + lean
    felt *= _WEIGHT_OF_BLAME if felt < 0 else 1
    return felt * prod(_EMPHASIS.get(mark, 1) for mark in set(remark.marks))


def _alarm_in_review(remark: Remark, total: float) -> float:
    """Each further clause is another chance of a false alarm, above all in a review that is mostly praise."""
    doubts = (total > 0) + (remark.blame < 0.5) + (not remark.names_a_hazard)
    return _URGENT_BY_DOUBTS.get(doubts, inf)


def _topics(remark: Remark, is_review: bool) -> set[str]:
    """Over a review's many clauses, guesses would add up to every category. Only food has too many words to list."""
    return remark.named | ({"food"} & remark.topics) if is_review else remark.topics


def _ordered(names: Collection[str]) -> tuple[Category, ...]:
    return tuple(name for name in CATEGORIES if name in names)
