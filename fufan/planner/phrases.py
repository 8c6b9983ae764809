"""Shares out a clause's counts, options and omissions among its dishes."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Literal

from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, Mention, blanked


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


@dataclass(frozen=True)
class _Element:
    role: Literal["dish", "count", "mark", "unit"]
    start: int
    end: int
    mention: Mention | None = None
    count: int = 1


def phrases_of(clause: Clause) -> list[Phrase]:
    return _Parser(clause).phrases()


class _Parser:
    def __init__(self, clause: Clause) -> None:
        self.clause = clause
        self.text = clause.text
        self.bare = blanked(clause, "dish", "option", "ingredient", "category", "coupon")
        self.elements = self._without_topping_counts(sorted(self._elements(), key=lambda each: each.start))
        self.marks = dict(self._marks())

    def _elements(self) -> Iterator[_Element]:
        units = [found.span() for found in cue("other_unit").finditer(self.bare)]
        yield from (_Element("unit", *span) for span in units)
        has_dish = bool(self.clause.find("dish"))
        for mention in self.clause.mentions:
            start, end = mention.start, mention.end
            if mention.kind == "dish" or (mention.kind == "category" and (not has_dish or self._is_ordered(mention))):
                yield _Element("dish", start, end, mention)
            elif mention.kind in ("option", "ingredient") or (
                mention.kind == "group"
                and (before("unwanted_before", self.text, start) or after("unwanted_after", self.text, end))
            ):
                yield _Element("mark", start, end, mention)
            elif mention.kind == "number" and self._counts(mention) and not any(a <= start < b for a, b in units):
                yield _Element("count", start, end, mention, int(mention.value))
        numbers = blanked(self.clause, "dish", "option", "ingredient", "category", "number", "party", "money")
        for found in cue("bare_count").finditer(numbers):
            if not numbers[found.end() :].startswith(" _") or not self._number_at(found.end() + 1):
                yield _Element("count", *found.span())

    def _is_ordered(self, category: Mention) -> bool:
        """As the burger is in "a burger and a coke", and the dessert is not in "a brownie for dessert"."""
        if self.clause.act == "remove":
            return before("listed_before", self.bare, category.start) or after("listed_after", self.bare, category.end)
        return before("counted_before", self.bare, category.start) or after("counted_after", self.bare, category.end)

    def _number_at(self, position: int) -> bool:
        return any(mention.start == position for mention in self.clause.find("number"))

    def _counts(self, number: Mention) -> bool:
        if number.text == "one" and before("pronoun_before", self.text, number.start):
            return after("leads_to_dish", self.bare[: number.end + 1], number.end) and self._dish_at(number.end + 1)
        if before("not_a_count_before", self.bare, number.start) and not self._dish_at(number.end + 1):
            return False
        return number.value == int(number.value) and not after("not_a_count_after", self.bare, number.end)

    def _dish_at(self, position: int) -> bool:
        return any(mention.start == position for mention in self.clause.find("dish"))

    def _without_topping_counts(self, elements: list[_Element]) -> list[_Element]:
        """In "add an egg" and "two pumps of vanilla", no dish is being counted."""
        kept = []
        for index, element in enumerate(elements):
            rest = elements[index + 1 :]
            if element.role == "count":
                on_a_mark = bool(rest) and rest[0].role == "mark" and self._leads(element, rest[0])
                topping = on_a_mark and before("topping_count_before", self.bare, element.start)
                topping = topping and not after("selects_after", self.bare, rest[0].end)
                if (topping and not self._reaches_dish([element, *rest])) or after(
                    "topping_count_after", self.bare, element.end
                ):
                    continue
                if element.mention is None and self.text[element.start] == "a" and not self._article([element, *rest]):
                    continue
            kept.append(element)
        return kept

    def _article(self, elements: Sequence[_Element]) -> bool:
        """An "a" counts only before a dish: "make it a large" splits nothing off."""
        return self.text.startswith("another", elements[0].start) or self._reaches_dish(elements)

    def _gap(self, left: _Element, right: _Element) -> str:
        return self.bare[left.end : right.start]

    def _leads(self, left: _Element, right: _Element) -> bool:
        return says("leads_to_dish", self._gap(left, right))

    def _reaches_dish(self, elements: Sequence[_Element]) -> bool:
        """Whether the first element stands in front of a dish with only options between."""
        for left, right in pairwise(elements):
            if not self._leads(left, right) or right.role in ("count", "unit"):
                return False
            if right.role == "dish":
                return not says("separator", self._gap(left, right).replace(" ", "")) and "and" not in self._gap(
                    left, right
                )
        return False

    def _marks(self) -> Iterator[tuple[_Element, Mark]]:
        previous: tuple[_Element, Mark] | None = None
        for index, element in enumerate(self.elements):
            if element.role != "mark" or element.mention is None:
                previous = None
                continue
            is_option = element.mention.kind == "option"
            attributive = self._reaches_dish(self.elements[index:])
            selects = attributive or after("selects_after", self.bare, element.end)
            denial = cue("unwanted_before").search(self.bare, max(element.start - 30, 0), element.start)
            amount = cue("amount_before").search(self.bare, max(element.start - 30, 0), element.start)
            rejects_the_line = is_option and selects and self.clause.act in ("remove", "reduce")
            unwanted = bool(denial and (not rejects_the_line or says("lacking", denial[0])))
            unwanted = unwanted or after("unwanted_after", self.bare, self._end_of_run(element))
            unwanted = unwanted or self._is_taken_out_further_on(element)
            if previous and not previous[1].wanted and says("same_as_before", self._gap(previous[0], element)):
                same_kind = previous[0].mention and previous[0].mention.kind == element.mention.kind
                unwanted = unwanted or (bool(same_kind) and not is_option) or " or " in self._gap(previous[0], element)
            lead = (
                denial
                or amount
                or cue("topping_count_before").search(self.bare, max(element.start - 9, 0), element.start)
            )
            wish = self.text[lead.start() if lead else element.start : element.end]
            previous = (
                element,
                Mark(
                    element.mention.text,
                    not unwanted,
                    is_option,
                    attributive,
                    selects,
                    before("less_before", self.bare, element.start)
                    and not says("less_before", element.mention.text[:1]),
                    wish,
                ),
            )
            yield element, replace(previous[1], replaced=not selects and self._gives_way(index))

    def _is_taken_out_further_on(self, element: _Element) -> bool:
        """A clause with one ingredient may say what to do with it at any distance."""
        alone = element.mention and self.clause.find("ingredient") == [element.mention]
        return bool(alone and element.start <= 1 and says("leaving_out", self.bare[element.end :]))

    def _end_of_run(self, element: _Element) -> int:
        """Where ingredients that run on end: 葱姜蒜都不要 is about all three."""
        end = element.end
        for mention in (
            self.clause.find("ingredient") if element.mention and element.mention.kind == "ingredient" else ()
        ):
            end = mention.end if mention.start == end else end
        return end

    def _gives_way(self, index: int) -> bool:
        """As bacon does in "swap the bacon for egg"."""
        element, following = self.elements[index], self.elements[index + 1 : index + 2]
        if not following or following[0].role != "mark" or not says("exchange", self.bare):
            return False
        return says("turning", self._gap(element, following[0]))

    def phrases(self) -> list[Phrase]:
        groups = [part for group in self._by_dish() for part in self._by_units(group)] or [[]]
        edges = [0, *(self._edge(left[-1], right[0]) for left, right in pairwise(groups)), len(self.text)]
        phrases = [self._phrase(group, start, end) for group, (start, end) in zip(groups, pairwise(edges), strict=True)]
        self._share(phrases)
        return phrases

    def _edge(self, left: _Element, right: _Element) -> int:
        separators = list(cue("separator").finditer(self.bare, left.end, right.start))
        separators = separators or list(cue("for_all").finditer(self.bare, left.end, right.start))
        return separators[0].start() if separators else right.start

    def _by_dish(self) -> list[list[_Element]]:
        """Works from the right, because whether 两碗 in 米饭两碗可乐 counts the rice depends on what follows."""
        elements = self.elements
        dishes = [index for index, element in enumerate(elements) if element.role == "dish"]
        groups, end = [], len(elements)
        for left, right in reversed(list(pairwise(dishes))):
            trailing = {element.role for element in elements[right + 1 : end]}
            leading = {element.role for element in elements[:left]} if left == dishes[0] else set()
            cut = self._cut(left, right, goes_back=trailing - leading)
            groups.append(elements[cut:end])
            end = cut
        return [group for group in [elements[:end], *reversed(groups)] if group]

    def _cut(self, left: int, right: int, goes_back: Collection[str]) -> int:
        """The first element between two dishes that belongs to the second."""
        elements = self.elements
        between = range(left + 1, right + 1)
        separated = [index for index in between if says("separator", self._gap(elements[index - 1], elements[index]))]
        counts = [index for index in between if elements[index].role == "count"]
        if counts and self._reaches_dish(elements[counts[-1] :]):
            last = counts[-1]
            spaced_off = separated and separated[-1] > last and not self.text[elements[last].start].isascii()
            spaced_off = spaced_off or (separated == [right] and last == left + 1)
            stays = last not in separated and len(counts) == 1 and "count" in goes_back and elements[last].mention
            if not (spaced_off or stays):
                return last
        if separated:
            return separated[-1]
        cut = right
        while (mark := self.marks.get(elements[cut - 1])) and mark.selects and mark.wanted and "mark" not in goes_back:
            if before("topping_count_before", self.bare, elements[cut - 1].start):
                break
            cut -= 1
        return cut

    def _by_units(self, group: list[_Element]) -> Iterator[list[_Element]]:
        """Parts a group where a further count or "the other" starts on other units of the same dish."""
        part: list[_Element] = []
        for element in group:
            if part and self._starts_a_phrase(element, part):
                yield part
                part = []
            part.append(element)
        yield part

    def _starts_a_phrase(self, element: _Element, part: list[_Element]) -> bool:
        roles, gap = {each.role for each in part}, self._gap(part[-1], element)
        if len(part) == 1 and roles <= {"count", "unit"} and says("part_of_a_count", gap):
            return False
        if element.role == "unit":
            return roles != {"unit"}
        if element.role != "count":
            return element.role == "mark" and {"count", "mark"} <= roles and says("for_all", gap)
        counted = any(each.role == "unit" or (each.role == "count" and each.mention) for each in part)
        complete = {"dish", "count", "mark"} <= roles and element.mention is not None
        a_change = roles == {"mark"} and not self.marks[part[-1]].selects
        return counted or complete or (a_change and says("separator", gap))

    def _phrase(self, group: list[_Element], start: int, end: int) -> Phrase:
        counts = sorted((each for each in group if each.role == "count"), key=lambda each: each.mention is None)
        dish = next((each for each in group if each.role == "dish"), None)
        return Phrase(
            text=self.bare[start:end],
            bare=blanked(self.clause, "number")[start:end],
            selected=says("pointing", self.bare[start:end]),
            dish=dish.mention if dish else None,
            count=counts[0].count if counts else None,
            counted=bool(counts and counts[0].mention),
            marks=[self.marks[each] for each in group if each.role == "mark"],
            notes=cue("kitchen_wish").findall(self.bare, start, end),
            denied=bool(dish and self._is_denied(dish, group, end)),
            as_place=bool(dish and before("dish_as_place_before", self.bare, dish.start)),
            definite=bool(dish and before("definite_before", self.bare, dish.start)),
        )

    def _is_denied(self, dish: _Element, group: list[_Element], end: int) -> bool:
        afterwards = group[-1] is dish and says("dish_denied_after", self.bare[dish.end : end])
        afterwards = afterwards or says("no_longer", self.bare[max(dish.start - 4, 0) : dish.end + 1])
        return (afterwards or before("dish_denied_before", self.bare, dish.start)) and not says(
            "denial_denied", self.bare
        )

    def _share(self, phrases: list[Phrase]) -> None:
        """Spreads "two of each" and "both large" over the dishes, and a dish over "one hot and one iced"."""
        named = [phrase for phrase in phrases if phrase.dish]
        if not named:
            return
        for phrase in phrases[: phrases.index(named[0])]:
            if phrase.marks and phrase.count and self.clause.act == "add":
                phrase.dish = named[0].dish
        last = named[-1]
        if len(named) > 1 and says("each", self.bare):
            count = next((phrase.count for phrase in (last, named[0]) if phrase.counted), None)
            for phrase in named if count else ():
                phrase.count, phrase.counted = phrase.count if phrase.counted else count, True
        if len(named) > 1 and says("everywhere", last.text):
            for phrase in named[:-1]:
                phrase.marks += [mark for mark in last.marks if not mark.selects or not phrase.marks]
                phrase.count = phrase.count or last.count
