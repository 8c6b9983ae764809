"""Rules for what a change names without asking for it: the old count, the dish that stays, the cart read back."""

from dataclasses import replace

from fufan.planner.cues import after, before, says
from fufan.planner.describing import about
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.planner.rereading.around import Around


def _without(clause: Clause, mentions: list[Mention]) -> Clause:
    return replace(clause, mentions=tuple(each for each in clause.mentions if each not in mentions))


def old_count(clause: Clause, around: Around) -> Clause | None:
    """In "two, not twelve" and 两碗改三碗 one number is the count as it stands, and may say which dish is meant."""
    numbers = clause.find("number")
    if clause.act not in ("set_quantity", "reduce", "replace") or len(numbers) != 2 or clause.find("option"):
        return None
    if len({each.value for each in clause.find("dish")}) > 1:
        return None
    text = blanked(clause, "dish")
    old = [e for e in numbers if before("old_count_before", text, e.start) or after("old_count_after", text, e.end)]
    if len(old) != 1:
        return None
    clause = _without(clause, old)
    held = [line.item for line in around.turn.cart.lines if line.quantity == old[0].value]
    is_unnamed = not any(each.find("dish") for each in (*around.earlier, clause))
    return about(clause, held[0]) if is_unnamed and len(held) == 1 else clause


def dish_that_stays(clause: Clause, around: Around) -> Clause | None:
    """A removal may name a dish to keep, or one that is its reason: 有牛柳就不要毛豆了."""
    dishes = clause.find("dish") + clause.find("category")
    if clause.act not in ("remove", "reduce") or not dishes:
        return None
    text = blanked(clause, "dish", "category")
    if says("all_except", text):
        return taken_as(clause, "keep_only")
    spared = [e for e in dishes if after("spared_after", text, e.end)]
    spared = spared or [e for e in dishes if before("spared_before", text, e.start)]
    return _without(clause, spared) if len(spared) < len(dishes) else None
