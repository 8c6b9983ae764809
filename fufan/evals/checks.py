"""Whether a turn's answer and writes are what its case expects."""

from collections.abc import Iterator, Sequence
from decimal import Decimal, InvalidOperation

from fufan.answer import Answer
from fufan.evals.cases import Change, DishRules, Step, Units, read_line, units, write_line
from fufan.evals.results import Finding, FindingKind
from fufan.evals.scene import Scene
from fufan.restaurant.menu import Menu


def same(expected: object, actual: object) -> bool:
    """A case file holds only text, so 76 is 76.00 and `true` is True."""
    if isinstance(expected, list) and isinstance(actual, list | tuple):
        return sorted(map(str, expected)) == sorted(map(str, actual))
    if str(expected).casefold() == str(actual).casefold():
        return True
    try:
        return Decimal(str(expected)) == Decimal(str(actual))
    except InvalidOperation:
        return False


def check_cart(expected: Units | None, before: Units, answer: Answer) -> Iterator[Finding]:
    """An agent that did nothing, perhaps to ask first, does less harm than one that changed the cart wrongly."""
    cart = units(answer.cart.lines)
    if expected is not None and cart != expected:
        yield _differs("cart unchanged" if cart == before else "wrong cart", _listed(cart), _listed(expected))


def check_changes(step: Step, changes: Sequence[Change]) -> Iterator[Finding]:
    unclaimed = list(changes)
    for expected in sorted(step.changes, key=lambda change: -len(change.stated)):
        if record := next(filter(expected.fits, unclaimed), None):
            unclaimed.remove(record)
        else:
            yield Finding(kind="missing change", detail=str(expected))
    for record in unclaimed:
        if not (record.ticket and step.ticket_ok):
            yield Finding(kind="needless ticket" if record.ticket else "wrong write", detail=str(record))


def check_answer(step: Step, answer: Answer) -> Iterator[Finding]:
    pending = answer.pending and answer.pending.kind
    if step.states("pending") and pending != step.pending:
        yield _differs("pending", pending, step.pending)
    if step.total is not None and not same(step.total, answer.cart.total):
        yield _differs("total", answer.cart.total, step.total)
    if step.coupons is not None and sorted(step.coupons) != sorted(answer.cart.coupons):
        yield _differs("coupons", list(answer.cart.coupons), list(step.coupons))
    for slot, value in step.slots.items():
        if not same(value, getattr(answer.slots, slot)):
            yield _differs("slot", f"{slot} is {getattr(answer.slots, slot)}", value)
    if step.intent and set(step.intent).isdisjoint(answer.intents):
        yield _differs("intent", list(answer.intents), " or ".join(step.intent))


def check_reply(step: Step, scene: Scene, reply: str) -> Iterator[Finding]:
    def holds(texts: Sequence[str]) -> list[str]:
        return [text for text in texts if scene.fill_in(text).casefold() in reply.casefold()]

    if not reply.strip():
        yield Finding(kind="no answer", detail="the reply is empty")
    yield from (
        Finding(kind="reply", detail=f"lacks {' or '.join(each)}") for each in step.reply_has if not holds(each)
    )
    yield from (Finding(kind="reply", detail=f"has {text}") for each in step.reply_lacks for text in holds(each))


def check_dishes(step: Step, scene: Scene, menu: Menu, answer: Answer) -> Iterator[Finding]:
    names = [shown.item for shown in answer.dishes]
    broken = [] if set(names).isdisjoint(step.no_dishes) else ["no_dishes"]
    if step.dishes and (not names or not menu.dishes.keys() >= set(names)):
        broken.append("at least one dish, each on the menu")
    elif step.dishes:
        broken += [rule for rule, holds in _rules(step.dishes, scene, menu, answer).items() if not holds]
    yield from (Finding(kind="dishes", detail=f"showing {names} breaks `{rule}`") for rule in broken)


def _rules(rules: DishRules, scene: Scene, menu: Menu, answer: Answer) -> dict[str, bool]:
    dishes = [menu.dishes[shown.item] for shown in answer.dishes]
    names, is_spicy = {dish.name for dish in dishes}, any(dish.spice for dish in dishes)
    foods = {food for dish in dishes for food in (*dish.ingredients, *(dish.allergens or ()))}
    total = sum(Decimal(shown.price) * shown.quantity for shown in answer.dishes)
    return {
        "available": not any(menu.why_unavailable(dish, scene.sold_out, scene.now.time()) for dish in dishes),
        "include": names.issuperset(rules.include),
        "exclude": names.isdisjoint(rules.exclude),
        "avoid": foods.isdisjoint(rules.avoid),
        "tag": rules.tag is None or all(rules.tag in dish.tags for dish in dishes),
        "max_price": rules.max_price is None or all(dish.price <= rules.max_price * 100 for dish in dishes),
        "max_total": rules.max_total is None or total <= rules.max_total,
        "min_total": total >= rules.min_total,
        "spicy": rules.spicy is None or is_spicy == (rules.spicy == "some"),
    }


def _differs(kind: FindingKind, actual: object, expected: object) -> Finding:
    return Finding(kind=kind, detail=f"{actual}, expected {expected}")


def _listed(cart: Units) -> str:
    return f"[{', '.join(write_line(read_line(one).but(quantity=count)) for one, count in cart.items())}]"
