"""Cuts a message into clauses, with or without punctuation.

A learned model scores every gap between two words. Among the gaps that it leaves in doubt, a search picks the
cuts that give clauses whose acts are clearest.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log

from fufan.planner.acts import DISH_QUESTIONS, Situation, judge, model
from fufan.planner.features import Unit, cut_features, units_of
from fufan.planner.reading import Clause, Mention

_NEVER_CUT = -3.5
_ALWAYS_CUT = 7.0
_MOST_PIECES = 5
_LONGEST_CLAUSE = 40
_CLARITY = 3.0
"""How much a clear act counts against the odds of a cut."""
_TAKE_A_TOPIC = DISH_QUESTIONS | {"remove", "mention", "refund", "complaint", "safety", "replace", "praise"}


@dataclass(frozen=True)
class _Span:
    first: int
    end: int
    rivals: list[tuple[str, float]]


def split(text: str, mentions: Sequence[Mention], situation: Situation) -> list[Clause]:
    units = units_of(text, mentions)
    if not units:
        return []
    spans = _Search(units, situation).spans()
    starts = [0, *(units[span.first].start for span in spans[1:]), len(text)]
    return [_clause(text, starts[index], starts[index + 1], mentions, span) for index, span in enumerate(spans)]


def _clause(text: str, start: int, end: int, mentions: Sequence[Mention], span: _Span) -> Clause:
    inside = (mention for mention in mentions if start < mention.end <= end)
    moved = tuple(replace(each, start=each.start - start, end=each.end - start) for each in inside)
    return Clause(*span.rivals[0], text[start:end].rstrip(" ,、;"), moved, tuple(span.rivals))


class _Search:
    def __init__(self, units: list[Unit], situation: Situation) -> None:
        self.units = units
        self.situation = situation
        self.first_dish = next((index for index, unit in enumerate(units) if unit.symbol == "<dish>"), len(units))

    def spans(self) -> list[_Span]:
        cuts = self._cuts()
        best: list[tuple[float, int, _Span | None]] = [(0, 0, None)]
        for index, (end, odds) in enumerate(cuts[1:], 1):
            choices = []
            for origin in range(index - 1, max(index - 1 - _MOST_PIECES, -1), -1):
                first, first_odds = cuts[origin]
                span = self._span(first, end)
                choices.append((best[origin][0] + odds + _CLARITY * log(span.rivals[0][1]), origin, span))
                if first_odds >= _ALWAYS_CUT or end - first >= _LONGEST_CLAUSE // 2:
                    break
            best.append(max(choices, key=lambda choice: choice[0]))
        spans, index = [], len(best) - 1
        while last := best[index][2]:
            spans.append(last)
            index = best[index][1]
        return self._with_topics(spans[::-1])

    def _cuts(self) -> list[tuple[int, float]]:
        """Each place where a clause may start, with the log odds that one does."""
        cuts = [(0, 0.0)]
        for position, features in enumerate(cut_features(self.units), 1):
            odds = model("cuts").log_odds(features)
            if odds > _NEVER_CUT or self.units[position - 1].pause or position - cuts[-1][0] >= _LONGEST_CLAUSE:
                cuts.append((position, odds))
        return [*cuts, (len(self.units), 0.0)]

    def _span(self, first: int, end: int) -> _Span:
        return _Span(
            first,
            end,
            judge(
                self.units[first:end],
                self.situation,
                after_a_dish=self.first_dish < first,
                alone=end - first == len(self.units),
            ),
        )

    def _with_topics(self, spans: list[_Span]) -> list[_Span]:
        """A bare dish before a clause that lacks one is its topic, not an order: "the korma, is it hot?"."""
        joined: list[_Span] = []
        for span in spans:
            while joined and self._is_topic(joined[-1], span):
                span = _Span(joined.pop().first, span.end, span.rivals)
            joined.append(span)
        return joined

    def _is_topic(self, left: _Span, right: _Span) -> bool:
        symbols = [unit.symbol for unit in self.units[left.first : left.end]]
        bare = "<dish>" in symbols and all(
            each.startswith("<") and each != "<number>" or each in _TOPIC for each in symbols
        )
        lacks_one = all(unit.symbol != "<dish>" for unit in self.units[right.first : right.end])
        listed = self.units[left.end - 1].pause == "、"
        return bare and right.rivals[0][0] in _TAKE_A_TOPIC and (lacks_one or listed)


_TOPIC = frozenset("那 个 这 你 们 的 家 和 跟 啊 呢 吧 the your that thi and or".split())
