"""The words about one dish, and what neighbouring phrases lend each other."""

from dataclasses import dataclass, field, replace
from itertools import pairwise

from fufan.planner.cart.phrases.marks import Mark
from fufan.planner.cues import says
from fufan.planner.reading import Mention


@dataclass
class Phrase:
    """The words about one dish, or about some units of it."""

    text: str = ""
    """Without its mentions."""
    dish: Mention | None = None
    count: int | None = None
    counted: bool = False
    """The count was a number, not just "a"."""
    marks: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    definite: bool = False
    denied: bool = False
    """Its dish is not wanted: "the same, but no rice"."""
    as_place: bool = False
    """Its dish is where something goes: "add that to my latte"."""
    bare: str = ""
    """Without its numbers, too."""
    selected: bool = False
    """It points at one unit: 我妈那杯."""
    owner: str = ""
    """The one guest whom it is for: "me", "he", "she", or a word such as "wife"."""
    party: int | None = None
    """The guests who are said to want it: "two of us will have the soup"."""
    spare: list[str] = field(default_factory=list)
    """Further numbers, which disagree with the count."""


def spread(phrases: list[Phrase], *, adding: bool) -> None:
    """Fills in what is said once for several phrases."""
    for previous, phrase in pairwise(phrases):
        if not (phrase.dish or phrase.marks) and phrase.count and says("left_off", phrase.text):
            # 一份要香菜一份不要
            phrase.marks = [replace(mark, wanted=False) for mark in previous.marks if not mark.option]
    named = [phrase for phrase in phrases if phrase.dish]
    if adding and named and not (phrases[0].dish or phrases[0].count or any(e.wanted for e in phrases[0].marks)):
        # "I hate onions so a burger without."
        named[0].marks += phrases.pop(0).marks if phrases[0].marks else []
    for phrase in phrases[: phrases.index(named[0])] if named and adding else ():
        # "One hot and one iced latte."
        phrase.dish = named[0].dish if phrase.marks and phrase.count else None
    if len(named) > 1:
        _spread_the_count(named, "".join(phrase.text for phrase in phrases))
        _spread_the_marks(named)


def _spread_the_count(named: list[Phrase], text: str) -> None:
    """As in "two of each". In the middle of a list, 各两份 is about the dishes before it."""
    if not says("each", text) or says("each_guest", text):
        return
    own = [phrase for phrase in named if phrase.counted and says("each", phrase.text)]
    count = next((phrase.count for phrase in (*own, named[-1], named[0]) if phrase.counted), None)
    end = named.index(own[0]) if own and own[0] is not named[0] else None
    for phrase in named[:end]:
        if count and not phrase.counted:
            phrase.count, phrase.counted = count, True


def _spread_the_marks(named: list[Phrase]) -> None:
    """As in "fries and a cola, both large"."""
    *others, last = named
    for phrase in others if says("everywhere", last.text) else ():
        phrase.marks += [mark for mark in last.marks if not mark.selects or not phrase.marks]
        phrase.count = phrase.count or last.count
