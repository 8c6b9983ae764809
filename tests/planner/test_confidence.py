import pytest

from fufan.planner.confidence import belief, is_doubtful
from fufan.planner.reading import Clause


def reading(**odds):
    rivals = tuple(odds.items())
    return Clause(*rivals[0], "", (), rivals)


def test_acts_that_are_handled_alike_share_their_odds():
    assert belief(reading(remove=0.4, add=0.3, reduce=0.25)) == pytest.approx(0.65)


@pytest.mark.parametrize(
    ("odds", "asked_about"),
    [(0.3, {"add", "human", "clear"}), (0.55, {"clear"}), (0.7, set())],
)
def test_the_more_harm_a_wrong_guess_does_the_sooner_it_asks(odds, asked_about):
    acts = ("ask_price", "add", "human", "clear")
    assert {act for act in acts if is_doubtful(reading(**{act: odds}))} == asked_about
