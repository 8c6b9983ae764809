"""A small convolutional network over a row of words, run with NumPy alone. `training.network.fit` makes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from fufan.language.vectors import STEP, UNKNOWN, vectors
from fufan.learning import Scores, numbered, packed, starts_of, unpacked

Rows = NDArray[np.intp]
Word = tuple[str, str, str, str]
"""A word's signs: its stem, its sense, the kind of mention that it is part of, and the pause after it."""

SIGNS = 4
START = "^"
"""The stem of the mark that opens a text, or each part of one."""

_A_NEIGHBOURS_SHARE = np.float32(0.5)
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

    def layers(self, rows: Rows, lengths: tuple[int, ...]) -> list[Layer]:
        """The rows are those of texts of these lengths, laid end to end. No word looks beyond its own text."""
        state = meanings(rows).dot(self.weights["meanings"])
        state += np.add.reduce(self.weights["signs"].take(rows.T[:SIGNS], axis=0))
        layers: list[Layer] = []
        for reach, weights, bias in self._stack:
            if layers:
                state += layers[-1].found
            around = _neighbours(lengths, reach)
            seen = state.take(around, axis=0).reshape(len(rows), -1)
            found = seen.dot(weights)
            found += bias
            layers.append(Layer(around, seen, np.maximum(found, _ZERO, out=found)))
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
        return self.scores(self._found(words))

    def of_parts(self, parts: Sequence[Sequence[Word]]) -> Scores:
        """For each part of a text, a score for each label, from the strongest finds in it and in those beside it."""
        found = self._found([word for part in parts for word in part])
        strongest = np.maximum.reduceat(found, starts_of([len(part) for part in parts]))
        return self.scores(with_neighbours(strongest, links(len(parts))))

    def _found(self, words: Sequence[Word]) -> Scores:
        return self.layers(self.rows(words), (len(words),))[-1].found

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


@lru_cache(maxsize=512)
def _neighbours(lengths: tuple[int, ...], reach: int) -> Rows:
    """For each word, the places of itself and of one to either side."""
    if len(lengths) > 1:
        pairs = zip(lengths, starts_of(lengths), strict=True)
        return np.concatenate([_neighbours((length,), reach) + start for length, start in pairs])
    places: Rows = np.clip(np.arange(lengths[0])[:, None] + reach * _AROUND, 0, lengths[0] - 1)
    return places


def meanings(rows: Rows) -> Scores:
    own, longer = vectors().table.take(rows.T[SIGNS:], axis=0) * STEP
    total: Scores = own + longer
    return total


def links(*counts: int) -> Scores:
    """For texts of so many parts, laid end to end, how well each part sees the next."""
    shares = np.full((sum(counts), 1), _A_NEIGHBOURS_SHARE)
    shares[starts_of(counts)] = 0
    return shares[1:]


def with_neighbours(parts: Scores, linked: Scores) -> Scores:
    """Each part's row, followed by those of the part before it and the part after it."""
    seen = np.zeros((len(parts), 3, parts.shape[1]), np.float32)
    seen[:, 0], seen[1:, 1], seen[:-1, 2] = parts, parts[:-1] * linked, parts[1:] * linked
    return seen.reshape(len(parts), -1)
