"""Builds the FAQ topic model. `python -m training.topics` also measures it by five-fold cross-validation."""

from collections.abc import Iterator
from pathlib import Path

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from fufan.language.faq import MODEL_PATH, features
from fufan.language.text import normalise, words
from fufan.learning import Classifier
from training.linear import Example, fit

FOLDS = 5
BLEND = 0.6


def questions() -> Iterator[Example]:
    for path in sorted(Path(__file__).with_suffix("").glob("*.txt")):
        topic = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                topic = line.strip("[]")
            elif line and not line.startswith("#"):
                yield from ((features(normalise(question)), topic) for question in line.split("|"))


def _fit(examples: list[Example]) -> Classifier:
    cues = [(features(cue.replace("_", " ")), topic) for topic, cues in words("topics").items() for cue in cues.split()]
    examples = examples + cues
    regression = fit(examples, min_count=1)
    # With so few questions a topic, regression ignores a word that it saw once and naive Bayes trusts it too far.
    counts = CountVectorizer(analyzer=list, binary=True, vocabulary=regression.rows).transform(
        seen for seen, _ in examples
    )
    bayes = MultinomialNB(alpha=0.02).fit(counts, [topic for _, topic in examples]).feature_log_prob_.T
    weights = (regression.weights + bayes - bayes.mean(axis=1, keepdims=True)) * BLEND
    return Classifier(regression.labels, list(regression.rows), weights, regression.bias * BLEND)


def build() -> None:
    _fit(list(questions())).save(MODEL_PATH)


def held_out_accuracy() -> float:
    """An upper estimate: the cue words were written with all of the questions in view."""
    examples, right = list(questions()), 0
    for fold in range(FOLDS):
        model = _fit([example for index, example in enumerate(examples) if index % FOLDS != fold])
        right += sum(model.best(seen)[0] == topic for seen, topic in examples[fold::FOLDS])
    return right / len(examples)


if __name__ == "__main__":
    build()
    print(f"Held-out accuracy: {held_out_accuracy():.1%}")
