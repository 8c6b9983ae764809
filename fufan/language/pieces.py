"""Cuts the food words out of running text: every stretch that the menu, or food in general, has a name for."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate

from fufan.language.everyday import everyday, food_characters, food_words, in_a_word, looks_edible
from fufan.language.lexicon import Fit, Match, Token, is_han, key_of, sound, stem, tokenise
from fufan.language.names import Names
from fufan.language.naming import Naming, naming
from fufan.language.text import words
from fufan.language.vectors import vectors
from fufan.restaurant.catalogue import Dish

STRANGE = "strange"
"""In place of a list, for words that only the naming model takes for food."""
MOST_DISHES = 50
"""Of the dishes that a piece fits, only so many are looked into."""

_CONTEXT = 24
_LONGEST_NAME = 16
_MISHEARD_BAR, _CLIPPED_BAR = 0.4, 0.7
"""Bars for the naming model's odds that each word is food."""
_INSIDE_A_NAME = re.compile(r"[ \-'()·/.+]*")


@dataclass(frozen=True)
class Piece:
    first: int
    last: int
    """Token positions, the last one included."""
    key: str
    readings: Mapping[str, Match]
    """By the kind of name: dish, option and so on."""
    food: str
    """Its list in `food.yaml`, or ""."""

    def firm(self, kind: str) -> bool:
        return kind in self.readings and self.readings[kind].fit >= Fit.SOUND

    def names(self, kind: str) -> tuple[str, ...]:
        return self.readings[kind].names if kind in self.readings else ()

    @property
    def ends_a_name(self) -> bool:
        return len(self.key) > 1 and any(key_of(name).endswith(self.key) for name in self.names("dish")[:MOST_DISHES])

    @property
    def weight(self) -> float:
        """Of two ways to cut a stretch, the one with longer and better fitting names wins."""
        best = max((match.fit for match in self.readings.values()), default=0)
        return float((self.last - self.first + 1) ** 1.5 * (1 + best / 50 + 0.3 * self.firm("dish")))


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile(words("spotting")[name])


@lru_cache(maxsize=64)
def _indexes(menu: Names) -> tuple[dict[str, dict[str, Match]], dict[str, dict[str, Match]]]:
    written: dict[str, dict[str, Match]] = defaultdict(dict)
    spoken: dict[str, dict[str, Match]] = defaultdict(dict)
    for kind, lexicon in menu.lexicons.items():
        for key, match in lexicon.keys.items():
            written[key][kind] = match
        for key, match in lexicon.sounds.items() if kind in ("dish", "option", "coupon", "ingredient") else ():
            spoken[key][kind] = match
    return dict(written), dict(spoken)


@lru_cache(maxsize=64)
def _sorted_keys(menu: Names) -> tuple[list[str], list[str]]:
    written, spoken = _indexes(menu)
    return sorted({*written, *food_words()}), sorted(spoken)


def _begins_one(start: str, ordered: Sequence[str]) -> bool:
    place = bisect_left(ordered, start)
    return place < len(ordered) and ordered[place].startswith(start)


