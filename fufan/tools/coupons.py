"""Tools that list a member's coupons, explain them, and take the guest's choice among them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from datetime import time as time_of_day

from fufan.dialogue import Card
from fufan.language.clock import Clock, read_clock
from fufan.language.dates import read_date
from fufan.language.names import names
from fufan.restaurant.catalogue import Coupon, Span, within
from fufan.restaurant.coupons import combine, soonest_first, time_obstacle
from fufan.restaurant.records import HeldCoupon
from fufan.tools.basket import next_steps
from fufan.tools.billing import bill_of
from fufan.tools.coupon_wording import standing_in_words, terms_in_words, time_obstacle_in_words
from fufan.tools.dish_wording import total_in_words
from fufan.tools.phrasing import button
from fufan.tools.result import BadArgument, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

_MOST_SPOKEN = 3
_HALF_HOURS = [time_of_day(hour, minute) for hour in range(24) for minute in (0, 30)]


@tool("read", "coupon")
def list_coupons(turn: Turn) -> Result:
    """List the guest's coupons."""
    say, held = turn.say, live_coupons(turn)
    if not held:
        return _none_held(turn)
    rows = tuple(
        (turn.menu.coupons[copy.coupon].name, terms_in_words(turn, turn.menu.coupons[copy.coupon], copy))
        for copy in held
    )
    kinds = kinds_of(held)
    spoken = [say("cart.detailed", dish=name, details=terms) if len(rows) < 3 else name for name, terms in rows]
    bill = bill_of(turn)
    told = [
        say("coupons.held", count=len(held), coupons=say.all_of(list(dict.fromkeys(spoken))[:10])),
        total_in_words(turn, bill) if bill.savings else say("coupons.automatic"),
    ]
    return Result(
        text=say.sentences(told),
        cards=(Card(title=say("coupons.title"), rows=rows),),
        actions=next_steps(turn),
        focus=turn.focus.but(coupon=kinds[0] if len(kinds) == 1 else ""),
    )


@tool("read", "coupon")
def explain_coupon(turn: Turn, coupon: str = "", date: str = "", time: str = "") -> Result:
    """Explain a coupon's terms, why it is not applied, or whether it works at a time. Blank means all held."""
    say = turn.say
    meant = _named(turn, [coupon]) if coupon else kinds_of(live_coupons(turn) or _held(turn))
    if not meant:
        return _unknown(turn) if coupon else _none_held(turn)
    coupons = [turn.menu.coupons[each] for each in meant[:_MOST_SPOKEN]]
    at = _moments(turn, date, time) if date or time else []
    told, bill = [], bill_of(turn)
    for each in coupons:
        copy = _best_copy(turn, each.id, at[0] if at else turn.now)
        if len(coupons) == 1 or not (at or bill.lines):
            told.append(say("coupons.terms", coupon=each.name, terms=terms_in_words(turn, each, copy)))
        told.append(_at_that_time(turn, each, copy, at) if copy and at else standing_in_words(turn, each, copy, bill))
    if not bill.lines and not at:
        told.append(_stacking(turn, coupons))
    return Result(
        text=say.sentences(dict.fromkeys(told)),
        actions=(button(turn, "coupons.list"), *next_steps(turn)[:1]),
        focus=turn.focus.but(coupon=meant[0] if len(meant) == 1 else ""),
    )


@tool("draft", "coupon")
def choose_coupons(
    turn: Turn, use: Sequence[str] = (), keep: Sequence[str] = (), keep_all: bool = False, cheapest: bool = False
) -> Result:
    """Use or keep back named coupons, keep all, or go back to the cheapest set (the default)."""
    say, cart = turn.say, turn.cart
    if not _held(turn) and not use:
        return _none_held(turn)
    wanted, kept = _named(turn, use), _named(turn, keep)
    if (use and not wanted) or (keep and not kept):
        return _unknown(turn)
    if cheapest or not (use or keep or keep_all):
        cart = cart.but(use_coupons=(), keep_coupons=())
    kept = [each for each in (turn.menu.coupons if keep_all else kept) if each not in wanted]
    cart = cart.but(
        use_coupons=(*(each for each in cart.use_coupons if each not in (*kept, *wanted)), *wanted),
        keep_coupons=(*(each for each in cart.keep_coupons if each not in (*kept, *wanted)), *kept),
    )
    turn = replace(turn, cart=cart)
    bill = bill_of(turn)
    if keep_all and not wanted:
        told = [say("coupons.kept_all")]
    else:
        told = [say("coupons.kept", coupon=turn.menu.coupons[each].name) for each in ([] if keep_all else kept)]
    unapplied = [each for each in wanted if each not in bill.coupons]
    if not (wanted or kept):
        told.append(say("coupons.cheapest" if bill.savings or not bill.lines else "coupons.none_apply"))
        unapplied = [] if bill.savings or not bill.lines else kinds_of(live_coupons(turn))
    for each in unapplied[:_MOST_SPOKEN]:
        reason = standing_in_words(turn, turn.menu.coupons[each], _best_copy(turn, each, turn.now), bill)
        told.append(reason or say("coupons.will_use", coupon=turn.menu.coupons[each].name))
    total = total_in_words(turn, bill) if bill.lines else ""
    named = [*([] if keep_all else kept), *wanted]
    focus = turn.focus.but(coupon=named[-1]) if named else None
    text = say.sentences([*told, total])
    return Result(text=text, provisional={"total": total}, actions=next_steps(turn), cart=cart, focus=focus)


