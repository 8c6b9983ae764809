from pathlib import Path
from string import Formatter

import pytest

from fufan import wording

TOPICS = sorted({file.stem for file in Path(wording.__file__).parent.glob("*/*.yaml")})


def placeholders(language, topic):
    phrases = wording.phrases(language, topic)
    return {key: {name for _, name, _, _ in Formatter().parse(text) if name} for key, text in phrases.items()}


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_phrases_and_placeholders(topic):
    assert placeholders("zh", topic) == placeholders("en", topic)
