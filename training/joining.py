"""Turns the labelled clauses into something more like messages: padded with small words, and run together."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

import yaml

from fufan.planner.acts import EDITS, QUIET
from fufan.planner.parsing.features import Unit, units_of
from training.clauses import FOLDER, Sample

_PAUSES = {"zh": {",": 45, ".": 8, "_": 20, "": 27}, "en": {",": 48, ".": 20, "-": 2, "": 30}}
_PAUSES_BEFORE_A_LINK = {",": 35, ".": 8, "": 57}
_LINKED_SHARE = {"zh": 0.2, "en": 0.4}
_CLAUSES = {1: 25, 2: 55, 3: 20}
_PADDED_SHARE = 0.3
_BARE_WORDS = (QUIET - {"mention"}) | {"yes", "no"}
"""Acts that a small word can be the whole of, so that another beside it may change them."""
_OFTEN_FIRST = dict.fromkeys(QUIET | EDITS | {"yes", "no"}, 1.5) | {"add": 4}
_OFTEN_LATER = dict.fromkeys(EDITS, 2) | {"add": 2.5, "checkout": 4, "aside": 1.5}


def padded(clauses: Sequence[Sample]) -> Iterator[Sample]:
    """A share of the clauses again, each with a small word before or after it."""
    for sample in clauses:
        chance = random.Random(sample.line.template + str(len(sample.units)))
        if sample.act in _BARE_WORDS or chance.random() > _PADDED_SHARE:
            continue
        place = chance.choice(("links", "openers", "closers"))
        word = _small_word(place, sample.line.language, chance)
        units = [*_paused(sample.units, ""), *word] if place == "closers" else [*word, *sample.units]
        yield replace(sample, units=_paused(units, sample.units[-1].pause))


def joined(clauses: Sequence[Sample], count: int) -> Iterator[list[Sample]]:
    """So many messages in each language, each as its clauses."""
    chance = random.Random(0)
    for language in _PAUSES:
        pool = [sample for sample in clauses if sample.line.language == language]
        firsts, laters = (
            iter(chance.choices(pool, [_weight(sample, often) for sample in pool], k=count * max(_CLAUSES)))
            for often in (_OFTEN_FIRST, _OFTEN_LATER)
        )
        for _ in range(count):
            size = chance.choices(list(_CLAUSES), list(_CLAUSES.values()))[0]
            yield _message([next(firsts), *(next(laters) for _ in range(size - 1))], language, chance)


def dictated(message: Sequence[Sample]) -> list[Sample]:
    """With no punctuation."""
    return [replace(clause, units=[unit._replace(pause="") for unit in clause.units]) for clause in message]


def _weight(sample: Sample, often: Mapping[str, float]) -> float:
    """The clauses were written for variety, but guests mostly use the short plain ones."""
    return often.get(sample.act, 1) / (0.3 + sum(not unit.mention for unit in sample.units))


def _message(clauses: list[Sample], language: str, chance: random.Random) -> list[Sample]:
    parts: list[Sample] = []
    for sample in clauses:
        units = [
            unit._replace(pause=_pause(_PAUSES[language], chance)) if unit.pause == "," else unit
            for unit in sample.units
        ]
        if parts:
            linked = sample.act not in _BARE_WORDS and chance.random() < _LINKED_SHARE[language]
            pause = _pause(_PAUSES_BEFORE_A_LINK if linked else _PAUSES[language], chance)
            pause = "?" if pause == "." and chance.random() < 0.3 else pause
            before = parts[-1].units
            parts[-1] = replace(parts[-1], units=_paused(before, pause and (before[-1].pause or pause)))
            units = [*_small_word("links", language, chance), *units] if linked else units
        parts.append(replace(sample, units=units))
    return parts


def _pause(shares: dict[str, int], chance: random.Random) -> str:
    return chance.choices(list(shares), list(shares.values()))[0]


def _paused(units: list[Unit], pause: str) -> list[Unit]:
    return [*units[:-1], units[-1]._replace(pause=pause)]


def _small_word(place: str, language: str, chance: random.Random) -> list[Unit]:
    return units_of(chance.choice(_joints()[language][place]), ())


@cache
def _joints() -> dict[str, dict[str, list[str]]]:
    return dict(yaml.safe_load((FOLDER / "joints.yaml").read_text(encoding="utf-8")))
