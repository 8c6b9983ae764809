"""What templates may do to a value."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from fufan.language.contact import mask_phones
from fufan.restaurant.records import PricedLine
from fufan.storage.queues import Block
from fufan.wording import currency_symbol


def masked_phone(phone: str) -> str:
    """For a field that is known to hold a phone, however it is written."""
    return phone and f"****{phone[-4:]}"


def line_with(lines: str, words: str) -> str:
    """The first line that holds the first of the words, or else the first line."""
    wanted, all_lines = words.casefold().split()[:1], lines.split("\n")
    return next((line for line in all_lines if all(word in line.casefold() for word in wanted)), all_lines[0])


def line_total(line: PricedLine) -> int:
    return line.unit_price * line.quantity


def by_stretch(blocks: Iterable[Block]) -> list[tuple[tuple[datetime, datetime], list[Block]]]:
    groups: dict[tuple[datetime, datetime], list[Block]] = {}
    for block in blocks:
        groups.setdefault((block.starts_at, block.ends_at), []).append(block)
    return list(groups.items())


FILTERS: dict[str, Callable[..., Any]] = {
    "masked": mask_phones,
    **{each.__name__: each for each in (masked_phone, line_with, line_total, by_stretch, currency_symbol, zip)},
}
