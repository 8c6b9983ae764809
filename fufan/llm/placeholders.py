"""Keeps phone numbers from providers: they see a placeholder, and code puts the number back."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from fufan.language.contact import find_phones

_PLACEHOLDER = re.compile(r"<?phone_(\d+)>?", re.IGNORECASE)


class Placeholders:
    def __init__(self) -> None:
        self._phones: list[str] = []

    def hide(self, value: Any) -> Any:
        """In every text of a JSON value."""
        return _each_text(value, self._hide)

    def restore(self, value: Any) -> Any:
        return _each_text(value, lambda text: _PLACEHOLDER.sub(self._phone, text))

    def _hide(self, text: str) -> str:
        # Folded one character at a time, so that the places found are places in the text as written.
        folded = "".join(unicodedata.normalize("NFKC", character).lower()[0] for character in text)
        for found in reversed(find_phones(folded)):
            if found.value not in self._phones:
                self._phones.append(found.value)
            text = f"{text[: found.start]}<phone_{self._phones.index(found.value)}>{text[found.end :]}"
        return text

    def _phone(self, placeholder: re.Match[str]) -> str:
        index = int(placeholder[1])
        return self._phones[index] if index < len(self._phones) else ""


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: _each_text(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_each_text(each, change) for each in value]
    return change(value) if isinstance(value, str) else value
