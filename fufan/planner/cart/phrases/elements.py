"""The words of a clause that bear on the cart: its dishes, counts, marks, and words for some of the units."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from fufan.language.everyday import food_words, unfamiliar
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, Mention, blanked


@dataclass(frozen=True)
class Element:
    role: Literal["dish", "count", "mark", "unit"]
    start: int
    end: int
    mention: Mention | None = None
    """A count with none is only an "a"."""
    count: int = 1


class Layout:
    """A clause's elements in reading order, and the words between them."""

    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.text = clause.text
        self.bare = blanked(clause, "dish", "option", "ingredient", "category", "coupon")
        found = sorted(self._elements(), key=lambda each: each.start)
        self.elements = self._with_shares_summed(
            [each for index, each in enumerate(found) if self._bears_on_the_cart(found, index)]
        )

    def gap(self, left: Element, right: Element) -> str:
        return self.bare[left.end : right.start]

    def are_separated(self, left: Element, right: Element) -> bool:
        gap = self.gap(left, right)
        return says("separator", gap) or (" " in gap and not self.text[left.start : right.end].isascii())

    def reaches_dish(self, elements: Sequence[Element]) -> bool:
        """Whether the first element stands in front of a dish with only options between."""
        for left, right in pairwise(elements):
            gap = self.gap(left, right)
            if not says("leads_to_dish", gap) or right.role in ("count", "unit"):
                return False
            if right.role == "dish":
                return not says("separator", gap.replace(" ", "")) and "and" not in gap
        return False

    def _elements(self) -> Iterator[Element]:
        units = [found.span() for name in ("other_unit", "owner_of_marks") for found in cue(name).finditer(self.bare)]
        yield from (Element("unit", *span) for span in units)
        for mention in self.clause.mentions:
            start, end = mention.start, mention.end
            if mention.kind in ("dish", "category") and self._is_ordered(mention):
                yield Element("dish", start, end, mention)
            elif mention.kind in ("option", "ingredient") or (
                mention.kind == "group"
                and (before("unwanted_before", self.text, start) or after("unwanted_after", self.text, end))
            ):
                yield Element("mark", start, end, mention)
            elif mention.kind == "number" and self._may_count(mention) and not any(a <= start < b for a, b in units):
                yield Element("count", start, end, mention, int(mention.value))
        for found in cue("twice").finditer(self.bare):
            yield Element("count", *found.span(), Mention("number", *found.span(), found[0], 2), 2)
        numbers = blanked(self.clause, "dish", "option", "ingredient", "category", "number", "party", "money")
        for found in cue("bare_count").finditer(numbers):
            if not self._starts("number", found.end() + 1) or self.text[found.end()] != " ":
                yield Element("count", *found.span())

    def _starts(self, kind: str, position: int) -> bool:
        return any(each.kind == kind and each.start == position for each in self.clause.mentions)

    def _is_ordered(self, name: Mention) -> bool:
        """As the burger is in "a burger and a coke", and the dessert is not in "a brownie for dessert"."""
        around = self.text[max(name.start - len("for the "), 0) : name.end + len(" of ")]
        if name.kind == "category" and says("side_as_manner", around):
            return False
        if not any(each is not name for each in self.clause.find("dish")):
            return True
        if self._is_a_heading(name) or cue("a_person").fullmatch(name.text):
            return False
        if name.kind == "dish":
            return True
        is_listed = before("listed_before", self.bare, name.start) or after("listed_after", self.bare, name.end)
        if self.clause.act in ("remove", "keep_only"):
            return is_listed
        if self.clause.act == "add" and is_listed and name.text.isascii() and name.text in food_words("head"):
            # English drops the article in "burger and fries".
            return True
        return before("counted_before", self.bare, name.start) or after("counted_after", self.bare, name.end)

    def _is_a_heading(self, name: Mention) -> bool:
        """It only introduces a dish: 主食就米饭, "two sides of slaw"."""
        link = cue("heading_after").match(self.bare, name.end)
        is_general = name.kind == "category" or len(name.text) == 1
        return bool(link and is_general and (link[0] or name.kind == "category") and self._starts("dish", link.end()))

    def _may_count(self, number: Mention) -> bool:
        leads = self._starts("dish", number.end + 1)
        if number.text == "one" and before("pronoun_before", self.bare, number.start):
            return leads or before("just_the_before", self.bare, number.start)
        if before("not_a_count_before", self.bare, number.start) and not leads:
            return False
        if before("sum_before", self.bare, number.start) and not after("measure", self.bare, number.end):
            return False
        return number.value == int(number.value) and not after("not_a_count_after", self.bare, number.end)

    def _bears_on_the_cart(self, elements: list[Element], index: int) -> bool:
        """Not so the first one in "it's hot today so a lemonade" or "I've got 20 left so add a pie"."""
        element = elements[index]
        may_be_talk = element.mention and element.mention.kind in ("number", "option")
        opens = may_be_talk and not any(each.mention for each in elements[:index])
        if opens and after("reason_after", self.bare, element.end):
            return before("request_before", self.bare, element.start) or self.reaches_dish(elements[index:])
        return element.role != "count" or self._counts_dishes(elements, index)

    def _counts_dishes(self, elements: list[Element], index: int) -> bool:
        count, rest = elements[index], elements[index + 1 :]
        if self._counts_a_topping(count, rest) or after("tableware", self.bare, count.end):
            return False
        if count.mention is None:
            return self.text[count.start] != "a" or self._is_one(elements, index)
        if after("people_after", self.bare, count.end):
            # "Sundaes for the two boys" is two, but "a sundae for the two boys" is one.
            return not says("per_person", self.bare) and sum(each.role == "count" for each in elements) == 1
        return not self._counts_something_else(elements[:index], count, rest)

    def _counts_something_else(self, earlier: Sequence[Element], count: Element, rest: Sequence[Element]) -> bool:
        """For a dish that has its count: "a cake with five candles", 一份拿三个小碗."""
        if all(each.role != "count" for each in earlier) or self.reaches_dish([count, *rest]):
            return False
        if before("handling_before", self.bare, count.start):
            return earlier[-1].role != "dish"
        noun = cue("noun_after").match(self.bare, count.end)
        may_be_a_dish = noun and unfamiliar(noun[0]) and not before("topping_count_before", self.bare, count.start)
        may_be_a_dish = may_be_a_dish or any(each.role == "dish" for each in rest[:1])
        return bool(noun and not may_be_a_dish)

    def _with_shares_summed(self, elements: list[Element]) -> list[Element]:
        """米饭我要一碗他要两碗 is three bowls."""
        counts = [each for each in elements if each.role == "count" and each.mention]
        if len(counts) < 2 or len(elements) != len(counts) + 1 or not any(each.role == "dish" for each in elements):
            return elements
        if not all(before("person_before", self.bare, each.start) for each in counts):
            return elements
        total = replace(counts[0], count=sum(each.count for each in counts))
        return [total if each is counts[0] else each for each in elements if each not in counts[1:]]

    def _counts_a_topping(self, count: Element, rest: Sequence[Element]) -> bool:
        """In "add an egg" and "two pumps of vanilla", no dish is being counted."""
        following = rest[0] if rest else None
        if after("topping_count_after", self.bare, count.end):
            return not (following and following.role == "dish" and says("helping_of", self.gap(count, following)))
        if not following or following.role != "mark" or not says("leads_to_dish", self.gap(count, following)):
            return False
        added = before("topping_count_before", self.bare, count.start) or self.text[count.start] == "双"
        return added and not after("selects_after", self.bare, following.end) and not self.reaches_dish([count, *rest])

    def _is_one(self, elements: list[Element], index: int) -> bool:
        """An "a" counts before a dish, or in "a large and a small". "Make it a large" splits nothing off."""
        if self.text.startswith("another", elements[index].start) or self.reaches_dish(elements[index:]):
            return True
        follows_its_dish = not any(each.role == "mark" for each in elements[:index])
        if follows_its_dish and says("and_a_size", self.bare[max(elements[index].start - 4, 0) :]):
            return True
        return any(
            found.start() <= elements[index].start < found.end() for found in cue("one_and_one").finditer(self.bare)
        )
