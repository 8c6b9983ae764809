"""Reads a head that is said once for several kinds: 馅饼牛肉羊肉各三张, "rice: one boiled, one mushroom"."""

from collections.abc import Iterator

from fufan.language.lexicon import Fit
from fufan.language.pieces import Passage, Piece
from fufan.language.runs import Run

Name = tuple[str, tuple[str, ...]]
"""A kind, and every name of that kind which fits. A dish or ingredient that the menu lacks has none."""

_LONGEST_KIND, _REACH = 4, 16
"""In tokens."""


def with_shared_heads(passage: Passage, found: list[tuple[Run, Name]]) -> list[tuple[Run, Name]]:
    """Each kind becomes its whole dish, and the head names nothing more."""
    for run, (kind, _) in found:
        head = run[0]
        if len(run) > 1 or kind not in ("dish", "category") or len(head.names("dish")) < 2:
            continue
        is_a_sum = passage.tokens[head.last].text.endswith("s")
        if (passage.before(head, "count_before") and not is_a_sum) or passage.after(head, "portion_after"):
            continue
        kinds = list(_kinds(passage, head))
        places = {place for piece, _ in kinds for place in _places([piece])}
        # A kind that is only part of some longer name is none.
        if any(_places(other) & places and not _places(other) <= places for other, _ in found):
            continue
        is_chosen = len(kinds) == 1 and passage.after(head, "kind_chosen") and kinds[0][0].first == head.last + 2
        if is_chosen or len({fits for _, fits in kinds}) > 1:
            kept = [each for each in found if each[0] is not run and not _places(each[0]) & places]
            named: list[tuple[Run, Name]] = [([piece], ("dish", fits)) for piece, fits in kinds]
            return with_shared_heads(passage, sorted([*kept, *named], key=lambda each: each[0][0].first))
    return found


def _places(run: Run) -> set[int]:
    return set(range(run[0].first, run[-1].last + 1))


def _kinds(passage: Passage, head: Piece) -> Iterator[tuple[Piece, tuple[str, ...]]]:
    """The counted words after the head that name one dish if put in front of it."""
    keys, first = passage.menu.lexicons["dish"].keys, head.last + 1
    while first < min(head.last + _REACH, len(passage.stems)):
        for last in reversed(range(first, min(first + _LONGEST_KIND, len(passage.stems)))):
            piece = Piece(first, last, "".join(passage.stems[first : last + 1]), {}, "")
            whole, own = keys.get(piece.key + head.key), keys.get(piece.key)
            if not whole or len(whole.names) > 1 or (own and own.fit >= Fit.SOUND):
                continue
            if passage.before(piece, "kind_before") or passage.after(piece, "kind_after"):
                yield piece, whole.names
                first = last
                break
        first += 1
