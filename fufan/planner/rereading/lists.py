"""Rules for a clause about one of several dishes, which only the clauses beside it make sense of."""

from fufan.language.names import names
from fufan.planner.acts import QUIET
from fufan.planner.cart.describing import described, dish_called, saying
from fufan.planner.cart.references import picked
from fufan.planner.cues import says
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.planner.rereading.around import Around, rule
from fufan.planner.service.desk import odds_of

_MAY_ORDER = 0.2
_MAY_CHOOSE = 0.1


@rule("mention")
def one_more_dish(clause: Clause, around: Around) -> Clause | None:
    """As the clams are in "two steaks, clams if you've got them, and bread"."""
    if odds_of(clause, "add") < _MAY_ORDER or not any(each.act == "add" for each in around.earlier[-1:]):
        return None
    named = {name for each in around.others for dish in each.find("dish") for name in dish.value}
    dishes, text = clause.find("dish"), blanked(clause, "dish")
    is_new = dishes and all(dish.value and named.isdisjoint(dish.value) for dish in dishes)
    return taken_as(clause, "add") if is_new and not says("not_for_now", text) else None


@rule("aside")
def its_options(clause: Clause, around: Around) -> Clause | None:
    """Straight after a dish, a remark that names nothing but options of that dish chooses them."""
    asked = [dish for each in around.earlier[-1:] if each.act == "add" for dish in each.find("dish")]
    if not (asked and asked[-1].value and clause.mentions) or odds_of(clause, "modify") < _MAY_CHOOSE:
        return None
    menu = around.turn.menu
    dish = menu.dishes.get(asked[-1].value[0])
    are_offered = dish and all(
        each.kind == "option" and names(menu).option(dish, each.text) for each in clause.mentions
    )
    return taken_as(clause, "modify") if are_offered and not says("not_for_now", clause.text) else None


@rule("replace")
def as_many_of_another(clause: Clause, around: Around) -> Clause | None:
    """板筋跟它一样多 takes nothing out."""
    is_meant = len(clause.find("dish")) == 1 and says("as_many", clause.text) and not says("exchange", clause.text)
    return taken_as(clause, "add") if is_meant else None


@rule()
def too_alike(clause: Clause, around: Around) -> Clause | None:
    """In "two fish is too much, keep the cheaper one" the other fish goes, and nothing else."""
    if _rivals_in(clause, around) and any(says("keeping_one", each.text) for each in around.later[:1]):
        return taken_as(clause, "mention")
    rivals = next((_rivals_in(each, around) for each in around.earlier[-1:] if each.act in QUIET), [])
    if not (rivals and says("keeping_one", clause.text)):
        return None
    menu = around.turn.menu
    kept = [name for name in rivals if any(name in dish.value for dish in clause.find("dish"))]
    kept = kept or picked(clause.text, rivals, menu) or described(clause.text, rivals, menu)
    return saying("remove", *(dish_called(name) for name in rivals if name not in kept)) if len(kept) == 1 else None


def _rivals_in(clause: Clause, around: Around) -> list[str]:
    """The dishes of the cart that its one word for food covers, if there are several."""
    foods = clause.find("dish") + clause.find("ingredient")
    ordered = dict.fromkeys(line.item for line in around.turn.cart.lines) if len(foods) == 1 else ()
    rivals = [name for name in ordered if name in foods[0].value or foods[0].text in name.lower()]
    return rivals if len(rivals) > 1 else []
