"""Finds the FAQ entry that answers a question, or none: a borrowed answer is worse than no answer.

A learned model names the topic of the guest's question and of each sample question, in either language.
Entries on topics that it does not know are matched by their words.
"""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from fufan.language.lexicon import stems
from fufan.language.rules import compiled
from fufan.language.text import any_of, language_of, normalise, words
from fufan.language.vectors import vectors
from fufan.language.wordlists import has_word, without_words
from fufan.learning import Classifier, Scores, ngrams

MODEL_PATH = Path(__file__).with_name("topics.npz")
NO_TOPIC = "none"
_HOURS = "hours"

_LIKELY = 0.4
# A topic this probable is enough when the words agree too.
_POSSIBLE = 0.15
_SAME_WORDS = 0.8
_SIMILAR_WORDS = 0.5
_SOME_WORDS = 0.25
_FEW_WORDS = 2
_SEVERAL_WORDS = 2
# A linear model gives one feature little weight beside a sentence's many n-grams, so a cue counts several times.
_CUE_COPIES = 6
_HAN_RUN = "[\u4e00-\u9fff]+"


@cache
def _cues() -> tuple[str, dict[str, str]]:
    topics = {cue.replace("_", " "): topic for topic, cues in words("topics").items() for cue in cues.split()}
    english, chinese = (any_of(cue for cue in topics if cue.isascii() == latin) for latin in (True, False))
    return rf"({chinese})|(?<![a-z])({english})(?:e?s)?(?![a-z])", topics


@cache
def _fillers() -> tuple[str, frozenset[str]]:
    return any_of(words("faq")["chinese_fillers"]), frozenset(words("faq")["english_fillers"].split())


def _stem(word: str) -> str:
    return compiled("(?<=...)(?:ing|ed|es|e|s)$").sub("", word)


def content_of(text: str) -> list[str]:
    """Characters, pairs of characters and English stems, less the words that any question may hold."""
    chinese, english = _fillers()
    runs = compiled(_HAN_RUN).findall(compiled(chinese).sub(" ", text))
    roots = [_stem(word) for word in compiled("[a-z]+").findall(text) if word not in english]
    return roots + [gram for run in runs for gram in ngrams(run, 2)]


def features(text: str) -> list[str]:
    """What the topic model sees of normalised text."""
    pattern, topics = _cues()
    cued = [topics[chinese or english] for chinese, english in compiled(pattern).findall(text)]
    pairs = [gram for run in compiled(_HAN_RUN).findall(text) for gram in ngrams(run, 2) if len(gram) == 2]
    phrases = [gram for gram in ngrams(compiled("[a-z]+").findall(text), 2, " ") if " " in gram]
    return [*content_of(text), *pairs, *phrases, *(f"#{topic}{copy}" for topic in cued for copy in range(_CUE_COPIES))]


def gist(text: str) -> Scores:
    """What the words mean together, which finds the topic of a question that uses none of its usual words."""
    chinese, english = _fillers()
    telling = (word for word in compiled(chinese).sub(" ", text).split() if word not in english)
    return vectors().gist(stems(" ".join(telling)))


@cache
def _model() -> Classifier:
    return Classifier.load(MODEL_PATH)


@dataclass(frozen=True)
class _Question:
    content: frozenset[str]
    topics: dict[str, float]
    language: str | None

    @property
    def topic(self) -> str | None:
        return next((topic for topic, probability in self.topics.items() if probability >= _LIKELY), None)

    def overlap(self, other: "_Question") -> float:
        return 2 * len(self.content & other.content) / (len(self.content) + len(other.content) or 1)


@lru_cache(maxsize=64)
def _read(question: str) -> _Question:
    text = normalise(question)
    odds = _model().probabilities(features(text), gist(text))
    scored = sorted(zip(odds.tolist(), _model().labels, strict=True), reverse=True)
    topics = {topic: probability for probability, topic in scored if probability >= _POSSIBLE and topic != NO_TOPIC}
    return _Question(frozenset(content_of(text)), topics, language_of(text))


@lru_cache(maxsize=256)
def _samples(asks: tuple[tuple[str, ...], ...]) -> list[tuple[int, _Question]]:
    return [(index, _read_sample(sample)) for index, entry in enumerate(asks) for sample in entry]


