"""Builds the FAQ topic model. `python -m training.topics` also measures it by five-fold cross-validation."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB

from fufan.language.faq import MODEL_PATH, features, gist
from fufan.language.text import normalise, words
from fufan.learning import STEP, Classifier, unpacked
from training.linear import fit

FOLDS = 5
WORDS_SCALE, GIST_SCALE = 0.39, 0.6

Question = tuple[str, str]
"""Normalised text, and its topic."""


def questions() -> Iterator[Question]:
    for path in sorted(Path(__file__).with_suffix("").glob("*.txt")):
        topic = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                topic = line.strip("[]")
            elif line and not line.startswith("#"):
                yield from ((normalise(question), topic) for question in line.split("|"))


def _fit(labelled: list[Question]) -> Classifier:
    labelled = labelled + [
        (cue.replace("_", " "), topic) for topic, cues in words("topics").items() for cue in cues.split()
    ]
    examples, topics = [(features(text), topic) for text, topic in labelled], [topic for _, topic in labelled]
    regression = fit(examples, min_count=1)
    # With so few questions a topic, regression ignores a word that it saw once and naive Bayes trusts it too far.
    counter = CountVectorizer(analyzer=list, binary=True, vocabulary=unpacked(regression.features.packed))
    counts = counter.transform(seen for seen, _ in examples)
    bayes = MultinomialNB(alpha=0.02).fit(counts, topics).feature_log_prob_.T
    by_words = (regression.weights * STEP + bayes - bayes.mean(axis=1, keepdims=True)) * WORDS_SCALE
    by_gist = LogisticRegression(C=10).fit([gist(text) for text, _ in labelled], topics)
    weights = np.vstack([by_words, by_gist.coef_.T * GIST_SCALE]) / STEP
    bias = regression.bias * WORDS_SCALE + by_gist.intercept_ * GIST_SCALE
    return Classifier(regression.labels, regression.features, weights.astype(np.float32), bias.astype(np.float32))


def build() -> None:
    _fit(list(questions())).save(MODEL_PATH)


def held_out_accuracy() -> float:
    """An upper estimate: the cue words were written with all of the questions in view."""
    examples, right = list(questions()), 0
    for fold in range(FOLDS):
        model = _fit([example for index, example in enumerate(examples) if index % FOLDS != fold])
        for text, topic in examples[fold::FOLDS]:
            right += model.labels[model.scores(features(text), gist(text)).argmax()] == topic
    return right / len(examples)


if __name__ == "__main__":
    build()
    print(f"Held-out accuracy: {held_out_accuracy():.1%}")
