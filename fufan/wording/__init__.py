"""Everything that guests and staff read: one folder a language, one file a topic."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from importlib.resources import files

import yaml
from babel.numbers import get_currency_symbol

from fufan.restaurant.value import Language


@cache
def phrases(language: Language, topic: str) -> dict[str, str]:
    text = (files(__name__) / language / f"{topic}.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader))


@cache
def currency_symbol(currency: str) -> str:
    # The English symbol for CNY is "CN¥", which no restaurant prints.
    return "¥" if currency == "CNY" else get_currency_symbol(currency, "en")


def decimal(cents: int) -> str:
    """An amount as the API writes it: "76.00"."""
    return str(Decimal(cents).scaleb(-2))


@dataclass(frozen=True)
class Voice:
    """Says things in one language and currency."""

    language: Language
    currency: str

    def __call__(self, key: str, /, **values: object) -> str:
        """The phrase `topic.name`, filled in."""
        topic, name = key.split(".", 1)
        return phrases(self.language, topic)[name].format(**values)

    def money(self, cents: int) -> str:
        return currency_symbol(self.currency) + decimal(cents).removesuffix(".00")

    def all_of(self, things: Iterable[str]) -> str:
        return self._listing(list(things), self("common.and"))

    def one_of(self, things: Iterable[str]) -> str:
        return self._listing(list(things), self("common.or"))

    def sentences(self, parts: Iterable[str]) -> str:
        return self("common.between_sentences").join(part for part in parts if part)

    def _listing(self, things: list[str], last: str) -> str:
        head = self("common.comma").join(things[:-1])
        return head + last + things[-1] if head else "".join(things)
