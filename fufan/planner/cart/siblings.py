"""Finds a dish by how it differs from one in hand: 换成牛肉的, "make one of those diet", "the lamb one, then"."""

from collections.abc import Iterator, Sequence

from fufan.language.lexicon import stems
from fufan.language.names import names
from fufan.planner.acts import EDITS, QUIET
from fufan.planner.cart.describing import described, description_in, dish_called, naming, saying, wording_of
from fufan.planner.cart.references import SHOWING, refused
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause, blanked, taken_as
from fufan.restaurant.catalogue import Dish
from fufan.tools.turn import Turn


def with_sibling(clause: Clause, earlier: Sequence[Clause], turn: Turn) -> Clause | None:
    span = _difference(clause)
    if not span or any(len(each.value) == 1 for each in clause.find("dish") if each.end > span[0]):
        return None
    for old in _in_hand(clause, span[0], earlier, turn):
        is_an_option = any(
            names(turn.menu).options(old, each.text) for each in clause.mentions if span[0] < each.end <= span[1]
        )
        chosen = [] if is_an_option else described(clause.text[slice(*span)], _family(old, turn), turn.menu)
        # From a roast duck, "the salted one" is the salted duck rather than its gizzards.
        chosen = [name for name in chosen if stems(name)[-1] == stems(old.name)[-1]] or chosen
        if clause.act == "modify" and cue("word_instead").fullmatch(clause.text):
            # A lone "spicy" is a wish for this dish, whatever its siblings taste like.
            chosen = [name for name in chosen if {*stems(clause.text[slice(*span)])} <= {*stems(name)}]
        if len(chosen) == 1 and chosen[0] != old.name:
            return _swapping(clause, span, old.name, chosen[0])
        if is_an_option or chosen:
            return None
    return None


def _difference(clause: Clause) -> tuple[int, int] | None:
    """Where the clause says how the dish wanted differs."""
    if clause.act not in EDITS - {"remove", "reduce", "keep_only"} | QUIET:
        return None
    wording = wording_of(clause)
    if clause.act in ("replace", "modify") and (chosen := cue("word_instead").match(wording)):
        return chosen.span(1)
    found = cue("meant" if clause.act in QUIET | {"add"} else "becoming").search(wording)
    start = found.end() if found else 0
    if clause.act in QUIET and (not found or says("description_denied", clause.text)):
        return None
    span = description_in(clause, start)
    if span and (found or clause.act in ("add", "replace") or clause.text.endswith("成", 0, span[0])):
        denied = before("denied", clause.text, span[0]) or cue("description_denied").match(clause.text, span[0])
        return None if denied else span
    start += len(" to be") * wording.startswith(" to be", start)
    word = cue("one_word").match(wording, start) if found or clause.act == "replace" else None
    return word.span(1) if word else None


def _in_hand(clause: Clause, start: int, earlier: Sequence[Clause], turn: Turn) -> Iterator[Dish]:
    """The dishes that the difference may be from, the likeliest first."""
    own = [name for each in clause.find("dish") if each.end <= start for name in each.value]
    ordered = [line.item for line in turn.cart.lines]
    if own:
        pool = [name for name in own if name in ordered]
    else:
        said = [dish.value[0] for each in earlier for dish in each.find("dish") if len(dish.value) == 1]
        choosing = turn.cart.waiting or (turn.focus.last_tool in SHOWING and len(turn.focus.shown) > 1)
        recent = [*ordered, *turn.focus.dishes[-1:], *(line.item for line in refused(turn))]
        pool = said or ([] if choosing else recent)
    return (turn.menu.dishes[name] for name in dict.fromkeys(reversed(pool[-4:])) if name in turn.menu.dishes)


def _family(old: Dish, turn: Turn) -> list[str]:
    kin = {*stems(old.name)}
    return [name for name, dish in turn.menu.dishes.items() if dish.category == old.category and kin & {*stems(name)}]


def _swapping(clause: Clause, span: tuple[int, int], old: str, new: str) -> Clause:
    if clause.act == "add" and not says("meant", clause.text):
        return naming(clause, "dish", new, *span)
    if any(each.start >= span[1] for each in clause.mentions) and says("exchange", blanked(clause, "dish")):
        return taken_as(naming(clause, "dish", new, *span), "replace")
    turning = cue("turning").search(clause.text)
    counts = [each for each in clause.find("number") if each.end <= span[0]]
    going = [each for each in counts if not turning or each.end <= turning.start()][:1]
    coming = [each for each in counts if turning and each.start >= turning.end()][:1]
    return saying("replace", "swap", *going, dish_called(old), "for", *coming, dish_called(new))
