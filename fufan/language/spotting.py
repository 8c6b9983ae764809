"""Finds a menu's names in running text, and the dishes that it does not have."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from fufan.language.everyday import everyday, looks_edible
from fufan.language.heads import Name, with_shared_heads
from fufan.language.lexicon import is_han, key_of
from fufan.language.misleading import (
    is_a_degree,
    is_a_place,
    is_a_verb,
    is_an_options_noun,
    is_an_ordinal,
    is_in_another_dish,
    only_counts,
)
from fufan.language.names import Names, by_itself, only_flavours
from fufan.language.people import KIND_OF
from fufan.language.pieces import MOST_DISHES, STRANGE, Passage, Piece
from fufan.language.runs import Run, as_a_list, described, is_loose, mistyped, runs, sounds_like_a_dish
from fufan.language.text import Found, words
from fufan.language.vectors import vectors

_FAINT, _FAIR, _EVEN, _STRONG = 0.03, 0.25, 0.5, 0.8
"""Bars for the naming model's odds. The more else speaks for a reading, the lower its bar."""


@dataclass(frozen=True)
class Scene:
    """The dishes that a short name most likely means."""

    ordered: tuple[str, ...] = ()
    offered: tuple[str, ...] = ()
    """The dishes or options that the guest was just asked to choose among."""
    shown: tuple[str, ...] = ()


def spot(text: str, menu: Names, scene: Scene) -> list[Found[Name]]:
    """`text` is normalised."""
    passage = Passage(text, menu, scene.offered, scene.ordered)
    found, tokens = with_shared_heads(passage, list(_Spotter(passage, scene).names())), passage.tokens
    spans = (Found(tokens[run[0].first].start, tokens[run[-1].last].end, name) for run, name in found)
    return _with_look_alikes_whole(spans, text)


def _with_look_alikes_whole(found: Iterable[Found[Name]], text: str) -> list[Found[Name]]:
    """An English dish that runs into one which the menu lacks is the start of that one's name."""
    whole: list[Found[Name]] = []
    for name in found:
        follows_a_dish = whole and whole[-1].value[0] == "dish" and text[whole[-1].end : name.start] == " "
        goes_on = follows_a_dish and name.value == ("dish", ()) and re.fullmatch("[a-z]+", text[name.start : name.end])
        whole.append(Found(whole.pop().start, name.end, name.value) if goes_on else name)
    return whole


