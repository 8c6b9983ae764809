"""Finds everything in a message that has a value: the restaurant's names, amounts, dates and contacts."""

from collections.abc import Iterable
from datetime import date
from typing import Any, cast

from fufan.language.clock import find_clocks
from fufan.language.contact import find_names, find_phones
from fufan.language.dates import find_dates
from fufan.language.heads import Name
from fufan.language.names import Names
from fufan.language.numbers import find_money, find_numbers
from fufan.language.party import find_parties, find_party_changes
from fufan.language.people import KIND_OF
from fufan.language.shifts import find_shifts
from fufan.language.spotting import Scene, spot
from fufan.language.text import Found
from fufan.planner.cues import cue
from fufan.planner.reading import Kind, Mention

_STRUCK = "\u25a1"


def find_mentions(text: str, menu: Names, scene: Scene, today: date, *, name_asked: bool = False) -> list[Mention]:
    """In reading order, and none overlapping. `text` is normalised."""
    board = _Board(text)
    spotted = spot(text, menu, scene)
    # A numeral inside a name counts nothing (地三鲜, 2% milk), but a short option yields to a value (三大一小).
    board.claim_names(found for found in spotted if found.value[1] and not _is_short(found, text))
    board.claim("phone", find_phones(board.rest))
    board.claim("record", (Found(*found.span(), found[0].upper()) for found in cue("record").finditer(board.rest)))
    board.claim("shift", find_shifts(board.rest))
    dates, clocks = find_dates(board.rest, today), find_clocks(board.rest)
    board.claim("date", dates)
    board.claim("clock", clocks, sharing=True)
    changes, parties = find_party_changes(board.rest), find_parties(board.rest)
    dish_ends = {found.end for found in spotted if found.value[0] == "dish"}
    changes = [change for change in changes if change.start not in dish_ends]
    board.claim("party_change", (change for change in changes if not _counts_a_dish(change, spotted, text)))
    board.claim("party", (party for party in parties if not _counts_a_dish(party, spotted, text)))
    board.claim("money", (money for money in find_money(board.rest) if not _counts_a_dish(money, spotted, text)))
    board.claim("name", find_names(board.rest, asked=name_asked) or find_names(text, asked=name_asked))
    # The half of "half a dozen" is no size.
    board.claim("number", find_numbers(board.rest) if "dozen" in text else ())
    board.claim_names(spotted)
    board.claim("number", find_numbers(board.rest))
    return sorted(board.mentions, key=lambda mention: (mention.start, mention.end))


def _counts_a_dish(value: Found[Any], spotted: list[Found[Name]], text: str) -> bool:
    """What looks like a party or a price in "paid for two naans", "two pounds of ribs" and 水饺一大一小."""
    said = text[value.start : value.end]
    between = " " if said.startswith("for ") else " of " if "pound" in said or "couple" in said else None
    sized = any(found.value[0] == "option" and found.end == value.end == found.start + 1 for found in spotted)
    for dish in (found for found in spotted if found.value[0] in ("dish", "category")):
        is_counted = dish.end == value.start or cue("measure").search(text, max(dish.start - 1, 0), value.start)
        gap = text[value.end : dish.start].replace(" of the ", " of ")
        is_beside = dish.start == value.end or (is_counted and 0 <= value.start - dish.end < 4)
        if gap == between or (sized and is_beside):
            return True
    return False


def _is_short(name: Found[Name], text: str) -> bool:
    """One character, a word for people, or an option of one English word, such as the "half" of "half seven"."""
    said = text[name.start : name.end]
    return len(said) == 1 or said in KIND_OF or (name.value[0] == "option" and said.isascii() and said.isalpha())


class _Board:
    """A text whose stretches go to the first finder that claims them."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.mentions: list[Mention] = []
        self._letters = list(text)

    @property
    def rest(self) -> str:
        return "".join(self._letters)

    def claim(self, kind: Kind, finds: Iterable[Found[Any]], *, sharing: bool = False) -> None:
        """With `sharing`, a find keeps whatever of it is left: 今晚七点 gives its 晚 to the date."""
        for found in finds:
            free = [position for position in range(found.start, found.end) if self._letters[position] != _STRUCK]
            if sharing or len(free) == found.end - found.start:
                start, end = (free[0], free[-1] + 1) if free else (found.end, found.end)
                self._letters[start:end] = _STRUCK * (end - start)
                self.mentions.append(Mention(kind, start, end, self.text[found.start : found.end], found.value))

    def claim_names(self, spotted: Iterable[Found[Name]]) -> None:
        for found in spotted:
            kind, fits = found.value
            self.claim(cast(Kind, kind), [Found(found.start, found.end, fits)])
