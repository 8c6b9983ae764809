"""Whether a clause wants a food or rules it out: "I love lamb but can't stand fish"."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from fufan.language.everyday import food_words
from fufan.language.lexicon import key_of
from fufan.language.text import words
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, Mention
from fufan.restaurant.food import family_called, pattern

Stance = Literal["wanted", "refused", "harmful", ""]
_NAMING_FOOD = ("ingredient", "dish", "category", "option")
_AFTER: dict[str, Stance] = {"welcome_after": "wanted", "harmful_after": "harmful", "refused_after": "refused"}
_BEFORE: dict[str, Stance] = {
    "not_refused_before": "wanted",
    "harmful_before": "harmful",
    "refused_before": "refused",
    "welcome_before": "wanted",
}
_REACH = 60


@dataclass(frozen=True)
class Food:
    text: str
    kind: str
    """That of its mention, or "heat". A dish's short name that is also a food's, such as 花生, is an ingredient."""
    stance: Stance
    """Empty when the words around it do not say."""

    @property
    def is_out(self) -> bool:
        return self.stance in ("refused", "harmful")


@lru_cache(maxsize=64)
def foods_in(clause: Clause) -> tuple[Food, ...]:
    spans = _spans(clause)
    letters = list(clause.text)
    for start, end, kind in spans:
        letters[start:end] = ("~" if kind == "heat" else "_") * (end - start)
    text = cue("asking_not_denying").sub(lambda found: " " * len(found[0]), "".join(letters))
    stances = [_stance(text[max(start - _REACH, 0) : start], text[end : end + _REACH]) for start, end, _ in spans]
    for index, (start, end, kind) in enumerate(spans):
        # In "no egg starters" the course is what is asked for, and in "the egg in the pie" the pie is not at fault.
        is_a_course = kind == "category" and text[:start].rstrip().endswith("_")
        if is_a_course or (
            kind == "dish" and (before("holder_before", text, start) or after("holder_after", text, end))
        ):
            stances[index] = "wanted"
    # "Prawns make my throat close up" is about the prawns unless another food is plainly the harmful one.
    otherwise: Stance = "harmful" if tells_of_harm(text) and "harmful" not in stances else ""
    # Beside a food, heat that is only turned down is not what does the harm.
    innocent = ("heat", "refused") if any(kind == "ingredient" for *_, kind in spans) else None
    return tuple(
        _food(clause.text[start:end], kind, own if own == "wanted" or (kind, own) == innocent else otherwise or own)
        for (start, end, kind), own in zip(spans, stances, strict=True)
    )


def _food(text: str, kind: str, stance: Stance) -> Food:
    """Whoever rules out "mushrooms" means the food, though it is also short for a dish."""
    is_a_food = stance in ("refused", "harmful") and key_of(text) in food_words("ingredient", "garnish")
    return Food(text, "ingredient" if kind == "dish" and is_a_food else kind, stance)


def tells_of_harm(text: str) -> bool:
    return says("harm", cue("no_harm").sub("", text))


def _spans(clause: Clause) -> list[tuple[int, int, str]]:
    named = [
        (each.start, each.end, "ingredient" if family_called(each.text) else each.kind)
        for each in clause.mentions
        if each.kind in _NAMING_FOOD and (each.value or each.kind != "dish") and not _is_a_diet(each)
    ]
    others = [(*found.span(), "heat") for found in cue("spice").finditer(clause.text)]
    others += [(*found.span(), "ingredient") for found in _family_names().finditer(clause.text)]
    free = [span for span in others if not any(start < span[1] and span[0] < end for start, end, _ in named)]
    return sorted(named + free)


def _is_a_diet(mention: Mention) -> bool:
    is_a_level = mention.kind == "option" and (mention.text == "hot" or says("spice", mention.text))
    is_heat = is_a_level or bool(cue("spice").fullmatch(mention.text))
    is_a_diner = mention.kind in ("category", "option") and says("a_diner", mention.text)
    return mention.kind != "dish" and (is_heat or is_a_diner or says("vegetarian", mention.text))


@cache
def _family_names() -> re.Pattern[str]:
    """Foods that a guest may rule out though the menu never names them. A lone character is too often another word."""
    names = (name for family in words("cuisine")["families"].values() for name in family["called"])
    return pattern(name for name in names if len(name) > 1 and not (says("vegetarian", name) or says("no_pork", name)))


def _stance(earlier: str, later: str) -> Stance:
    """The words just after a food speak first (花生不过敏), then those just before. Both reach across a list."""
    following = cue("rest_of_a_list").sub("", later, count=1)
    leading = cue("start_of_a_list").sub("", earlier, count=1)
    for name, stance in _AFTER.items():
        if cue(name).match(following):
            return stance
    return next((stance for name, stance in _BEFORE.items() if cue(name).search(leading)), "")
