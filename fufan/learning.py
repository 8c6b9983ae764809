"""A linear text classifier over named features: trained with scikit-learn, run with NumPy alone.

`training.linear.fit(examples)` makes one, `save` and `load` keep it in a file without pickle, and
`probabilities(features)` gives one probability for each of `labels`.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float32]


def ngrams(tokens: Sequence[str], longest: int, joiner: str = "") -> Iterator[str]:
    for size in range(1, longest + 1):
        for start in range(len(tokens) - size + 1):
            yield joiner.join(tokens[start : start + size])


def softmax(scores: Scores) -> Scores:
    odds: Scores = np.exp(scores - scores.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def packed(names: Iterable[str]) -> NDArray[np.uint8]:
    """An array of strings would pad each to the length of the longest."""
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def unpacked(names: NDArray[np.uint8]) -> dict[str, int]:
    return {name: row for row, name in enumerate(names.tobytes().decode().split("\n"))}


class Classifier:
    def __init__(self, labels: Sequence[str], features: Iterable[str], weights: Scores, bias: Scores) -> None:
        """`weights` has a row for each feature, then one for each dimension of the gist, if it was fitted with one."""
        self.labels = list(labels)
        self.rows = {feature: row for row, feature in enumerate(features)}
        self.weights = weights
        self.bias = bias

    @cached_property
    def _gist_weights(self) -> Scores:
        return self.weights[len(self.rows) :].astype(np.float32)

    def scores(self, features: Collection[str], gist: Scores | None = None) -> Scores:
        """Unknown features still count towards the length, so unfamiliar text gets a flatter answer."""
        distinct = dict.fromkeys(features)
        rows = [row for feature in distinct if (row := self.rows.get(feature)) is not None]
        scores: Scores = self.weights[rows].sum(axis=0, dtype=np.float32) / max(len(distinct), 1) ** 0.5 + self.bias
        return scores if gist is None else scores + gist @ self._gist_weights

    def probabilities(self, features: Collection[str], gist: Scores | None = None) -> Scores:
        return softmax(self.scores(features, gist))

    def best(self, features: Collection[str]) -> tuple[str, float]:
        probabilities = self.probabilities(features)
        return self.labels[int(probabilities.argmax())], float(probabilities.max())

    def save(self, path: Path) -> None:
        # Sixteenths are fine enough for these weights, and make the file several times smaller.
        weights = (np.round(self.weights * 16) / 16 + 0.0).astype(np.float16)
        np.savez_compressed(path, labels=self.labels, features=packed(self.rows), weights=weights, bias=self.bias)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            features = unpacked(saved["features"])
            return cls(saved["labels"].tolist(), features, saved["weights"], saved["bias"])
