"""What words mean, as vectors, so that the learned models can read a word that their training never showed them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fufan.language.lexicon import is_han
from fufan.learning import Scores, unpacked

FILE = Path(__file__).with_name("vectors.npz")
STEP = np.float32(1 / 32)
"""The table holds whole numbers of these."""
LONGEST_WORD = 4
UNKNOWN = 0
"""The row of zeros."""


@dataclass(frozen=True)
class Vectors:
    rows: dict[str, int]
    """By English stem, Chinese word or Chinese character."""
    table: NDArray[np.int8]

    def words_in(self, stems: Sequence[str]) -> list[int]:
        """For each stem or character, the row of the longest known word that it is part of."""
        found: list[int] = []
        while (start := len(found)) < len(stems):
            size = min(LONGEST_WORD, len(stems) - start) if is_han(stems[start]) else 1
            while size > 1 and "".join(stems[start : start + size]) not in self.rows:
                size -= 1
            found += [self.rows.get("".join(stems[start : start + size]), UNKNOWN)] * size
        return found

    def gist(self, stems: Sequence[str]) -> Scores:
        """The direction in which the words point together."""
        total: Scores = self.table[list(dict.fromkeys(self.words_in(stems)))].sum(axis=0, dtype=np.float32)
        total /= np.linalg.norm(total) or 1
        return total


@cache
def vectors() -> Vectors:
    with np.load(FILE) as saved:
        return Vectors(unpacked(saved["words"]), saved["table"])
