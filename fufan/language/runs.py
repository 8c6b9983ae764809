"""Says where a name ends: which neighbouring pieces make one name, and which of the menu's dishes that name means."""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from fufan.language.everyday import everyday, food_characters, food_words, in_a_word, is_familiar, looks_edible
from fufan.language.lexicon import is_han, key_of, stems
from fufan.language.names import idle_words
from fufan.language.pieces import MOST_DISHES, STRANGE, Passage, Piece
from fufan.language.text import words
from fufan.language.vectors import vectors
from fufan.restaurant.catalogue import Dish

Run = Sequence[Piece]
"""Touching pieces that may be one name."""

_LONGEST_RUN = 8
_APART, _EVEN, _SURE = 0.05, 0.5, 0.9
"""Bars for the naming model's odds that two words are in one name."""
_BAR_FOR_A_FAMILIAR_WORD = 0.6
_BAR_FOR_A_NEW_WORD = 0.25
"""Low, since to miss a word of a name may be to serve a look-alike."""


def runs(passage: Passage) -> Iterator[Run]:
    run: list[Piece] = []
    for piece in _with_strange_words(passage):
        touching = run and run[-1].last + 1 == piece.first and passage.touches(piece.first)
        goes_on = run and (_one_name(passage, run[-1], piece) if touching else _is_bridged(passage, run, piece))
        if run and not (goes_on and len(run) < _LONGEST_RUN):
            yield run
            run = []
        run.append(piece)
    if run:
        yield run


def _is_bridged(passage: Passage, run: Run, piece: Piece) -> bool:
    """Whether two parts of one name are said with small words between them: 蜜汁的那个鸡翅, "tacos with shrimp"."""
    left = run[-1]
    between = passage.text[passage.tokens[left.last].end : passage.tokens[piece.first].start].strip()
    if between not in words("menu")["bridges"] or piece.firm("dish") or "dish" not in left.readings:
        return False
    if passage.offers(left.names("dish"), piece) or (is_han(left.key) and left.firm("dish")):
        return False
    others = (
        name for name in described(passage, [*run, piece]) if not (left.firm("dish") and name in left.names("dish"))
    )
    return any(name in piece.names("dish") and left.key in key_of(name) for name in others)


def _with_strange_words(passage: Passage) -> Iterator[Piece]:
    """The pieces, and between them the words that no list holds but that seem to belong to a name."""
    if not passage.pieces:
        # Most such messages are not about food, and are spared the naming model.
        return
    position = 0
    for piece in [*passage.pieces, None]:
        strange: list[Piece] = []
        for place in range(position, piece.first if piece else len(passage.stems)):
            if place not in passage.talk and _is_in_a_name(passage, place):
                word, first = passage.stems[place], place
                if is_han(word) and strange and strange[-1].last + 1 == place and passage.touches(place):
                    word, first = strange[-1].key + word, strange.pop().first
                strange.append(Piece(first, place, word, {}, STRANGE))
        yield from strange
        if piece:
            position = piece.last + 1
            yield piece


def _is_in_a_name(passage: Passage, place: int) -> bool:
    word, odds = passage.stems[place], passage.naming
    if odds.food[place] < _BAR_FOR_A_NEW_WORD or word in words("menu")["fillers"] or not word.isalpha():
        return False
    if _is_in_a_nickname(passage.stems, place):
        return False
    if word in words("menu")["links"]:
        return not passage.is_a_count(max(place - 1, 0)) and _links_one_name(passage, place)
    if passage.is_a_count(place) or "".join(passage.stems[place : place + 2]) in words("menu")["bridges"]:
        return False
    familiar = is_familiar(passage.stems, place) or in_a_word(passage.stems, place)
    bar = _BAR_FOR_A_FAMILIAR_WORD if familiar else _BAR_FOR_A_NEW_WORD
    is_joined = max(passage.joined(place), passage.joined(place + 1)) > bar
    return odds.food[place] > bar and is_joined and not (place - 1 in passage.ending and _starts_talk(passage, place))


def _starts_talk(passage: Passage, place: int) -> bool:
    """As 意 does in 雪花意思一下."""
    pair = "".join(passage.stems[place : place + 2])
    is_a_word = is_han(pair) and passage.touches(place + 1) and pair in vectors().rows and not looks_edible(pair[0])
    return is_a_word and place + 1 not in passage.starting and passage.naming.food[place + 1] < _EVEN


def _is_in_a_nickname(stems: Sequence[str], place: int) -> bool:
    """老范, who is being ordered for."""
    pairs = (stems[max(start, 0) : start + 2] for start in (place - 1, place))
    return any(
        len(pair) == 2 and pair[0] == "老" and pair[1] in words("party")["chinese"]["surnames"] for pair in pairs
    )


