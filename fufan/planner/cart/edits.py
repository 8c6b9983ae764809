"""Applies the clauses that change the cart to a draft of it."""

from dataclasses import replace

from fufan.language.everyday import unfamiliar
from fufan.language.lexicon import stems
from fufan.language.numbers import find_numbers
from fufan.planner.cart.adding import Unclear, add, is_unplaced
from fufan.planner.cart.correcting import take_back, undo, with_marks_moved
from fufan.planner.cart.counting import for_each_dish, shared_out, with_halves_counted
from fufan.planner.cart.degrees import with_degree
from fufan.planner.cart.draft import Draft, Item
from fufan.planner.cart.meaning import edit_meant
from fufan.planner.cart.phrases import Mark, Phrase, phrases_of
from fufan.planner.cart.recapping import goes_over
from fufan.planner.cart.references import fits_of, is_comparing, items_meant, latest, owned, talked_about
from fufan.planner.cart.removing import (
    clear_target,
    declines_a_suggestion,
    keep_only,
    leave_off,
    set_quantity,
    take_out,
)
from fufan.planner.cart.repeating import factor_in, multiply, ordered_again
from fufan.planner.cart.replacing import carry_over, swap
from fufan.planner.cart.units import make_each_way, make_units
from fufan.planner.cart.wishes import in_their_own_words, wished_of_the_food
from fufan.planner.cues import after, before, cue, says
from fufan.planner.reading import Clause, Mention, blanked


def _that_matter(act: str, phrases: list[Phrase], clause: Clause, restating: bool) -> list[Phrase]:
    """The phrases without those that only lead up to the change, or say where it does not go."""
    if act == "set_quantity":
        counted = {each.dish.value for each in phrases if each.dish and each.counted}
        return [each for each in phrases if each.counted or not (each.dish and each.dish.value in counted)]
    if act == "add" and restating and not says("more", phrases[0].text):
        # In "sorry, three teas and two buns" the "and" only lists.
        return [replace(each, text=cue("listing").sub("", each.text)) for each in phrases]
    if act == "reduce":
        return [each for each in phrases if each.dish or says("fewer", each.text)] or phrases
    return with_marks_moved(clause, phrases) if clause.act == "modify" else phrases


