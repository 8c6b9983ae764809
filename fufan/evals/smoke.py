"""Cases made from a restaurant's own folder: can a guest order each dish, by each name, and use each coupon?"""

import math
from collections.abc import Iterator, Sequence
from datetime import date, datetime, time, timedelta

from fufan.evals.cases import Json, write_line
from fufan.folder import Folder
from fufan.language.text import language_of
from fufan.restaurant.bill import priced
from fufan.restaurant.cart import MOST_UNITS
from fufan.restaurant.catalogue import Coupon, Dish, Span, Store, within
from fufan.restaurant.coupons import covers, discount_of
from fufan.restaurant.menu import Chain
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line
from fufan.wording import Voice, decimal


class Smoke:
    def __init__(self, folder: Folder, store: Store, today: date) -> None:
        self._catalogue = folder.catalogue
        self._store = store
        self._menu = Chain(folder.catalogue).menu(store)
        self._sold_out = folder.sold_out[store.id]
        self._noon = datetime.combine(today, time(12), folder.catalogue.zone)
        self._say = Voice(folder.catalogue.language, folder.catalogue.currency)
        self.skipped: list[str] = []
        """Dishes and coupons that no guest could have at this store, at any time."""

    def files(self) -> dict[str, Json]:
        """By behaviour, and without their `restaurant`."""
        cases = {"dishes": self._dishes(), "coupons": self._coupons(), "faq": self._questions()}
        head = {"now": self._noon.isoformat(), "store": self._store.id}
        return {name: {**head, "cases": listed} for name, each in cases.items() if (listed := list(each))}

    def _dishes(self) -> Iterator[Json]:
        for dish in self._menu.dishes.values():
            if not (now := self._when(dish)):
                self.skipped.append(dish.name)
                continue
            for name in dict.fromkeys((dish.name, *dish.aliases)):
                say = Voice(language_of(name) or self._say.language, self._say.currency) if name != dish.name else None
                price = {"say": (say or self._say)("smoke.price", dish=name), "dishes": {"include": [dish.name]}}
                turns = [*self._ordering(dish, 1, name, say), *([price] if name == dish.name else [])]
                yield self._case(dish.name if name == dish.name else f"{dish.name} as {name}", now, turns)

    def _coupons(self) -> Iterator[Json]:
        for coupon in self._menu.coupons.values():
            if case := next(self._ways_to_use(coupon), None):
                yield case
            else:
                self.skipped.append(coupon.name)

    def _ways_to_use(self, coupon: Coupon) -> Iterator[Json]:
        covered = (dish for dish in self._menu.dishes.values() if dish.price and covers(coupon, dish.name, self._menu))
        for dish in sorted(covered, key=lambda dish: (bool(dish.option_groups), -dish.price)):
            quantity = max(math.ceil(coupon.min_spend / dish.price), 1)
            if quantity <= MOST_UNITS and (now := self._when(dish, coupon.hours, coupon.weekdays)):
                line = priced(self._line(dish, quantity), self._menu)
                subtotal = line.unit_price * quantity
                total = max(subtotal - discount_of(coupon, [line], self._menu), 0)
                turns = [
                    *self._ordering(dish, quantity, dish.name),
                    {"say": self._say("smoke.keep", coupon=coupon.name), "coupons": [], "total": decimal(subtotal)},
                    {
                        "say": self._say("smoke.use", coupon=coupon.name),
                        "coupons": [coupon.id],
                        "total": decimal(total),
                    },
                ]
                yield self._case(coupon.id, now, turns, given={"coupons": [{"coupon": coupon.id}]})

    def _questions(self) -> Iterator[Json]:
        """A store's own answer overrides the chain's."""
        answers = {ask: faq.answer for faq in (*self._catalogue.faq, *self._store.faq) for ask in faq.ask}
        return ({"id": ask, "turns": [{"say": ask, "reply_has": [answer]}]} for ask, answer in answers.items())

    def _case(self, name: str, now: datetime, turns: list[Json], **more: Json) -> Json:
        return {"id": name, **({} if now == self._noon else {"now": now.isoformat()}), **more, "turns": turns}

    def _ordering(self, dish: Dish, quantity: int, name: str, say: Voice | None = None) -> list[Json]:
        """The guest names the dish, and answers each question about an option with the first one."""
        line = self._line(dish, quantity)
        *opening, last = ((say or self._say)("smoke.order", dish=name, quantity=quantity), *line.options)
        return [*({"say": message} for message in opening), {"say": last, "cart": [write_line(line)]}]

    def _line(self, dish: Dish, quantity: int) -> Line:
        open_groups = Picks.of(self._menu.groups_of(dish)).unanswered
        return Line(item=dish.name, quantity=quantity, options=tuple(group.options[0].name for group in open_groups))

    def _when(self, dish: Dish, hours: tuple[Span, ...] = (), weekdays: Sequence[int] = ()) -> datetime | None:
        """The first quarter of an hour, within a week from noon, at which all of it can be had."""
        for quarter in range(7 * 24 * 4):
            moment = self._noon + timedelta(minutes=15 * quarter)
            is_open = within(self._store.hours, moment.time()) and within(hours, moment.time())
            is_the_day = not weekdays or moment.isoweekday() in weekdays
            if is_open and is_the_day and not self._menu.why_unavailable(dish, self._sold_out, moment.time()):
                return moment
        return None
