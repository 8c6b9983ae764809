"""A small convolutional network over a row of words, run with NumPy alone. `training.network.fit` makes one."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fufan.language.vectors import STEP, UNKNOWN, vectors
from fufan.learning import Scores, packed, unpacked

Rows = NDArray[np.intp]
Word = tuple[str, str, str, str]
"""A word's signs: its stem, its sense, the kind of mention that it is part of, and the pause after it."""

SIGNS = 4
_AROUND = np.array([-1, 0, 1])


@dataclass(frozen=True, slots=True)
class Layer:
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
        stems, table = [word[0] for word in words], vectors()
        return np.array(
            [
                [*(self.signs.get(sign, UNKNOWN) for sign in word), table.rows.get(word[0], UNKNOWN), longer]
                for word, longer in zip(words, table.words_in(stems), strict=True)
            ]
        )

    def layers(self, rows: Rows, first: Rows | int, last: Rows | int) -> list[Layer]:
        """No word looks past `first` and `last`, so that training can lay many messages end to end."""
        state = meanings(rows) @ self.weights["meanings"] + self.weights["signs"][rows[:, :SIGNS]].sum(axis=1)
        places = np.arange(len(rows))[:, None]
        layers: list[Layer] = []
        for depth, reach in enumerate(self.reaches):
            if layers:
                state += layers[-1].found
            neighbours = np.minimum(np.maximum(places + reach * _AROUND, first), last)
            seen = state[neighbours].reshape(len(rows), -1)
            found = np.maximum(seen @ self.weights[f"layer{depth}"] + self.weights[f"bias{depth}"], 0)
            layers.append(Layer(neighbours, seen, found))
        return layers

    def scores(self, found: Scores) -> Scores:
        return found @ self.weights["labels"] + self.weights["bias"]

    def of_each(self, words: Sequence[Word]) -> Scores:
        """For each word, a score for each label."""
        return self.scores(self._found(words))

    def of_all(self, words: Sequence[Word]) -> Scores:
        """A score for each label, from the strongest that each pattern is found anywhere."""
        return self.scores(self._found(words).max(axis=0))

    def _found(self, words: Sequence[Word]) -> Scores:
        return self.layers(self.rows(words), 0, len(words) - 1)[-1].found

    def save(self, path: Path) -> None:
        # Steps of 1/128 cost no accuracy, and make the file several times smaller.
        weights = {name: np.round(array * 128).astype(np.int16) for name, array in self.weights.items()}
        np.savez_compressed(path, allow_pickle=False, listed=packed(self.signs), reaches=self.reaches, **weights)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            arrays = dict(saved)
        signs, reaches = unpacked(arrays.pop("listed")), arrays.pop("reaches").tolist()
        return cls(signs, reaches, {name: array / np.float32(128) for name, array in arrays.items()})


def meanings(rows: Rows) -> Scores:
    total: Scores = vectors().table[rows[:, SIGNS:]].sum(axis=1, dtype=np.float32)
    return total * STEP
