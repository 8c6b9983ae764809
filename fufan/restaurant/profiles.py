"""What can be told of each dish from its row, however little the menu fills in. Worked out once for each menu."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from fufan.restaurant.catalogue import Dish
from fufan.restaurant.food import Course, course_of, families, spelling, taste_called, tastes, what_is_present
from fufan.restaurant.menu import Menu
from fufan.restaurant.options import Picks

DRINKS: tuple[Course, ...] = ("drink", "alcohol")
PROTEINS = ("chicken", "duck", "beef", "lamb", "pork", "fish", "shellfish", "tofu", "egg")


@dataclass(frozen=True, eq=False)
class Profile:
    dish: Dish
    course: Course
    tagged: frozenset[str]
    """The tastes that its tags name."""
    spicy: bool
    popularity: float
    """From 0 to 1, by its place in the month's sales, or else on the menu."""
    allergens_known: bool
    picks: Picks
    """The options that it is recommended with."""

    @property
    def name(self) -> str:
        return self.dish.name

    @cached_property
    def cost(self) -> int:
        return max(self.dish.price + self.picks.price, 0)

    @cached_property
    def contents(self) -> str:
        dish = self.dish
        labels = (dish.name, *dish.ingredients, *(dish.allergens or ()), *(part.item for part in dish.includes))
        return "|".join(what_is_present(label) for label in labels)

    @cached_property
    def text(self) -> str:
        dish = self.dish
        labels = (*dish.aliases, *dish.tags, dish.category, dish.description)
        return "|".join((self.contents, spelling(dish.name), *map(what_is_present, labels)))

    @cached_property
    def protein(self) -> str:
        return next((key for key in PROTEINS if families()[key].is_in(self.contents)), "")

    @cached_property
    def meaty(self) -> bool:
        flesh = (families()[key].is_in(self.contents) for key in ("meat", "seafood"))
        return "vegetarian" not in self.tagged and any(flesh)


class Profiles:
    def __init__(self, menu: Menu) -> None:
        dishes = list(menu.dishes.values())
        self.states_spice = any(dish.spice for dish in dishes)
        self.states_sales = any(dish.monthly_sales for dish in dishes)
        courses = {dish.name: _course(dish) for dish in dishes}
        known = [course for course in courses.values() if course not in (None, "extra")]
        meals = sum(course in ("main", "bowl") for course in known)
        self.mostly_drinks = sum(course in DRINKS for course in known) > max(len(known) / 2, 4 * meals)
        ranks = {dish.name: rank for rank, dish in enumerate(sorted(dishes, key=lambda d: -(d.monthly_sales or 0)))}
        self.of = {
            dish.name: Profile(
                dish,
                courses[dish.name] or ("drink" if self.mostly_drinks else "main"),
                frozenset(taste for tag in dish.tags if (taste := taste_called(tag))),
                dish.spice > 0 if self.states_spice else _sounds_spicy(dish),
                1 - ranks[dish.name] / len(dishes),
                menu.knows_allergens(dish),
                Picks.of(menu.groups_of(dish)).with_price_settled(),
            )
            for dish in dishes
        }
        self.tagged = frozenset(taste for profile in self.of.values() for taste in profile.tagged)

    def vegetarian(self, profile: Profile) -> bool:
        """By the menu's tag. A menu that tags nothing so leaves only a guess, which the guest must be told."""
        if "vegetarian" in self.tagged:
            return "vegetarian" in profile.tagged
        likely = profile.dish.ingredients or profile.course in (*DRINKS, "dessert", "plain")
        return not profile.meaty and bool(likely or tastes()["vegetarian"].signs.search(profile.text))


@lru_cache(maxsize=256)
def profiles(menu: Menu) -> Profiles:
    return Profiles(menu)


def _course(dish: Dish) -> Course | None:
    if dish.includes:
        return "set"
    course = course_of(dish.name, dish.category)
    if course in ("drink", None) and any(families()["alcohol"].called.fullmatch(spelling(tag)) for tag in dish.tags):
        return "alcohol"
    return course


def _sounds_spicy(dish: Dish) -> bool:
    labels = (dish.name, *dish.tags, *dish.ingredients, *(part.item for part in dish.includes))
    return any(tastes()["spicy"].signs.search(what_is_present(label)) for label in labels)
