"""Whether each option or ingredient in a clause is wanted."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from fufan.planner.cart.phrases.elements import Element, Layout
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Mention

_LONGEST_LEAD = 30


@dataclass(frozen=True)
class Mark:
    """An option or ingredient that is wanted or not."""

    text: str
    wanted: bool
    option: bool = False
    """An option of some dish, rather than an ingredient."""
    leads: bool = False
    """It stands in front of its dish."""
    selects: bool = False
    """It may say which line is meant, as in "the iced one"."""
    less: bool = False
    """Less of it, as in "light on the onions"."""
    wish: str = ""
    """The guest's words, for a note if the dish has no such choice."""
    replaced: bool = False
    """The next mark takes its place."""
    listed: Literal["", "beside", "portion"] = ""
    """It stands where a dish could: in a list of dishes, or after "a side of"."""
    spurned: bool = False
    """Its clause is against something, though no word beside it says so."""


def marks_of(layout: Layout) -> dict[Element, Mark]:
    marks: dict[Element, Mark] = {}
    for index, element in enumerate(layout.elements):
        if element.role == "mark" and element.mention:
            previous = marks.get(layout.elements[index - 1]) if index else None
            marks[element] = _Marking(layout, index, element.mention, previous).mark()
    return marks


class _Marking:
    def __init__(self, layout: Layout, index: int, mention: Mention, previous: Mark | None) -> None:
        self.layout, self.bare, self.act = layout, layout.bare, layout.clause.act
        self.earlier, self.element, self.later = (
            layout.elements[:index],
            layout.elements[index],
            layout.elements[index + 1 :],
        )
        self.mention, self.previous = mention, previous
        self.is_option = mention.kind == "option"
        self.leads = layout.reaches_dish(layout.elements[index:])
        points = after("selects_after", self.bare, mention.end) or (
            self.act == "remove" and mention.text.endswith("的")
        )
        self.selects = self.leads or points or self._is_a_place()

    def mark(self) -> Mark:
        start = self.mention.start
        lead = self._lead("unwanted_before") or self._lead("amount_before") or self._lead("topping_count_before")
        return Mark(
            self.mention.text,
            wanted=not self._is_unwanted(),
            option=self.is_option,
            leads=self.leads,
            selects=self.selects,
            less=before("less_before", self.bare, start),
            wish=self.layout.text[start - len(lead) : self.mention.end],
            spurned=not self.selects and says("against_it", self.bare) and not says("for_it", self.bare),
            replaced=not self.selects and self._gives_way(),
            listed="portion" if self._lead("portion_before") else "beside" if self._is_beside_a_dish() else "",
        )

    def _is_a_place(self) -> bool:
        """As the size is in "olives on the large"."""
        if not (self.is_option and self.previous) or says("exchange", self.bare):
            return False
        return says("on_the", self.layout.gap(self.earlier[-1], self.element))

    def _is_beside_a_dish(self) -> bool:
        """It has only dishes for neighbours, with nothing but "and" or a comma between."""
        pairs = [*pairwise([*self.earlier[-1:], self.element, *self.later[:1]])]
        gaps = [self.layout.gap(*pair) for pair in pairs]
        if self.act != "add" or not pairs or any(each.role != "dish" for each in self.earlier[-1:] + self.later[:1]):
            return False
        in_a_list = not self.is_option and len(self.layout.clause.find("dish")) > 1
        return all(says("only_and", gap) or (in_a_list and says("only_a_comma", gap)) for gap in gaps)

    def _lead(self, name: str) -> str:
        found = cue(name).search(self.bare, max(self.mention.start - _LONGEST_LEAD, 0), self.mention.start)
        return found[0] if found else ""

    def _is_unwanted(self) -> bool:
        if self.previous and not self.previous.wanted and after("wanted_after", self.bare, self.mention.end):
            return False
        if self._lead("insisted_on_before"):
            return False
        denial = self._lead("unwanted_before")
        rejects_the_line = self.is_option and self.selects and self.act in ("remove", "reduce")
        if denial and (not rejects_the_line or says("lacking", denial)):
            return True
        if self._lead("chosen_before") and after("listed_after", self.bare, self.mention.end) and self.is_option:
            # The refusal that ends 换米粉、芹菜别放 is not of the whole list.
            return False
        is_the_line = self.act == "remove" and self.is_option and self.mention.text.endswith("的")
        if (after("unwanted_after", self.bare, self._end_of_run()) and not is_the_line) or self._follows_one_unwanted():
            return True
        return self._is_spoken_against() if self.is_option else self._is_refused_further_off()

    def _end_of_run(self) -> int:
        """Where ingredients that run on end: 葱姜蒜都不要 is about all three."""
        end = self.mention.end
        for mention in self.layout.clause.find("ingredient") if self.mention.kind == "ingredient" else ():
            end = mention.end if mention.start == end else end
        return end

    def _follows_one_unwanted(self) -> bool:
        """As in "no onions or pickles"."""
        if not self.previous or self.previous.wanted:
            return False
        gap = self.layout.gap(self.earlier[-1], self.element)
        return says("same_as_before", gap) and (" or " in gap or not self.is_option)

    def _is_spoken_against(self) -> bool:
        """In "large, the regular is too small" the second option is only the reason for the first."""
        return self.act in ("add", "modify") and after("found_wanting_after", self.bare, self.mention.end)

    def _is_refused_further_off(self) -> bool:
        """A dish has its ingredients anyway, so one that is named near a refusal is to be left out."""
        if self.leads or self._lead("asked_for_before"):
            return False
        left = self.bare[self.earlier[-1].end if self.earlier else 0 : self.mention.start]
        right = self.bare[self.mention.end : self.later[0].start if self.later else None]
        if (
            all(each.role != "mark" for each in self.later)
            and says("leaving_out", right)
            and not says("still_wanted", right)
        ):
            return True
        if self._lead("amount_before"):
            return False
        if not self.earlier and says("without_it", self.bare[self.mention.end :]):
            return True
        if self.act != "modify" and not any(each.role == "dish" for each in self.earlier):
            return False
        is_put_on = bool(self._lead("topping_count_before"))
        near = [
            "" if self.previous else cue("pause").split(left)[-1],
            "" if is_put_on or (self.later and not says("pause", right)) else cue("pause").split(right)[0],
        ]
        return says("refusal", "_".join(near)) and not says("still_wanted", "_".join(near))

    def _gives_way(self) -> bool:
        """As bacon does in "swap the bacon for egg"."""
        if not self.later or self.later[0].role != "mark" or not says("exchange", self.bare):
            return False
        return says("turning", self.layout.gap(self.element, self.later[0]))