class Editor:
    def __init__(self, draft: Draft, party: int | None) -> None:
        self.draft = draft
        self.party = party
        self._last_marks: list[Mark] = []
        self._said_ahead: list[Mark] = []
        """Wishes that came before any dish to make that way: "no onions please, a burger"."""

    def apply(self, clause: Clause, *, correction: str = "", recap: bool = False) -> None:
        """`correction`: the words in which the guest has just taken something back. Raises `Unclear`."""
        text = blanked(clause, "dish", "option", "ingredient", "category")
        self.draft.is_corrected |= bool(correction)
        if factor := factor_in(clause):
            multiply(self.draft, phrases_of(clause), factor)
        elif says("undoing", text) and not (clause.mentions or self.draft.current):
            undo(self.draft)
        else:
            self._apply(clause, text, correction, recap)

    def _apply(self, clause: Clause, text: str, correction: str, recap: bool) -> None:
        clause = with_halves_counted(self.draft, clause, text)
        party = next((each.value for each in clause.find("party")), self.party)
        phrases = shared_out(self.draft, phrases_of(clause), party)
        phrases = [phrase for phrase in phrases if not (recap and goes_over(self.draft, phrase))]
        if not phrases:
            return
        act = edit_meant(self.draft, clause.act, phrases, text, correction)
        earlier, self._last_marks = self._last_marks, phrases[-1].marks
        is_amended = act == "modify" and (correction or says("with_this_instead", text))
        if is_amended and take_back(self.draft, earlier, phrases[0], correction + text):
            return
        if act == "modify" and not (self.draft.items or clause.find("dish") or talked_about(self.draft)):
            self._said_ahead += [mark for phrase in phrases for mark in phrase.marks]
        phrases = for_each_dish(self.draft, act, phrases)
        if act == "add" and says("either", blanked(clause, "dish")):
            raise Unclear(*(name for dish in clause.find("dish") for name in dish.value))
        as_before = says("as_before", text) and (clause.act != "add" or bool(clause.find("dish")))
        if not clause.find("dish") and (as_before or (act == "modify" and says("likewise", text))):
            self.draft.current = self.draft.current or ([] if as_before else latest(self.draft)[-1:])
            if any(item.origin is None or not as_before for item in self.draft.current):
                carry_over(self.draft, alike_only=False)
                return
        if act == "replace":
            swap(self.draft, clause, phrases, text)
        elif act == "keep_only":
            keep_only(self.draft, clause, phrases)
        else:
            restating = self.draft.is_corrected or says("contrast", text) or self.draft.turn.proposal is not None
            message = self.draft.turn.message.lower()
            restating = restating or says("setting_out_afresh", message) or says("opens_with_a_yes", message)
            self._edit_each(act, phrases, clause, restating)
        for item in self.draft.current if self._said_ahead else ():
            self.draft.make(item, [mark for mark in self._said_ahead if self._is_left_open(item, mark)])
        if as_before or act == "replace":
            carry_over(self.draft, alike_only=not as_before)

    def _is_left_open(self, item: Item, mark: Mark) -> bool:
        return self.draft.takes(item, mark) and {*self.draft.group_of(item, mark.text)}.isdisjoint(item.options)

    def _edit_each(self, act: str, phrases: list[Phrase], clause: Clause, restating: bool) -> None:
        draft = self.draft
        touched: list[Item] = []
        for index, phrase in enumerate(_that_matter(act, phrases, clause, restating)):
            touched += self._edit(act, phrase, clause, restating, continues=index > 0)
            draft.current = [item for item in touched if item in draft.items]
            is_turned_down = phrase.denied or (act == "remove" and not touched)
            draft.named += [fits_of(phrase.dish, draft.turn.menu)] if phrase.dish and not is_turned_down else []

    def leave_out(self, clause: Clause) -> None:
        """Takes out the dishes that a clause of some other act says are not wanted."""
        for phrase in phrases_of(clause):
            if phrase.denied:
                self._edit("modify", phrase, clause, restating=False, continues=False)

    def withdraw(self, items: list[Item]) -> None:
        self.draft.removed += items
        self.draft.drop(items)

    def _edit(self, act: str, phrase: Phrase, clause: Clause, restating: bool, continues: bool) -> list[Item]:
        draft = self.draft
        phrase = phrase if act == "modify" else self._with_unknown_dish(phrase)
        if act == "modify" and phrase.dish and phrase.marks and says("all_except", phrase.text):
            spared = items_meant(draft, phrase, selecting=False)
            others = [item for item in draft.items if item not in spared and draft.takes(item, phrase.marks[0])]
            return [each for item in others for each in make_each_way(draft, item, phrase)]
        if phrase.denied and act in ("add", "modify"):
            besides = says("excepting", phrase.text) and clause.act in ("add", "modify")
            held = [] if besides else items_meant(draft, phrase, selecting=True)
            # "A salad, not the caesar" still wants a salad.
            held = [item for item in held if item.origin or len(item.fits) < 2 or item not in draft.current]
            return take_out(self.draft, phrase, held, "remove") if len({item.name for item in held}) == 1 else []
        if act == "add":
            draft.named += [item.fits for item in owned(draft, phrase) if says("someones", phrase.text)]
            return ordered_again(draft, phrase) or add(draft, phrase, restating=restating)
        if act == "modify" and self._is_for_the_kitchen(phrase, clause):
            phrase = Phrase(text=phrase.text, notes=phrase.notes, marks=phrase.marks)
        items = items_meant(draft, phrase, selecting=act != "modify")
        instead = phrase.dish and before("abandoned_before", clause.text, phrase.dish.start)
        is_wanted = not items and (instead or (continues and says("giving", phrase.text)))
        if act in ("remove", "reduce") and not is_wanted:
            if declines_a_suggestion(self.draft, phrase):
                return []
            if not items and act == "remove" and (made := leave_off(draft, phrase)):
                return made
            return take_out(draft, phrase, clear_target(draft, phrase, items, act), act)
        if not items or self._about_another_dish(phrase, items):
            if not (phrase.dish or phrase.marks or phrase.notes or phrase.count):
                return []
            return add(draft, phrase, restating=False)
        if len({item.name for item in items}) > 1 and not says("everywhere", phrase.text):
            raise Unclear(*dict.fromkeys(item.name for item in items))
        if phrase.dish and items[0].waiting:
            return add(draft, phrase, restating=False)
        if act == "set_quantity" and not (continues and not phrase.dish and phrase.marks):
            # In 再来一碗，不，两碗 it is the further units that are counted again.
            further = [item for item in items if item.origin is None]
            is_amended = (
                further
                and says("another", draft.turn.message.lower())
                and not phrase.dish
                and not says("altogether", phrase.text)
            )
            return set_quantity(draft, phrase, further if is_amended else items)
        if says("only_plain", phrase.text) and items[-1].origin is None and not phrase.count:
            # The 都 of 啥都不加 is about one guest's unit, and not about them all.
            (*_, plain) = make_units(draft, replace(phrase, text=""), items) if phrase.owner else items
            plain.options = plain.without = ()
            return [plain]
        phrase = with_degree(draft, phrase, clause, items[-1])
        cooked = wished_of_the_food(draft, phrase)
        phrase = in_their_own_words(draft, phrase, clause, items[-1])
        made = [each for item in cooked for each in make_each_way(draft, item, phrase)]
        return made or make_units(draft, phrase, items)

    def _is_for_the_kitchen(self, phrase: Phrase, clause: Clause) -> bool:
        """汤分开装 and 汤里别放葱 order no soup, and 筷子要三双 counts no dish."""
        draft = self.draft
        is_a_change = phrase.marks and not (phrase.dish and after("inside_after", clause.text, phrase.dish.end))
        if is_a_change or clause.act != "modify" or not draft.items or any(item.waiting for item in draft.items):
            return False
        items = items_meant(draft, phrase, selecting=False)
        if phrase.dish:
            names = phrase.dish.value if phrase.dish.kind == "dish" else ()
            is_whole = any(stems(phrase.dish.text) == stems(name) for name in names)
            counted = before("counted_before", clause.text, phrase.dish.start) or after(
                "counted_after", clause.text, phrase.dish.end
            )
            return not (items or is_whole or counted or says("exchange", phrase.text))
        return (phrase.count or 0) > sum(item.quantity for item in items) and not says("only_a_count", phrase.bare)

    def _with_unknown_dish(self, phrase: Phrase) -> Phrase:
        """A word that nothing accounts for may be a dish that we lack, so the edit must not fall on the last dish."""
        if (
            phrase.dish
            or says("pointing_only", phrase.text)
            or says("someones", phrase.text)
            or is_comparing(phrase.text)
            or is_unplaced(phrase)
        ):
            return phrase
        # Beside 一碗, the words beyond a pause are talk.
        counted = [part for part in cue("pause").split(phrase.text) if phrase.counted and find_numbers(part)]
        for word in unfamiliar(cue("sure_word").sub(",", counted[0] if counted else phrase.text)):
            fits = self.draft.names.dishes(word)
            if fits or (not word.endswith("'s") and len(word) > (3 if word.isascii() else 1)):
                return replace(phrase, dish=Mention("dish", 0, 0, word, fits))
        return phrase

    def _about_another_dish(self, phrase: Phrase, items: list[Item]) -> bool:
        """Saying "a large one, then" after a question about a dish orders that dish."""
        draft, dishes = self.draft, talked_about(self.draft)
        asked = draft.turn.focus.last_tool == "describe_dishes" or bool(draft.named)
        if phrase.dish or not asked or len(dishes) != 1 or any(dishes[0] in item.fits for item in draft.items):
            return False
        return not self.draft.removed and all(draft.takes(Item("", (dishes[0],)), mark) for mark in phrase.marks)
