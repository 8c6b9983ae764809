"""A menu's dishes, options, ingredients, categories and coupons, by whatever a guest calls them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from fufan.language.everyday import food_words
from fufan.language.lexicon import Fit, Lexicon, Match, is_han, key_of, nearest_word, stems
from fufan.language.text import words
from fufan.language.vectors import vectors
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.menu import Menu

_PET_ENDING = re.compile(r"(.)\1?[io]$")


class Names:
    def __init__(self, menu: Menu) -> None:
        self.menu = menu
        dishes = menu.dishes.values()
        self._options: dict[tuple[str, ...], Lexicon] = {}
        self.lexicons = {
            "dish": Lexicon((dish.name, each) for dish in dishes for each in (dish.name, *dish.aliases)),
            "option": self._options_in(tuple(menu.groups)),
            "group": Lexicon(_plain(menu.groups), also="group_synonyms"),
            "ingredient": Lexicon(_plain(each for dish in dishes for each in dish.ingredients)),
            "category": Lexicon(_plain(dish.category for dish in dishes), also="category_synonyms"),
            "coupon": Lexicon((coupon.id, coupon.name) for coupon in menu.coupons.values()),
        }
        self._prefer_categories()
        self.vocabulary = {word for lexicon in self.lexicons.values() for word in lexicon.vocabulary}
        self._spelt = sorted(self.vocabulary)

    def _prefer_categories(self) -> None:
        """汤 means the dishes under 汤羹, if all that are called so are something else, as 酸梅汤 is."""
        keys, dishes = self.lexicons["dish"].keys, self.menu.dishes
        members: dict[str, list[str]] = defaultdict(list)
        for dish in dishes.values():
            for word in set(stems(dish.category)) & set(words("food")["head"].split()):
                members[word].append(dish.name)
        for word, listed in members.items():
            if word in keys and keys[word].fit <= Fit.PART and set(listed).isdisjoint(keys[word].names):
                keys[word] = Match(Fit.PART, tuple(listed))

    def dishes(self, text: str) -> tuple[str, ...]:
        """Every dish that a loose name fits. A name with a word that no dish accounts for fits none."""
        if text in self.menu.dishes:
            return (text,)
        found = self._find(self.lexicons["dish"], text)
        category = self.lexicons["category"].find(stems(text) or [""])
        if category and category.fit >= Fit.SYNONYM and not (found and found.fit >= Fit.SOUND):
            # "A burger" may be the cheeseburger too.
            members = (dish.name for dish in self.menu.dishes.values() if dish.category in category.names)
            return tuple(dict.fromkeys([*members, *(found.names if found else ())]))
        if found:
            return tuple(name for name in found.names if found.fit > Fit.PART or not only_flavours(text, name))
        return self._described_by(self.respell(stems(text))) or self._made_of(text)

    def _made_of(self, food: str) -> tuple[str, ...]:
        """No name need end in 虾 for 龙井虾仁 to be the shrimp."""
        is_a_food = len(food) == 1 and food in words("food")["ingredient"].split()
        holding = (dish for dish in self.menu.dishes.values() if is_a_food and food in dish.name)
        return tuple(dish.name for dish in holding if any(food in each for each in dish.ingredients))

    def _described_by(self, form: Sequence[str]) -> tuple[str, ...]:
        """The dishes that some of these stems name, if the rest are true of them: "margherita pizza", 大腰子."""
        find = self.lexicons["dish"].find
        for cut in range(len(form) - 1, 0, -1):
            for named, rest in ((form[:cut], form[cut:]), (form[cut:], form[:cut])):
                found = find(named)
                if found and (fits := tuple(name for name in found.names if self._is_a(name, "".join(rest)))):
                    return fits
        return ()

    def _is_a(self, dish: str, kind: str) -> bool:
        category = self.lexicons["category"].keys.get(kind)
        return kind in idle_words() or bool(category and self.menu.dishes[dish].category in category.names)

    def options(self, dish: Dish, text: str) -> tuple[str, ...]:
        """Every option of this dish that the words fit."""
        found = self._find(self._options_in(dish.option_groups), text)
        return found.names if found else ()

    def option(self, dish: Dish, text: str) -> str | None:
        """The one option that the words mean. "2%" is 2% Milk rather than 2% Lactose Free Milk."""
        if any(option.name == text for group in self.menu.groups_of(dish) for option in group.options):
            return text
        fits = self.options(dish, text)
        plainest = min(fits, key=len, default=None)
        return plainest if plainest and all(set(stems(plainest)) <= set(stems(each)) for each in fits) else None

    def ingredient(self, dish: Dish, text: str) -> tuple[str, ...]:
        """The ingredients of this dish that the words mean: "onions" is its red onion, but 葱 is not 洋葱."""
        if text in dish.ingredients:
            return (text,)
        found = self._find(_ingredients(dish.ingredients), text)
        if not found or (found.fit <= Fit.PART and text in words("menu")["whole_ingredients"]):
            return ()
        return found.names

    def categories(self, text: str) -> tuple[str, ...]:
        found = self._find(self.lexicons["category"], text)
        return found.names if found else ()

    def coupons(self, text: str) -> tuple[str, ...]:
        """Coupon ids."""
        if text in self.menu.coupons:
            return (text,)
        lexicon = self.lexicons["coupon"]
        bare = text.lower()
        for word in words("menu")["coupon"]:
            bare = bare.replace(word, " ")
        found = self._find(lexicon, text) or self._find(lexicon, bare)
        return found.names if found else ()

    def respell(self, form: Iterable[str]) -> list[str]:
        """These stems, with slips of the finger for the menu's own words put right."""
        return [word if is_han(word) or word in self.vocabulary else self._meant_by(word) for word in form]

    def _meant_by(self, word: str) -> str:
        """A slip for one of the menu's words, or the start of just one: "mozz", "mushies"."""
        near = word[:-1] if word.endswith("s") and word[:-1] in self.vocabulary else nearest_word(word, self._spelt)
        start = word if word in vectors().rows else _PET_ENDING.sub(r"\1", word)
        longer = [each for each in self._spelt if each.startswith(start)] if near == word and len(start) > 3 else []
        return longer[0] if len(longer) == 1 and len(longer[0]) > len(start) + 2 else near

    def _find(self, lexicon: Lexicon, text: str) -> Match | None:
        form = stems(text)
        if not form or "".join(form) in food_words("dish"):
            # A sprite is no slip for a spritz.
            return lexicon.find(form) if form else None
        return lexicon.find(form) or lexicon.find(self.respell(form))

    def _options_in(self, groups: tuple[str, ...]) -> Lexicon:
        if groups not in self._options:
            options = [option for group in groups for option in self.menu.groups[group].options]
            spellings = ((option.name, each) for option in options for each in (option.name, *option.aliases))
            self._options[groups] = Lexicon(spellings, also="option_synonyms")
        return self._options[groups]


