"""What can be offered right now, and what to offer when the dish that a guest wanted cannot."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from fufan.language.names import names
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.diet import suiting
from fufan.restaurant.food import course_of, spelling
from fufan.restaurant.profiles import Profile, profiles
from fufan.restaurant.search import in_category, matching
from fufan.tools.needs import diet_of
from fufan.tools.turn import Turn


def on_offer(turn: Turn) -> list[Profile]:
    sold_out, at = set(turn.ledger.sold_out()), turn.now.time()
    return [each for each in profiles(turn.menu).of.values() if not turn.menu.why_unavailable(each.dish, sold_out, at)]


def stand_ins(turn: Turn, wanted: str) -> list[Dish]:
    """Up to two dishes of the same course, alike in name if any are. None for words that are not known to be food."""
    everything, diet = profiles(turn.menu).of, diet_of(turn)
    known = everything.get(wanted)
    nearest = process.extractOne(
        wanted, list(everything), scorer=fuzz.ratio, score_cutoff=50 if not wanted.isascii() else 75
    )
    course = known.course if known else course_of(wanted, "") or (nearest and everything[nearest[0]].course)
    taken = {line.item for line in turn.cart.lines}
    alike = [
        each
        for each in suiting(on_offer(turn), diet, turn.menu)
        if each.course == course and each.name not in taken and (each.allergens_known or not diet.allergies)
    ]

    def likeness(profile: Profile) -> float:
        same_protein = bool(known and known.protein and known.protein == profile.protein)
        return fuzz.ratio(spelling(wanted), spelling(profile.name)) / 25 + same_protein + profile.popularity

    return [each.dish for each in sorted(alike, key=likeness, reverse=True)[:2]]


def narrowed(turn: Turn, dishes: Sequence[Profile], category: str, words: str, spicy: bool | None) -> list[Profile]:
    kept = [each for each in dishes if spicy is None or each.spicy == spicy]
    if category:
        listed = in_category(turn.menu, names(turn.menu).categories(category), category)
        kept = [each for each in kept if each.name in listed]
    if words:
        listed = matching(turn.menu, words) or in_category(turn.menu, names(turn.menu).categories(words), words)
        kept = [each for each in kept if each.name in listed]
    return kept
