"""Puts right the model's name for an edit, where the clause's parts and the cart only make sense as another."""

from fufan.planner.cart.correcting import supplants
from fufan.planner.cart.draft import Draft
from fufan.planner.cart.phrases import Phrase
from fufan.planner.cart.references import items_meant
from fufan.planner.cues import says


def edit_meant(draft: Draft, act: str, phrases: list[Phrase], text: str, correction: str) -> str:
    parts = _Parts(draft, phrases, text, correction)
    checks = {
        "add": parts.add,
        "modify": parts.modify,
        "remove": parts.remove,
        "replace": parts.replace,
        "set_quantity": parts.set_quantity,
    }
    return checks[act]() if act in checks else act


class _Parts:
    """Each public method gives the edit that is meant by a clause which the model calls by the method's name."""

    def __init__(self, draft: Draft, phrases: list[Phrase], text: str, correction: str) -> None:
        self.draft, self.phrases, self.text, self.correction = draft, phrases, text, correction
        self.named = [phrase for phrase in phrases if phrase.dish]
        self.fresh = [phrase for phrase in self.named if not items_meant(draft, phrase, selecting=False)]
        """The phrases whose dish the draft lacks."""
        self.marks = [mark for phrase in phrases for mark in phrase.marks]
        self.counted = any(phrase.counted for phrase in phrases)

    def add(self) -> str:
        if len(self.named) == 2 and not self.marks and self._says("in_place_of_a_dish"):
            return "replace"
        if self.fresh:
            if self._says("change_first") and self.draft.items and not self.draft.removed:
                return "replace"
            becomes = self._says("make_it")
            correction = self.correction or (self.text if becomes or self._says("i_meant") else "")
            return "replace" if (becomes and self._says("some_of")) or self._supplants(correction) else "add"
        if self.named and self._says("just_the") and not self.draft.current:
            return "keep_only"
        if self.counted and self.draft.items and not self.marks and self._says("to_a_total"):
            return "set_quantity"
        some_units = self.marks and self.named and self._says("some_of") and not self._says("again")
        return "modify" if some_units or self._tops_a_line() or self._shares_out_a_line() else "add"

    def modify(self) -> str:
        if not self.named and self._says("one_like_it") and not self._says("tableware"):
            return "add"
        correction = self.correction or (self.text if self._says("becoming") else "")
        return "replace" if correction and self._supplants(correction) else "modify"

    def remove(self) -> str:
        return "modify" if any(not mark.wanted and not mark.selects for mark in self.marks) else "remove"

    def replace(self) -> str:
        if self.fresh:
            return "replace"
        if self.named and all(phrase.denied for phrase in self.named):
            return "modify"
        if len({phrase.dish.value for phrase in self.named if phrase.dish}) > 1:
            return "keep_only" if self._says("keeping") and self.named[-1].denied else "replace"
        if self.marks or any(phrase.as_place and phrase.notes for phrase in self.named):
            return "modify"
        return "set_quantity" if self.counted and not self._says("some_of") else "replace"

    def set_quantity(self) -> str:
        if self.fresh and any(phrase.denied for phrase in self.named):
            return "add"
        return "modify" if self.marks and not self.counted else "set_quantity"

    def _says(self, name: str) -> bool:
        return says(name, self.text)

    def _supplants(self, correction: str) -> bool:
        opens_with_another = bool(self.fresh) and self.fresh[0] is self.phrases[0]
        return opens_with_another and supplants(self.draft, self.phrases[0], correction)

    def _shares_out_a_line(self) -> bool:
        """With two in the cart, 可乐一杯大一杯小 says how each is to be."""
        if len(self.phrases) < 2 or self.named != self.phrases[:1] or not all(each.marks for each in self.phrases):
            return False
        held = sum(item.quantity for item in items_meant(self.draft, self.named[0], selecting=False) if item.origin)
        return held == sum(each.count or 0 for each in self.phrases) and not self._says("more")

    def _tops_a_line(self) -> bool:
        """加蛋的那碗再添块豆干 says which line gets a topping, and orders no further one."""
        if (
            self.named
            or self.counted
            or len(self.phrases) > 1
            or [each.selects for each in self.marks] != [True, False]
        ):
            return False
        which, topping = self.marks
        draft = self.draft
        return any(draft.has(item, which) and not draft.group_of(item, topping.text) for item in draft.items)
