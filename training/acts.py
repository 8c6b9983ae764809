"""Builds the planner's two models: the one that names a clause's act, and the one that finds where clauses end."""

import random
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.optimize import minimize_scalar
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.svm import LinearSVC

from fufan.learning import Classifier
from fufan.planner.acts import EDITS, QUIET, WEIGHTS
from fufan.planner.features import Unit, act_features, cut_features
from training import everyday
from training.clauses import Sample, lines, samples
from training.linear import Example, fit

_JOINED_MESSAGES = 14_000
_PAUSES = {",": 50, ".": 14, "_": 6, "": 30}
_HELD_OUT = 5


def build() -> None:
    labelled = lines()
    everyday.build(labelled)
    clauses = [sample for line in labelled for sample in samples(line)]
    _act_model(clauses).save(WEIGHTS / "acts.npz")
    fit(list(_gaps(clauses)), strength=4, min_count=4).save(WEIGHTS / "cuts.npz")


def _act_model(clauses: Sequence[Sample]) -> Classifier:
    """A support vector machine, whose margins become probabilities at a scale fitted on lines that it never saw."""
    examples = [(act_features(sample.units), sample.act) for sample in clauses]
    held = [zlib.crc32(sample.line.template.encode()) % _HELD_OUT == 0 for sample in clauses]
    trial = _margins([example for example, out in zip(examples, held, strict=True) if not out])
    unseen = [example for example, out in zip(examples, held, strict=True) if out]
    scores = np.log([trial.probabilities(features) for features, _ in unseen])
    truth = np.array([trial.labels.index(act) for _, act in unseen])

    def surprise(scale: float) -> float:
        scaled = scores * scale
        return float(np.mean(np.log(np.exp(scaled).sum(axis=1)) - scaled[np.arange(len(truth)), truth]))

    scale = round(minimize_scalar(surprise, bounds=(1, 10), method="bounded").x, 1)
    right = np.mean(scores.argmax(axis=1) == truth)
    print(f"acts: {len(examples)} clauses; {right:.1%} right on {len(unseen)} held out; scale {scale}")
    model = _margins(examples)
    model.weights = np.where(np.abs(model.weights) < 0.03, 0, model.weights) * np.float32(scale)
    model.bias = model.bias * np.float32(scale)
    return model


def _margins(examples: Sequence[Example]) -> Classifier:
    vectoriser = CountVectorizer(analyzer=list, binary=True, min_df=2)
    counts = vectoriser.fit_transform(features for features, _ in examples)
    lengths = np.array([[len(features) ** 0.5] for features, _ in examples])
    machine = LinearSVC(C=1, random_state=0).fit(counts.multiply(1 / lengths).tocsr(), [act for _, act in examples])
    weights, bias = machine.coef_.T.astype(np.float32), machine.intercept_.astype(np.float32)
    return Classifier(machine.classes_.tolist(), vectoriser.get_feature_names_out().tolist(), weights, bias)


def _gaps(clauses: Sequence[Sample]) -> Iterator[Example]:
    """Every gap of the clauses as they stand, and the gaps around the seams of clauses joined at random."""
    chance = random.Random(0)
    for sample in clauses:
        yield from ((features, "goes on") for features in cut_features(sample.units))
    for language in ("zh", "en"):
        pool = [sample for sample in clauses if sample.line.language == language]
        # Messages that run on mostly open with a short word of talk, or go on editing the cart.
        weights = [3 if sample.act in QUIET | EDITS | {"yes", "no"} else 1 for sample in pool]
        firsts, seconds = (chance.choices(pool, weights, k=_JOINED_MESSAGES) for _ in range(2))
        for first, second in zip(firsts, seconds, strict=True):
            units = _joined(first.units[-4:], second.units[:4], chance)
            yield list(cut_features(units))[len(first.units[-4:]) - 1], "stops"


def _joined(first: list[Unit], second: list[Unit], chance: random.Random) -> list[Unit]:
    pause = chance.choices(list(_PAUSES), list(_PAUSES.values()))[0]
    if pause == "_" and first[-1].symbol.isascii():
        pause = ""
    pause = "?" if pause == "." and chance.random() < 0.3 else pause
    return [*first[:-1], replace(first[-1], pause=first[-1].pause or pause), *second]
