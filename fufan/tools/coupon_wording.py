"""A coupon's terms, and how it stands with the cart, in a guest's words."""

from datetime import date, datetime

from babel.dates import format_date

from fufan.restaurant.bill import Bill
from fufan.restaurant.catalogue import Coupon
from fufan.restaurant.coupons import Obstacle, cart_obstacle, combine, time_obstacle
from fufan.restaurant.records import HeldCoupon
from fufan.tools.turn import Turn

_MOST_NAMED = 8


def terms_in_words(turn: Turn, coupon: Coupon, copy: HeldCoupon | None) -> str:
    say = turn.say
    terms = [
        say(f"coupons.{coupon.kind}", amount=say.money(round(coupon.value)), percent=f"{coupon.value:g}"),
        say("coupons.cap", amount=say.money(coupon.max_discount)) if coupon.max_discount else "",
        say("coupons.min_spend", amount=say.money(coupon.min_spend)) if coupon.min_spend else "",
        say("coupons.only", scope=_scope(turn, coupon)) if coupon.items or coupon.categories else "",
        say("coupons.when", times=_times(turn, coupon)) if coupon.hours or coupon.weekdays else "",
        say("coupons.until", day=_day(turn, copy.expires)) if copy and copy.expires else "",
    ]
    return say("coupons.between_terms").join(filter(None, terms))


def standing_in_words(turn: Turn, coupon: Coupon, copy: HeldCoupon | None, bill: Bill) -> str:
    """Whether the coupon is on the bill, and if not, why. Empty if only a cart is lacking."""
    say, name = turn.say, coupon.name
    if copy is None:
        return say("coupons.not_held", coupon=name)
    if saved := sum(saving.amount for saving in bill.savings if saving.coupon.id == coupon.id):
        return say("coupons.applied", coupon=name, amount=say.money(saved))
    if obstacle := time_obstacle(copy, coupon, turn.now):
        return time_obstacle_in_words(turn, coupon, copy, obstacle, turn.now)
    if coupon.id in turn.cart.keep_coupons:
        return say("coupons.being_kept", coupon=name)
    if not bill.lines:
        return ""
    lacking, short = cart_obstacle(coupon, bill.lines, turn.menu), coupon.min_spend - bill.subtotal
    if lacking == "items":
        return say("coupons.needs_items", coupon=name, scope=_scope(turn, coupon))
    if lacking:
        return say("coupons.needs_more", coupon=name, amount=say.money(coupon.min_spend), short=say.money(short))
    rivals = [saving.coupon for saving in bill.savings if not combine(coupon, saving.coupon)]
    if not rivals:
        return say("coupons.not_needed", coupon=name)
    key = "clashes_with_choice" if any(each.id in turn.cart.use_coupons for each in rivals) else "clashes"
    return say(f"coupons.{key}", coupon=name, others=say.all_of(each.name for each in rivals))


def time_obstacle_in_words(turn: Turn, coupon: Coupon, copy: HeldCoupon, obstacle: Obstacle, at: datetime) -> str:
    key = {"weekday": "hours", "expired": "expires_first" if at.date() > turn.now.date() else "expired"}.get(obstacle)
    return turn.say(
        f"coupons.{key or obstacle}",
        coupon=coupon.name,
        day=copy.expires and _day(turn, copy.expires),
        times=_times(turn, coupon),
    )


def _day(turn: Turn, day: date) -> str:
    return format_date(day, "medium", locale=turn.say.language)


def _scope(turn: Turn, coupon: Coupon) -> str:
    scope = [*coupon.categories, *coupon.items]
    named = turn.say("common.comma").join(scope[:_MOST_NAMED])
    return turn.say("coupons.and_others", named=named) if scope[_MOST_NAMED:] else named


def _times(turn: Turn, coupon: Coupon) -> str:
    say, days = turn.say, sorted(coupon.weekdays)
    named = [say("coupons.weekdays").split()[day - 1] for day in days]
    in_a_row = len(days) > 2 and days[-1] - days[0] == len(days) - 1
    when = say("coupons.day_range", first=named[0], last=named[-1]) if in_a_row else say.all_of(named)
    return f"{when} {say.all_of(map(str, coupon.hours))}".strip()
