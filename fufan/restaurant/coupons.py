"""What a coupon takes off, why it may not, and which of a member's coupons save the most together."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import ROUND_HALF_UP, Decimal
from typing import Literal

from fufan.restaurant.catalogue import Coupon, within
from fufan.restaurant.cliques import heaviest_clique
from fufan.restaurant.menu import Menu
from fufan.restaurant.records import HeldCoupon, PricedLine

Obstacle = Literal["used", "expired", "weekday", "hours", "items", "min_spend"]


@dataclass(frozen=True)
class Saving:
    held: HeldCoupon
    coupon: Coupon
    amount: int


def subtotal_of(lines: Iterable[PricedLine]) -> int:
    return sum(line.unit_price * line.quantity for line in lines)


def combine(one: Coupon, other: Coupon) -> bool:
    return one.id in other.stacks_with or other.id in one.stacks_with


def covers(coupon: Coupon, item: str, menu: Menu) -> bool:
    dish = menu.dishes.get(item)
    unlimited = not coupon.items and not coupon.categories
    return dish is not None and (unlimited or item in coupon.items or dish.category in coupon.categories)


def discount_of(coupon: Coupon, lines: Sequence[PricedLine], menu: Menu) -> int:
    """Worked out on undiscounted prices, as if nothing stood in the coupon's way."""
    covered = [line for line in lines if covers(coupon, line.item, menu)]
    if coupon.kind == "item":
        return max((menu.dishes[line.item].price for line in covered), default=0)
    base = subtotal_of(covered)
    if coupon.kind == "amount":
        return min(round(coupon.value), base)
    share = int((base * Decimal(str(coupon.value)) / 100).to_integral_value(ROUND_HALF_UP))
    return share if coupon.max_discount is None else min(share, coupon.max_discount)


def time_obstacle(held: HeldCoupon, coupon: Coupon, at: datetime) -> Obstacle | None:
    if held.used:
        return "used"
    if held.expires and held.expires < at.date():
        return "expired"
    if coupon.weekdays and at.isoweekday() not in coupon.weekdays:
        return "weekday"
    return None if within(coupon.hours, at.time()) else "hours"


def cart_obstacle(coupon: Coupon, lines: Sequence[PricedLine], menu: Menu) -> Obstacle | None:
    if (coupon.items or coupon.categories) and not any(covers(coupon, line.item, menu) for line in lines):
        return "items"
    return "min_spend" if subtotal_of(lines) < coupon.min_spend else None


def soonest_first(held: Iterable[HeldCoupon]) -> list[HeldCoupon]:
    return sorted(held, key=lambda copy: (copy.expires or date.max, copy.id))


def cheapest_set(
    held: Iterable[HeldCoupon],
    lines: Sequence[PricedLine],
    menu: Menu,
    at: datetime,
    use: Sequence[str] = (),
    keep: Collection[str] = (),
) -> list[Saving]:
    """The legal set that saves the most, given the coupons that the guest wants used (the latest wish wins a clash)
    and those kept back. Of equal sets, it is the smaller, and then the one that expires first."""
    usable = _usable([copy for copy in held if copy.coupon not in keep], lines, menu, at)
    wanted: list[Saving] = []
    for coupon_id in reversed(dict.fromkeys(use)):
        saving = next((each for each in usable if each.coupon.id == coupon_id), None)
        if saving and all(combine(saving.coupon, other.coupon) for other in wanted):
            wanted.append(saving)
    free = [s for s in usable if s not in wanted and all(combine(s.coupon, other.coupon) for other in wanted)]
    owed = subtotal_of(lines)
    return _until_paid(wanted + _best_together(free, owed - sum(saving.amount for saving in wanted)), owed)


def _usable(held: Iterable[HeldCoupon], lines: Sequence[PricedLine], menu: Menu, at: datetime) -> list[Saving]:
    savings: list[Saving] = []
    seen: set[str] = set()
    for copy in soonest_first(held):
        coupon = menu.coupons.get(copy.coupon)
        if not coupon or (coupon.id in seen and not combine(coupon, coupon)):
            continue
        if time_obstacle(copy, coupon, at) or cart_obstacle(coupon, lines, menu):
            continue
        seen.add(coupon.id)
        savings.append(Saving(copy, coupon, discount_of(coupon, lines, menu)))
    return [saving for saving in savings if saving.amount]


def _best_together(savings: list[Saving], owed: int) -> list[Saving]:
    """Largest first. `savings` come soonest first."""
    if enough := [saving for saving in savings if saving.amount >= owed]:
        return [min(enough, key=lambda saving: saving.amount)]
    # A cent outweighs any number of coupons, and a coupon outweighs any order of expiry.
    per_coupon = len(savings) ** 2 + 1
    per_cent = per_coupon * (len(savings) + 1)
    weights = [saving.amount * per_cent - per_coupon - rank for rank, saving in enumerate(savings)]
    clique = heaviest_clique(weights, lambda one, other: combine(savings[one].coupon, savings[other].coupon))
    return sorted((savings[index] for index in clique), key=lambda saving: -saving.amount)


def _until_paid(savings: Iterable[Saving], owed: int) -> list[Saving]:
    """No coupon is spent on a bill that is already nothing."""
    spent = []
    for saving in savings:
        if owed > 0:
            spent.append(Saving(saving.held, saving.coupon, min(saving.amount, owed)))
            owed -= saving.amount
    return spent