def _links_one_name(passage: Passage, place: int) -> bool:
    """As "and" does in "steak and kidney pie", but not between two things that the menu has."""
    sides = [piece for piece in (passage.ending.get(place - 1), passage.starting.get(place + 1)) if piece]
    if any(piece.firm("dish") or piece.firm("option") for piece in sides):
        return False
    on_the_menu = sum("dish" in piece.readings for piece in sides)
    return on_the_menu < 2 and min(passage.joined(place), passage.joined(place + 1)) > _BAR_FOR_A_FAMILIAR_WORD


def _one_name(passage: Passage, left: Piece, right: Piece) -> bool:
    if left.firm("coupon") or right.firm("coupon") or _starts_a_wish(passage, left, right):
        return False
    if left.firm("dish") and right.food == "head" and not right.firm("option") and described(passage, [left, right]):
        return True
    if left.firm("option") and right.food == "style" and len(right.key) == 1:
        return False
    if passage.offers(right.names("dish"), left) or passage.offers(left.names("dish"), right):
        return False
    if STRANGE in (left.food, right.food):
        return _lengthens(passage, left, right)
    if (
        len(right.key) == 1
        and right.food in ("head", "ingredient")
        and passage.joined(right.first) > _BAR_FOR_A_FAMILIAR_WORD
    ):
        return True
    if not all(piece.food or "dish" in piece.readings for piece in (left, right)):
        return False
    joined = passage.joined(right.first)
    # In 糖醋排骨盖饭 the last word names nothing on the menu, so it can only belong with the dish before it.
    is_a_variant = is_han(right.key) and len(right.key) > 1 and right.food == "head" and not right.readings
    if joined < _APART and not (is_a_variant or described(passage, [left, right])):
        return False
    if _is_complete(left):
        return (right.food == "head" or right.firm("category")) and not right.firm("dish")
    if "option" in left.readings and (not left.food or right.food == "garnish"):
        return False
    if right.firm("dish") and (left.food == "garnish" or passage.before(left, "topping_before")):
        return not is_han(left.key) and not passage.before(left, "topping_before")
    if right.firm("option") and right.food != "head":
        return bool(right.food) and joined > _SURE
    return True


def _starts_a_wish(passage: Passage, left: Piece, right: Piece) -> bool:
    """Whether the right piece belongs with the words after it: 牛肉面汤多一点, "is the pie dairy free"."""
    if right.food in ("ingredient", "garnish") and not is_han(right.key) and passage.after(right, "need_after"):
        return True
    is_whole = left.firm("dish") or (len(left.key) > 1 and not passage.ordered.isdisjoint(left.names("dish")))
    return is_whole and passage.after(right, "degree_after")


def _lengthens(passage: Passage, left: Piece, right: Piece) -> bool:
    """Whether a strange word is in one name with its neighbour. The better that stands alone, the more it takes."""
    strange, known = (left, right) if left.food == STRANGE else (right, left)
    joined = passage.joined(right.first)
    slight = len(strange.key) == 1 or (not is_han(strange.key) and is_familiar(passage.stems, strange.first))
    if known.firm("dish") or known.firm("option"):
        # Only a word for food in general is also part of other names: 炒饭, "wings".
        return bool(known.food) and not slight and joined > _SURE
    if strange.key in idle_words() or "dish" not in known.readings:
        return joined > _BAR_FOR_A_NEW_WORD
    is_ordered = not passage.ordered.isdisjoint(known.names("dish"))
    if is_ordered or (known.ends_a_name and (known is left or len(strange.key) == 1)):
        return joined > _SURE
    return max(joined, passage.naming.food[left.last] if known is right else 0) > _BAR_FOR_A_NEW_WORD


def _is_complete(piece: Piece) -> bool:
    if piece.firm("dish") or piece.food == "dish":
        return True
    return is_han(piece.key) and piece.ends_a_name and not piece.food


def described(passage: Passage, run: Run) -> tuple[str, ...]:
    """The dishes of which every piece says something true."""
    firm = any(piece.firm("dish") for piece in run)
    named = dict.fromkeys(name for piece in run for name in piece.names("dish"))
    dishes = passage.menu.menu.dishes
    fits = tuple(name for name in named if all(_true_of(dishes[name], piece, firm) for piece in run))
    # A pizza with pepperoni is the Pepperoni Pizza, though others have some too.
    return tuple(name for name in fits if all(piece.key in stems(name) for piece in run)) or fits


def _true_of(dish: Dish, piece: Piece, firmly_named: bool) -> bool:
    if piece.key in key_of(dish.name, *dish.aliases, dish.category, *dish.tags) or dish.name in piece.names("dish"):
        return True
    if piece.firm("dish"):
        return False
    if piece.food == STRANGE and piece.key in idle_words():
        return True
    if (firmly_named or piece.food == STRANGE) and len(piece.key) > 1 and piece.key in key_of(dish.description):
        return True
    if piece.key == "炒" and not firmly_named:
        # Most hot dishes are stir-fried, unless their names say otherwise.
        return bool(re.match(words("spotting")["stir_fried"], f"{dish.category} {dish.name}"))
    if firmly_named and piece.key in food_words("sort", "origin", "taken"):
        return True
    if any(trait in key_of(*dish.tags).split() for trait in words("menu")["traits"].get(piece.key, ())):
        return True
    held = (stems(ingredient)[-1:] == (piece.key,) for ingredient in dish.ingredients)
    if piece.food == "head":
        return firmly_named and any(held)
    return not is_han(piece.key) and piece.key in key_of(*dish.ingredients).split()


