"""How dishes, lines and bills are put to a guest."""

from collections.abc import Iterable, Sequence

from fufan.dialogue import Card, Focus
from fufan.restaurant.bill import Bill
from fufan.restaurant.catalogue import Dish, Option
from fufan.restaurant.options import Picks
from fufan.restaurant.records import Line
from fufan.tools.facts import faq_word_for_word
from fufan.tools.result import ShownDish
from fufan.tools.translation import name_for_guest
from fufan.tools.turn import Turn

_MOST_LINES_SPOKEN = 12
_MOST_LINES_COUNTED = 4
_DISHES_IN_FOCUS = 12


def shown(dishes: Iterable[Dish]) -> tuple[ShownDish, ...]:
    return tuple(ShownDish(item=dish.name, price=dish.price) for dish in dishes)


def focused_on(focus: Focus, dishes: Iterable[str]) -> Focus:
    latest_first = dict.fromkeys(reversed([*focus.dishes, *dishes]))
    return focus.but(dishes=tuple(reversed(latest_first))[-_DISHES_IN_FOCUS:])


def line_name(turn: Turn, line: Line, *, in_full: bool = False) -> str:
    """The dish and whatever is unusual about it. `in_full` adds its defaults and note."""
    say, dish = turn.say, turn.menu.dishes.get(line.item)
    groups = turn.menu.groups_of(dish) if dish else []
    options = Picks.of(groups, line.options).unusual if dish and not in_full else line.options
    said = {option.name: name_for_guest(turn, option) for group in groups for option in group.options}
    details = [*(said.get(name, name) for name in options), *(say("cart.without", food=food) for food in line.without)]
    details += [line.note] if in_full and line.note else []
    return say("cart.detailed", dish=line.item, details=say("common.comma").join(details)) if details else line.item


def lines_in_words(turn: Turn, lines: Sequence[Line], *, terse: bool = False) -> str:
    """`terse` leaves a quantity of one unsaid, as does a long list."""
    terse = terse or len(lines) > _MOST_LINES_COUNTED

    def in_words(line: Line) -> str:
        name = line_name(turn, line)
        return name if terse and line.quantity == 1 else turn.say("cart.line", dish=name, quantity=line.quantity)

    spoken = [in_words(line) for line in lines[:_MOST_LINES_SPOKEN]]
    if len(lines) > len(spoken):
        return turn.say("cart.and_more", lines=turn.say("common.comma").join(spoken), count=len(lines))
    return turn.say.all_of(spoken)


def option_in_words(turn: Turn, option: Option) -> str:
    name, sign = name_for_guest(turn, option), "+" if option.price > 0 else "-"
    return (
        turn.say("cart.detailed", dish=name, details=sign + turn.say.money(abs(option.price))) if option.price else name
    )


def unavailable_in_words(turn: Turn, dish: Dish) -> str:
    """Empty if the dish can be had now."""
    why = turn.why_unavailable(dish)
    return turn.say(f"cart.{why}", dish=dish.name, hours=turn.say.all_of(map(str, dish.hours))) if why else ""


def unlisted(turn: Turn, names: list[str]) -> dict[str, list[str]]:
    """A result's data on names that fit no dish. Staff are shown them, to teach the agent."""
    unanswered = [name for name in names if not faq_word_for_word(turn, name)]
    return {"not_on_menu": unanswered} if unanswered else {}


def not_on_menu(turn: Turn, name: str) -> str:
    if taught := faq_word_for_word(turn, name):
        return taught.answer
    return turn.say("cart.not_on_menu", dish=name) if turn.heard(name) else turn.say("cart.not_on_menu_unnamed")


def total_in_words(turn: Turn, bill: Bill) -> str:
    say = turn.say
    if not bill.savings:
        return say("cart.total", total=say.money(bill.total))
    coupons = say.all_of(saving.coupon.name for saving in bill.savings)
    return say(
        "cart.total_with_coupons", coupons=coupons, discount=say.money(bill.discount), total=say.money(bill.total)
    )


def bill_card(turn: Turn, bill: Bill, title: str, note: str = "") -> Card:
    say = turn.say
    rows = [
        (
            say("cart.line", dish=line_name(turn, line, in_full=True), quantity=line.quantity),
            say.money(line.unit_price * line.quantity),
        )
        for line in bill.lines
    ]
    rows += [(saving.coupon.name, f"-{say.money(saving.amount)}") for saving in bill.savings]
    return Card(title=title, rows=(*rows, (say("cart.total_row"), say.money(bill.total))), note=note)
