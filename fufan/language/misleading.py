"""Words that a menu holds but that name nothing of it where they stand."""

from collections.abc import Sequence

from fufan.language.lexicon import is_han
from fufan.language.pieces import Passage, Piece

_NEAR = 3
"""In tokens: room for "of the" or 换成 between two pieces."""


def is_a_place(passage: Passage, piece: Piece) -> bool:
    """Dishes are named after places, which guests also come from and go to."""
    if list(piece.readings) != ["dish"] or piece.firm("dish") or piece.food not in ("", "style"):
        return False
    is_travel = passage.before(piece, "place_before") or passage.after(piece, "place_after")
    return is_travel and not (piece.ends_a_name or passage.after(piece, "portion_after"))


def only_counts(passage: Passage, piece: Piece, following: Piece | None) -> bool:
    """As "cup" does in "a cup of tea", unless tea comes by the cup."""
    if piece.firm("dish") or piece.first < piece.last or not passage.is_a_count(piece.first):
        return False
    if is_han(piece.key):
        return list(piece.readings) == ["group"]
    counted = following.names("dish") if following and following.first <= piece.last + _NEAR else ()
    return not piece.firm("option") or (bool(counted) and not passage.offers(counted, piece))


def is_an_options_noun(passage: Passage, piece: Piece, following: Piece | None, hosts: Sequence[str]) -> bool:
    """Whether it only says what the option beside it is an option of: "rye toast", "noodles soft", 饼换全麦."""
    if piece.food != "head" or piece.firm("dish") or piece.firm("option") or set(hosts) & set(piece.names("dish")):
        return False
    beside = [passage.ending.get(piece.first - 1)] if passage.touches(piece.first) else []
    leads = following and following.first <= piece.last + _NEAR and passage.touches(piece.last + 1)
    if leads and not passage.before(piece, "topping_before"):
        beside.append(following)
    options = (each for each in beside if each and each.firm("option") and passage.offers(hosts, each))
    is_counted = passage.after(piece, "portion_after")
    if is_counted or all(
        passage.before(min(each, piece, key=lambda one: one.first), "count_before") for each in options
    ):
        return False
    return passage.asks_about(hosts, piece) or passage.holds(hosts, piece)