def only_flavours(word: str, name: str) -> bool:
    """As 啤酒 does in 啤酒鸭, which is no drink."""
    listed = words("food")
    if not is_han(word) or name.partition(word)[2] not in listed["ingredient"].split():
        return False
    return word in listed["head"].split() or word in listed["dish"].split()


def by_itself(word: str, dishes: tuple[str, ...]) -> tuple[str, ...]:
    """烧鹅 is the roast goose rather than 烧鹅饭. A raw food such as 排骨 may be any dish that is made of it."""
    listed = words("food")
    is_cooked = word not in listed["ingredient"].split() or not set(word).isdisjoint(listed["style"].split())
    itself = tuple(name for name in dishes if key_of(name).endswith(word))
    served_on = all(key_of(name).endswith(tuple(listed["staple"].split())) for name in dishes if name not in itself)
    return itself if is_han(word) and is_cooked and itself and served_on else dishes


@cache
def idle_words() -> frozenset[str]:
    return frozenset(map(key_of, words("menu")["idle"]))


def _plain(spellings: Iterable[str]) -> list[tuple[str, str]]:
    return [(each, each) for each in dict.fromkeys(spellings) if each]


@lru_cache(maxsize=1024)
def _ingredients(ingredients: tuple[str, ...]) -> Lexicon:
    return Lexicon(_plain(ingredients))


_names = lru_cache(maxsize=64)(Names)


def names(menu: Menu) -> Names:
    """Shared by the stores that differ only in prices, so read no price from it."""
    return _names(menu.at_list_prices)
