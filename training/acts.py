"""Builds the planner's models: of a clause's act, of which acts go together, and of where clauses end."""

import random
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import get_args

import numpy as np
from sklearn.svm import LinearSVC

from fufan.language.network import Network
from fufan.language.vectors import vectors
from fufan.learning import MOST_IN_A_BYTE, STEP, Classifier
from fufan.planner.parsing.features import act_features, last_words, spelling_of, words_of
from fufan.planner.parsing.models import CHAIN, CUTS, LINEAR_ACTS, NETWORK_ACTS, ActModel
from fufan.planner.situation import Stage
from training import chain, linear, network
from training.clauses import Sample, lines, samples
from training.joining import dictated, joined, padded
from training.messages import Message, messages

LINEAR_SCALE, NETWORK_SCALE = 1.4, 0.72
"""What turns each half's scores into probabilities. Whole conversations do best with more weight on the linear half
than `python -m training.held_out` finds for single messages."""

_ACTS = network.Recipe((1, 2, 1), width=96, patterns=320, epochs=20, smoothing=0.05, forgotten_signs=0.2, dropout=0.3)
_CUTS = network.Recipe((1, 2, 4, 1), width=48, patterns=64, epochs=2, each_word=True, sign_rate=0.02, dropout=0.1)
_JOINED = 30_000
_SAID_AT_ANY_STAGE = 0.25
_CATCH_ALLS = {"aside": 0.6, "mention": 0.5, "complaint": 0.6}
"""These acts take the most varied words, so any strange clause looks a little like them. Their odds are cut."""
_GIST = 0.7
_FAINTEST = 0.03


def build() -> None:
    alone, whole = lone_clauses(), list(messages())
    acts = act_model(alone, whole)
    acts.linear.save(LINEAR_ACTS)
    acts.network.save(NETWORK_ACTS)
    chain.fit(whole, acts.labels).save(CHAIN)
    cut_model([*alone, *clauses_of(whole)], [message.clauses for message in whole]).save(CUTS)


def lone_clauses() -> list[Sample]:
    return [sample for line in lines() for sample in samples(line)]


def clauses_of(whole: Sequence[Message]) -> list[Sample]:
    return [sample for message in whole for sample in message.clauses]


def act_model(alone: Sequence[Sample], whole: Sequence[Message]) -> ActModel:
    clauses = [*alone, *clauses_of(whole)]
    margins = _margins([*clauses, *padded(clauses)])
    return ActModel(margins, _patterns(list(_in_context(alone, whole)), margins.labels))


def _in_context(alone: Sequence[Sample], whole: Sequence[Message]) -> Iterator[tuple[str, Sequence[Sample]]]:
    """Each message with its stage. A lone clause has none of its own, so it borrows that of some message.

    Some openings come again at another stage, since a guest may start afresh at any.
    """
    chance = random.Random(0)
    yield from ((chance.choice(whole).stage, [sample]) for sample in (*alone, *padded(alone)))
    for message in whole:
        if message.clauses:
            yield message.stage, message.clauses
            if message.stage == "start" and chance.random() < _SAID_AT_ANY_STAGE:
                yield chance.choice(get_args(Stage)), message.clauses


def _patterns(examples: Sequence[tuple[str, Sequence[Sample]]], acts: Sequence[str]) -> Network:
    texts = [[word for clause in clauses for word in words_of(clause.units, stage)] for stage, clauses in examples]
    labels = [[acts.index(clause.act) for clause in clauses] for _, clauses in examples]
    patterns = network.fit(texts, labels, _ACTS)
    for name in ("labels", "bias"):
        patterns.weights[name] *= NETWORK_SCALE
    return patterns


def _margins(clauses: Sequence[Sample]) -> Classifier:
    model = linear.fit_with(
        LinearSVC(dual=True, tol=0.1, random_state=0),
        [(act_features(sample.units), sample.act) for sample in clauses],
        gists=np.array([vectors().gist(spelling_of(sample.units)) for sample in clauses]),
        gist_weight=_GIST,
    )
    model.weights = np.where(np.abs(model.weights) * STEP < _FAINTEST, 0, model.weights) * np.float32(LINEAR_SCALE)
    model.weights = model.weights.clip(-MOST_IN_A_BYTE, MOST_IN_A_BYTE)
    model.bias = model.bias * LINEAR_SCALE + np.log([_CATCH_ALLS.get(act, 1) for act in model.labels], dtype=np.float32)
    return model


def cut_model(clauses: Sequence[Sample], whole: Sequence[Sequence[Sample]]) -> Network:
    """Clauses joined at random show it many more seams than the whole messages do, and those show it likely ones."""
    texts, labels = [], []
    for message in (*joined([*clauses, *padded(clauses)], _JOINED), *whole, *whole, *map(dictated, whole)):
        texts.append(words_of([unit for clause in message for unit in clause.units]))
        stops = set(accumulate(last_words(clause.units)[-1] for clause in message[:-1]))
        labels.append([int(place in stops) for place in range(len(texts[-1]))])
    return network.fit(texts, labels, _CUTS)
