import random

import numpy as np
import pytest

from fufan.language.network import Network, links, with_neighbours
from training.network import Recipe, fit

RECIPE = Recipe((1, 1), width=16, patterns=32, epochs=25, forgotten_signs=0.1, forgotten_words=0)
NOISE = ("the", "of", "a", "to", "it")


def row(*stems):
    return [(stem, "", "", "") for stem in ("^", *stems, "$")]


def scores(network, words):
    return network.of_parts([words])[0]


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


def test_a_part_is_labelled_by_the_parts_beside_it():
    chance = random.Random(0)

    def message(other, comes_first):
        parts = [row(*chance.sample(NOISE, 4), other, *chance.sample(NOISE, 4)), row("tea")]
        return parts if comes_first else parts[::-1]

    labelled = {("more", True): [0, 1], ("less", True): [0, 2], ("more", False): [3, 0], ("less", False): [4, 0]}
    drawn = chance.choices(list(labelled), k=640)
    texts = [[word for part in message(*kind) for word in part] for kind in drawn]
    network = fit(texts, [labelled[kind] for kind in drawn], RECIPE)
    assert {kind: network.of_parts(message(*kind)).argmax(axis=1).tolist() for kind in labelled} == labelled


def test_texts_laid_end_to_end_do_not_see_each_other(of_order):
    texts = [of_order.rows(text) for text in (row("not"), row("now", "it", "not"), row("now"))]
    together = of_order.layers(np.concatenate(texts), tuple(map(len, texts)))[-1].found
    apart = [of_order.layers(text, (len(text),))[-1].found for text in texts]
    np.testing.assert_allclose(together, np.concatenate(apart), atol=1e-4)
    assert not with_neighbours(np.ones((2, 1), np.float32), links(1, 1))[:, 1:].any()
