"""A member's lasting preferences: saved, shown and erased."""

from collections.abc import Sequence

from fufan.restaurant.food import same_food
from fufan.restaurant.records import Preference
from fufan.tools.needs import LONGEST_FOOD, distinct_foods, food_name
from fufan.tools.phrasing import button
from fufan.tools.result import BadArgument, Result
from fufan.tools.tool import tool
from fufan.tools.turn import Turn

MOST_PREFERENCES = 50


@tool("record", "ordering")
def remember(
    turn: Turn,
    allergies: Sequence[str] = (),
    avoid: Sequence[str] = (),
    likes: Sequence[str] = (),
    vegetarian: bool = False,
    no_spice: bool = False,
) -> Result:
    """Save the guest's own lasting needs or likes for later visits. Not a companion's, nor only today's."""
    if any(len(name) > LONGEST_FOOD for name in (*allergies, *avoid, *likes)):
        raise BadArgument("Give each food as a word or two.")
    if not (member := turn.ledger.member()):
        return Result(in_passing=True)
    stated = [
        *(("allergy", name) for name in distinct_foods(allergies)),
        *(("avoid", name) for name in distinct_foods(avoid)),
        *(("like", name) for name in distinct_foods(likes)),
        *((kind, "") for kind, holds in (("vegetarian", vegetarian), ("no_spice", no_spice)) if holds),
    ]
    new = [Preference(kind=kind, subject=subject, stated_on=turn.now.date()) for kind, subject in stated]
    kept = [old for old in member.preferences if not any(_replaces(each, old) for each in new)]
    if not new or len(kept) + len(new) > MOST_PREFERENCES:
        return Result(in_passing=True)
    turn.ledger.save_preferences((*kept, *new))
    return Result(text=turn.say("preferences.saved"), in_passing=True)


@tool("read", "support")
def show_memory(turn: Turn) -> Result:
    """Say what is saved about this member's preferences."""
    say, member = turn.say, turn.ledger.member()
    if not (member and member.preferences):
        return Result(text=say("preferences.none" if member else "preferences.not_a_member"))
    saved = (
        say(f"preferences.{each.kind}", food=each.subject and food_name(turn, each.subject), day=each.stated_on)
        for each in member.preferences
    )
    text = say("preferences.shown", preferences=say.all_of(saved))
    return Result(text=text, actions=(button(turn, "preferences.erase"),))


@tool("record", "support")
def forget_memory(turn: Turn) -> Result:
    """Erase this member's saved preferences, only when they ask for that."""
    if not turn.ledger.member():
        return Result(text=turn.say("preferences.not_a_member"))
    turn.ledger.save_preferences(())
    return Result(text=turn.say("preferences.erased"))


def _replaces(new: Preference, old: Preference) -> bool:
    """A new word on a food replaces the old one, but liking it does not end an allergy to it."""
    if old.kind == new.kind or (old.subject and new.subject and old.kind != "allergy"):
        return old.subject == new.subject or same_food(old.subject, new.subject)
    return False
