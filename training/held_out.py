"""`python -m training.held_out` measures the act model on a fifth of the lines, having trained it on the rest.

It also fits the scales in `training.acts`, and shows how often a reading is right at each level of belief,
which is what the bars in `fufan.planner.confidence` are set by.
"""

import zlib
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.optimize import minimize

from fufan.learning import Scores, softmax
from fufan.planner.confidence import STAKES, acts_like, belief
from fufan.planner.features import act_features, gist_of, words_of
from fufan.planner.models import ActModel
from fufan.planner.reading import Clause
from training.acts import LINEAR_SCALE, NETWORK_SCALE, act_model
from training.clauses import Sample, lines, samples

_BELIEFS = (0, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.01)


def is_held_out(sample: Sample) -> bool:
    """By line, so that no alternative of a held-out line is trained on."""
    return zlib.crc32(sample.line.template.encode()) % 5 == 0


def report_accuracy(model: ActModel, unseen: Sequence[Sample]) -> None:
    truth = np.array([model.linear.labels.index(sample.act) for sample in unseen])
    linear = np.array([model.linear.scores(act_features(each.units), gist_of(each.units)) for each in unseen])
    network = np.array([model.network.of_all(words_of(each.units)) for each in unseen])
    for name, scores in (("linear", linear), ("network", network), ("together", linear + network)):
        print(f"{name}: {np.mean(scores.argmax(axis=1) == truth):.1%} right of {len(unseen)} clauses")

    def surprise(factors: Scores) -> float:
        return float(-np.log(softmax(factors[0] * linear + factors[1] * network)[range(len(truth)), truth]).mean())

    print("best scales:", (minimize(surprise, [1, 1], method="Nelder-Mead").x * [LINEAR_SCALE, NETWORK_SCALE]).round(2))


def report_beliefs(model: ActModel, unseen: Sequence[Sample]) -> None:
    read = [_read(model, sample) for sample in unseen]
    beliefs = np.array([belief(clause) for clause in read])
    right = np.array([sample.act in acts_like(clause.act) for sample, clause in zip(unseen, read, strict=True)])
    groups = {"any act": set(model.linear.labels)} | {name: stake.acts for name, stake in STAKES.items()}
    for name, acts in groups.items():
        chosen = np.array([clause.act in acts for clause in read])
        print(f"{name}: {right[chosen].mean():.1%} right or handled alike")
        for low, high in pairwise(_BELIEFS):
            if (band := chosen & (beliefs >= low) & (beliefs < high)).any():
                print(f"  belief from {low}: {right[band].mean():.0%} of {band.sum()}")


def _read(model: ActModel, sample: Sample) -> Clause:
    rivals = sorted(model.odds(sample.units).items(), key=lambda rival: -rival[1])
    return Clause(*rivals[0], "", (), tuple(rivals))


def main() -> None:
    clauses = [sample for line in lines() for sample in samples(line)]
    model = act_model([sample for sample in clauses if not is_held_out(sample)])
    unseen = [sample for sample in clauses if is_held_out(sample)]
    report_accuracy(model, unseen)
    report_beliefs(model, unseen)


if __name__ == "__main__":
    main()
