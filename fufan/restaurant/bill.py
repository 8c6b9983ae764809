"""What a cart costs."""

from dataclasses import dataclass

from fufan.restaurant.coupons import Saving, subtotal_of
from fufan.restaurant.menu import Menu
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line, PricedLine


@dataclass(frozen=True)
class Bill:
    lines: tuple[PricedLine, ...] = ()
    savings: tuple[Saving, ...] = ()

    @property
    def subtotal(self) -> int:
        return subtotal_of(self.lines)

    @property
    def discount(self) -> int:
        return sum(saving.amount for saving in self.savings)

    @property
    def total(self) -> int:
        return self.subtotal - self.discount

    @property
    def coupons(self) -> tuple[str, ...]:
        return tuple(saving.coupon.id for saving in self.savings)


def priced(line: Line, menu: Menu) -> PricedLine:
    """A dish or option that has left the menu counts for nothing; checking out refuses its line."""
    dish = menu.dishes.get(line.item)
    price = max(dish.price + Picks.of(menu.groups_of(dish), line.options).price, 0) if dish else 0
    return PricedLine(**{name: getattr(line, name) for name in Line.model_fields}, unit_price=price)
