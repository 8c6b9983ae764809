"""The labelled whole messages in `messages/`, read as a guest's would be."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fufan.language.text import normalise
from training.clauses import Line, Sample, filled, units_in

FOLDER = Path(__file__).with_suffix("")
_TAG = re.compile(r"<(\w+)>")


@dataclass(frozen=True)
class Message:
    language: str
    stage: str
    template: str

    @cached_property
    def clauses(self) -> list[Sample]:
        """Mentions are found in the whole text, as they are before a guest's message is cut."""
        _, *parts = _TAG.split(filled(self.template, self.language))
        acts, texts = parts[::2], [normalise(text) + " " * text.endswith(" ") for text in parts[1::2]]
        units, clauses, end = units_in("".join(texts), self.language), [], 0
        for act, text in zip(acts, texts, strict=True):
            start, end = end, end + len(text)
            if own := [unit for unit in units if start <= unit.start < end]:
                clauses.append(Sample(Line(self.language, act, self.template), own))
        return clauses


def messages() -> Iterator[Message]:
    for path in sorted(FOLDER.glob("*/*.txt")):
        stage = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("["):
                stage = line.strip("[]")
            elif line:
                yield Message(path.parent.name, stage, line)
