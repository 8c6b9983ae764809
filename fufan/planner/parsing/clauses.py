"""Cuts a message into clauses, with or without punctuation.

A learned model scores every gap between two words. Among the gaps that it leaves in doubt, a search picks the
cuts that give clauses whose acts are clearest.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import pairwise
from math import log

from fufan.language.lexicon import stems
from fufan.language.text import words
from fufan.planner.acts import DISH_QUESTIONS, Judgement, Rivals, in_sequence, judge
from fufan.planner.cues import says
from fufan.planner.parsing.features import Unit, senses_of, symbols_of, units_of
from fufan.planner.parsing.models import cut_odds
from fufan.planner.reading import Clause, Mention, part_of
from fufan.planner.situation import Situation

_NEVER_CUT = -4.0
_ALWAYS_CUT = 7.0
_MOST_PIECES = 5
_LONGEST_CLAUSE = 40
_CLARITY = 2.0
"""How much a clear act counts against the odds of a cut."""
_LEANING = {"": -1.0, ",": 1.5, ".": 1.5, "?": 1.5, "_": 1.2}
"""A needless cut at a pause does little harm, and a missed one loses a request."""
_ONE_BREATH = 12
"""So many words with no punctuation anywhere were probably dictated, and do run on."""
_AT_A_MARKER = 3.0
_LEAST_AT_A_MARKER = -4.0
_TAKE_A_TOPIC = DISH_QUESTIONS | {"remove", "mention", "refund", "complaint", "safety", "replace", "praise"}


@dataclass(frozen=True)
class _Span:
    first: int
    end: int
    rivals: Rivals


def split(text: str, mentions: Sequence[Mention], situation: Situation) -> list[Clause]:
    units = units_of(text, mentions)
    if not units:
        return []
    spans = _Search(units, situation).spans()
    starts = [0, *(units[span.first].start for span in spans[1:]), len(text)]
    whole = Clause("", 0, text, tuple(mentions))
    return [_clause(part_of(whole, starts[index], starts[index + 1]), span) for index, span in enumerate(spans)]


@cache
def _markers() -> dict[str, list[tuple[tuple[str, ...], tuple[int, ...]]]]:
    """By its first word, each marker with the gaps that it marks."""
    listed = defaultdict(list)
    for kind in ("opening", "retracting", "turning"):
        for marker in map(stems, words("clauses")[kind]):
            gaps = {"opening": (0,), "retracting": (0, len(marker)), "turning": (len(marker) - 1,)}[kind]
            listed[marker[0]].append((marker, gaps))
    return dict(listed)


def _clause(part: Clause, span: _Span) -> Clause:
    return Clause(*span.rivals[0], part.text.rstrip(" ,、;"), part.mentions, span.rivals)


def _steps(cuts: Sequence[tuple[int, float]], origin: int, cost: float) -> Iterator[tuple[float, int, int]]:
    """Each clause that may start here. It pays for likely cuts that it passes, and an unlikely one that ends it."""
    for index in range(origin + 1, min(origin + 1 + _MOST_PIECES, len(cuts))):
        position, odds = cuts[index]
        yield cost + max(-odds, 0), origin, index
        if odds >= _ALWAYS_CUT or position - cuts[origin][0] >= _LONGEST_CLAUSE:
            return
        cost += max(odds, 0)


class _Search:
    def __init__(self, units: list[Unit], situation: Situation) -> None:
        self.units = units
        self.situation = situation
        self.symbols = symbols_of(units)
        self.senses = senses_of(self.symbols)
        foods = (index for index, unit in enumerate(units) if unit.symbol in ("<dish>", "<ingredient>"))
        self.first_food = next(foods, len(units))

    def spans(self) -> list[_Span]:
        path = self._best_path()
        rivals = in_sequence(list(path.values()), self.situation)
        return self._with_topics([_Span(*stretch, each) for stretch, each in zip(path, rivals, strict=True)])

    def _best_path(self) -> dict[tuple[int, int], Judgement]:
        """The cheapest way through the cuts. Judging is slow, so an unlikely clause waits until nothing is cheaper."""
        cuts = self._cuts()
        reached_from: dict[int, int] = {}
        judged: dict[tuple[int, int], Judgement] = {}
        queue = list(_steps(cuts, 0, 0))
        heapify(queue)
        while len(cuts) - 1 not in reached_from:
            cost, origin, index = heappop(queue)
            stretch = cuts[origin][0], cuts[index][0]
            if index in reached_from:
                continue
            if stretch in judged:
                reached_from[index] = origin
                for step in _steps(cuts, index, cost):
                    heappush(queue, step)
            else:
                judged[stretch] = self._judged(*stretch)
                heappush(queue, (cost - _CLARITY * log(judged[stretch].clarity), origin, index))
        taken = [len(cuts) - 1]
        while taken[-1]:
            taken.append(reached_from[taken[-1]])
        return {stretch: judged[stretch] for stretch in pairwise(cuts[index][0] for index in reversed(taken))}

    def _judged(self, first: int, end: int) -> Judgement:
        return judge(self.units[first:end], self.situation, after_a_dish=self.first_food < first)

    def _cuts(self) -> list[tuple[int, float]]:
        """Each place where a clause may start, with the log odds that one does."""
        cuts = [(0, 0.0)]
        bound, marked = self._bound_gaps(), self._marked_gaps()
        dictated = len(self.units) >= _ONE_BREATH and not any(unit.pause for unit in self.units[:-1])
        for position, learned in enumerate(cut_odds(self.units), 1):
            pause = self.units[position - 1].pause
            odds = learned + _LEANING.get(pause, 0) / (2 if dictated else 1)
            if position in marked:
                odds = max(odds, _LEAST_AT_A_MARKER) + _AT_A_MARKER
            possible = (odds > _NEVER_CUT or pause) and position not in bound
            if possible or position - cuts[-1][0] >= _LONGEST_CLAUSE:
                cuts.append((position, odds))
        return [*cuts, (len(self.units), 0.0)]

    def _marked_gaps(self) -> set[int]:
        """Those before a word that opens a new thought, and on both sides of one that takes the last back."""
        listed = _markers()
        return {
            start + gap
            for start, symbol in enumerate(self.symbols)
            for marker, gaps in listed.get(symbol, ())
            if self.symbols[start : start + len(marker)] == marker
            for gap in gaps
        }

    def _bound_gaps(self) -> set[int]:
        """Those inside a listed phrase, and between a dish and the count or options that lead up to it."""
        units = self.units
        bound = {gap for gap in range(1, len(units)) if self.senses[gap] == "+" and not units[gap - 1].pause}
        for position in [position for position, symbol in enumerate(self.symbols) if symbol == "<dish>"]:
            start = position
            while start and self._leads(start - 1):
                start -= 1
            pauses = [each.pause for each in units[start:position]]
            counted = start < position and units[start].symbol in ("a", "an", "<number>")
            # After another dish they may be that one's: 米饭两碗可乐不要了.
            if not (start and units[start - 1].symbol == "<dish>") and (counted or not any(pauses)):
                bound.update(range(start + 1, position + 1))
        return bound

    def _leads(self, position: int) -> bool:
        unit = self.units[position]
        listed_option = unit.symbol == "<option>" and unit.pause == "," and not self._follows_a_count(position)
        # The space in "one 盐水鸭" is no pause.
        runs_on = not unit.pause or (unit.pause == "_" and unit.spelt[-1].isascii() and unit.spelt[-1].isalpha())
        return unit.symbol in words("clauses")["leading"] and (runs_on or listed_option)

    def _follows_a_count(self, position: int) -> bool:
        """In 一杯少冰，奶绿 the count stands for an earlier dish. English would say "one" there, not "a"."""
        start = position
        while start and position - start < _MOST_PIECES and self.units[start - 1].symbol == "<option>":
            start -= 1
        return not start or self.units[start - 1].symbol not in ("a", "an")

    def _with_topics(self, spans: list[_Span]) -> list[_Span]:
        """A bare dish before a clause that lacks one is its topic, not an order: "the korma, is it hot?"."""
        joined: list[_Span] = []
        for span in spans:
            while joined and any(
                test(joined[-1], span) for test in (self._is_topic, self._is_one_list, self._is_subject)
            ):
                span = _Span(joined.pop().first, span.end, span.rivals)
            joined.append(span)
        return joined

    def _is_subject(self, left: _Span, right: _Span) -> bool:
        """Words that ask nothing and run into a question are what it is about: 储物柜的 密码是多少."""
        if {left.rivals[0][0], right.rivals[0][0]} != {"faq"} or self.units[left.end - 1].pause:
            return False
        return not says("asking", " ".join(self.symbols[left.first : left.end]))

    def _is_one_list(self, left: _Span, right: _Span) -> bool:
        """Dishes that run on, or share a closing "two of each", are better shared out in one piece."""
        before, after = self.units[left.first : left.end], self.units[right.first : right.end]
        if {left.rivals[0][0], right.rivals[0][0]} != {"add"} or len(before) + len(after) > _LONGEST_CLAUSE:
            return False
        if {"@mistake", "@withdraw"} & {*self.senses[right.first : right.end]}:
            return False
        symbols, later = {unit.symbol for unit in before}, {unit.symbol for unit in after}
        shared = "<number>" not in symbols and not later.isdisjoint(words("clauses")["sharing"])
        return "<dish>" in symbols and (shared or ("<dish>" in later and before[-1].pause in ("", "、")))

    def _is_topic(self, left: _Span, right: _Span) -> bool:
        symbols = {unit.symbol for unit in self.units[left.first : left.end]}
        if "<dish>" not in symbols or right.rivals[0][0] not in _TAKE_A_TOPIC:
            return False
        listed, pause = words("clauses"), self.units[left.end - 1].pause
        bare = symbols <= {*listed["topic"], *(() if pause else listed["leading"])}
        supposed = "@if" in self.senses[left.first : left.first + 2]
        lacks_one = all(unit.symbol != "<dish>" for unit in self.units[right.first : right.end])
        return (bare or supposed) and (lacks_one or pause == "、")
