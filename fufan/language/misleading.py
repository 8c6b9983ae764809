"""Words that a menu holds but that name nothing of it where they stand."""

from collections.abc import Sequence

from fufan.language.lexicon import is_han
from fufan.language.pieces import Passage, Piece
from fufan.language.text import words
from fufan.language.vectors import vectors

_NEAR = 3
"""In tokens: room for "of the" or 换成 between two pieces."""


def is_a_place(passage: Passage, piece: Piece, at_hand: Sequence[str]) -> bool:
    """Dishes are named after places, which guests also come from and go to."""
    if "option" in piece.readings and piece.food == "style" and len(piece.key) > 1:
        return passage.before(piece, "place_before") and not passage.offers(at_hand, piece)
    if list(piece.readings) != ["dish"] or piece.firm("dish") or piece.food not in ("", "style"):
        return False
    if piece.ends_a_name or passage.after(piece, "portion_after"):
        return False
    if passage.before(piece, "place_before") or passage.after(piece, "place_after"):
        return True
    sounds_so = is_han(piece.key) and (piece.key[-1] in words("menu")["place_endings"] or piece.key in vectors().rows)
    if not sounds_so or set(at_hand) & set(piece.names("dish")) or passage.piece_before(piece):
        return False
    is_ordered = passage.before(piece, "order_before") or passage.after(piece, "order_after")
    return not (is_ordered or piece.last + 1 in passage.starting)


def is_a_verb(passage: Passage, piece: Piece) -> bool:
    """As 蒸 is in 牛肉球蒸一笼, and 片 in 片半只烤鸭, though other dishes' names hold them."""
    if len(piece.key) > 1 or piece.firm("dish") or "option" in piece.readings:
        return False
    is_cooking = piece.food == "style" or piece.key in words("menu")["cuts"]
    return is_cooking and passage.touches(piece.last + 1) and passage.is_a_count(piece.last + 1)


def is_an_ordinal(passage: Passage, piece: Piece) -> bool:
    """As 头 is in 头两个, though 馒头 ends with it."""
    return piece.key == "头" and passage.touches(piece.last + 1) and passage.is_a_count(piece.last + 1)


def is_a_degree(passage: Passage, piece: Piece) -> bool:
    """As the option is in 最大杯 and "as hot as it comes", which ask for the end of its scale."""
    is_compared = is_han(piece.key) or passage.stems[piece.last + 1 : piece.last + 2] == ["as"]
    return "option" in piece.readings and is_compared and passage.before(piece, "degree_before")


def is_in_another_dish(passage: Passage, piece: Piece, hosts: Sequence[str]) -> bool:
    """Whether it is what goes in a dish of the message, as in "hold the onions on a burger"."""
    if "ingredient" not in piece.readings or piece.firm("dish") or piece.ends_a_name or is_han(piece.key):
        return False
    is_moved = passage.before(piece, "topping_before") or passage.after(piece, "topping_after")
    if not (is_moved or piece.food == "garnish"):
        return False
    named = [
        name for each in passage.pieces if each.food not in ("garnish", "ingredient") for name in each.names("dish")
    ]
    return set(hosts).isdisjoint(piece.names("dish")) and passage.holds([*named, *hosts], piece)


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
    is_a_form = piece.key in words("menu")["forms"]
    if not (piece.food == "head" or is_a_form) or piece.firm("dish") or piece.firm("option"):
        return False
    beside = [passage.ending.get(piece.first - 1) if passage.touches(piece.first) else None]
    if following and following.first <= piece.last + _NEAR and passage.touches(piece.last + 1):
        beside.append(None if passage.before(piece, "topping_before") else following)
    option = next((each for each in beside if each and each.firm("option") and passage.offers(hosts, each)), None)
    if not option or passage.after(piece, "portion_after"):
        return False
    leads, names_a_host = option.first < piece.first, not set(hosts).isdisjoint(piece.names("dish"))
    if leads and not names_a_host and not is_han(piece.key) and passage.offers(piece.names("dish"), option):
        # "And a large cheese" is another pizza.
        return False
    is_no_other_dish = is_a_form or names_a_host or not piece.names("dish")
    may_be_served_alone = piece.food == "head" and not (is_a_form and is_han(piece.key))
    if leads and is_no_other_dish and (not may_be_served_alone or passage.before(option, "served_before")):
        return True
    is_a_dish = names_a_host or passage.before(option if leads else piece, "count_before")
    return not is_a_dish and (passage.asks_about(hosts, piece) or passage.holds(hosts, piece))
