"""Builds the model that tells the names of food from talk, by setting real names into the labelled sentences."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from fufan.language.everyday import everyday, food_words
from fufan.language.lexicon import Lexicon, is_han, stem, tokenise
from fufan.language.naming import FILE, Role, fit_signs, signs_of
from fufan.language.network import Network, Word
from fufan.language.text import normalise, words
from fufan.language.vectors import vectors
from training import network
from training.clauses import Line, filled, lines
from training.everyday import build as list_everyday_words
from training.messages import messages

FOLDER = Path(__file__).with_suffix("")
_RECIPE = network.Recipe((1, 2, 4, 1), width=48, patterns=64, epochs=1, each_word=True, sign_rate=0.05, dropout=0.1)
_TAG = re.compile(r"<\w+>|[()]")
_SLOT = re.compile(r"(\{(?:dish|ingredient|option)\})")
_ROUNDS_WITH_A_SLOT = 9
_ROUNDS_OF_TALK = 200
_ROUNDS_OF_A_CHARACTER = 2
_MESSAGES_TO_A_MENU = 400
_REAL_DISHES, _INVENTED_DISHES = 45, 5
_SERVED, _RUN_ON, _PLURAL, _EDIBLE_OPTIONS = 0.5, 0.15, 0.2, 0.25
"""Shares: of dishes that are on the menu, of messages that go on without a pause, and so on."""
_LONGEST_FOOD_WORD = 4
_JOINER = {"zh": "", "en": " "}

Stretch = tuple[str, Role]
"""Some text, and the role of its first word."""


def build() -> None:
    whole = (Line(message.language, "", _TAG.sub("", message.template)) for message in messages())
    labelled = lines()
    list_everyday_words(labelled)
    fit([*labelled, *whole]).save(FILE)


def fit(labelled: Sequence[Line]) -> Network:
    texts, roles, chance = [], [], random.Random(0)
    for language in _JOINER:
        usable = [line for line in labelled if line.language == language and not line.names_real_dishes]
        for stretches, menu in _Writer(language, usable).messages():
            signs, labels = _example(stretches, menu)
            texts.append(_with_a_chance_fit(signs, labels, chance))
            roles.append(labels)
    return network.fit(texts, roles, _RECIPE)


@cache
def dishes(language: str) -> list[list[str]]:
    """Each name as its words."""
    listed = (FOLDER / f"dishes.{language}.txt").read_text(encoding="utf-8")
    return [name.split() for name in re.split("[,\n]", listed) if name]


def _listed(*lists: str) -> list[str]:
    return [word.replace("_", " ") for name in lists for word in words("food")[name].split()]


class _Writer:
    """Writes messages to one made-up restaurant after another."""

    def __init__(self, language: str, labelled: Sequence[Line]) -> None:
        self.language = language
        self.joiner = _JOINER[language]
        self.chance = random.Random(0)
        self.sentences = [variant for line in labelled for variant in line.variants()]
        self.names = dishes(language)
        self.foods = self._own(_listed("ingredient", "garnish"))
        self.heads = self._own(_listed("head", "dish"))
        self.vocabulary = self._own(word for word in vectors().rows if word and word not in food_words())
        self.long_words = [word for word in self.vocabulary if len(word) > (1 if language == "zh" else 2)]
        self.menu: list[list[str]] = []

    def _own(self, listed: Iterable[str]) -> list[str]:
        return [word for word in listed if is_han(word) == (self.language == "zh")]

    def messages(self) -> Iterator[tuple[list[Stretch], Lexicon]]:
        with_a_slot = [sentence for sentence in self.sentences if _SLOT.search(sentence)]
        sentences = [*self.sentences, *with_a_slot * _ROUNDS_WITH_A_SLOT, *self._close_talk(), *self._any_talk()]
        self.chance.shuffle(sentences)
        for start in range(0, len(sentences), _MESSAGES_TO_A_MENU):
            self.menu = [
                *self.chance.sample(self.names, _REAL_DISHES),
                *(self._invented() for _ in range(_INVENTED_DISHES)),
            ]
            lexicon = Lexicon((name, name) for name in map(self.joiner.join, self.menu))
            for sentence in sentences[start : start + _MESSAGES_TO_A_MENU]:
                more = self.joiner + self.chance.choice(self.sentences) if self.chance.random() < _RUN_ON else ""
                yield [self._stretch(part) for part in _SLOT.split(sentence + more)], lexicon

    def _close_talk(self) -> Iterator[str]:
        """Sentences that set unusual talk right beside a name."""
        for template in (FOLDER / f"talk.{self.language}.txt").read_text(encoding="utf-8").splitlines():
            for _ in range(_ROUNDS_OF_TALK):
                yield re.sub(r"\((.*?)\)", lambda found: self.chance.choice(found[1].split("|")), template)

    def _any_talk(self) -> Iterator[str]:
        """Most words of a language are no food, though few of them are in our sentences."""
        characters = [word for word in self.vocabulary if len(word) == 1]
        for word in [*self.vocabulary, *characters * _ROUNDS_OF_A_CHARACTER]:
            parts = ["{dish}", word, self.chance.choice(self.sentences)]
            yield self.joiner.join(parts if self.chance.random() < 0.6 else reversed(parts))

    def _invented(self) -> list[str]:
        """Restaurants name dishes after anything: "Firehouse Burger"."""
        word, name = self.chance.choice(self.long_words), self.chance.choice(self.names)
        return [word, name[-1]] if self.chance.random() < 0.75 else [name[0], word]

    def _stretch(self, part: str) -> Stretch:
        if part == "{dish}":
            said = self.joiner.join(self._on_the_menu() if self.chance.random() < _SERVED else self._not_served())
            plural = self.language == "en" and not said.endswith("s") and self.chance.random() < _PLURAL
            return said + "s" * plural, Role.STARTS_A_DISH
        if part == "{ingredient}" or (part == "{option}" and self.chance.random() < _EDIBLE_OPTIONS):
            return self._ingredient(), Role.STARTS_AN_INGREDIENT
        return filled(part, self.language), Role.TALK

    def _ingredient(self) -> str:
        """Often a word that is in a dish's name as well, so that the talk around it has to decide."""
        name = self.chance.choice(self.menu[:_REAL_DISHES])
        edible = [word for word in name if word in food_words("ingredient", "garnish")] or name[-1:]
        return self.chance.choice(edible if self.chance.random() < 0.4 else self.foods)

    def _on_the_menu(self) -> list[str]:
        name = self.chance.choice(self.menu)
        last = name[-1][-1] if self.language == "zh" and name[-1][-1] in food_words() else name[-1]
        return self._one_of((30, name), (12, name[-2:]), (32, name[-1:]), (18, name[:-1]), (8, [last]), whole=name)

    def _not_served(self) -> list[str]:
        """Real dishes, and look-alikes of the menu's."""
        served, real = self.chance.choice(self.menu[:_REAL_DISHES]), self.chance.choice(self.names)
        food, head, any_word = map(self.chance.choice, (self.foods, self.heads, self.long_words))
        return self._one_of(
            (45, real),
            (22, [real[0], served[-1]]),
            (12, [served[0], real[-1]]),
            (4, [real[0], *served[-2:]]),
            (5, [food, served[-1]]),
            (3, [served[0], head]),
            (5, [head]),
            (4, [any_word, served[-1]]),
            whole=real,
        )

    def _one_of(self, *shares_and_forms: tuple[int, list[str]], whole: list[str]) -> list[str]:
        shares, forms = zip(*shares_and_forms, strict=True)
        form: list[str] = self.chance.choices(forms, shares)[0]
        said = self.joiner.join(form)
        is_a_name = (len(said) > 1 or said in food_words()) and {form[0], form[-1]}.isdisjoint(words("menu")["links"])
        return form if is_a_name else whole


