"""The planner's learned models: what a clause does, which acts go together, and where a clause ends.

`training.acts` builds them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fufan.language.network import Network
from fufan.language.vectors import vectors
from fufan.learning import Classifier, Scores
from fufan.planner.parsing.chain import Chain
from fufan.planner.parsing.features import Unit, act_features, last_words, spelling_of, words_of

WEIGHTS = Path(__file__).parents[1] / "weights"
LINEAR_ACTS, NETWORK_ACTS, CHAIN, CUTS = (WEIGHTS / f"{name}.npz" for name in ("acts", "acts_network", "chain", "cuts"))


@dataclass(frozen=True)
class ActModel:
    """The linear half is better at set phrases, the network at context and new words. Their scores add up."""

    linear: Classifier
    network: Network

    @property
    def labels(self) -> list[str]:
        return self.linear.labels

    def margins(self, units: Sequence[Unit]) -> Scores:
        """The linear half's scores, which need nothing but the clause."""
        return self.linear.scores(act_features(units), vectors().gist(spelling_of(units)))

    def patterns(self, clauses: Sequence[Sequence[Unit]], stage: str) -> Scores:
        """The network's scores, a row for each clause of a message."""
        return self.network.of_parts([words_of(units, stage) for units in clauses])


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
