"""`python -m training.held_out` measures the act models on a fifth of the messages, having trained them on the rest.

It also finds the scales that suit those messages, and shows how often a reading is right at each level of belief,
which is what the bars in `fufan.planner.confidence` are set by.
"""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.optimize import minimize

from fufan.learning import Scores, softmax
from fufan.planner.confidence import STAKES, acts_like, belief
from fufan.planner.parsing.chain import Chain
from fufan.planner.parsing.models import ActModel
from fufan.planner.reading import Clause
from training import chain
from training.acts import LINEAR_SCALE, NETWORK_SCALE, act_model, clauses_of, lone_clauses
from training.clauses import Sample
from training.messages import Message, messages

_BELIEFS = (0, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.01)


def is_held_out(message: Message) -> bool:
    return zlib.crc32(message.template.encode()) % 5 == 0


def halves(message: Message, model: ActModel) -> tuple[Scores, Scores]:
    clauses = [clause.units for clause in message.clauses]
    return np.array(list(map(model.margins, clauses))), model.patterns(clauses, message.stage)


def report_halves(model: ActModel, unseen: Sequence[Message]) -> None:
    truth = np.array([model.labels.index(sample.act) for sample in clauses_of(unseen)])
    linear, network = map(np.concatenate, zip(*(halves(message, model) for message in unseen), strict=True))
    for name, scores in (("linear", linear), ("network", network), ("together", linear + network)):
        print(f"{name}: {np.mean(scores.argmax(axis=1) == truth):.1%} right of {len(truth)} clauses")

    def surprise(factors: Scores) -> float:
        return float(-np.log(softmax(factors[0] * linear + factors[1] * network)[range(len(truth)), truth]).mean())

    print("best scales:", (minimize(surprise, [1, 1], method="Nelder-Mead").x * [LINEAR_SCALE, NETWORK_SCALE]).round(2))


def report_beliefs(read: Sequence[Clause], unseen: Sequence[Sample]) -> None:
    pairs = list(zip(unseen, read, strict=True))
    print(f"in context: {np.mean([sample.act == clause.act for sample, clause in pairs]):.1%} right")
    beliefs = np.array([belief(clause) for clause in read])
    right = np.array([sample.act in acts_like(clause.act) for sample, clause in pairs])
    groups = {"any act": {clause.act for clause in read}} | {name: stake.acts for name, stake in STAKES.items()}
    for name, acts in groups.items():
        chosen = np.array([clause.act in acts for clause in read])
        print(f"{name}: {right[chosen].mean():.1%} right or handled alike")
        for low, high in pairwise(_BELIEFS):
            if (band := chosen & (beliefs >= low) & (beliefs < high)).any():
                print(f"  belief from {low}: {right[band].mean():.0%} of {band.sum()}")


def _read(message: Message, model: ActModel, order: Chain) -> list[Clause]:
    weighed = order.weighed(list(softmax(np.add(*halves(message, model)))), message.stage)
    ranked = (sorted(zip(model.labels, odds.tolist(), strict=True), key=lambda rival: -rival[1]) for odds in weighed)
    return [Clause(*rivals[0], "", (), tuple(rivals)) for rivals in ranked]


def main() -> None:
    whole = [message for message in messages() if message.clauses]
    seen, unseen = ([message for message in whole if is_held_out(message) == held] for held in (False, True))
    model = act_model(lone_clauses(), seen)
    order = chain.fit(seen, model.labels)
    report_halves(model, unseen)
    report_beliefs([clause for message in unseen for clause in _read(message, model, order)], clauses_of(unseen))


if __name__ == "__main__":
    main()
