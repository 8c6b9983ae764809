"""Finds a menu's names in running text, and the dishes that it does not have."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from fufan.language.everyday import everyday
from fufan.language.lexicon import is_han, stems
from fufan.language.names import Names, only_flavours
from fufan.language.pieces import Passage, Piece, food_words
from fufan.language.text import Found, words
from fufan.restaurant.catalogue import Dish

Name = tuple[str, tuple[str, ...]]
"""A kind, and every name of that kind which fits. A dish or ingredient that the menu lacks has none."""

_CONTEXT = 24
_LONGEST_RUN = 8


@dataclass(frozen=True)
class Scene:
    """The dishes that a short name most likely means."""

    ordered: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    """The dishes or options that the guest was just asked to choose among."""
    shown: tuple[str, ...] = ()


def spot(text: str, menu: Names, scene: Scene) -> list[Found[Name]]:
    """`text` is normalised."""
    return list(_Spotter(Passage(text, menu, scene.offered), scene).names())


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile(words("spotting")[name])


@lru_cache(maxsize=4096)
def _key(*phrases: str) -> str:
    return " ".join("".join(stems(phrase)) for phrase in phrases)


class _Spotter:
    def __init__(self, passage: Passage, scene: Scene) -> None:
        self.passage = passage
        self.menu = passage.menu
        self.scene = scene
        self.named: tuple[str, ...] = ()
        self._read_to = 0
        self._pieces = passage.pieces()
        self._starting = {piece.first: piece for piece in self._pieces}
        self._ending = {piece.last: piece for piece in self._pieces}

    def names(self) -> Iterator[Found[Name]]:
        runs = list(self._runs(self._pieces))
        for index, run in enumerate(runs):
            following = runs[index + 1][0] if index + 1 < len(runs) else None
            for first, last, name in self._read(run, following):
                self._read_to = last + 1
                if name[0] == "dish":
                    self.named = name[1]
                yield Found(self.passage.tokens[first].start, self.passage.tokens[last].end, name)

    def _runs(self, pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
        run: list[Piece] = []
        for piece in pieces:
            touching = run and run[-1].last + 1 == piece.first and self.passage.touches(piece.first)
            if run and not (touching and len(run) < _LONGEST_RUN and self._one_name(run[-1], piece)):
                yield run
                run = []
            run.append(piece)
        if run:
            yield run

    def _one_name(self, left: Piece, right: Piece) -> bool:
        if any(piece.firm("coupon") or not (piece.food or "dish" in piece.readings) for piece in (left, right)):
            return False
        if self._offers(right.names("dish"), left) or self._offers(left.names("dish"), right):
            return False
        if self._is_short_for_one(left) and self._is_short_for_one(right):
            return False
        if self._is_complete(left):
            return (right.food == "head" or right.firm("category")) and not right.firm("dish")
        if "option" in left.readings and (not left.food or right.food == "garnish"):
            return False
        if right.firm("dish") and (left.food == "garnish" or self._before(left, "topping_before")):
            return not is_han(left.key) and not self._before(left, "topping_before")
        return not (right.firm("option") and right.food != "head")

    def _is_complete(self, piece: Piece) -> bool:
        if piece.firm("dish") or piece.food == "dish":
            return True
        return is_han(piece.key) and self._ends_a_name(piece) and not piece.food

    def _ends_a_name(self, piece: Piece) -> bool:
        return len(piece.key) > 1 and any(_key(name).endswith(piece.key) for name in piece.names("dish")[:50])

    def _is_short_for_one(self, piece: Piece) -> bool:
        only_one = len(piece.names("dish")) == 1 and not piece.firm("dish")
        return is_han(piece.key) and only_one and self._ends_a_name(piece)

    def _offers(self, dishes: Sequence[str], piece: Piece) -> bool:
        return "option" in piece.readings and any(self.menu.options(dish, piece.key) for dish in self._dishes(dishes))

    def _dishes(self, names: Sequence[str]) -> list[Dish]:
        return [self.menu.menu.dishes[name] for name in names[-50:] if name in self.menu.menu.dishes]

    def _before(self, piece: Piece, cue: str) -> bool:
        start = self.passage.tokens[piece.first].start
        return bool(_cue(cue).search(self.passage.text, max(start - _CONTEXT, 0), start))

    def _after(self, piece: Piece, cue: str) -> bool:
        end = self.passage.tokens[piece.last].end
        return bool(_cue(cue).match(self.passage.text, end, end + _CONTEXT))

    def _read(self, run: list[Piece], following: Piece | None) -> Iterator[tuple[int, int, Name]]:
        first, last = run[0].first, run[-1].last
        if len(run) > 1:
            loose_ingredients = all(piece.food in ("ingredient", "garnish") and not piece.firm("dish") for piece in run)
            fits = self._described(run)
            if fits and not (loose_ingredients and self._before(run[0], "topping_before")):
                yield first, last, ("dish", fits)
                return
            if not loose_ingredients and _sounds_like_a_dish(run):
                yield first, last, ("dish", self._mistyped(run, first, last))
                return
        for piece in run:
            name = self._alone(piece, following, in_a_run=len(run) > 1)
            partial = name[0] == "dish" if name else piece.food == "style" and "dish" in piece.readings
            if partial and not piece.firm("dish") and self.passage.offered.isdisjoint(piece.names("dish")):
                first, last = self._with_strange_neighbours(piece, following)
                if (first, last) != (piece.first, piece.last):
                    yield first, last, ("dish", self._mistyped([piece], first, last))
                    continue
            elif name and name[0] == "ingredient" and not is_han(piece.key):
                first, last = self._with_strange_neighbours(piece, following)
                if last > first and (fits := self._misspelt([piece], first, last)):
                    yield first, last, ("dish", fits)
                    continue
            if name:
                yield piece.first, piece.last, name

    def _described(self, run: list[Piece]) -> tuple[str, ...]:
        """The dishes of which every piece says something true."""
        firm = [piece for piece in run if piece.firm("dish")]
        named = dict.fromkeys(name for piece in run for name in piece.names("dish"))
        dishes = self.menu.menu.dishes
        return tuple(name for name in named if all(self._true_of(dishes[name], piece, bool(firm)) for piece in run))

    def _true_of(self, dish: Dish, piece: Piece, firmly_named: bool) -> bool:
        if piece.key in _key(dish.name, *dish.aliases, dish.category, *dish.tags) or dish.name in piece.names("dish"):
            return True
        if piece.firm("dish"):
            return False
        if firmly_named and (piece.key in food_words("sort") or piece.key in _key(dish.description)):
            return True
        return piece.food != "head" and not is_han(piece.key) and piece.key in _key(*dish.ingredients).split()

    def _mistyped(self, run: list[Piece], first: int, last: int) -> tuple[str, ...]:
        """The dish whose name differs by one character, unless that character makes it other food."""
        written = "".join(self.passage.stems[first : last + 1])
        if not is_han(written):
            return self._misspelt(run, first, last)
        if len(written) < 4:
            return ()
        near = {name for piece in run for name in piece.names("dish") if OSA.distance(name, written) == 1}
        return tuple(name for name in sorted(near) if _food_characters().isdisjoint(set(written) - set(name)))

    def _misspelt(self, run: list[Piece], first: int, last: int) -> tuple[str, ...]:
        """One word of a longer name may be further out than a word alone, unless it is a word for other food."""
        said = self.passage.stems[first : last + 1]
        near = []
        for name in dict.fromkeys(name for piece in run for name in piece.names("dish")[:50]):
            wrong = [word for word in said if word not in stems(name)]
            close = OSA.distance("".join(said), _key(name)) <= 1 + (len(_key(name)) > 10)
            near += [name] if close and len(wrong) == 1 and wrong[0] not in food_words() else []
        return tuple(near)

    def _with_strange_neighbours(self, piece: Piece, following: Piece | None) -> tuple[int, int]:
        """Part of a name beside a word that is never seen beside one is part of some other name."""
        first, last = piece.first, piece.last
        if first > self._read_to and self.passage.touches(first) and self._strange(first - 1, -1):
            first -= 1
        limit = following.first if following else len(self.passage.tokens)
        if is_han(piece.key) and not piece.food and self._is_followed_by_talk(piece):
            return first, last
        while last + 1 < min(limit, piece.last + 3) and self.passage.touches(last + 1) and self._strange(last + 1, 1):
            last += 1
        return first, last

    def _is_followed_by_talk(self, piece: Piece) -> bool:
        """The end of a name needs no more to it, and a doubled character starts a verb: 尝尝, 解解渴."""
        following = self.passage.stems[piece.last + 1 : piece.last + 3]
        is_a_verb = len(following) == 2 and following[0] == following[1]
        return (is_a_verb or self._ends_a_name(piece)) and _food_characters().isdisjoint(following[:1])

    def _strange(self, position: int, outwards: int) -> bool:
        stems, known = self.passage.stems, everyday()
        word = stems[position]
        if word in words("menu")["fillers"]:
            return False
        if not word.isalpha() or word in (known.before_dish if outwards < 0 else known.after_dish):
            return False
        if not is_han(word):
            return word not in known.words and word not in self.menu.vocabulary
        pair = "".join(stems[max(position - 1, 0) : position + 1] if outwards < 0 else stems[position : position + 2])
        return len(pair) < 2 or not (pair in known.words or pair in self.menu.lexicons["option"].keys)

    def _alone(self, piece: Piece, following: Piece | None, in_a_run: bool) -> Name | None:
        dishes = piece.names("dish")
        if piece.firm("coupon") or list(piece.readings) == ["coupon"]:
            return "coupon", piece.names("coupon")
        edible = piece.food in ("ingredient", "garnish") or "ingredient" in piece.readings
        if edible and (self._before(piece, "need_before") or self._after(piece, "need_after")):
            return "ingredient", piece.names("ingredient")
        if self.passage.offered.intersection(piece.names("option")) and not piece.firm("dish"):
            return "option", piece.names("option")
        if sized := self._as_sized(piece):
            return "dish", sized
        if kind := self._as_topping(piece, following):
            return kind, piece.names(kind)
        edible = edible and not (dishes and piece.food in ("head", "dish"))
        if offered := tuple(name for name in dishes if name in self.scene.offered):
            return "dish", offered
        if piece.firm("dish"):
            return "dish", dishes
        for kind in ("category", "option", "group"):
            if piece.firm(kind) and not (kind != "category" and dishes and self._is_portion(piece, edible)):
                return kind, piece.names(kind)
        if dishes and not in_a_run and self._names_a_dish(piece, edible):
            return "dish", dishes
        at_hand = (*self.scene.shown, *self.scene.ordered, *self.named)
        leads = following and following.first <= piece.last + 2
        stray = len(piece.key) == 1 and at_hand and not (leads or self._offers(at_hand, piece))
        if "option" in piece.readings and not (piece.firm("ingredient") or stray):
            return "option", piece.names("option")
        if edible and (len(piece.key) > 1 or piece.readings or piece.food == "garnish"):
            return "ingredient", piece.names("ingredient")
        for kind in ("group", "category"):
            if kind in piece.readings:
                return kind, piece.names(kind)
        return ("dish", ()) if piece.food in ("dish", "head") and len(piece.key) > 1 else None

    def _as_sized(self, piece: Piece) -> tuple[str, ...]:
        """The dishes that part of a name means after one of their options: "a large cheese", 半斤手抓."""
        size = self._ending.get(piece.first - 1) if self.passage.touches(piece.first) else None
        if not size or not size.firm("option") or piece.firm("option") or piece.firm("category") or len(piece.key) < 2:
            return ()
        last = piece
        while self.passage.touches(last.last + 1) and (last := self._starting.get(last.last + 1, piece)) is not piece:
            if last.firm("dish") or last.food in ("head", "dish"):
                return ()
        hosted = self._offers(self.named or self.scene.ordered, size) and not self._before(size, "portion_before")
        return () if hosted else tuple(name for name in piece.names("dish")[:50] if self._offers([name], size))

    def _as_topping(self, piece: Piece, following: Piece | None) -> str:
        """The kind "option" or "ingredient" when the words go with a dish at hand rather than name one."""
        if following and following.first == piece.last + 1 and self._offers(following.names("dish"), piece):
            return "" if piece.firm("dish") and is_han(piece.key) and len(piece.key) > 2 else "option"
        hosts = self.named or self.scene.ordered
        put_on = self._before(piece, "topping_before")
        already_ordered = not self.named and any(name in self.scene.ordered for name in piece.names("dish"))
        if self._offers(hosts, piece):
            stands_alone = "dish" in piece.readings and (already_ordered or piece.firm("dish"))
            if (put_on and not (already_ordered and piece.firm("dish"))) or not stands_alone:
                return "option" if put_on or piece.firm("option") or not piece.firm("group") else "group"
        if "ingredient" in piece.readings and put_on and not (piece.firm("dish") and not self.named):
            others = [dish for dish in self._dishes(hosts) if self.named or dish.name not in piece.names("dish")]
            held = any(self.menu.ingredient(dish, piece.key) for dish in others)
            if held and not (is_han(piece.key) and self._before(piece, "portion_before")):
                return "ingredient"
        return ""

    def _is_portion(self, piece: Piece, edible: bool) -> bool:
        return edible and (self._before(piece, "portion_before") or self._after(piece, "portion_after"))

    def _names_a_dish(self, piece: Piece, edible: bool) -> bool:
        """Whether part of a name is meant as the dish."""
        dishes = piece.names("dish")
        at_hand = any(name in self.scene.ordered or name in self.scene.shown or name in self.named for name in dishes)
        in_place = self.passage.stands_as_a_dish(piece.first, piece.last)
        if edible:
            ordered = at_hand and piece.food != "garnish" and not self._before(piece, "topping_before")
            if self._is_portion(piece, edible) or (ordered and (in_place or len(piece.key) > 1)):
                return True
            hosts = self._dishes(self.named or self.scene.ordered)
            inside = self._before(piece, "topping_before") or self._before(piece, "holding_before")
            inside = inside or any(self.menu.ingredient(dish, piece.key) for dish in hosts)
            return self._ends_a_name(piece) and piece.food != "garnish" and not inside
        if len(piece.key) == 1:
            return in_place
        if piece.food in ("head", "dish"):
            return at_hand or not all(only_flavours(piece.key, name) for name in dishes)
        if not piece.food and self._is_ordered_by_a_part(piece, in_place):
            return True
        if piece.key in everyday().words or piece.food == "style":
            return (
                in_place
                and (at_hand or self._ends_a_name(piece) or piece.key not in everyday().words)
                and self._is_portion(piece, True)
            )
        holds_food = any(word in food_words() for word in self.passage.stems[piece.first : piece.last + 1])
        return in_place or holds_food or not is_han(piece.key) or len(piece.key) > 2

    def _is_ordered_by_a_part(self, piece: Piece, in_place: bool) -> bool:
        """Even an everyday word is a dish when it is counted out like one: "some knots", 手抓来一斤."""
        if not is_han(piece.key):
            plural = self.passage.tokens[piece.last].text.endswith("s")
            return plural and in_place and self._ends_a_name(piece)
        if self._is_followed_by_talk(piece) and piece.key not in everyday().words:
            return self._is_portion(piece, True)
        starts_a_name = any(_key(name).startswith(piece.key) for name in piece.names("dish")[:50])
        return starts_a_name and self._after(piece, "portion_after")


def _sounds_like_a_dish(run: Sequence[Piece]) -> bool:
    """Single characters for food also meet by chance, as in 落汤鸡."""
    if all(piece.food == "style" for piece in run):
        return False
    return run[-1].food == "head" or run[0].food == "style" or any(len(piece.key) > 1 for piece in run)


@cache
def _food_characters() -> frozenset[str]:
    return frozenset("".join(word for word, listed in food_words().items() if listed != "other"))