def _example(stretches: Sequence[Stretch], menu: Lexicon) -> tuple[list[Word], list[int]]:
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
    return signs_of(text, tokens, stems, menu), [Role.TALK, *roles, Role.TALK]


def _with_a_chance_fit(signs: list[Word], roles: Sequence[int], chance: random.Random) -> list[Word]:
    """As if some dish had a word of the talk in its name, as "Date Night Combo" and 外婆红烧肉 have."""
    start = chance.randrange(len(signs))
    places = range(start, min(start + 1 + is_han(signs[start][0]), len(signs)))
    word = "".join(signs[place][0] for place in places)
    is_talk = all(roles[place] == Role.TALK and not signs[place][2] for place in places)
    if is_talk and len(word) > 1 and (word in vectors().rows or word in everyday()):
        for place, fit in zip(places, fit_signs(chance.choice(("part", "part", "end")), len(places)), strict=True):
            said, ending, _, pause = signs[place]
            signs[place] = (said, ending, fit, pause)
    return signs


def _food_in_talk(stems: Sequence[str]) -> Iterator[int]:
    """Some sentences speak of food in so many words, which may or may not be a name."""
    start = 0
    while start < len(stems):
        ends = range(min(start + _LONGEST_FOOD_WORD, len(stems)), start, -1)
        end = next((end for end in ends if "".join(stems[start:end]) in food_words()), start + 1)
        word = "".join(stems[start:end])
        pairs = ("".join(stems[place : place + 2]) for place in (start - 1, start))
        in_a_word = len(word) == 1 and any(len(pair) == 2 and pair in vectors().rows for pair in pairs)
        is_food = food_words().get(word, "other") not in ("other", "style")
        if is_food and not in_a_word and word not in words("menu")["measures"]:
            yield from range(start, end)
        start = end
