"""Fits a `Network` by gradient descent. The same examples and seed give the same weights."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csc_array

from fufan.language.network import SIGNS, START, Layer, Network, Rows, Word, links, meanings, with_neighbours
from fufan.language.vectors import UNKNOWN, vectors
from fufan.learning import Scores, numbered, softmax

UNLABELLED = -1
"""A label that teaches nothing."""

_BATCH = 64
_RATE = 0.004
_WARM_UP = 100
_DECAY = 0.05


@dataclass(frozen=True)
class Recipe:
    reaches: tuple[int, ...]
    width: int
    patterns: int
    epochs: int
    each_word: bool = False
    """Whether each word has a label, or each part of a text, from one `START` to the next."""
    sign_rate: float = 0.1
    smoothing: float = 0
    forgotten_signs: float = 0.3
    """The share of stems and senses hidden at each step, which makes the network read the vectors too."""
    forgotten_words: float = 0.08
    dropout: float = 0


def fit(texts: Sequence[Sequence[Word]], labels: Sequence[Sequence[int]], recipe: Recipe, seed: int = 0) -> Network:
    chance = np.random.default_rng(seed)
    network = _untrained(texts, max(map(max, labels)) + 1, recipe, chance)
    rows = [network.rows(text) for text in texts]
    batches = [
        batch
        for _ in range(recipe.epochs)
        for batch in np.array_split(chance.permutation(len(rows)), len(rows) // _BATCH)
    ]
    descent = _Descent(network, recipe, chance)
    for step, batch in enumerate(batches, 1):
        rate = _RATE * min(step / _WARM_UP, 1) * (1 - step / len(batches))
        descent.step([rows[index] for index in batch], np.concatenate([labels[index] for index in batch]), rate)
    return network


def _untrained(texts: Sequence[Sequence[Word]], labels: int, recipe: Recipe, chance: np.random.Generator) -> Network:
    counts = Counter(sign for text in texts for word in text for sign in word if sign)
    signs = ["", *sorted(sign for sign, count in counts.items() if count > 1)]

    def noise(rows: int, columns: int, spread: float) -> Scores:
        return chance.standard_normal((rows, columns), np.float32) * np.float32(spread)

    weights = {
        "signs": noise(len(signs), recipe.width, 0.1),
        "meanings": noise(vectors().table.shape[1], recipe.width, 0.15),
        "labels": noise(recipe.patterns * (1 if recipe.each_word else 3), labels, 0.02),
        "bias": np.zeros(labels, np.float32),
    }
    weights["signs"][UNKNOWN] = 0
    for depth, size in enumerate([recipe.width] * (len(recipe.reaches) - 1) + [recipe.patterns]):
        weights[f"layer{depth}"] = noise(3 * recipe.width, size, 0.7 * (3 * recipe.width) ** -0.5)
        weights[f"bias{depth}"] = np.zeros(size, np.float32)
    return Network(numbered(signs), list(recipe.reaches), weights)


def _summed(values: Scores, into: Rows) -> Scores:
    """Adds each row of `values` to each of the rows that its row of `into` names."""
    starts = np.arange(len(into) + 1) * into.shape[1]
    total: Scores = csc_array((np.ones(into.size, np.float32), into.ravel(), starts)) @ values
    return total


class _Descent:
    """AdamW for the layers. Few signs occur in a batch, so each of those keeps its own pace, by Adagrad."""

    def __init__(self, network: Network, recipe: Recipe, chance: np.random.Generator) -> None:
        self.network = network
        self.weights = network.weights
        self.recipe = recipe
        self.chance = chance
        self.momentum = {name: np.zeros_like(array) for name, array in self.weights.items()}
        self.variance = {name: np.zeros_like(array) for name, array in self.weights.items()}

    def step(self, texts: list[Rows], labels: Rows, rate: float) -> None:
        rows = self._partly_forgotten(np.concatenate(texts))
        layers = self.network.layers(rows, tuple(map(len, texts)))
        found = layers[-1].found
        if self.recipe.each_word:
            blame = self._learn_labels(found, labels, rate)
        else:
            blame = self._learn_parts(texts, found, labels, rate)
        blame = self._learn_layers(layers, blame, rate)
        self._move("meanings", meanings(rows).T @ blame, rate)
        self._learn_signs(rows[:, :SIGNS], blame)

    def _partly_forgotten(self, rows: Rows) -> Rows:
        rows[:, :2][self.chance.random((len(rows), 2)) < self.recipe.forgotten_signs] = UNKNOWN
        rows[(self.chance.random(len(rows)) < self.recipe.forgotten_words) & (rows[:, -1] != UNKNOWN)] = UNKNOWN
        return rows

    def _learn_parts(self, texts: list[Rows], found: Scores, labels: Rows, rate: float) -> Scores:
        opens = [text[:, 0] == self.network.signs[START] for text in texts]
        linked, is_first = links(*map(np.count_nonzero, opens)), np.concatenate(opens)
        first, owner = np.flatnonzero(is_first), np.cumsum(is_first) - 1
        last = np.append(first[1:], len(found)) - 1
        # As `np.maximum.reduceat`, which is several times slower on a whole batch.
        strongest = found[np.minimum(first + np.arange((last - first).max() + 1)[:, None], last)].max(axis=0)
        own, before, after = np.hsplit(self._learn_labels(with_neighbours(strongest, linked), labels, rate), 3)
        own[:-1] += before[1:] * linked
        own[1:] += after[:-1] * linked
        blame: Scores = own[owner] * (found == strongest[owner])
        return blame

    def _learn_labels(self, found: Scores, labels: Rows, rate: float) -> Scores:
        share = 1 - self.recipe.dropout
        kept = (self.chance.random(found.shape, np.float32) < share).astype(np.float32) / share
        found = found * kept
        error = softmax(self.network.scores(found))
        error -= self.recipe.smoothing / error.shape[1]
        error[np.arange(len(labels)), labels] -= 1 - self.recipe.smoothing
        error[labels == UNLABELLED] = 0
        error /= _BATCH
        blame: Scores = error @ self.weights["labels"].T * kept
        self._move("labels", found.T @ error, rate)
        self._move("bias", error.sum(axis=0), rate)
        return blame

    def _learn_layers(self, layers: list[Layer], blame: Scores, rate: float) -> Scores:
        for depth, layer in reversed(list(enumerate(layers))):
            error = blame * (layer.found > 0)
            spread = (error @ self.weights[f"layer{depth}"].T).reshape(layer.neighbours.size, -1)
            below = _summed(spread, layer.neighbours.reshape(-1, 1))
            # Every layer but the last adds to its input, which therefore shares the blame directly.
            blame = below if layer is layers[-1] else blame + below
            self._move(f"layer{depth}", layer.seen.T @ error, rate)
            self._move(f"bias{depth}", error.sum(axis=0), rate)
        return blame

    def _learn_signs(self, signs: Rows, blame: Scores) -> None:
        present, places = np.unique(signs, return_inverse=True)
        slope = _summed(blame, places) * (present != UNKNOWN)[:, None]
        pace = self.variance["signs"][:, :1]
        pace[present] += (slope * slope).mean(axis=1, keepdims=True)
        self.weights["signs"][present] -= self.recipe.sign_rate * slope / np.sqrt(pace[present] + 1e-8)

    def _move(self, name: str, slope: Scores, rate: float) -> None:
        momentum, variance = self.momentum[name], self.variance[name]
        momentum += 0.1 * (slope - momentum)
        variance += 0.01 * (slope * slope - variance)
        self.weights[name] -= rate * (momentum / (np.sqrt(variance) + 1e-8) + _DECAY * self.weights[name])
