"""A cart while one tool works on it, with what the guest must be told of each step."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal
from zlib import crc32

from fufan.dialogue import Focus, WaitingLine
from fufan.language.names import names
from fufan.restaurant.bill import Bill
from fufan.restaurant.cart import LONGEST_NOTE, MOST_LINES, MOST_UNITS, merged, within_limits
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.coupons import cart_obstacle, soonest_first, time_obstacle
from fufan.restaurant.records import Line
from fufan.tools.billing import bill_of
from fufan.tools.dish_wording import (
    focused_on,
    line_name,
    lines_in_words,
    not_on_menu,
    option_in_words,
    shown,
    total_in_words,
    unavailable_in_words,
    unlisted,
)
from fufan.tools.needs import allergy_warnings, budget_of
from fufan.tools.on_offer import stand_ins
from fufan.tools.phrasing import button
from fufan.tools.result import Action, Result
from fufan.tools.turn import Turn
from fufan.tools.wishes import Tweak, Tweaked, Wish, tweaked

Deed = Literal["removed", "added", "changed"]
_MOST_CHOICES = 6


class Basket:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.lines = turn.cart.lines
        self.waiting = list(turn.cart.waiting)
        self.refusals: list[str] = []
        self._unanswered = list(turn.cart.waiting)
        self._done: dict[Deed, list[Line]] = {"removed": [], "added": [], "changed": []}
        self._noted: list[str] = []
        self._touched: list[str] = []
        self._missed: list[Line] = []
        self._unlisted: list[str] = []
        self._owners: dict[str, Line] = {}

    def add(self, wish: Wish) -> bool:
        """False if the dish cannot be had. A wish that only needs a question counts as taken."""
        fits = self._narrowed(names(self.turn.menu).dishes(wish.dish))
        if not fits:
            self.refusals.append(not_on_menu(self.turn, wish.dish))
            self._missed.append(Line(item=wish.dish, quantity=wish.quantity or 1))
            self._unlisted.append(wish.dish)
            return False
        self._settle(fits)
        if len(fits) > 1:
            return self._ask_which(wish, fits)
        dish = self.turn.menu.dishes[fits[0]]
        self._touched.append(dish.name)
        line = Line(item=dish.name, quantity=wish.quantity or 1)
        if refusal := unavailable_in_words(self.turn, dish):
            self.refusals.append(refusal)
            self._missed.append(line)
            return False
        made = tweaked(self.turn, line, Tweak(wish.options, wish.without, wish.note))
        if wish.owner:
            self._owners[wish.owner] = Line(item=dish.name, options=made.line.options, without=made.line.without)
        return self._put(made)

    def add_again(self, lines: Iterable[Line]) -> None:
        """Lines made earlier. Their names are exact, so one that has left the menu is never matched loosely."""
        for line in lines:
            dish = self.turn.menu.dishes.get(line.item)
            if refusal := unavailable_in_words(self.turn, dish) if dish else self.turn.say("cart.gone", dish=line.item):
                self.refusals.append(refusal)
                self._missed.append(line)
                continue
            made = tweaked(self.turn, line, Tweak())
            if lost := [option for option in line.options if option not in made.line.options]:
                self.refusals.append(
                    self.turn.say("cart.option_gone", dish=line.item, options=self.turn.say.all_of(lost))
                )
            self._put(made)

    def rework(self, pieces: Mapping[Line, Sequence[Tweaked]]) -> None:
        """Puts in the place of each of these lines what it has become."""
        made = [each for parts in pieces.values() for each in parts if each.line.quantity]
        everything = [*self.lines, *self.waiting]
        self._become([e.line for line in everything for e in pieces.get(line, [Tweaked(line, ())])], made, "changed")

    def _put(self, made: Tweaked) -> bool:
        return self._become([*self.lines, *self.waiting, made.line], [made], "added")

    def _become(self, everything: Sequence[Line], made: Sequence[Tweaked], deed: Deed) -> bool:
        """Nothing changes if a limit would be passed."""
        lines = merged(line for line in everything if not isinstance(line, WaitingLine))
        waiting = [line for line in everything if isinstance(line, WaitingLine) and line.quantity]
        if not within_limits([*lines, *waiting]):
            self.refuse_as_too_much()
            return False
        if any(len(each.line.note) > LONGEST_NOTE for each in made):
            self.refusals.append(self.turn.say("cart.long_note", length=LONGEST_NOTE))
            return False
        self.lines, self.waiting = lines, waiting
        self._done[deed] += [each.line for each in made if not isinstance(each.line, WaitingLine)]
        self._noted += [note for each in made for note in each.noted]
        self._touched += [each.line.item for each in made]
        return True

    def refuse_as_too_much(self) -> None:
        self.refusals.append(self.turn.say("cart.too_much", units=MOST_UNITS, lines=MOST_LINES))

    def take_out(self, lines: Sequence[Line]) -> None:
        self.lines = tuple(line for line in self.lines if line not in lines)
        self.waiting = [line for line in self.waiting if line not in lines]
        self._done["removed"] += [line for line in lines if not isinstance(line, WaitingLine) or line.group]
        self._touched += [line.item for line in lines if line.item in self.turn.menu.dishes]

    def _narrowed(self, fits: tuple[str, ...]) -> tuple[str, ...]:
        """An answer to "which one?" means one of those offered."""
        offered = {name for line in self._unanswered if not line.group for name in line.choices}
        return tuple(name for name in fits if name in offered) or fits

    def _settle(self, fits: Sequence[str]) -> None:
        for line in self._unanswered:
            if line.item in fits if line.group else set(fits) & set(line.choices):
                self._unanswered.remove(line)
                self.waiting = [each for each in self.waiting if each is not line]
                return

    def _ask_which(self, wish: Wish, fits: Sequence[str]) -> bool:
        dishes = [self.turn.menu.dishes[name] for name in fits]
        available = [dish for dish in dishes if not self.turn.why_unavailable(dish)]
        if not available:
            self.refusals += [unavailable_in_words(self.turn, dish) for dish in dishes[:3]]
            return False
        line = WaitingLine(
            item=wish.dish,
            quantity=wish.quantity or 1,
            options=tuple(wish.options),
            without=tuple(wish.without),
            note=wish.note,
            choices=tuple(dish.name for dish in (available if len(available) > 1 else dishes)),
        )
        return self._put(Tweaked(line, ()))

    def result(self) -> Result:
        before = self.turn
        turn = replace(before, cart=before.cart.but(lines=self.lines, waiting=tuple(self.waiting)))
        changed = turn.cart != before.cart
        instead = stand_ins(turn, self._missed[0].item) if len(self._missed) == 1 and not self.waiting else []
        told = replace(
            self._report(turn, instead),
            status="refused" if self.refusals and not changed else "ok",
            data={"cart": [f"{line.quantity} {line_name(turn, line)}" for line in self.lines]}
            | unlisted(turn, self._unlisted),
            dishes=shown(instead),
            actions=tuple(button(turn, "cart.have", dish=dish.name) for dish in instead) or next_steps(turn),
            cart=turn.cart,
            focus=self._focus(),
        )
        return asking_about_waiting(turn, told)

    def _focus(self) -> Focus:
        focus = self.turn.focus
        touched = [name for name in self._touched if name in self.turn.menu.dishes]
        focus = focused_on(focus, touched) if touched or not self._missed else focus.but(dishes=())
        message = crc32(f"{focus.heard_at}{self.turn.message}".encode(errors="replace"))
        goes_on = bool(self.turn.message) and message == focus.changed_by
        earlier = focus if goes_on else Focus()
        held = {line.item for line in (*self.lines, *self.waiting)}
        return focus.but(
            owners={who: line for who, line in (focus.owners | self._owners).items() if line.item in held},
            changed_by=message,
            missed=earlier.missed or bool(self._missed),
            removed=(*earlier.removed, *self._done["removed"])[-MOST_LINES:],
            wished=(*earlier.wished, *self._done["added"], *self._missed)[-MOST_LINES:],
        )

    def _report(self, turn: Turn, instead: Sequence[Dish]) -> Result:
        say = turn.say
        new_waiting = [line for line in self.waiting if line.group and line not in self.turn.cart.waiting]
        changes = self._changes(turn)
        total = ""
        if self.lines != self.turn.cart.lines:
            total = say.sentences(_running_total(turn, bill_of(turn))) if self.lines else say("cart.now_empty")
        warnings = say.sentences(allergy_warnings(turn, [*self._done["added"], *self._done["changed"], *new_waiting]))
        offered = say("cart.instead", dishes=say.all_of(dish.name for dish in instead)) if instead else ""
        text = say.sentences([changes, self._notes(turn), total, warnings, *dict.fromkeys(self.refusals), offered])
        return Result(
            text=text if text or self.waiting else say("cart.fine"),
            provisional={"changes": changes, "total": total, "warnings": warnings},
            covers=("total",) if total else (),
        )

    def _changes(self, turn: Turn) -> str:
        done = {deed: lines_in_words(turn, merged(lines)) for deed, lines in self._done.items() if lines}
        if "removed" in done and "added" in done:
            return turn.say("cart.replaced", old=done["removed"], lines=done["added"])
        return turn.say.sentences(turn.say(f"cart.{deed}", lines=lines) for deed, lines in done.items())

    def _notes(self, turn: Turn) -> str:
        say = turn.say
        if heard := say.all_of(say("cart.quoted", text=note) for note in dict.fromkeys(self._noted) if note):
            return say("cart.noted", notes=heard)
        return say("cart.noted_unnamed") if self._noted else ""


def _running_total(turn: Turn, bill: Bill) -> list[str]:
    say, budget = turn.say, budget_of(turn)
    if budget is not None and bill.total > budget:
        return [total_in_words(turn, bill), say("cart.over_budget", over=say.money(bill.total - budget))]
    return [total_in_words(turn, bill), "" if bill.savings else _coupon_within_reach(turn, bill)]


def _coupon_within_reach(turn: Turn, bill: Bill) -> str:
    for held in soonest_first(turn.ledger.coupons()):
        coupon = turn.menu.coupons.get(held.coupon)
        if not coupon or coupon.id in turn.cart.keep_coupons or time_obstacle(held, coupon, turn.now):
            continue
        short = coupon.min_spend - bill.subtotal
        if cart_obstacle(coupon, bill.lines, turn.menu) == "min_spend" and 5 * short <= coupon.min_spend:
            return turn.say("coupons.within_reach", short=turn.say.money(short), coupon=coupon.name)
    return ""


def next_steps(turn: Turn) -> tuple[Action, ...]:
    keys = ("cart.check_out", "cart.suggest") if turn.cart.lines else ("cart.suggest", "cart.browse")
    return tuple(button(turn, key) for key in keys)


def asking_about_waiting(turn: Turn, result: Result) -> Result:
    """The result, with the question that the first waiting line needs answered."""
    line, say = next(iter(turn.cart.waiting), None), turn.say
    if line is None:
        return result
    if group := turn.menu.groups.get(line.group):
        choices = say.one_of(option_in_words(turn, option) for option in group.options)
        question = say("cart.which_option", dish=line.item, choices=choices)
        dishes = []
    else:
        dishes = [turn.menu.dishes[name] for name in line.choices[:_MOST_CHOICES] if name in turn.menu.dishes]
        question = say("cart.which_dish", choices=say.one_of(dish.name for dish in dishes))
    return replace(
        result,
        status="needs_input",
        question=question,
        data=result.data | {"waiting": line.model_dump(exclude_defaults=True)},
        dishes=shown(dishes),
        actions=tuple(Action(label=choice, message=choice) for choice in line.choices[:_MOST_CHOICES]),
    )
