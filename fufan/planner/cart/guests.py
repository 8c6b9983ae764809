"""Counts that follow from who is eating: "coffees all round", 一人两串, "two of us want the soup"."""

from dataclasses import replace

from fufan.language.numbers import count_of
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.phrases import Phrase
from fufan.planner.cart.references import fits_of
from fufan.planner.cues import cue, says


def for_each_guest(draft: Draft, phrases: list[Phrase], party: int | None) -> list[Phrase]:
    done = []
    text = "".join(each.text for each in phrases)
    for phrase, per_head in zip(phrases, _per_head(phrases), strict=True):
        if (says("to_share", phrase.text) and not _is_plural(draft, phrase)) or not (
            per_head or _implies_one_each(draft, phrase, phrases)
        ):
            done.append(phrase)
        elif guests := phrase.party or _guests(text, party):
            done.append(replace(phrase, count=(phrase.count or 1) * guests, counted=True, text=""))
        else:
            draft.unused.append(phrase.text)
            done.append(phrase)
    return done


def _per_head(phrases: list[Phrase]) -> list[bool]:
    """Which counts are each guest's. "A burger and a coke each" and 每人一个汉堡一杯可乐 are about both dishes."""
    runs_back = says("each_guest", phrases[-1].text) and all(each.count and not each.counted for each in phrases)
    runs_on = says("per_person", phrases[0].text.partition("_")[0])
    flags = []
    for phrase in phrases:
        runs_on = runs_on and (phrase is phrases[0] or not says("besides", phrase.text))
        own = says("per_person", phrase.text) or bool(phrase.count and says("each_guest", phrase.text))
        flags.append(own or ((runs_on or runs_back) and not phrase.owner))
    return flags


def _implies_one_each(draft: Draft, phrase: Phrase, phrases: list[Phrase]) -> bool:
    """Guests who all want a dish for one get one each, though 三个人要烤鱼 most often means one fish."""
    if not phrase.dish or not (phrase.party or says("everyone", phrase.text)):
        return False
    dishes = draft.dishes_of(Item("", fits_of(phrase.dish, draft.turn.menu)))
    lead = phrase.text.partition("_")[0]
    if any((dish.serves or 1) > 1 for dish in dishes):
        return False
    if says("severally", lead):
        return True
    in_contrast = sum(bool(each.party) for each in phrases) > 1 or says("some_of_us", lead)
    is_their_order = len(phrases) == 1 and (_is_plural(draft, phrase) or says("own_portion", lead))
    return not phrase.counted and (says("everyone", phrase.text) or in_contrast or is_their_order)


def _is_plural(draft: Draft, phrase: Phrase) -> bool:
    if not phrase.dish or phrase.count or not phrase.dish.text.endswith("s"):
        return False
    return not any(name.endswith("s") for name in fits_of(phrase.dish, draft.turn.menu))


def _guests(text: str, party: int | None) -> int | None:
    if found := cue("guests").search(text):
        return count_of(found[found.lastindex or 0])
    return 2 if says("both_guests", text) else party and party - says("all_but_a_guest", text)
