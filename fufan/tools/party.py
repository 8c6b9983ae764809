"""The tool that notes who is eating, what they may spend and what they cannot eat."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic.json_schema import SkipJsonSchema

from fufan.dialogue import Need, Slots
from fufan.language.party import read_party
from fufan.restaurant.diet import is_diet
from fufan.restaurant.food import same_food, taste_called
from fufan.tools.late_allergies import alert_kitchen
from fufan.tools.needs import LONGEST_FOOD, allergy_warnings, diet_in_words, diet_of, distinct_foods, money_from
from fufan.tools.phrasing import button, person_button
from fufan.tools.result import BadArgument, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

_MOST_FOODS = 30


@tool("draft", "ordering")
def note_needs(
    turn: Turn,
    party_size: str = "",
    budget: str = "",
    per_head: bool = False,
    allergies: Sequence[str] = (),
    avoid: Sequence[str] = (),
    vegetarian: bool | None = None,
    no_spice: bool | None = None,
    lift: Sequence[str] = (),
    ask: SkipJsonSchema[Need | None] = None,
) -> Result:
    """Note party size, budget or diet for this visit, before other calls. `lift` withdraws a food stated earlier."""
    say, old = turn.say, turn.slots
    if ask:
        return _which_foods(turn, ask)
    slots = _with_foods(_with_party(old, party_size, budget, per_head), allergies, avoid, lift)
    stated, lifted = ({taste_called(name) for name in names} for names in ((*allergies, *avoid), lift))
    for switch, taste, setting in (("vegetarian", "vegetarian", vegetarian), ("no_spice", "spicy", no_spice)):
        slots = _with_switch(slots, switch, True if taste in stated else False if taste in lifted else setting)
    if len(slots.allergies + slots.avoid + slots.lifted) > _MOST_FOODS:
        return Result("refused", say("needs.too_many", count=_MOST_FOODS), code="too_many")
    turn = replace(turn, slots=slots)
    facts = [
        say("needs.party", people=slots.party_size) if party_size else "",
        say("needs.budget", budget=say.money(slots.budget or 0)) if budget else "",
        diet_in_words(turn, diet_of(turn)) if allergies or avoid or vegetarian or no_spice else "",
    ]
    noted = say("needs.between_facts").join(filter(None, facts))
    told = [say("needs.noted", facts=noted) if noted else say("needs.lifted" if slots != old else "cart.fine")]
    told += allergy_warnings(turn, turn.cart.lines) if allergies else []
    alerted = alert_kitchen(turn) if allergies else []
    # A meal suggested before this was known may break it.
    focus = turn.focus.but(need_asked=None, suggestion=() if noted and slots != old else turn.focus.suggestion)
    return Result(
        text=say.sentences([*told, *alerted]),
        provisional={"needs": told[0] if noted else ""},
        actions=(person_button(turn) if alerted else button(turn, "cart.suggest"),),
        slots=slots,
        focus=focus,
    )


def _which_foods(turn: Turn, need: Need) -> Result:
    """An order is not offered for confirmation while it may hold that food."""
    return Result(
        "needs_input",
        question=turn.say(f"needs.ask_{need}"),
        focus=turn.focus.but(need_asked=need),
        drops_proposal=turn.proposal is not None and turn.proposal.kind == "place_order",
    )


def _with_party(slots: Slots, party_size: str, budget: str, per_head: bool) -> Slots:
    if party_size:
        if not (people := read_party(party_size)):
            raise BadArgument("Give party_size as a number of people, children included.")
        slots = slots.but(party_size=people)
    if budget:
        amount = money_from(budget)
        slots = slots.but(budget=amount, budget_per_head=amount if per_head else None)
    return slots.but(budget=slots.budget_per_head * (slots.party_size or 1)) if slots.budget_per_head else slots


def _with_foods(slots: Slots, allergies: Sequence[str], avoid: Sequence[str], lift: Sequence[str]) -> Slots:
    stated = (*allergies, *avoid)
    if len(stated) + len(lift) > 2 * _MOST_FOODS or any(len(name) > LONGEST_FOOD for name in (*stated, *lift)):
        raise BadArgument("Give each food as a word or two, and only those that the guest named.")
    return slots.but(
        allergies=_updated(slots.allergies, less=lift, more=allergies),
        avoid=_updated(slots.avoid, less=lift, more=[name for name in avoid if not _is_switch(name)]),
        lifted=_updated((*slots.lifted, *lift), less=stated),
    )


def _updated(foods: Sequence[str], less: Sequence[str], more: Sequence[str] = ()) -> tuple[str, ...]:
    kept = [name for name in foods if not any(same_food(name, other) for other in less)]
    return distinct_foods([*kept, *more])


def _is_switch(name: str) -> bool:
    """Words for heat or for eating no meat are not foods to look for."""
    return taste_called(name) in ("spicy", "vegetarian") and not is_diet(name)


def _with_switch(slots: Slots, switch: str, setting: bool | None) -> Slots:
    if setting is None:
        return slots
    lifted = tuple(name for name in slots.lifted if name != switch)
    return slots.but(**{switch: setting}, lifted=lifted if setting else (*lifted, switch))
