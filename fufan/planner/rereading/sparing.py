"""Rules for what a change names without asking for it: the old count, the dish that stays, the cart read back."""

from dataclasses import replace

from fufan.planner.cart.describing import about
from fufan.planner.cues import after, before, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
from fufan.planner.rereading.around import Around, rule


def _without(clause: Clause, mentions: list[Mention]) -> Clause:
    return replace(clause, mentions=tuple(each for each in clause.mentions if each not in mentions))


@rule()
def old_count(clause: Clause, around: Around) -> Clause | None:
    """In "two, not twelve" and 两碗改三碗 one number is the count as it stands, and may say which dish is meant."""
    numbers = clause.find("number")
    if (
        clause.act == "set_quantity"
        and len(numbers) == 1
        and around.others
        and before("not_so_many", clause.text, numbers[0].start)
    ):
        return taken_as(clause, "aside")
    if clause.act not in ("set_quantity", "reduce", "replace") or len(numbers) != 2 or clause.find("option"):
        return None
    if len({each.value for each in clause.find("dish")}) > 1 or says("other_unit", clause.text):
        return None
    text = blanked(clause, "dish")
    old = [e for e in numbers if before("old_count_before", text, e.start) or after("old_count_after", text, e.end)]
    stands = any(line.quantity == numbers[0].value for line in around.turn.cart.lines) and clause.act != "replace"
    if len(old := old or numbers[:stands]) != 1:
        return None
    clause = _without(clause, old)
    held = [line.item for line in around.turn.cart.lines if line.quantity == old[0].value]
    is_unnamed = not any(each.find("dish") for each in (*around.earlier, clause))
    return about(clause, held[0]) if is_unnamed and len(held) == 1 else clause


@rule("remove", "reduce", "replace")
def reprieved(clause: Clause, around: Around) -> Clause | None:
    """In "drop the naan, no wait, keep it" and "drop the naan, no, drop the rice" the naan stays."""
    later = [each for each in around.later if each.act not in ("aside", "hesitate")]
    if not later or later[0].act not in ("correct", "no"):
        return None
    keeps = any(
        (says("keeping_it", each.text) or says("restores", each.text)) and not each.mentions for each in later[:2]
    )
    is_put_right = [each.act for each in later[:2]] == ["correct", "remove"] and says("retracting", later[0].text)
    is_another = is_put_right and clause.act == "remove" and not says("in_addition", later[1].text)
    return taken_as(clause, "mention") if keeps or is_another else None


@rule("remove", "reduce", "replace")
def dish_that_stays(clause: Clause, around: Around) -> Clause | None:
    """A removal may name a dish to keep, or one that is its reason: 有牛柳就不要毛豆了."""
    dishes = clause.find("dish") + clause.find("category")
    # A swap needs two dishes for itself.
    if not dishes[2 if clause.act == "replace" else 0 :]:
        return None
    text = blanked(clause, "dish", "category")
    if says("all_except", text):
        return taken_as(clause, "keep_only")
    spared = [e for e in dishes if after("spared_after", text, e.end)]
    spared = spared or [e for e in dishes if before("spared_before", text, e.start)]
    return _without(clause, spared) if len(spared) < len(dishes) else None
