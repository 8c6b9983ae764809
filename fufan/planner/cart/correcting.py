"""What a guest takes back by putting themselves right."""

from collections.abc import Sequence
from dataclasses import replace

from fufan.planner.cart.adding import Unclear
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.kinds import likeness
from fufan.planner.cart.phrases import Mark, Phrase
from fufan.planner.cart.references import fits_of, latest
from fufan.planner.cart.removing import take_out
from fufan.planner.cart.replacing import given_up_for
from fufan.planner.cues import before, cue, says
from fufan.planner.reading import Clause


def supplants(draft: Draft, phrase: Phrase, correction: str) -> bool:
    """Whether a dish that is asked for like any other is meant in the place of an earlier one."""
    has_made_room = draft.removed and not any(item.origin is None for item in draft.current)
    if has_made_room or not phrase.dish or says("in_addition", phrase.text):
        return False
    if says("one_guest", phrase.text) and not says("meant", correction):
        return False
    if says("instead", phrase.text):
        return True
    prefers = says("preferring", phrase.text) and any(item.origin is None for item in draft.items)
    if not (correction or prefers) or says("forgetting", f"{correction} {phrase.text}"):
        return False
    going = given_up_for(draft, phrase)[-1:]
    fits = next(iter(fits_of(phrase.dish, draft.turn.menu)), "")
    alike = max((likeness(name, fits, draft.turn.menu) for item in going for name in item.fits or ("",)), default=0)
    # The less plainly the first wish was taken back, the more alike the two must be.
    doubts = (not says("retracting", correction)) + any(item.origin for item in going)
    is_plain = says("i_meant", phrase.text) or (not doubts and says("mistake", correction))
    return alike > doubts or (bool(going) and is_plain)


def with_marks_moved(clause: Clause, phrases: list[Phrase]) -> list[Phrase]:
    """In "olives on the wrap, not the pizza" the pizza loses its olives, and stays."""
    wrong = [each for each in phrases if each.dish and before("not_there_before", clause.text, each.dish.start)]
    marks = [Mark(mark.text, not mark.wanted, mark.option) for each in phrases for mark in each.marks]
    undone = [replace(each, denied=False, marks=marks) for each in wrong if marks]
    return [*undone, *(each for each in phrases if each not in wrong)]


def take_back(draft: Draft, earlier: Sequence[Mark], phrase: Phrase, text: str) -> bool:
    """In "olives, I mean mushrooms" the olives go. True if that is all that was asked: "no, keep it"."""
    items = draft.current[-1:] or latest(draft)[-1:]
    extras = [Mark(name, wanted=True, option=True) for item in items for name in draft.extras_on(item)]
    if not (last := next(reversed(earlier or extras[: len(extras) == 1]), None)):
        return False
    keeps = says("keeping_it", text) and not phrase.marks
    is_taken_back = says("mistake", text) or says("with_this_instead", text)
    is_taken_back = is_taken_back or (bool(earlier) and says("retracting", text.partition(" ")[0]))
    is_replaced = is_taken_back and any(mark.wanted == last.wanted for mark in phrase.marks)
    is_further = says("in_addition", cue("putting_on").sub("", phrase.text))
    is_a_rival = bool(earlier) or not any(draft.group_of(item, mark.text) for item in items for mark in phrase.marks)
    if (keeps and not last.wanted) or (is_replaced and is_a_rival and not (phrase.dish or is_further)):
        for item in items:
            draft.make(item, [Mark(last.text, not last.wanted, last.option, wish=last.text)])
    return keeps and bool(earlier)


def undo(draft: Draft) -> None:
    """Reverses the last change to the cart, if that only put dishes in or took them out."""
    focus = draft.turn.focus
    if not (focus.wished or focus.removed):
        raise Unclear
    for line in focus.wished:
        if items := [item for item in draft.items if item.made_like(line)]:
            take_out(draft, Phrase(count=line.quantity), items, "remove")
    for line in focus.removed:
        draft.add(
            Item(line.item, (line.item,), line.quantity, line.options, line.without, (line.note,) * bool(line.note))
        )