def as_a_list(passage: Passage, run: Run) -> list[Run]:
    """The run as several of the menu's dishes said without a pause, unless it is more likely one that it lacks."""
    parts: list[Run] = []
    rest = run
    while rest:
        size = next((size for size in range(len(rest), 0, -1) if described(passage, rest[:size])), 0)
        if not size or (size == 1 and not _stands_for_a_dish(passage, rest[0])):
            return []
        parts.append(rest[:size])
        rest = rest[size:]
    if len(parts) > 2 or passage.after(run[-1], "each_after"):
        return parts
    if passage.before(run[0], "one_portion_before") or passage.after(run[-1], "one_portion_after"):
        return []
    distinct = all(part[-1].ends_a_name and len(described(passage, part)) == 1 for part in parts)
    # An English noun that describes the next is a singular, and seldom a phrase.
    closing = parts[0][-1]
    closes = closing.last > run[0].first or is_han(closing.key) or passage.tokens[closing.last].text.endswith("s")
    return parts if passage.joined(parts[-1][0].first) < _EVEN or (distinct and closes) else []


def _stands_for_a_dish(passage: Passage, piece: Piece) -> bool:
    if piece.firm("dish") or len(piece.key) == 1 or piece.food == "style":
        return piece.firm("dish")
    return piece.key not in everyday() or passage.odds_of_food(piece) > _BAR_FOR_A_NEW_WORD


def sounds_like_a_dish(passage: Passage, run: Run) -> bool:
    """Whether pieces that fit nothing on the menu name a dish that it lacks."""
    first, last = run[0], run[-1]
    odds = min(passage.naming.dish[first.first : last.last + 1])
    counted = passage.before(first, "portion_before") or passage.after(last, "portion_after")
    if all(piece.food == STRANGE for piece in run):
        stands_apart = max(passage.joined(first.first), passage.joined(last.last + 1)) < _BAR_FOR_A_NEW_WORD
        is_new = last.last > first.first or not (is_han(first.key) or is_familiar(passage.stems, first.first))
        return odds > _SURE and stands_apart and counted and is_new
    if is_loose(run) or any(piece.food == STRANGE for piece in run):
        if last.food in ("head", "dish"):
            return odds > _BAR_FOR_A_FAMILIAR_WORD
        is_a_topping = last.food == "garnish" or passage.before(first, "topping_before")
        return odds > (_BAR_FOR_A_FAMILIAR_WORD if counted else _SURE) and not is_a_topping
    if all(piece.food == "style" for piece in run):
        return False
    # Single characters for food also meet by chance, as in 落汤鸡.
    return last.food == "head" or first.food == "style" or any(len(piece.key) > 1 for piece in run)


def is_loose(run: Run) -> bool:
    """Whether it may be no more than a list of ingredients."""
    return all(piece.food in ("ingredient", "garnish") and not piece.firm("dish") for piece in run)


def mistyped(passage: Passage, run: Run) -> tuple[str, ...]:
    """The dish whose name differs by one character, unless that character makes it other food."""
    said = passage.stems[run[0].first : run[-1].last + 1]
    named = dict.fromkeys(name for piece in run for name in piece.names("dish")[:MOST_DISHES])
    written = "".join(said)
    if not is_han(written):
        return tuple(name for name in named if _is_misspelt(said, name))
    near = sorted(name for name in named if len(written) > 3 and OSA.distance(name, written) == 1)
    slipped = tuple(name for name in near if all(_is_a_slip(each) for each in set(written) - set(name)))
    return slipped or tuple(name for name in named if _ends_mistyped(written, key_of(name)))


def _ends_mistyped(written: str, name: str) -> bool:
    """A shorter stretch says less, so its wrong character must be inside it, and not even look like food."""
    wrong = [said for said, meant in zip(written[::-1], name[::-1], strict=False) if said != meant]
    is_inside = len(written) <= len(name) and len(wrong) == 1 and wrong[0] in written[1:-1]
    return is_inside and _is_a_slip(wrong[0]) and not looks_edible(wrong[0])


def _is_a_slip(character: str) -> bool:
    return character not in food_characters() and character not in words("food")["manner"]


def _is_misspelt(said: Sequence[str], name: str) -> bool:
    """One word of a longer name may be further out than a word alone, unless it is a word for other food."""
    wrong = [word for word in said if word not in stems(name)]
    close = OSA.distance("".join(said), key_of(name)) <= 1 + (len(key_of(name)) > 9)
    return close and len(wrong) == 1 and wrong[0] not in food_words()
