"""Builds the model that tells the names of food from talk, by setting real names into the labelled sentences."""

import random
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from fufan.language.everyday import everyday
from fufan.language.lexicon import is_han, stem, tokenise
from fufan.language.naming import FILE, Role, signs_of
from fufan.language.network import Network, Word
from fufan.language.pieces import food_words
from fufan.language.text import normalise, words
from fufan.language.vectors import vectors
from training import network
from training.clauses import Line, filled, lines

FOLDER = Path(__file__).with_suffix("")
_RECIPE = network.Recipe((1, 2, 4, 1), width=48, patterns=64, epochs=1, each_word=True, sign_rate=0.05, dropout=0.1)
_SLOT = re.compile(r"(\{(?:dish|ingredient|option)\})")
_ROUNDS_WITH_A_SLOT = 9
_ROUNDS_OF_TALK = 200
_ROUNDS_OF_A_CHARACTER = 2
_EDIBLE_OPTIONS = 0.25
_LONGEST_FOOD_WORD = 4
_JOINER = {"zh": "", "en": " "}

Stretch = tuple[str, Role]
"""Some text, and the role of its first word."""


def build() -> None:
    fit(lines()).save(FILE)


def fit(labelled: Sequence[Line]) -> Network:
    texts, roles = [], []
    for language in _JOINER:
        usable = [line for line in labelled if line.language == language and not line.names_real_dishes]
        for stretches in _Writer(language, usable).messages():
            signs, labels = _example(stretches)
            texts.append(signs)
            roles.append(labels)
    return network.fit(texts, roles, _RECIPE)


@cache
def dishes(language: str) -> list[list[str]]:
    """Each name as its words."""
    listed = (FOLDER / f"dishes.{language}.txt").read_text(encoding="utf-8")
    return [name.split() for name in re.split("[,\n]", listed) if name]


class _Writer:
    def __init__(self, language: str, labelled: Sequence[Line]) -> None:
        self.language = language
        self.joiner = _JOINER[language]
        self.chance = random.Random(0)
        self.sentences = [variant for line in labelled for variant in line.variants()]
        self.names = dishes(language)
        self.foods = self._own(words("food")[name].split() for name in ("ingredient", "garnish"))
        self.heads = self._own(words("food")[name].split() for name in ("head", "dish"))
        self.vocabulary = self._own([[word for word in vectors().rows if word and word not in food_words()]])
        self.rare_words = [word for word in self.vocabulary if len(word) > 1 and word not in everyday().words]

    def _own(self, lists: Iterator[list[str]] | list[list[str]]) -> list[str]:
        chinese = self.language == "zh"
        return [word.replace("_", " ") for each in lists for word in each if is_han(word) == chinese]

    def messages(self) -> Iterator[list[Stretch]]:
        with_a_slot = [sentence for sentence in self.sentences if _SLOT.search(sentence)]
        for sentence in [*self.sentences, *with_a_slot * _ROUNDS_WITH_A_SLOT, *self._close_talk()]:
            stretches = self._stretches(sentence)
            if self.chance.random() < 0.15:
                stretches += [(self.joiner, Role.TALK), *self._stretches(self.chance.choice(self.sentences))]
            yield stretches
        for word in [*self.vocabulary, *[word for word in self.vocabulary if len(word) == 1] * _ROUNDS_OF_A_CHARACTER]:
            yield self._beside(word)

    def _close_talk(self) -> Iterator[str]:
        """Sentences that set unusual talk right beside a name."""
        for template in (FOLDER / f"talk.{self.language}.txt").read_text(encoding="utf-8").splitlines():
            for _ in range(_ROUNDS_OF_TALK):
                yield re.sub(r"\((.*?)\)", lambda found: self.chance.choice(found[1].split("|")), template)

    def _beside(self, word: str) -> list[Stretch]:
        """Most words of a language are no food, though few of them are in our sentences."""
        name, talk = self._stretch("{dish}"), (f"{self.joiner}{word}{self.joiner}", Role.TALK)
        rest = self._stretches(self.chance.choice(self.sentences))
        return [name, talk, *rest] if self.chance.random() < 0.6 else [*rest, talk, name]

    def _stretches(self, sentence: str) -> list[Stretch]:
        return [self._stretch(part) for part in _SLOT.split(sentence)]

    def _stretch(self, part: str) -> Stretch:
        if part == "{dish}":
            return self._dish(), Role.STARTS_A_DISH
        if part == "{ingredient}" or (part == "{option}" and self.chance.random() < _EDIBLE_OPTIONS):
            return self._ingredient(), Role.STARTS_AN_INGREDIENT
        return filled(part, self.language), Role.TALK

    def _ingredient(self) -> str:
        """Often a word that may be a dish as well, so that the talk around it has to decide."""
        last_word = self.chance.choice(self.names)[-1]
        return last_word if self.chance.random() < 0.3 else self.chance.choice(self.foods)

    def _dish(self) -> str:
        """A name as it stands, a part of one, or a new one: guests shorten names and restaurants invent them."""
        name, other = self.chance.choices(self.names, k=2)
        food, head, any_word = map(self.chance.choice, (self.foods, self.heads, self.rare_words))
        shares_and_forms = (
            (30, name),
            (18, name[-2:] if len(name) > 2 else name[-1:]),
            (8, name[:-1] if len(self.joiner.join(name[:-1])) > 1 else name),
            (18, [other[0], name[-1]]),
            (4, [other[0], *name[-2:]]),
            (4, [food, name[-1]]),
            (3, [name[0], head]),
            (5, [food]),
            (3, [head]),
            (4, [name[-1][-1] if is_han(head) else name[0]]),
            (6, [any_word, name[-1]]),
            (3, [any_word]),
        )
        shares, forms = zip(*shares_and_forms, strict=True)
        form = self.chance.choices(forms, shares)[0]
        is_cut_badly = form[0] in words("menu")["links"] or form[-1] in words("menu")["links"]
        said = self.joiner.join(name if is_cut_badly else form)
        return said + "s" * (self.language == "en" and not said.endswith("s") and self.chance.random() < 0.2)


def _example(stretches: Sequence[Stretch]) -> tuple[list[Word], list[int]]:
    text, spans = "", []
    for said, role in stretches:
        start = len(text)
        text += " " * said.startswith(" ") + normalise(said) + " " * said.endswith(" ")
        spans += [(range(start, len(text)), role)] if role != Role.TALK else []
    tokens = tokenise(text)
    stems = [stem(token.text) for token in tokens]
    roles: list[int] = [Role.TALK] * len(tokens)
    for position in _food_in_talk(stems):
        roles[position] = network.UNLABELLED
    for span, role in spans:
        for place, position in enumerate(index for index, token in enumerate(tokens) if token.start in span):
            roles[position] = role + 1 if place else role
    return signs_of(text, tokens, stems), [Role.TALK, *roles, Role.TALK]


def _food_in_talk(stems: Sequence[str]) -> Iterator[int]:
    """Some sentences speak of food in so many words, which may or may not be a name."""
    start = 0
    while start < len(stems):
        ends = range(min(start + _LONGEST_FOOD_WORD, len(stems)), start, -1)
        end = next((end for end in ends if "".join(stems[start:end]) in food_words()), start + 1)
        word = "".join(stems[start:end])
        if food_words().get(word, "other") not in ("other", "style") and word not in words("menu")["measures"]:
            yield from range(start, end)
        start = end
