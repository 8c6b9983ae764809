"""Fits a `Chain` to the order of the acts in the labelled messages."""

from collections.abc import Sequence
from itertools import pairwise
from typing import get_args

import numpy as np

from fufan.learning import Scores
from fufan.planner.parsing.chain import Chain
from fufan.planner.situation import Stage
from training import linear
from training.messages import Message

_EDGE = "~"
"""Sorts after every act, as its row and column do."""
_LEAST_LIKELY = 0.001
"""So that clear words can still have an act that no message showed in that place."""
_TRUST = 0.3
"""Well below 1, since the network sees the stage and the neighbours too."""
_ALREADY_COUNTED = 0.8
"""How far the act model itself favours the commoner acts, which must not count twice."""


def fit(messages: Sequence[Message], labels: Sequence[str]) -> Chain:
    steps = [
        (message.stage, *pair)
        for message in messages
        for pair in pairwise((_EDGE, *(clause.act for clause in message.clauses), _EDGE))
    ]
    model = linear.fit([(_features(stage, act), following) for stage, act, following in steps], strength=2)
    assert model.labels == [*labels, _EDGE], "every act needs a message"
    counts = np.array([sum(step[2] == label for step in steps) for label in labels])
    usual = np.append((counts / counts.sum()) ** _ALREADY_COUNTED, 1)

    def table(stage: str) -> Scores:
        odds = np.array([model.probabilities(_features(stage, act)) for act in model.labels])
        return np.asarray(((odds + _LEAST_LIKELY) / usual) ** _TRUST, np.float32)

    return Chain({stage: table(stage) for stage in get_args(Stage)})


def _features(stage: str, act: str) -> list[str]:
    return [stage, f"after {act}", f"{stage} after {act}"]
