from itertools import product

import numpy as np
import pytest

from fufan.planner.parsing.chain import EDGE, Chain

ACTS = 3


@pytest.mark.parametrize("length", [1, 2, 4])
def test_it_gives_what_adding_up_every_sequence_would(length):
    chance = np.random.default_rng(length)
    table, clauses = chance.random((ACTS + 1, ACTS + 1)), chance.random((length, ACTS))
    expected = np.zeros_like(clauses)
    for acts in product(range(ACTS), repeat=length):
        expected[range(length), acts] += (
            table[(EDGE, *acts), (*acts, EDGE)].prod() * clauses[range(length), acts].prod()
        )
    weighed = Chain({"start": table}).weighed(list(clauses), "start")
    np.testing.assert_allclose(weighed, expected / expected.sum(axis=1, keepdims=True))
