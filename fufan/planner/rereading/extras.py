"""Rules for an extra that is to come off a dish, in words that seem to do more or less than that."""

from fufan.language.names import names
from fufan.planner.acts import QUIET
from fufan.planner.cart.describing import saying
from fufan.planner.cues import after, says
from fufan.planner.reading import Clause, Mention
from fufan.planner.rereading.around import Around, rule
from fufan.tools.turn import Turn


@rule(*QUIET, "modify")
def giving_way(clause: Clause, around: Around) -> Clause | None:
    """In "the egg is a bit much, swap in bacon" the remark says which extra goes."""
    if len(clause.find("option")) != 1 or not around.later:
        return None
    following, extra = around.later[0], clause.find("option")[0]
    swaps = following.act == "modify" and len(following.find("option")) == 1 and says("exchange", following.text)
    is_meant = swaps and not says("keeping", clause.text) and _is_in_the_cart(extra, around.turn)
    return saying("modify", "no", extra) if is_meant else None


@rule("remove")
def not_the_line(clause: Clause, around: Around) -> Clause | None:
    """Where no two lines are of one dish, 卤的那个算了 takes off the egg and leaves the noodles."""
    if [each.kind for each in clause.mentions] != ["option"]:
        return None
    extra, lines = clause.mentions[0], around.turn.cart.lines
    picks_a_line = len({line.item for line in lines}) < len(lines) or after("a_line_after", clause.text, extra.end)
    return saying("modify", "no", extra) if not picks_a_line and _is_in_the_cart(extra, around.turn) else None


def _is_in_the_cart(extra: Mention, turn: Turn) -> bool:
    for line in turn.cart.lines:
        if dish := turn.menu.dishes.get(line.item):
            extras = {each.name for group in turn.menu.groups_of(dish) if group.pick == "any" for each in group.options}
            if extras.intersection(line.options, names(turn.menu).options(dish, extra.text)):
                return True
    return False
