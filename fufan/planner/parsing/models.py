"""The planner's learned models: what a clause does, which acts go together, and where a clause ends.

`training.acts` builds them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from fufan.language.network import Network
from fufan.language.vectors import vectors
from fufan.learning import Classifier, Scores, softmax
from fufan.planner.parsing.chain import Chain
from fufan.planner.parsing.features import Unit, act_features, last_words, words_of

WEIGHTS = Path(__file__).parents[1] / "weights"
LINEAR_ACTS, NETWORK_ACTS, CHAIN, CUTS = (WEIGHTS / f"{name}.npz" for name in ("acts", "acts_network", "chain", "cuts"))


@dataclass(frozen=True)
class ActModel:
    """The linear half is better at set phrases, the network at word order and new words. Their scores add up."""

    linear: Classifier
    network: Network

    @property
    def labels(self) -> list[str]:
        return self.linear.labels

    def odds(self, clauses: Sequence[Sequence[Unit]]) -> Scores:
        """A row for each clause. Several together take little longer than one."""
        linear, network = self.halves(clauses)
        return softmax(linear + network)

    def halves(self, clauses: Sequence[Sequence[Unit]]) -> tuple[Scores, Scores]:
        texts = [words_of(units) for units in clauses]
        rows, lengths = self.network.rows([word for text in texts for word in text]), tuple(map(len, texts))
        meant = iter(rows[:, -1].tolist())
        gists = (vectors().direction(islice(meant, length)) for length in lengths)
        linear = np.array(list(map(self.linear.scores, map(act_features, clauses), gists)))
        return linear, self.network.of_all(rows, lengths)


@cache
def act_model() -> ActModel:
    return ActModel(Classifier.load(LINEAR_ACTS), Network.load(NETWORK_ACTS))


@cache
def chain() -> Chain:
    return Chain.load(CHAIN)


@cache
def _cut_model() -> Network:
    return Network.load(CUTS)


def cut_odds(units: Sequence[Unit]) -> list[float]:
    """For each gap between two units, the log odds that a clause ends there."""
    goes_on, stops = _cut_model().of_each(words_of(units))[last_words(units)[:-1]].T
    return list((stops - goes_on).tolist())