def _held(turn: Turn) -> list[HeldCoupon]:
    return [copy for copy in soonest_first(turn.ledger.coupons()) if copy.coupon in turn.menu.coupons]


def live_coupons(turn: Turn) -> list[HeldCoupon]:
    return [copy for copy in _held(turn) if not copy.used and (copy.expires or turn.now.date()) >= turn.now.date()]


def kinds_of(copies: Sequence[HeldCoupon]) -> list[str]:
    return list(dict.fromkeys(copy.coupon for copy in copies))


def _best_copy(turn: Turn, coupon_id: str, at: datetime) -> HeldCoupon | None:
    """The copy that would be spent then; failing that, the one that came nearest."""
    copies = [copy for copy in _held(turn) if copy.coupon == coupon_id]
    unused = [copy for copy in copies if not copy.used]
    good = (copy for copy in unused if (copy.expires or at.date()) >= at.date())
    return next(good, next(reversed(unused or copies), None))


def _named(turn: Turn, texts: Sequence[str]) -> list[str]:
    """Where words fit several coupons, they mean those that the guest holds."""
    held = {copy.coupon for copy in _held(turn)}
    fitting = (names(turn.menu).coupons(text) for text in texts)
    return list(dict.fromkeys(each for fits in fitting for each in [f for f in fits if f in held] or fits))


def _moments(turn: Turn, date: str, time: str) -> list[datetime]:
    """The times that the words may mean: one for an hour, every half hour for a part of the day or a whole day."""
    day = read_date(date, turn.now.date()) if date else turn.now.date()
    clock = read_clock(time) if time else Clock()
    if day is None or clock is None:
        raise BadArgument("Give the date as 2027-03-06 and the time as 15:00.")
    if clock.readings:
        times = ([each for each in clock.readings if within(turn.store.hours, each)] or list(clock.readings))[-1:]
    else:
        period = (Span(start=clock.period[0], end=clock.period[1]),) if clock.period else ()
        times = [each for each in _HALF_HOURS if within(period, each)] or _HALF_HOURS
    return [datetime.combine(day, each, turn.now.tzinfo) for each in times]


def _at_that_time(turn: Turn, coupon: Coupon, copy: HeldCoupon, moments: Sequence[datetime]) -> str:
    say, obstacles = turn.say, [time_obstacle(copy, coupon, at) for at in moments]
    if obstacles[0] and all(obstacles):
        return say.sentences(
            [say("coupons.not_then"), time_obstacle_in_words(turn, coupon, copy, obstacles[0], moments[0])]
        )
    if any(obstacles):
        return say("coupons.works_partly", coupon=coupon.name, hours=say.all_of(map(str, coupon.hours)))
    return say("coupons.works_then", coupon=coupon.name)


def _stacking(turn: Turn, coupons: Sequence[Coupon]) -> str:
    say = turn.say
    held = [turn.menu.coupons[each] for each in kinds_of(live_coupons(turn))]
    pairs = {frozenset((a.id, b.id)): (a, b) for a in coupons for b in held if a is not b}
    if together := [f"{a.name} + {b.name}" for a, b in pairs.values() if combine(a, b)]:
        return say("coupons.stack", pairs=say.all_of(together[:_MOST_SPOKEN]))
    return say("coupons.no_stack") if pairs else ""


def _none_held(turn: Turn) -> Result:
    key = "coupons.none" if turn.ledger.guest.customer_id else "coupons.not_member"
    return Result(text=turn.say(key), actions=next_steps(turn))


def _unknown(turn: Turn) -> Result:
    return Result("refused", turn.say("coupons.unknown"), code="no_coupon", actions=(button(turn, "coupons.list"),))
