"""A linear text classifier over named features: trained with scikit-learn, run with NumPy alone.

`training.linear.fit(examples)` makes one, `save` and `load` keep it in a file without pickle, and
`probabilities(features)` gives one probability for each of `labels`.
"""

from collections.abc import Collection, Iterator, Sequence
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


class Classifier:
    def __init__(self, labels: Sequence[str], features: Sequence[str], weights: Scores, bias: Scores) -> None:
        self.labels = list(labels)
        self.rows = {feature: row for row, feature in enumerate(features)}
        self.weights = weights
        self.bias = bias

    def probabilities(self, features: Collection[str]) -> Scores:
        """Unknown features still count towards the length, so unfamiliar text gets a flatter answer."""
        distinct = dict.fromkeys(features)
        rows = [row for feature in distinct if (row := self.rows.get(feature)) is not None]
        scores = self.weights[rows].sum(axis=0, dtype=np.float32) / max(len(distinct), 1) ** 0.5 + self.bias
        odds: Scores = np.exp(scores - scores.max())
        return odds / np.float32(odds.sum())

    def log_odds(self, features: Collection[str]) -> float:
        """Of the second of two labels against the first. Several times quicker than `probabilities`."""
        margins = self._margins
        total = sum(margins.get(feature, 0.0) for feature in features)
        return float(total / max(len(features), 1) ** 0.5 + self.bias[1] - self.bias[0])

    @cached_property
    def _margins(self) -> dict[str, float]:
        return dict(zip(self.rows, (self.weights[:, 1] - self.weights[:, 0]).tolist(), strict=True))

    def best(self, features: Collection[str]) -> tuple[str, float]:
        probabilities = self.probabilities(features)
        return self.labels[int(probabilities.argmax())], float(probabilities.max())

    def save(self, path: Path) -> None:
        # Sixteenths are fine enough for these weights, and make the file several times smaller.
        weights = (np.round(self.weights * 16) / 16 + 0.0).astype(np.float16)
        features = np.frombuffer("\n".join(self.rows).encode(), np.uint8)
        np.savez_compressed(path, labels=self.labels, features=features, weights=weights, bias=self.bias)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            features = saved["features"].tobytes().decode().split("\n")
            return cls(saved["labels"].tolist(), features, saved["weights"].astype(np.float32), saved["bias"])
