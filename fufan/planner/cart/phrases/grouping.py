"""Parts a clause's elements into phrases: one for each dish, or for units of it that are made differently."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from fufan.planner.cart.phrases.elements import Element, Layout
from fufan.planner.cart.phrases.marks import marks_of
from fufan.planner.cart.phrases.phrase import Phrase, spread
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, blanked


def phrases_of(clause: Clause) -> list[Phrase]:
    return _Grouping(Layout(clause)).phrases()


def owner_in(text: str) -> str:
    found = None if says("as_a_favour", text) else cue("owner").search(text)
    who = found[found.lastindex or 0] if found else ""
    return next((name for name in ("me", "he", "she") if cue(f"word_for_{name}").fullmatch(who)), who)


class _Grouping:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.clause, self.text, self.bare, self.elements = layout.clause, layout.text, layout.bare, layout.elements
        self.marks = marks_of(layout)
        parties = (each for each in self.clause.find("party") if not says("per_person", each.text))
        self._parties = [each for each in parties if after("orders_after", self.bare, each.end)]

    def phrases(self) -> list[Phrase]:
        groups = [part for group in self._by_dish() for part in self._by_units(group)] or [[]]
        edges = [0, *(self._edge(left[-1], right[0]) for left, right in pairwise(groups)), len(self.text)]
        phrases = [self._phrase(group, start, end) for group, (start, end) in zip(groups, pairwise(edges), strict=True)]
        spread(phrases, adding=self.clause.act == "add")
        return phrases

    def _edge(self, left: Element, right: Element) -> int:
        """Those whom a dish is for stay with it, whether they are named before it or after."""
        tails = (cue(name).match(self.bare, left.end, right.start) for name in ("recipient_after", "guests_after"))
        start = max((found.end() for found in tails if found), default=left.end)
        end = next((each.start for each in self._parties if start <= each.start < right.start), right.start)
        openings = (cue(name).search(self.bare, start, end) for name in ("separator", "for_all", "per_person"))
        return next((found.start() for found in openings if found), end)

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
            floats = last not in separated or (right in separated and not self.text[elements[last].start].isascii())
            stays = floats and len(counts) == 1 and "count" in goes_back and elements[last].mention
            is_a_new_count = last == left + 1 and says("changed_to", self.layout.gap(elements[left], elements[last]))
            if is_a_new_count and "count" in goes_back:
                return last + 1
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
        if roles == {"count"} and element.role == "count" and not element.mention and says("for_all", gap):
            # 两盒都添个蛋
            return False
        if len(part) == 1 and roles <= {"count", "unit"} and says("part_of_a_count", gap) and element.role != "dish":
            return False
        if roles <= {"mark", "dish"} and part[-1].role == "mark" and element.role != "mark" and says("onto", gap):
            # "No pickles on mine."
            return False
        if element.role == "unit" or (element.role == "count" and len(ahead) > 1 and says("excepted", gap)):
            return roles != {"unit"}
        if element.role == "mark":
            return self._opens_a_way(ahead, part)
        if element.role == "dish":
            # In 六个吧米饭一碗 the rice has a count of its own.
            has_its_own = any(each.role == "count" and each.mention for each in ahead[1:2])
            return has_its_own and roles == {"count"} and bool(part[-1].mention) and says("count_ended", gap)
        if roles == {"unit"} and len(ahead) == 1 and not says("pause", gap):
            # 第一个要三份
            return False
        counted = any(each.role == "unit" or (each.role == "count" and each.mention) for each in part)
        complete = {"count", "mark"} <= roles and ("dish" in roles) == (element.mention is not None)
        a_change = roles == {"mark"} and (not self.marks[part[-1]].selects or " and " in gap)
        is_further = says("and_one", gap) or after("recipient_after", self.bare, part[-1].end)
        return counted or complete or (is_further and roles != {"mark"}) or (a_change and says("separator", gap))

    def _opens_a_way(self, ahead: Sequence[Element], part: list[Element]) -> bool:
        """Whether an option is for other units, which are named after it or not at all."""
        last, gap = part[-1], self.layout.gap(part[-1], ahead[0])
        run = [*takewhile(lambda each: each.role == "mark", ahead)]
        for_one = len(ahead) > len(run) and says("onto", self.layout.gap(run[-1], ahead[len(run)]))
        if {"count", "mark"} <= {each.role for each in part} and says("for_all", gap):
            return True
        if for_one and says("pause", gap):
            return True
        if last.role == "mark":
            # "Rare for me and medium for her."
            return all(after("recipient_after", self.bare, each.end) for each in (last, run[-1]))
        if last.role == "dish" and says("companion_takes", gap):
            return True
        if last.role == "dish":
            for_some = any(after("recipient_after", self.bare, each.end) for each in run)
            return for_some and any(each.count > 1 for each in part) and says("pause", gap)
        if len(part) > 1 and says("onto", self.layout.gap(*part[-2:])):
            # "Cheese on one and bacon on the other."
            return says("separator", gap)
        # 冰的四瓶常温的两瓶
        link = self.layout.gap(run[-1], ahead[len(run)]) if ahead[-1].role == "count" else " "
        return says("so_many_of_it", link) and bool(link or (len(part) > 1 and part[-2].role == "mark"))

    def _phrase(self, group: list[Element], start: int, end: int) -> Phrase:
        counts = sorted((each for each in group if each.role == "count"), key=lambda each: each.mention is None)
        dish = next((each for each in group if each.role == "dish"), None)
        counts = counts or (self._counts_in_units(group) if dish and self.clause.act == "add" else [])
        return Phrase(
            text=self.bare[start:end],
            bare=blanked(self.clause, "number")[start:end],
            selected=says("pointing", self.bare[start:end]),
            owner=owner_in(self.bare[start:end]),
            party=self._party(dish, start) if dish else None,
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

    def _counts_in_units(self, group: list[Element]) -> list[Element]:
        """Beside a dish of their own, 另外两个 are its count."""
        units = [each for each in group if each.role == "unit" and says("the_others", self.bare[each.start : each.end])]
        numbers = [each for each in self.clause.find("number") for unit in units if unit.start < each.end <= unit.end]
        return [Element("count", each.start, each.end, each, int(each.value)) for each in numbers]

    def _party(self, dish: Element, start: int) -> int | None:
        asking = [each for each in self._parties if start <= each.start < dish.start]
        served = [
            each for each in self.clause.find("party") if self.text[dish.end : each.start] in (" for ", " for the ")
        ]
        # In "soup for Dad and Mum wants the pie" two guests only seem to be one party.
        shared = [each for each in self._parties if self.text.endswith(" for ", 0, each.start) and " and " in each.text]
        return next((each.value for each in [*asking, *served] if each not in shared), None)

    def _is_denied(self, dish: Element, group: list[Element], end: int) -> bool:
        afterwards = group[-1] is dish and says("dish_denied_after", self.bare[dish.end : end])
        afterwards = afterwards or says("no_longer", self.bare[max(dish.start - 4, 0) : dish.end + 1])
        # 除了烤韭菜还要茄子 wants both.
        is_besides = says("besides_also", self.bare) and before("besides_before", self.bare, dish.start)
        beforehand = before("dish_denied_before", self.bare, dish.start) and not is_besides
        return (afterwards or beforehand) and not says("denial_denied", self.bare)
