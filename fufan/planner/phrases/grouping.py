"""Parts a clause's elements into phrases: one for each dish, or for units of it that are made differently."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from fufan.planner.cues import after, before, cue, says
from fufan.planner.phrases.elements import Element, Layout
from fufan.planner.phrases.marks import Mark, marks_of
from fufan.planner.reading import Clause, Mention, blanked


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
    spare: list[str] = field(default_factory=list)
    """Further numbers, which disagree with the count."""


def phrases_of(clause: Clause) -> list[Phrase]:
    return _Grouping(Layout(clause)).phrases()


def owner_in(text: str) -> str:
    found = cue("owner").search(text)
    who = found[found.lastindex or 0] if found else ""
    return next((name for name in ("me", "he", "she") if cue(f"word_for_{name}").fullmatch(who)), who)


class _Grouping:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.clause, self.text, self.bare, self.elements = layout.clause, layout.text, layout.bare, layout.elements
        self.marks = marks_of(layout)

    def phrases(self) -> list[Phrase]:
        groups = [part for group in self._by_dish() for part in self._by_units(group)] or [[]]
        edges = [0, *(self._edge(left[-1], right[0]) for left, right in pairwise(groups)), len(self.text)]
        phrases = [self._phrase(group, start, end) for group, (start, end) in zip(groups, pairwise(edges), strict=True)]
        self._share(phrases)
        return phrases

    def _edge(self, left: Element, right: Element) -> int:
        recipient = cue("recipient_after").match(self.bare, left.end, right.start)
        start = recipient.end() if recipient else left.end
        found = cue("separator").search(self.bare, start, right.start) or cue("for_all").search(
            self.bare, start, right.start
        )
        return found.start() if found else right.start

    def _by_dish(self) -> list[list[Element]]:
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
        separated = [index for index in between if self.layout.are_separated(elements[index - 1], elements[index])]
        counts = [index for index in between if elements[index].role == "count"]
        if counts and self.layout.reaches_dish(elements[counts[-1] :]):
            last = counts[-1]
            spaced_off = separated and separated[-1] > last and not self.text[elements[last].start].isascii()
            spaced_off = (spaced_off and last not in separated) or (separated == [right] and last == left + 1)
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

    def _by_units(self, group: list[Element]) -> Iterator[list[Element]]:
        """Parts a group where a further count, an owner or "the other" starts on other units of the same dish."""
        part: list[Element] = []
        for index, element in enumerate(group):
            if part and self._corrects_the_count(group[index:], part):
                part = [each for each in part if each.role != "count"]
            elif part and self._starts_a_phrase(group[index:], part):
                yield part
                part = []
            part.append(element)
        yield part

    def _corrects_the_count(self, ahead: Sequence[Element], part: list[Element]) -> bool:
        """As the last word does in "two teas, no, three"."""
        is_bare = part[-1].role == "count" or all(each.role != "mark" for each in ahead)
        return ahead[0].role == "count" and is_bare and says("count_corrected", self.layout.gap(part[-1], ahead[0]))

    def _starts_a_phrase(self, ahead: Sequence[Element], part: list[Element]) -> bool:
        element, roles, gap = ahead[0], {each.role for each in part}, self.layout.gap(part[-1], ahead[0])
        if len(part) == 1 and roles <= {"count", "unit"} and says("part_of_a_count", gap) and element.role != "dish":
            return False
        if element.role == "unit":
            return roles != {"unit"}
        if element.role == "mark":
            return ({"count", "mark"} <= roles and says("for_all", gap)) or self._changes_hands(ahead, part)
        if element.role == "dish":
            # In 六个吧米饭一碗 the rice has a count of its own.
            has_its_own = any(each.role == "count" and each.mention for each in ahead[1:2])
            return has_its_own and roles == {"count"} and bool(part[-1].mention) and says("count_ended", gap)
        counted = any(each.role == "unit" or (each.role == "count" and each.mention) for each in part)
        complete = {"count", "mark"} <= roles and ("dish" in roles) == (element.mention is not None)
        a_change = roles == {"mark"} and not self.marks[part[-1]].selects
        is_further = "count" in roles and (says("and_one", gap) or after("recipient_after", self.bare, part[-1].end))
        return counted or complete or is_further or (a_change and says("separator", gap))

    def _changes_hands(self, ahead: Sequence[Element], part: list[Element]) -> bool:
        """As at each option of "two steaks, rare for me and medium for her"."""
        last = [*takewhile(lambda each: each.role == "mark", ahead)][-1]
        if part[-1].role == "mark":
            return after("recipient_after", self.bare, part[-1].end) and after("recipient_after", self.bare, last.end)
        several = part[-1].role == "dish" and any(each.count > 1 for each in part)
        has_owner = any(after("recipient_after", self.bare, each.end) for each in ahead)
        return several and has_owner and says("pause", self.layout.gap(part[-1], ahead[0]))

    def _phrase(self, group: list[Element], start: int, end: int) -> Phrase:
        counts = sorted((each for each in group if each.role == "count"), key=lambda each: each.mention is None)
        dish = next((each for each in group if each.role == "dish"), None)
        return Phrase(
            text=self.bare[start:end],
            bare=blanked(self.clause, "number")[start:end],
            selected=says("pointing", self.bare[start:end]),
            owner=owner_in(self.bare[start:end]),
            dish=dish.mention if dish else None,
            count=counts[0].count if counts else None,
            counted=bool(counts and counts[0].mention),
            spare=[each.mention.text for each in counts if each.mention and each.count != counts[0].count],
            marks=[self.marks[each] for each in group if each.role == "mark"],
            notes=cue("kitchen_wish").findall(self.bare, start, end),
            denied=bool(dish and self._is_denied(dish, group, end)),
            as_place=bool(dish and before("dish_as_place_before", self.bare, dish.start)),
            definite=bool(dish and before("definite_before", self.bare, dish.start)),
        )

    def _is_denied(self, dish: Element, group: list[Element], end: int) -> bool:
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
