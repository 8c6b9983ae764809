"""What is wrong with a file and where, in words that can be said in either language."""

from collections.abc import Iterable
from dataclasses import dataclass

from fufan.restaurant.value import Language
from fufan.wording import phrases

_LONGEST_QUOTE = 120


def phrase(language: Language, key: str, /, **values: object) -> str:
    return phrases(language, "folder")[key].format(**values)


class Problem(ValueError):
    """Something wrong, not yet tied to a place. The key names a phrase in the `folder` wording."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = {name: _shortened(str(value)) for name, value in values.items()}
        super().__init__(self.say("en"))

    def say(self, language: Language) -> str:
        return phrase(language, self.key, **self.values)


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


@dataclass(frozen=True)
class Fault:
    file: str
    row: int | None
    """A sheet's row or a YAML file's line, from 1. None when the whole file is at fault."""
    problem: Problem
    field: str = ""
    """The column or key, as the file spells it."""

    def say(self, language: Language) -> str:
        unit = "at_line" if self.file.endswith(".yaml") else "at_row"
        place = phrase(language, unit, file=self.file, row=self.row) if self.row else self.file
        if self.field:
            place = phrase(language, "at_field", place=place, field=self.field)
        return phrase(language, "fault", place=place, message=self.problem.say(language))


class FolderError(Exception):
    """Every fault that was found, in file order. It prints in the restaurant's language where that is known."""

    def __init__(self, faults: Iterable[Fault], language: Language = "en") -> None:
        self.faults = sorted(faults, key=lambda fault: (fault.file, fault.row or 0))
        self.language = language
        super().__init__("\n".join(self.messages(language)))

    def messages(self, language: Language) -> list[str]:
        return [fault.say(language) for fault in self.faults]