# The stores of a chain share most of their sample questions.
@lru_cache(maxsize=8192)
def _read_sample(sample: str) -> _Question:
    """Any question about a time looks like one about opening hours, so an entry is about those only if it says so."""
    read = _read.__wrapped__(sample)
    if _HOURS in topics_named(sample):
        return read
    return replace(read, topics={topic: odds for topic, odds in read.topics.items() if topic != _HOURS})


def _fit(question: _Question, sample: _Question) -> float:
    """Zero unless the two ask the same thing."""
    overlap = question.overlap(sample)
    shared = max(
        (min(probability, sample.topics.get(topic, 0)) for topic, probability in question.topics.items()), default=0
    )
    differ = question.topic and sample.topic and not shared
    needed = _SAME_WORDS if differ else 0 if shared >= _LIKELY else _SOME_WORDS if shared else _SIMILAR_WORDS
    if overlap < needed:
        return 0
    return shared + overlap + 0.2 * (question.language == sample.language)


def topic_of(question: str) -> str | None:
    """One of the topics under `training/topics`, if the question is likely about it."""
    return _read(question).topic


def best_answer(question: str, asks: tuple[tuple[str, ...], ...], language: str | None = None) -> int | None:
    """The index of the entry whose sample questions ask the same thing. `language` is for words that show none."""
    asked = _read(question)
    asked = replace(asked, language=asked.language or language)
    fits = [(_fit(asked, sample), index) for index, sample in _samples(asks)]
    fit, index = max(fits, key=lambda each: each[0], default=(0, None))
    return index if fit else None


def best_by_words(question: str, entries: tuple[tuple[tuple[str, ...], str], ...]) -> int | None:
    """For a subject that no topic covers, such as when the ducks leave the oven: the one entry, of sample questions
    and answer, that shares several telling words with the question."""
    said, named = _telling(question), topics_named(question)
    shared = {}
    for index, (asked, told, topics) in enumerate(_words_of(entries)):
        if named <= topics and not asked.isdisjoint(said):
            shared[index] = _words_among([word if word in asked or word in told else "" for word in said])
    best = [index for index, count in shared.items() if count >= _SEVERAL_WORDS and count == max(shared.values())]
    return best[0] if len(best) == 1 else None


def _telling(text: str) -> list[str]:
    return [word for word in content_of(without_words(normalise(text), "faq.follow_up")) if len(word) > 1]


@lru_cache(maxsize=256)
def _words_of(entries: tuple[tuple[tuple[str, ...], str], ...]) -> list[tuple[set[str], set[str], set[str]]]:
    joined = [(" ".join(samples), answer) for samples, answer in entries]
    return [
        (set(_telling(asked)), set(_telling(told)), topics_named(f"{asked} {told}") | {topic_of(asked) or NO_TOPIC})
        for asked, told in joined
    ]


def _words_among(found: list[str]) -> int:
    """Pairs of characters that overlap are one word."""
    return len({word for last, word in pairwise(["", *found]) if word and (word.isascii() or last[1:] != word[0])})


def names_its_subject(question: str, samples: tuple[str, ...]) -> bool:
    """Whether a question shares a whole word, or a listed word's topic, with an entry's sample questions."""
    return not _subjects(question).isdisjoint(_subjects(" ".join(samples)))


def _subjects(question: str) -> set[str]:
    return topics_named(question) | {word for word in content_of(normalise(question)) if len(word) > 1}


def topics_named(text: str) -> set[str]:
    """The topics of the listed words that it holds."""
    pattern, topics = _cues()
    return {topics[chinese or english] for chinese, english in compiled(pattern).findall(normalise(text))}


def points_back(question: str) -> bool:
    return has_word(without_words(question, "faq.pointing_nowhere"), "faq.pointing_back")


def asks_more(question: str, answered: str) -> bool:
    """Whether a question has no subject but that of an entry, given with its answer: "is it free?", 超了怎么算."""
    if topics_named(question) - topics_named(answered):
        return False
    said = {word for word in content_of(without_words(question, "faq.follow_up")) if word.isascii() or len(word) == 1}
    new = said - set(content_of(normalise(answered)))
    return not new or (len(new) <= _FEW_WORDS and (points_back(question) or len(said) >= 2 * len(new)))