class Passage:
    """A message as tokens, set against one menu."""

    def __init__(self, text: str, menu: Names, offered: Collection[str], ordered: Collection[str]) -> None:
        """`offered` are the dishes or options that the guest was asked to choose among: any part of one will do."""
        self.offered = frozenset(offered)
        self.ordered = frozenset(ordered)
        self.text = text
        self.menu = menu
        self.tokens: Sequence[Token] = tokenise(text)
        self.stems = [self._respelt(stem(token.text)) for token in self.tokens]
        self._sounds = [sound(word) for word in self.stems]
        cut = self._cut()
        self.pieces = [piece for piece in cut if piece.readings or piece.food != "other"]
        self.talk = {place for piece in cut if piece.food == "other" for place in range(piece.first, piece.last + 1)}
        self.starting = {piece.first: piece for piece in self.pieces}
        self.ending = {piece.last: piece for piece in self.pieces}

    @cached_property
    def naming(self) -> Naming:
        return naming(self.text, self.tokens, self.stems, self.menu.lexicons["dish"])

    def _respelt(self, word: str) -> str:
        return word if word in everyday() or word in food_words() else self.menu.respell([word])[0]

    def gap(self, position: int) -> str:
        """What stands between this token and the one before."""
        return self.text[self.tokens[position - 1].end : self.tokens[position].start]

    def touches(self, position: int) -> bool:
        """Whether this token runs on from the one before, as the words of one name do."""
        if not 0 < position < len(self.tokens):
            return False
        if is_han(self.stems[position]) or is_han(self.stems[position - 1]):
            return not self.gap(position)
        return self.gap(position) in (" ", "-")

    def joined(self, position: int) -> float:
        """The odds that this token is in one name with the token before."""
        return self.naming.continues[position] if self.touches(position) else 0

    def odds_of_food(self, piece: Piece) -> float:
        return sum(self.naming.food[piece.first : piece.last + 1]) / (piece.last - piece.first + 1)

    def before(self, piece: Piece, cue: str) -> bool:
        start = self.tokens[piece.first].start
        return bool(_cue(cue).search(self.text, max(start - _CONTEXT, 0), start))

    def after(self, piece: Piece, cue: str) -> bool:
        end = self.tokens[piece.last].end
        return bool(_cue(cue).match(self.text, end, end + _CONTEXT))

    def piece_before(self, piece: Piece) -> Piece | None:
        """The piece that leads into this one, at once or by way of "of"."""
        position = piece.first
        while self.touches(position) and position - 1 not in self.ending:
            position -= 1
            if self.stems[position] not in words("menu")["after_a_size"]:
                return None
        return self.ending[position - 1] if self.touches(position) else None

    def dishes(self, names: Sequence[str]) -> list[Dish]:
        return [self.menu.menu.dishes[name] for name in names[-MOST_DISHES:] if name in self.menu.menu.dishes]

    def offers(self, dishes: Sequence[str], piece: Piece) -> bool:
        """Whether the piece is an option of one of these dishes."""
        return "option" in piece.readings and any(self.menu.options(dish, piece.key) for dish in self.dishes(dishes))

    def holds(self, dishes: Sequence[str], piece: Piece) -> bool:
        return any(self.menu.ingredient(dish, piece.key) for dish in self.dishes(dishes))

    def asks_about(self, dishes: Sequence[str], piece: Piece) -> bool:
        """Whether the piece is an option group of one of these dishes."""
        groups = (group for dish in self.dishes(dishes) for group in dish.option_groups)
        return any(group in piece.names("group") or group.startswith(piece.key) for group in groups)

    def _cut(self) -> list[Piece]:
        best: list[tuple[float, Piece | None]] = [(0, None)] * (len(self.tokens) + 1)
        for first in reversed(range(len(self.tokens))):
            best[first] = (best[first + 1][0], None)
            for piece in self._starting_at(first):
                if (score := piece.weight + best[piece.last + 1][0]) >= best[first][0]:
                    best[first] = (score, piece)
        chosen, position = [], 0
        while position < len(self.tokens):
            found = best[position][1]
            position = found.last + 1 if found else position + 1
            if found:
                chosen.append(found)
        return chosen

    def _starting_at(self, first: int) -> Iterator[Piece]:
        written, spoken = _indexes(self.menu)
        foods, (spellings, sounds) = food_words(), _sorted_keys(self.menu)
        key = heard = ""
        loose = True
        if (first and (self._is_a_measure(first) or self._says_absent(first))) or self._says_swap(first):
            return
        for last in range(first, min(first + _LONGEST_NAME, len(self.tokens))):
            if last > first and (gap := self.gap(last)):
                if not _INSIDE_A_NAME.fullmatch(gap):
                    return
                loose = loose and self.touches(last)
            key += self.stems[last]
            heard += self._sounds[last]
            if key not in written and heard not in spoken and key not in foods:
                if _begins_one(key, spellings) or _begins_one(heard, sounds):
                    continue
                return
            if last > first and self._joins_by_chance(first, last, key):
                continue
            draft = Piece(first, last, key, {}, foods.get(key, "") if loose else "")
            alike = (each for each in spoken.get(heard, {}).items() if loose or each[1].fit >= Fit.SOUND)
            readings = {kind: match for kind, match in alike if self._misheard(draft, kind, match)}
            for kind, match in written.get(key, {}).items():
                if match.fit >= Fit.SYNONYM or (loose and self._shortened(draft, kind, match)):
                    readings[kind] = match
            if readings or draft.food:
                yield Piece(first, last, key, readings, draft.food)

    def _joins_by_chance(self, first: int, last: int, key: str) -> bool:
        """One word may be written as two, as in "cheese burger", but "me at" is not meat."""
        one_word = key in self.menu.vocabulary or (key.isascii() and food_words().get(key) in ("ingredient", "head"))
        return one_word and any(len(word) < 3 for word in self.stems[first : last + 1])

    def is_a_count(self, position: int) -> bool:
        """Whether the token is a number or its measure word, as 三 and 盒 are in 三盒 but not in 三鲜."""
        start = self.tokens[position].start
        return any(
            _cue("count").match(self.text, place) for place in (start, max(start - is_han(self.stems[position]), 0))
        )

    def _is_a_measure(self, position: int) -> bool:
        """串 in 两串羊肉串 counts; it names nothing."""
        listed = words("menu")
        counted = self.stems[position - 1].isdigit() or self.stems[position - 1] in listed["numerals"]
        starts_a_name = "".join(self.stems[position : position + 2]) in _indexes(self.menu)[0]
        return counted and self.stems[position] in listed["measures"] and not starts_a_name

    def _says_absent(self, position: int) -> bool:
        """The "free" of "dairy free puddings" starts no name."""
        after_food = self.touches(position) and food_words().get(self.stems[position - 1]) == "ingredient"
        return after_food and self.stems[position] in words("cuisine")["absent_after"]

    def _says_swap(self, position: int) -> bool:
        """The "sub" of "sub tots" is no sandwich."""
        if self.stems[position] not in words("menu")["swaps"] or not self.touches(position + 1):
            return False
        return self.stems[position + 1] in self.menu.vocabulary.difference(
            words("menu")["links"], words("menu")["too_common"]
        )

    def _stands_as_an_option(self, position: int) -> bool:
        """As the single characters do in 细的, 一盘煎, 加肠 and 大可乐."""
        word, after = self.stems[position], self.stems[position + 1 : position + _LONGEST_NAME]
        if _cue("short_option").match(self.text, self.tokens[position].start):
            return True
        keys = accumulate(after) if word in words("menu")["sizes"] and self.touches(position + 1) else ()
        sized = (match.names for key in keys if len(key) > 1 and (match := self.menu.lexicons["dish"].keys.get(key)))
        return any(self.menu.options(dish, word) for names in sized for dish in self.dishes(names))

    def _least_odds(self, piece: Piece) -> float:
        return min(self.naming.food[piece.first : piece.last + 1])

    def _is_a_rare_food(self, piece: Piece) -> bool:
        if not looks_edible(piece.key) or piece.key in everyday() or piece.key in food_characters():
            return False
        return not (in_a_word(self.stems, piece.first) or self.is_a_count(piece.first))

    def _misheard(self, piece: Piece, kind: str, match: Match) -> bool:
        if piece.food or piece.key in everyday() or len(piece.key) == 1:
            return False
        if kind == "ingredient":
            is_near = match.fit == Fit.SOUND and len(set(piece.key) - set(match.names[0])) == 1
            return is_near and piece.key not in vectors().rows and self.before(piece, "topping_before")
        if any(not is_han(character) for character in piece.key):
            return match.fit == Fit.SOUND and len(piece.key) > 3
        wrong = sum(character not in match.names[0] for character in piece.key)
        if piece.first and piece.key[0] not in match.names[0] and self.is_a_count(piece.first):
            return False  # 一份豆腐 only sounds like 蟹粉豆腐.
        if len(piece.key) == 2:
            is_no_word = kind == "option" and piece.key not in vectors().rows and self.after(piece, "option_after")
            return wrong == 1 and (is_no_word or self._least_odds(piece) > _MISHEARD_BAR)
        # A part of a name may sound like a shorter part and the next word: 蟹粉是, 烤五串.
        runs_on = match.fit < Fit.SOUND and piece.key[-1] not in match.names[0]
        if runs_on and (self.naming.food[piece.last] < _MISHEARD_BAR or self.is_a_count(piece.last)):
            return False
        return wrong <= 1 or (match.fit == Fit.SOUND and (wrong < len(piece.key) or wrong > 3))

    def _shortened(self, piece: Piece, kind: str, match: Match) -> bool:
        if piece.food == "other" or (piece.food == "dish" and match.fit == Fit.SKETCH):
            return False
        telling = piece.key not in words("menu")["too_common"]
        if telling and 0 < len(self.offered.intersection(match.names)) < len(self.offered):
            return True
        if kind == "option" and len(piece.key) == 1 and self._stands_as_an_option(piece.first):
            return telling and (len(match.names) <= 2 or piece.key in words("menu")["sizes"])
        if kind == "option" and self.before(piece, "served_before") and self.after(piece, "pause_after"):
            return telling
        if kind == "option" and _cue("tenths").match(self.text, self.tokens[piece.first].start):
            return True
        if kind == "coupon":
            endings = tuple(words("menu")["coupon"])
            return piece.key.endswith(endings) and piece.key not in endings
        if piece.food:
            return kind == "dish" or piece.food != "style"
        if is_han(piece.key):
            size = len(piece.key)
            if (size > 2 and kind != "ingredient") or (kind != "option" and self._is_a_rare_food(piece)):
                return True
            if size == 1 or match.fit == Fit.SKETCH or kind == "ingredient":
                is_new = size == 2 and piece.key not in everyday() and piece.key not in vectors().rows
                return kind == "dish" and is_new and self._least_odds(piece) > _CLIPPED_BAR
        return kind == "dish" or piece.key not in everyday()
