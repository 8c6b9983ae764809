"""The planner's two learned models: what a clause does, and where one ends. `training.acts` builds them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from fufan.language.network import Network
from fufan.learning import Classifier, softmax
from fufan.planner.features import Unit, act_features, gist_of, last_words, words_of

WEIGHTS = Path(__file__).parent / "weights"
LINEAR_ACTS, NETWORK_ACTS, CUTS = (WEIGHTS / f"{name}.npz" for name in ("acts", "acts_network", "cuts"))


@dataclass(frozen=True)
class ActModel:
    """The linear half is better at set phrases, the network at word order and new words. Their scores add up."""

    linear: Classifier
    network: Network

    def odds(self, units: Sequence[Unit]) -> dict[str, float]:
        scores = self.linear.scores(act_features(units), gist_of(units)) + self.network.of_all(words_of(units))
        return dict(zip(self.linear.labels, softmax(scores).tolist(), strict=True))


@cache
def act_model() -> ActModel:
    return ActModel(Classifier.load(LINEAR_ACTS), Network.load(NETWORK_ACTS))


@cache
def _cut_model() -> Network:
    return Network.load(CUTS)


def cut_odds(units: Sequence[Unit]) -> list[float]:
    """For each gap between two units, the log odds that a clause ends there."""
    goes_on, stops = _cut_model().of_each(words_of(units))[last_words(units)[:-1]].T
    return list((stops - goes_on).tolist())
