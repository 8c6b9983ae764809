"""Expectations that no agent could meet, because they name what the restaurant or the product does not have."""

from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from fufan.evals.cases import Case, Step
from fufan.folder.references import KeyPath
from fufan.restaurant.menu import Menu
from fufan.restaurant.options import Picks
from fufan.tools.registry import all_tools

Mistake = tuple[KeyPath, str]


def mistakes_in(case: Case, menu: Menu) -> Iterator[Mistake]:
    for message in unknown("dish", case.given.sold_out, menu.dishes):
        yield ("given", "sold_out"), message
    for index, step in enumerate(case.turns):
        for key, messages in _checks(step, menu).items():
            yield from ((("turns", index, key), message) for message in messages)


def unknown(what: str, names: Iterable[str], known: Collection[str]) -> Iterator[str]:
    for name in names:
        if name not in known:
            near = get_close_matches(name, known, n=1)
            yield f"there is no {what} `{name}`" + (f"; did you mean `{near[0]}`?" if near else "")


def _checks(step: Step, menu: Menu) -> dict[str, Iterator[str]]:
    proposals = [name for name, tool in all_tools().items() if tool.effect == "propose"]
    rules = step.dishes
    return {
        "cart": _in_cart(step, menu),
        "calls": _in_calls(step),
        "control": unknown("tool", [step.control.tool] if step.control else [], all_tools()),
        "pending": unknown("kind of proposal", [step.pending] if step.pending else [], proposals),
        "coupons": unknown("coupon", step.coupons or (), menu.coupons),
        "dishes": unknown("dish", (*rules.include, *rules.exclude) if rules else (), menu.dishes),
        "no_dishes": unknown("dish", step.no_dishes, menu.dishes),
    }


def _in_cart(step: Step, menu: Menu) -> Iterator[str]:
    for line in step.cart or ():
        if dish := menu.dishes.get(line.item):
            picks = Picks.of(menu.groups_of(dish), line.options)
            yield from (f"`{line.item}` cannot have `+{name}`" for name in picks.strays)
            yield from (f"`{line.item}` needs one option of `{group.name}`" for group in picks.unanswered)
        else:
            yield from unknown("dish", [line.item], menu.dishes)


def _in_calls(step: Step) -> Iterator[str]:
    for call in step.calls or ():
        if tool := all_tools().get(call.tool):
            yield from unknown(f"argument of {call.tool} named", call.arguments, tool.schema.model_fields)
        else:
            yield from unknown("tool", [call.tool], all_tools())
