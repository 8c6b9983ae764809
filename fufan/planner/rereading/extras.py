"""Rules for extras that are to go on or come off a dish, in words that seem to do more or less than that."""

from dataclasses import replace

from fufan.language.names import names
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cart.describing import led_by, saying
from fufan.planner.cart.references import fits_of
from fufan.planner.cues import after, before, says
from fufan.planner.reading import Clause, Mention, blanked, taken_as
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


@rule("modify", "add")
def cut_from_its_no(clause: Clause, around: Around) -> Clause | None:
    """The "no" of "actually no bacon" refuses the bacon, and takes nothing else back."""
    food = next(iter(clause.mentions), None)
    if not food or food.start or not around.earlier or not around.earlier[-1].text.endswith("no"):
        return None
    if f"no {food.text}" not in around.turn.message.lower():
        return None
    if food.kind == "dish" and not any(each.act in EDITS for each in around.earlier):
        is_held = any(line.item in food.value for line in around.turn.cart.lines) and len(clause.mentions) == 1
        return taken_as(clause, "remove") if is_held else None
    extras = {each.name for group in around.turn.menu.groups.values() if group.pick == "any" for each in group.options}
    can_be_left_off = food.kind == "ingredient" or (food.kind == "option" and extras.intersection(food.value))
    return taken_as(led_by("no", clause), "modify") if can_be_left_off else None


@rule("add", "modify")
def every_extra(clause: Clause, around: Around) -> Clause | None:
    """Asking for "all the toppings" or 小料都加 names each option of the group."""
    named = [each for each in clause.find("group") if len(each.value) == 1]
    group = around.turn.menu.groups.get(named[0].value[0]) if named else None
    if not group or group.pick != "any" or clause.find("option") or says("refusal", clause.text):
        return None
    start, end = named[0].start, named[0].end
    if not (before("all_of_them_before", clause.text, start) or after("all_of_them_after", clause.text, end)):
        return None
    kept = [each for each in clause.mentions if each is not named[0] and not _counts_them(each, start)]
    extras = [Mention("option", start, end, each.name, (each.name,)) for each in group.options]
    return replace(clause, mentions=tuple(sorted([*kept, *extras], key=lambda each: each.start)))


@rule("modify", "remove", "keep_only", "clear")
def fewer_extras(clause: Clause, around: Around) -> Clause | None:
    """加的料都不要了 takes off every extra, and "only olives on it" all the others."""
    kept, text = clause.find("option"), blanked(clause, "option")
    is_meant = says("only_this_extra", text) if kept else says("extras", text) and says("refusal", text)
    if not is_meant or len(clause.find("dish")) > 1 or not all(_is_in_the_cart(each, around.turn) for each in kept):
        return None
    held = dict.fromkeys(name for line in around.turn.cart.lines for name in line.options)
    extras = (Mention("option", 0, 0, name, (name,)) for name in held if all(name not in each.value for each in kept))
    going = [part for each in extras if _is_in_the_cart(each, around.turn) for part in ("no", each)]
    return saying("modify", *clause.find("dish"), *going) if going else None


@rule("replace", "modify", "remove")
def inside_a_set(clause: Clause, around: Around) -> Clause | None:
    """With a set meal and no other cola, "swap the cola for a lemonade" is a note on the set."""
    menu, foods = around.turn.menu, [each for each in clause.mentions if each.kind in ("dish", "category")]
    added = [name for each in around.earlier if each.act == "add" for dish in each.find("dish") for name in dish.value]
    held = [*(line.item for line in around.turn.cart.lines), *added]
    if not foods or any({*held} & {*fits_of(each, menu)} for each in foods):
        return None
    parts = {part.item for name in held[-1:] if name in menu.dishes for part in menu.dishes[name].includes}
    return taken_as(replace(clause, mentions=()), "modify") if parts & {*fits_of(foods[0], menu)} else None


def _counts_them(mention: Mention, start: int) -> bool:
    """As the number does in "all three toppings" and 两种小料."""
    return mention.kind == "number" and mention.end + 1 == start


def _is_in_the_cart(extra: Mention, turn: Turn) -> bool:
    for line in turn.cart.lines:
        if dish := turn.menu.dishes.get(line.item):
            extras = {each.name for group in turn.menu.groups_of(dish) if group.pick == "any" for each in group.options}
            if extras.intersection(line.options, names(turn.menu).options(dish, extra.text)):
                return True
    return False
