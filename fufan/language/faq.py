"""Finds the FAQ entry that answers a question."""

from fufan.language.rules import compiled
from fufan.language.text import any_of, normalise, words
from fufan.learning import ngrams


def _content(question: str) -> set[str]:
    fillers = words("faq")
    text = compiled(any_of(fillers["chinese_fillers"])).sub(" ", normalise(question))
    english = set(compiled("[a-z]+").findall(text)) - set(fillers["english_fillers"].split())
    return english | {gram for run in compiled("[\u4e00-\u9fff]+").findall(text) for gram in ngrams(run, 2)}


def best_answer(question: str, asks: tuple[tuple[str, ...], ...]) -> int | None:
    """The index of the entry with a sample question in much the same words."""
    asked = _content(question)
    scores = [
        (2 * len(asked & sample) / (len(asked) + len(sample) or 1), index)
        for index, entry in enumerate(asks)
        for sample in map(_content, entry)
    ]
    score, index = max(scores, default=(0, None))
    return index if score >= 0.5 else None
