"""Builds triage's three classifiers from `triage/`, which the planner's data has no part in.

`LANGUAGE/TOPIC.TONE.txt` holds clauses of reviews. `chat.tsv` holds what guests say in a chat: a language, a tone or
`harm`, and a normalised clause.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from fufan.language.text import normalise
from fufan.triage.marks import features_of
from fufan.triage.remarks import WEIGHTS
from training.clauses import Line
from training.linear import fit

FOLDER = Path(__file__).parent / "triage"

_JOINED_PAIRS = 4000
_SHARE_OF_JOINED_HARM = 0.2


@dataclass(frozen=True)
class Clause:
    language: str
    text: str
    topic: str
    """Empty if it was not labelled."""
    tone: str
    is_harm: bool


def build(folder: Path = WEIGHTS) -> None:
    clauses = [*_review_clauses(), *_chat_clauses()]
    tones = [(features_of(each.text), each.tone) for each in clauses]
    topics = [(features_of(each.text), each.topic) for each in clauses if each.topic]
    harms = [(features_of(each.text), "harm" if each.is_harm else "none") for each in (*clauses, *_pairs(clauses))]
    for name, examples in {"tone": tones, "topic": topics, "harm": harms}.items():
        fit(examples, strength=8, min_count=1 if name != "harm" else 2, balanced=True).save(folder / f"{name}.npz")
    print(f"triage: {len(clauses)} clauses")


def _review_clauses() -> Iterator[Clause]:
    for path in sorted(FOLDER.glob("*/*.txt")):
        language, (subject, tone) = path.parent.name, path.stem.split(".")
        topic = {"near_miss": "", "safety": "other"}.get(subject, subject)
        for template in path.read_text(encoding="utf-8").splitlines():
            for variant in Line(language, subject, template).variants():
                yield Clause(language, normalise(variant), topic, tone, is_harm=subject == "safety")


def _chat_clauses() -> Iterator[Clause]:
    for row in (FOLDER / "chat.tsv").read_text(encoding="utf-8").splitlines():
        language, label, text = row.split("\t")
        yield Clause(language, text, "", "negative" if label == "harm" else label, is_harm=label == "harm")


def _pairs(clauses: Sequence[Clause]) -> Iterator[Clause]:
    """Harm is also looked for in two clauses at once, where the other may say anything."""
    chance = random.Random(0)
    for language in ("zh", "en"):
        harmful = [each for each in clauses if each.language == language and each.is_harm]
        harmless = [each for each in clauses if each.language == language and not each.is_harm]
        for _ in range(_JOINED_PAIRS):
            main = chance.choice(harmful if chance.random() < _SHARE_OF_JOINED_HARM else harmless)
            yield replace(main, text=" ".join(chance.sample([main.text, chance.choice(harmless).text], 2)))
