import random

import numpy as np
import pytest

from fufan.language.network import Network
from training.network import Recipe, fit

RECIPE = Recipe((1, 1), width=16, patterns=32, epochs=25, forgotten_signs=0.1, forgotten_words=0)
NOISE = ("the", "of", "a", "to", "it")


def row(*stems):
    return [(stem, "", "", "") for stem in ("^", *stems, "$")]


def scores(network, words):
    return network.of_all(network.rows(words), (len(words),))[0]


def examples(*phrases):
    chance = random.Random(0)
    labels = [chance.randrange(len(phrases)) for _ in range(640)]
    texts = [row(*chance.sample(NOISE, 2), *chance.choice(phrases[label]).split()) for label in labels]
    return texts, [[label] for label in labels]


@pytest.fixture(scope="module")
def of_order():
    return fit(*examples(["not now"], ["now not"]), RECIPE)


def test_it_learns_word_order(of_order):
    assert [scores(of_order, row("it", *said.split())).argmax() for said in ("not now", "now not")] == [
        0,
        1,
    ]


def test_it_reads_words_that_it_was_never_shown():
    network = fit(
        *examples(["dog", "cat", "horse", "rabbit", "sheep"], ["car", "train", "truck", "van", "bus"]), RECIPE
    )
    assert [scores(network, row("the", word)).argmax() for word in ("狗", "goat", "汽车", "taxi")] == [
        0,
        0,
        1,
        1,
    ]


def test_it_labels_each_word_by_its_neighbours():
    texts, _ = examples(["and tea", "tea and tea"], ["tea"])
    labels = [[int(following[0] == "and") for following in (*text[1:], text[-1])] for text in texts]
    network = fit(texts, labels, Recipe((1, 1), width=16, patterns=16, epochs=25, each_word=True, forgotten_words=0))
    assert network.of_each(row("it", "and", "tea")).argmax(axis=1).tolist() == [0, 1, 0, 0, 0]


def test_the_same_examples_give_the_same_file(of_order, tmp_path):
    of_order.save(tmp_path / "first.npz")
    fit(*examples(["not now"], ["now not"]), RECIPE).save(tmp_path / "second.npz")
    assert (tmp_path / "first.npz").read_bytes() == (tmp_path / "second.npz").read_bytes()


def test_saving_keeps_the_scores(of_order, tmp_path):
    of_order.save(tmp_path / "network.npz")
    said = row("not", "now")
    np.testing.assert_allclose(scores(Network.load(tmp_path / "network.npz"), said), scores(of_order, said), atol=0.1)


def test_texts_laid_end_to_end_do_not_see_each_other(of_order):
    texts = [row("not"), row("now", "it", "not"), row("now")]
    together = of_order.of_all(of_order.rows([word for text in texts for word in text]), tuple(map(len, texts)))
    np.testing.assert_allclose(together, [scores(of_order, text) for text in texts], atol=1e-4)
