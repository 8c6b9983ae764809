"""What words mean, as vectors, so that the learned models can read a word that their training never showed them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from operator import add
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fufan.language.lexicon import is_han
from fufan.learning import Scores, numbered, unpacked

FILE = Path(__file__).with_name("vectors.npz")
STEP = np.float32(1 / 32)
"""The table holds whole numbers of these."""
UNKNOWN = 0
"""The row of zeros."""


@dataclass(frozen=True)
class Vectors:
    rows: dict[str, int]
    """By English stem, Chinese word or Chinese character."""
    table: NDArray[np.int8]

    def words_in(self, stems: Sequence[str]) -> list[int]:
        """For each stem or character, the row of the longest known word that it is part of."""
        rows, longest, found = self.rows, self._longest, list[int]()
        pairs = [*map(add, stems, stems[1:]), ""]
        while (start := len(found)) < len(stems):
            for size in range(min(longest.get(pairs[start], 1), len(stems) - start), 1, -1):
                if row := rows.get("".join(stems[start : start + size])):
                    found += [row] * size
                    break
            else:
                found.append(rows.get(stems[start], UNKNOWN))
        return found

    @cached_property
    def _longest(self) -> dict[str, int]:
        """For each pair of characters, the length of the longest word that they open."""
        return {word[:2]: len(word) for word in sorted(filter(is_han, self.rows), key=len) if len(word) > 1}

    def gist(self, stems: Sequence[str]) -> Scores:
        """The direction in which the words point together."""
        rows = list(dict.fromkeys(self.words_in(stems)))
        total: Scores = self.table.take(rows, axis=0).sum(axis=0, dtype=np.float32)
        total /= total.dot(total) ** 0.5 or 1
        return total


@cache
def vectors() -> Vectors:
    with np.load(FILE) as saved:
        return Vectors(numbered(unpacked(saved["words"])), saved["table"])
