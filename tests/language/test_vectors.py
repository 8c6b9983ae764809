import pytest

from fufan.language.lexicon import stems
from fufan.language.vectors import UNKNOWN, vectors


def gist(text):
    return vectors().gist(stems(text))


@pytest.mark.parametrize(
    ("word", "near", "far"), [("puppies", "dog", "invoice"), ("婴儿", "baby", "parking"), ("医生", "医院", "啤酒")]
)
def test_words_of_like_meaning_lie_close_in_either_language(word, near, far):
    assert gist(word) @ gist(near) > gist(word) @ gist(far) + 0.2


def test_characters_share_the_row_of_their_word():
    table = vectors()
    assert table.words_in(stems("去医院 qzxv")) == [table.rows["去"], table.rows["医院"], table.rows["医院"], UNKNOWN]


@pytest.mark.parametrize("text", ["", "qzxv"])
def test_no_known_word_has_no_gist(text):
    assert not gist(text).any()
