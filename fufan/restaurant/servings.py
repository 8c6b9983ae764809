"""What a meal for a party is made of, by the kind of restaurant: which dishes could fill each place at the table."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median_low

from fufan.restaurant.food import Course
from fufan.restaurant.menu import Menu
from fufan.restaurant.profiles import Profile, profiles

_PEOPLE_AT_A_TABLE = 10
_MOST_KINDS = 5
_CHOICES = 24


@dataclass(frozen=True)
class Serving:
    choices: Sequence[Profile]
    people: int = 1
    shared: bool = False
    """A shared dish comes once for each table, however many sit at it."""
    needed: bool = True

    def units(self, profile: Profile) -> int:
        return ceil(self.people / (_PEOPLE_AT_A_TABLE if self.shared else profile.dish.serves or 1))

    def cost(self, profile: Profile) -> int:
        return self.units(profile) * profile.cost


Layout = list[Serving]


def layouts(candidates: Sequence[Profile], party: int, menu: Menu) -> list[Layout]:
    """Ways to feed the party, the most generous first. `candidates` come best first."""
    table = _Table(candidates, party)
    everything = list(profiles(menu).of.values())
    count = {course: sum(each.course == course for each in everything) for course in ("base", "small", "main", "bowl")}
    if profiles(menu).mostly_drinks:
        ways = [table.drinks()]
    elif count["base"]:
        ways = [table.hotpot(2 * table.seats + 2), table.sets(), table.hotpot(table.seats + 2)]
    elif count["small"] > max(count["main"], count["bowl"]):
        ways = [
            table.small_plates(2 * table.seats + 1),
            table.sets(),
            table.small_plates(table.seats + 1),
            table.bowls(),
        ]
    elif count["main"] > count["bowl"] and _is_shared(everything):
        lean = table.shared_dishes(max(ceil(table.seats * 2 / 3), min(table.seats, 2)), meat=False)
        ways = [table.shared_dishes(table.seats + (1 < table.seats < 7), meat=True), table.sets(), lean, table.bowls()]
    elif count["bowl"] and _is_shared(everything):
        ways = [table.bowls(), table.sets(), table.plates()]
    else:
        ways = [table.plates(), table.sets(), table.bowls()]
    possible = [way for way in ways if _can_be_filled(way)]
    if not possible and not count["base"]:
        possible = list(filter(_can_be_filled, [table.small_plates(2 * table.seats)]))
    return [[serving for serving in way if serving.choices] for way in possible]


def _can_be_filled(layout: Layout) -> bool:
    """Five plates of the one suitable dish are not a meal."""
    needed = [serving for serving in layout if serving.needed]
    shared = [serving for serving in needed if serving.shared]
    kinds = {each for serving in shared for each in serving.choices}
    return all(serving.choices for serving in needed) and len(shared) <= 2 * len(kinds)


def _is_shared(everything: Sequence[Profile]) -> bool:
    """Dishes named in Chinese are put in the middle of the table."""
    return 2 * sum(not each.name.isascii() for each in everything) > len(everything)


class _Table:
    def __init__(self, candidates: Sequence[Profile], party: int) -> None:
        self.party = party
        self.seats = ceil(party / ceil(party / _PEOPLE_AT_A_TABLE))
        self._ranks = {each.name: rank for rank, each in enumerate(candidates)}
        self._courses: dict[Course, list[Profile]] = defaultdict(list)
        for each in candidates:
            self._courses[each.course].append(each)

    def shared_dishes(self, count: int, *, meat: bool) -> Layout:
        mains = self._of("main")
        meaty = _few([each for each in mains if each.meaty] if meat else []) or _few(mains)
        greens = _few([each for each in mains if not each.meaty]) or _few(mains)
        cold = _few(self._of("starter")) or greens
        order = [meaty, greens, meaty, cold, meaty, meaty, greens, meaty, cold, meaty]
        rice = _few(self._of("plain"))
        staple = (
            Serving(rice, self.party) if rice else Serving(_few(self._of("bowl")), ceil(self.party / 3), needed=False)
        )
        dishes = [self._shared(choices) for choices in order[: count if rice else max(count, self.seats)]]
        extras = (
            [self._extra("soup"), self._extra("dessert")] if self.party > 1 else [self._shared(greens, needed=False)]
        )
        return [*dishes, staple, *extras[: 1 + (self.party > 3)], *self._a_drink_each()]

    def hotpot(self, count: int) -> Layout:
        raw = self._of("main", "small")
        meaty, greens = (_few([each for each in raw if each.meaty == meat]) or _few(raw) for meat in (True, False))
        plates = [self._shared(greens if index % 2 else meaty) for index in range(count)]
        return [self._shared(_few(self._of("base"))), *plates, self._extra("bowl", "plain"), *self._a_drink_each()]

    def small_plates(self, count: int) -> Layout:
        plates = _few(self._of("small", "starter", "main"))
        extras = [self._extra("bowl"), self._extra("dessert")] if self.party > 1 else []
        return [*[self._shared(plates)] * count, *extras, self._extra("drink")]

    def plates(self) -> Layout:
        mains = self._of("main", "bowl")
        with_rice = 2 * len(self._of("main")) > len(mains)
        rice = [Serving(_few(self._of("plain")), self.party, needed=False)] if with_rice else []
        sides = self._spread(self._of("starter", "small"), ceil(self.party / 2), needed=False)
        desserts = self._spread(self._of("dessert"), self.party // 2, needed=False)
        return [*self._spread(mains, self.party), *rice, *sides, *self._a_drink_each(), *desserts]

    def bowls(self) -> Layout:
        sides = self._spread(self._of("starter", "small"), ceil(self.party / 2), needed=False)
        return [*self._spread(self._of("bowl"), self.party), *sides, *self._a_drink_each()]

    def sets(self) -> Layout:
        fitting = [each for each in self._of("set") if (each.dish.serves or 1) <= self.party + 1]
        return [Serving(_few(fitting), self.party), *self._a_drink_each()]

    def drinks(self) -> Layout:
        bites = self._of("dessert", "starter", "small", "bowl", "main")
        return [*self._spread(self._of("drink"), self.party), *self._spread(bites, ceil(self.party / 2), needed=False)]

    def _of(self, *courses: Course) -> list[Profile]:
        return sorted((each for course in courses for each in self._courses[course]), key=lambda e: self._ranks[e.name])

    def _shared(self, choices: Sequence[Profile], *, needed: bool = True) -> Serving:
        return Serving(choices, self.party, shared=True, needed=needed)

    def _extra(self, *courses: Course) -> Serving:
        return self._shared(_few(self._of(*courses)), needed=False)

    def _a_drink_each(self) -> Layout:
        return [Serving(_few(self._of("drink")), self.party, needed=False)]

    def _spread(self, candidates: Sequence[Profile], people: int, *, needed: bool = True) -> Layout:
        """A portion for each person, in a few different kinds."""
        choices = _few(candidates)
        serves = median_low([each.dish.serves or 1 for each in choices] or [1])
        portions = ceil(people / serves)
        kinds = min(portions, _MOST_KINDS)
        shares = [len(range(kind, portions, kinds)) * serves for kind in range(kinds)]
        if shares:
            shares[-1] -= sum(shares) - people
        return [Serving(choices, share, needed=needed) for share in shares]


def _few(candidates: Sequence[Profile]) -> list[Profile]:
    """The best, with the cheapest and the dearest so that any budget finds something. This bounds the search."""
    by_price = sorted(candidates, key=lambda each: each.cost / (each.dish.serves or 1))
    return list(dict.fromkeys([*candidates[:_CHOICES], *by_price[: _CHOICES // 2], *by_price[-_CHOICES // 6 :]]))
