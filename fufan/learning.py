"""A linear text classifier over named features: trained with scikit-learn, run with NumPy alone.

`training.linear.fit(examples)` makes one, `save` and `load` keep it in a file without pickle, and
`probabilities(features)` gives one probability for each of `labels`.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]

STEP = 1 / 16
"""Fine enough for a linear model, whose weights then fit in a byte or two each."""
MOST_IN_A_BYTE = 127


def ngrams(tokens: Sequence[str], longest: int, joiner: str = "") -> list[str]:
    grams, shifted = [*tokens], [tokens]
    for start in range(1, longest):
        shifted.append(tokens[start:])
        grams += map(joiner.join, zip(*shifted, strict=False))
    return grams


def softmax(scores: Scores) -> Scores:
    odds: Scores = np.exp(scores - np.maximum.reduce(scores, axis=-1, keepdims=True))
    odds /= np.add.reduce(odds, axis=-1, keepdims=True)
    return odds


def starts_of(lengths: Sequence[int]) -> list[int]:
    """Where each of some stretches starts, when they are laid end to end."""
    return [0, *accumulate(lengths[:-1])]


def packed(names: Iterable[str]) -> NDArray[np.uint8]:
    """An array of strings would pad each to the length of the longest."""
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def unpacked(names: NDArray[np.uint8]) -> list[str]:
    return names.tobytes().decode().split("\n")


def numbered(names: Iterable[str]) -> dict[str, int]:
    return {name: row for row, name in enumerate(names)}


def _hashed(names: Iterable[str]) -> NDArray[np.int64]:
    """Python hashes a string as it lies in memory, where "no" and 潮 are the same two bytes."""
    return np.fromiter(map(hash, map(str.encode, names)), np.int64)


class Features:
    """Names in a fixed order. They are found by their 64-bit hashes, in a fifth of the memory that a dict takes."""

    def __init__(self, names: NDArray[np.uint8]) -> None:
        self.packed = names
        hashes = _hashed(unpacked(names))
        self._rows = hashes.argsort()
        self._hashes = hashes[self._rows]

    def __len__(self) -> int:
        return len(self._rows)

    def rows_of(self, names: Iterable[str]) -> NDArray[np.intp]:
        """Those of the names that are known."""
        hashes = _hashed(names)
        places = self._hashes.searchsorted(hashes)
        is_known: NDArray[np.bool_] = self._hashes.take(places, mode="clip") == hashes
        return self._rows.take(places[is_known])


class Classifier:
    def __init__(self, labels: Sequence[str], features: Features, weights: NDArray[Any], bias: Scores) -> None:
        """`weights` has a row for each feature, then one for each dimension of the gist, if it was fitted with one.

        They count in `STEP`s.
        """
        self.labels = list(labels)
        self.features = features
        self.weights = weights
        self.bias = bias

    @cached_property
    def _gist_weights(self) -> Scores:
        return self.weights[len(self.features) :].astype(np.float32) * np.float32(STEP)

    def scores(self, features: Collection[str], gist: Scores | None = None) -> Scores:
        """Unknown features still count towards the length, so unfamiliar text gets a flatter answer."""
        distinct = dict.fromkeys(features)
        total = np.add.reduce(self.weights.take(self.features.rows_of(distinct), axis=0), dtype=np.float32)
        scores: Scores = total * (STEP / max(len(distinct), 1) ** 0.5) + self.bias
        return scores if gist is None else scores + gist.dot(self._gist_weights)

    def probabilities(self, features: Collection[str], gist: Scores | None = None) -> Scores:
        return softmax(self.scores(features, gist))

    def best(self, features: Collection[str]) -> tuple[str, float]:
        probabilities = self.probabilities(features)
        return self.labels[int(probabilities.argmax())], float(probabilities.max())

    def save(self, path: Path) -> None:
        steps = np.round(self.weights)
        weights = steps.astype(np.int8 if np.abs(steps).max() <= MOST_IN_A_BYTE else np.int16)
        np.savez_compressed(path, labels=self.labels, features=self.features.packed, weights=weights, bias=self.bias)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls(saved["labels"].tolist(), Features(saved["features"]), saved["weights"], saved["bias"])
