"""A small convolutional network over a row of words, run with NumPy alone. `training.network.fit` makes one."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from fufan.language.vectors import STEP, UNKNOWN, vectors
from fufan.learning import Scores, numbered, packed, unpacked

Rows = NDArray[np.intp]
Word = tuple[str, str, str, str]
"""A word's signs: its stem, its sense, the kind of mention that it is part of, and the pause after it."""

SIGNS = 4
_AROUND = np.array([-1, 0, 1])
_ZERO = np.zeros((), np.float32)


class Layer(NamedTuple):
    """What one layer did with a row of words."""

    neighbours: Rows
    seen: Scores
    found: Scores


@dataclass(frozen=True)
class Network:
    signs: dict[str, int]
    reaches: list[int]
    """For each layer, how far to either side of a word it looks."""
    weights: dict[str, Scores]

    def rows(self, words: Sequence[Word]) -> Rows:
        """For each word, the rows of its signs, then those of its own vector and of the longer word's around it."""
        columns, table, unknown = list(zip(*words, strict=True)), vectors(), repeat(UNKNOWN)
        signs = map(self.signs.get, chain(*columns), unknown)
        found = chain(signs, map(table.rows.get, columns[0], unknown), table.words_in(columns[0]))
        return np.fromiter(found, np.intp).reshape(-1, len(words)).T

    def layers(self, rows: Rows, around: Callable[[int], Rows]) -> list[Layer]:
        """`around` gives each word's neighbours at a reach, so that training can lay many messages end to end."""
        state = meanings(rows).dot(self.weights["meanings"])
        state += np.add.reduce(self.weights["signs"].take(rows.T[:SIGNS], axis=0))
        layers: list[Layer] = []
        for reach, weights, bias in self._stack:
            if layers:
                state += layers[-1].found
            seen = state.take(around(reach), axis=0).reshape(len(rows), -1)
            found = seen.dot(weights)
            found += bias
            layers.append(Layer(around(reach), seen, np.maximum(found, _ZERO, out=found)))
        return layers

    @cached_property
    def _stack(self) -> list[tuple[int, Scores, Scores]]:
        named = self.weights
        return [(reach, named[f"layer{depth}"], named[f"bias{depth}"]) for depth, reach in enumerate(self.reaches)]

    def scores(self, found: Scores) -> Scores:
        scores: Scores = found.dot(self.weights["labels"]) + self.weights["bias"]
        return scores

    def of_each(self, words: Sequence[Word]) -> Scores:
        """For each word, a score for each label."""
        return self.scores(self._found(self.rows(words)))

    def of_all(self, rows: Rows) -> Scores:
        """A score for each label, from the strongest that each pattern is found anywhere."""
        return self.scores(np.maximum.reduce(self._found(rows)))

    def _found(self, rows: Rows) -> Scores:
        return self.layers(rows, partial(_neighbours_in_one_row, len(rows)))[-1].found

    def save(self, path: Path) -> None:
        # Steps of 1/128 cost no accuracy, and make the file several times smaller.
        weights = {name: np.round(array * 128).astype(np.int16) for name, array in self.weights.items()}
        np.savez_compressed(path, allow_pickle=False, listed=packed(self.signs), reaches=self.reaches, **weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            arrays = dict(saved)
        signs, reaches = numbered(unpacked(arrays.pop("listed"))), arrays.pop("reaches").tolist()
        return cls(signs, reaches, {name: array / np.float32(128) for name, array in arrays.items()})


def neighbours(first: Rows, last: Rows, reach: int) -> Rows:
    """For each word, the places of itself and one to either side, kept between its own `first` and `last`."""
    places: Rows = np.clip(np.arange(len(first))[:, None] + reach * _AROUND, first[:, None], last[:, None])
    return places


@lru_cache(maxsize=256)
def _neighbours_in_one_row(length: int, reach: int) -> Rows:
    return neighbours(np.full(length, 0), np.full(length, length - 1), reach)


def meanings(rows: Rows) -> Scores:
    own, longer = vectors().table.take(rows.T[SIGNS:], axis=0) * STEP
    total: Scores = own + longer
    return total