class _Spotter:
    def __init__(self, passage: Passage, scene: Scene) -> None:
        self.passage = passage
        self.menu = passage.menu
        self.scene = scene
        self.named: tuple[str, ...] = ()

    @property
    def hosts(self) -> tuple[str, ...]:
        """The dishes that an option or ingredient would go with."""
        return self.named or self.scene.ordered

    def names(self) -> Iterator[tuple[Run, Name]]:
        found = list(runs(self.passage))
        for index, run in enumerate(found):
            following = found[index + 1][0] if index + 1 < len(found) else None
            for part, name in self._read(run, following):
                if name[0] == "dish":
                    self.named = name[1]
                yield part, name

    def _read(self, run: Run, following: Piece | None) -> Iterator[tuple[Run, Name]]:
        is_one_name = len(run) > 2 or (len(run) == 2 and not is_an_options_noun(self.passage, run[1], None, self.hosts))
        if (is_one_name or run[0].food == STRANGE) and (dishes := self._dishes_in(run, following)):
            yield from ((part, ("dish", fits)) for part, fits in dishes)
            return
        for piece in run:
            if name := self._alone(piece, following, in_a_run=len(run) > 1):
                yield [piece], name

    def _dishes_in(self, run: Run, following: Piece | None) -> list[tuple[Run, tuple[str, ...]]]:
        """The parts of the run that name dishes, each with its fits. Empty if the pieces are better read one by one."""
        passage = self.passage
        if is_loose(run) and (passage.before(run[0], "topping_before") or self._is_a_need(run)):
            return []
        if fits := described(passage, run):
            return [(run, fits)]
        plain_ingredients = is_loose(run) and passage.naming.dish[run[0].first] < _FAIR
        if not plain_ingredients and (parts := as_a_list(passage, run)):
            return [(part, described(passage, part)) for part in parts]
        if self._is_an_option_and_more(run):
            return []
        fits = () if is_loose(run) else mistyped(passage, run)
        if fits or self._is_a_look_alike(run, following) or sounds_like_a_dish(passage, run):
            return [(run, fits)]
        return []

    def _is_an_option_and_more(self, run: Run) -> bool:
        """As "caramel drizzle", 芋圆布丁 and "no red chilli" are, beside a dish that takes or holds them."""
        passage, known = self.passage, [piece for piece in run if piece.food != STRANGE]
        is_a_topping = run[-1].food == "garnish" or (run[-1].food == "ingredient" and not is_han(run[-1].key))
        if is_a_topping and passage.before(run[0], "topping_before") and passage.holds(self.hosts, run[-1]):
            return True
        is_a_list = all(piece.firm("option") for piece in run) and not self._is_portion(run[0])
        return (len(known) == 1 or is_a_list) and all(passage.offers(self.hosts, piece) for piece in known)

    def _is_a_look_alike(self, run: Run, following: Piece | None) -> bool:
        """Whether strange words lengthen what would otherwise be read as a dish."""
        if all(piece.food != STRANGE for piece in run):
            return False
        readings = (self._alone(piece, following, in_a_run=False) for piece in run)
        return any(name and name[0] == "dish" for name in readings)

    def _is_a_need(self, run: Run) -> bool:
        return self.passage.before(run[0], "need_before") or self.passage.after(run[-1], "need_after")

    def _alone(self, piece: Piece, following: Piece | None, in_a_run: bool) -> Name | None:
        dishes = piece.names("dish")
        if piece.firm("coupon") or list(piece.readings) == ["coupon"]:
            return "coupon", piece.names("coupon")
        edible = piece.food in ("ingredient", "garnish") or "ingredient" in piece.readings
        if edible and self._is_a_need([piece]):
            return "ingredient", piece.names("ingredient")
        if self.passage.offered.intersection(piece.names("option")) and not piece.firm("dish"):
            return "option", piece.names("option")
        if sized := self._as_sized(piece):
            return "dish", sized
        if is_an_options_noun(self.passage, piece, following, self.hosts):
            return "group", piece.names("group")
        if is_a_place(self.passage, piece, self._at_hand()) or only_counts(self.passage, piece, following):
            return None
        if any(misleads(self.passage, piece) for misleads in (is_a_degree, is_a_verb, is_an_ordinal)):
            return None
        if kind := self._as_topping(piece, following):
            return kind, piece.names(kind)
        if dishes and is_in_another_dish(self.passage, piece, (*self.hosts, *self.scene.offered)):
            return "ingredient", piece.names("ingredient")
        if offered := tuple(name for name in dishes if name in self.scene.offered):
            return "dish", offered
        if piece.firm("dish"):
            return "dish", dishes
        if self._is_talk(piece):
            return None
        edible = edible and not (dishes and piece.food in ("head", "dish"))
        for kind in ("category", "option", "group"):
            if kind == "group" and piece.ends_a_name and not self.passage.asks_about(self._at_hand(), piece):
                continue
            if piece.firm(kind) and not (kind != "category" and self._is_served_alone(piece, following)):
                return kind, piece.names(kind)
        if dishes and not in_a_run and self._names_a_dish(piece, edible):
            return "dish", self._most_likely(piece)
        return self._last_resort(piece, following, edible)

    def _most_likely(self, piece: Piece) -> tuple[str, ...]:
        """A bare 饭 is plain rice when it is counted, and otherwise the 猪脚饭 in the cart."""
        dishes, ordered = piece.names("dish"), dict.fromkeys(self.scene.ordered)
        if not ordered.keys().isdisjoint(dishes):
            return dishes
        is_new = self._is_portion(piece) or self.passage.before(piece, "order_before")
        is_bare = piece.key in words("menu")["plain"] and not is_new
        held = tuple(name for name in ordered if is_bare and name.endswith(piece.key))
        return held or by_itself(piece.key, dishes)

    def _is_served_alone(self, piece: Piece, following: Piece | None) -> bool:
        """Whether an option that no dish at hand takes is a dish of its own: "a bowl of chips"."""
        if not piece.names("dish") or not (piece.food or "ingredient" in piece.readings):
            return False
        has_host = following and self.passage.offers(following.names("dish"), piece)
        sounds_so = piece.ends_a_name and self.passage.naming.dish[piece.last] > _STRONG
        return self._is_portion(piece) or (
            sounds_so and not has_host and not self.passage.offers(self.scene.shown, piece)
        )

    def _last_resort(self, piece: Piece, following: Piece | None, edible: bool) -> Name | None:
        at_hand = self._at_hand()
        leads = following and following.first <= piece.last + 2
        is_slight = (len(piece.key.removesuffix("分")) == 1 and at_hand) or (
            not edible and piece.key.isascii() and piece.key in everyday()
        )
        stray = is_slight and not (leads or self.passage.offers(at_hand, piece))
        if "option" in piece.readings and not (piece.firm("ingredient") or stray):
            return "option", piece.names("option")
        if edible and (len(piece.key) > 1 or piece.readings or piece.food == "garnish"):
            return "ingredient", piece.names("ingredient")
        for kind in ("group", "category"):
            if kind in piece.readings:
                return kind, piece.names(kind)
        return ("dish", ()) if piece.food in ("dish", "head") and len(piece.key) > 1 else None

    def _at_hand(self) -> tuple[str, ...]:
        return (*self.scene.shown, *self.scene.ordered, *self.named)

    def _is_talk(self, piece: Piece) -> bool:
        """Whether a word for food is used in another sense: 上头, 排个菜单, "give me a ring"."""
        if piece.food not in ("head", "ingredient") or piece.firm("option") or piece.firm("group"):
            return False
        if piece.key in words("menu")["measures"]:
            return self.passage.is_a_count(piece.first) or self.passage.odds_of_food(piece) < _FAIR
        is_one_word = piece.first == piece.last and (piece.food == "head" or is_han(piece.key))
        return is_one_word and self.passage.odds_of_food(piece) < _FAINT

    def _as_sized(self, piece: Piece) -> tuple[str, ...]:
        """The dishes that part of a name means after one of their options: "a pint of bitter", 半斤手抓."""
        passage, size = self.passage, self.passage.piece_before(piece)
        if not size or not size.firm("option") or piece.firm("option") or piece.firm("category") or len(piece.key) < 2:
            return ()
        last = piece
        while passage.touches(last.last + 1) and (last := passage.starting.get(last.last + 1, piece)) is not piece:
            if last.firm("dish") or last.food in ("head", "dish"):
                return ()
        holds_it = size.last + 1 < piece.first or passage.before(size, "portion_before")
        is_listed = self.named and passage.stems[max(size.first - 1, 0)] in ("and", "a")
        if not (holds_it or is_listed) and passage.offers(self.hosts, size):
            return ()
        return tuple(name for name in piece.names("dish")[:MOST_DISHES] if passage.offers([name], size))

    def _as_topping(self, piece: Piece, following: Piece | None) -> str:
        """The kind "option" or "ingredient" when the words go with a dish at hand rather than name one."""
        passage = self.passage
        if following and following.first == piece.last + 1 and passage.offers(following.names("dish"), piece):
            return "" if piece.firm("dish") and is_han(piece.key) and len(piece.key) > 2 else "option"
        hosts = self.hosts
        put_on = passage.before(piece, "topping_before") or bool(self.named and passage.after(piece, "topping_after"))
        already_ordered = not self.named and any(name in self.scene.ordered for name in piece.names("dish"))
        if passage.offers(hosts, piece):
            is_a_group = piece.firm("group") and passage.asks_about(hosts, piece)
            stands_alone = "dish" in piece.readings and (already_ordered or piece.firm("dish"))
            if (put_on and not (already_ordered and piece.firm("dish"))) or not stands_alone:
                return "option" if put_on or piece.firm("option") or not is_a_group else "group"
        if "ingredient" in piece.readings and put_on and not (piece.firm("dish") and not self.named):
            others = [dish for dish in passage.dishes(hosts) if self.named or dish.name not in piece.names("dish")]
            held = any(self.menu.ingredient(dish, piece.key) for dish in others)
            if held and not (is_han(piece.key) and passage.before(piece, "portion_before")):
                return "ingredient"
        return ""

    def _is_portion(self, piece: Piece) -> bool:
        return self.passage.before(piece, "portion_before") or self.passage.after(piece, "portion_after")

    def _names_a_dish(self, piece: Piece, edible: bool) -> bool:
        """Whether part of a name is meant as the dish."""
        dishes, odds = piece.names("dish"), self.passage.odds_of_food(piece)
        if self.passage.piece_before(piece) and self.passage.after(piece, "degree_after"):
            return False
        at_hand = not set(dishes).isdisjoint(self._at_hand())
        if edible:
            return self._is_portion(piece) or self._is_more_than_an_ingredient(piece, at_hand)
        if len(piece.key) == 1:
            is_food = piece.food or looks_edible(piece.key)
            return odds > (_FAINT if is_food and (at_hand or self._is_portion(piece)) else _FAIR)
        if piece.food in ("head", "dish"):
            return at_hand or not all(only_flavours(piece.key, name) for name in dishes)
        if piece.food == "style":
            is_last = not self.passage.touches(piece.last + 1)
            sounds_so = self.passage.naming.dish[piece.last] > (_FAIR if is_last else _STRONG)
            return sounds_so or (self._is_portion(piece) and (is_last or odds > _FAINT))
        return odds >= self._bar_for(piece, at_hand)

    def _bar_for(self, piece: Piece, at_hand: bool) -> float:
        """The odds that it takes for a word that is no food, such as "bitter" or 外婆, to mean its dish."""
        if piece.key in words("names")["given_names"].split() and not (at_hand or self._is_portion(piece)):
            return 1
        if self._goes_on_with_a_name(piece):
            return 0
        if piece.key not in everyday():
            if at_hand or piece.ends_a_name or self._is_portion(piece):
                return 0
            if piece.key in vectors().rows:
                return _STRONG if is_han(piece.key) else _EVEN
            return _FAINT if is_han(piece.key) and len(piece.key) == 2 else 0
        # Set meals are named after occasions: "dinner", 双人.
        is_a_set = all(dish.includes for dish in self.passage.dishes(piece.names("dish")))
        if at_hand or (piece.ends_a_name and not is_a_set):
            return _FAINT
        if not is_a_set and self.passage.before(piece, "several_before") and piece.key not in KIND_OF:
            return _FAINT
        return _FAIR if self._is_portion(piece) else _EVEN

    def _goes_on_with_a_name(self, piece: Piece) -> bool:
        """As "pastor" does after "al", which is too small a word to be a piece."""
        lead = self.passage.stems[piece.first - 1] if self.passage.touches(piece.first) else ""
        is_telling = lead.isascii() and lead and lead not in ("the", "a", "and", "of", "with", "for", "in", "on")
        return bool(is_telling) and any(key_of(name).startswith(lead + piece.key) for name in piece.names("dish"))

    def _is_more_than_an_ingredient(self, piece: Piece, at_hand: bool) -> bool:
        passage = self.passage
        odds, put_on = passage.naming.dish[piece.last], passage.before(piece, "topping_before")
        if piece.food == "garnish":
            return piece.ends_a_name and odds > _STRONG and not put_on
        if at_hand and not put_on and (len(piece.key) > 1 or odds > _FAIR):
            return True
        if passage.holds(self.hosts, piece):
            return False
        inside = put_on or passage.before(piece, "holding_before")
        if piece.ends_a_name:
            return odds > _EVEN or not inside
        return len(piece.key) > 1 and odds > (_STRONG if inside else _EVEN)
