"""Applies the clauses that change the cart to a draft of it."""

from dataclasses import replace

from fufan.language.everyday import unfamiliar
from fufan.language.lexicon import stems
from fufan.planner.adding import Unclear, add
from fufan.planner.counting import for_each_dish, shared_out, with_halves_counted
from fufan.planner.cues import after, before, cue, says
from fufan.planner.describing import option_by_degree
from fufan.planner.draft import Draft, Item
from fufan.planner.kinds import likeness
from fufan.planner.phrases import Mark, Phrase, phrases_of
from fufan.planner.reading import Clause, Mention, blanked
from fufan.planner.recapping import goes_over
from fufan.planner.references import fits_of, items_meant, latest, owned, talked_about
from fufan.planner.removing import (
    another_round,
    clear_target,
    declines_a_suggestion,
    keep_only,
    multiply,
    set_quantity,
    take_out,
    undo,
)
from fufan.planner.replacing import carry_over, given_up_for, swap
from fufan.planner.units import make_units


def _factor(clause: Clause) -> int | None:
    """What "double the order" multiplies by. In "double the cheese" and 双倍浓缩 nothing is counted."""
    found = cue("times_over").search(clause.text)
    if not found or clause.act not in ("add", "modify", "set_quantity"):
        return None
    for each in clause.mentions:
        overlaps = each.start < found.end() and found.start() < each.end
        if each.kind in (("dish",) if overlaps else ("option", "ingredient")):
            return None
    return 3 if says("threefold", found[0]) else 2


def _moved(clause: Clause, phrases: list[Phrase]) -> list[Phrase]:
    """In "olives on the wrap, not the pizza" the pizza loses its olives, and stays."""
    wrong = [each for each in phrases if each.dish and before("not_there_before", clause.text, each.dish.start)]
    marks = [Mark(mark.text, not mark.wanted, mark.option) for each in phrases for mark in each.marks]
    undone = [replace(each, denied=False, marks=marks) for each in wrong if marks]
    return [*undone, *(each for each in phrases if each not in wrong)]


class Editor:
    def __init__(self, draft: Draft, party: int | None) -> None:
        self.draft = draft
        self.party = party
        self._last_marks: list[Mark] = []

    def apply(self, clause: Clause, *, correction: str = "", recap: bool = False) -> None:
        """`correction`: the words in which the guest has just taken something back. Raises `Unclear`."""
        text = blanked(clause, "dish", "option", "ingredient", "category")
        if factor := _factor(clause):
            multiply(self.draft, phrases_of(clause), factor)
        elif says("undoing", text) and not (clause.mentions or self.draft.current):
            undo(self.draft)
        else:
            self._apply(clause, text, correction, recap)

    def _apply(self, clause: Clause, text: str, correction: str, recap: bool) -> None:
        clause = with_halves_counted(self.draft, clause, text)
        phrases = shared_out(self.draft, phrases_of(clause), self.party)
        phrases = [phrase for phrase in phrases if not (recap and goes_over(self.draft, phrase))]
        if not phrases:
            return
        act = self._act(clause.act, phrases, text, correction)
        if act == "modify" and correction and self._take_back_marks(phrases[0], f"{correction} {text}"):
            return
        self._last_marks = phrases[-1].marks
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
            keep_only(self.draft, phrases)
        else:
            restating = bool(correction) or says("contrast", text) or self.draft.turn.proposal is not None
            self._edit_each(act, phrases, clause, restating)
        if as_before or act == "replace":
            carry_over(self.draft, alike_only=not as_before)

    def _edit_each(self, act: str, phrases: list[Phrase], clause: Clause, restating: bool) -> None:
        draft = self.draft
        touched: list[Item] = []
        if act == "set_quantity":
            counted = {each.dish.value for each in phrases if each.dish and each.counted}
            phrases = [each for each in phrases if each.counted or not (each.dish and each.dish.value in counted)]
        if act == "add" and restating and not says("more", phrases[0].text):
            # In "sorry, three teas and two buns" the "and" only lists.
            phrases = [replace(each, text=cue("listing").sub("", each.text)) for each in phrases]
        if act == "reduce":
            phrases = [each for each in phrases if each.dish or says("fewer", each.text)] or phrases
        if clause.act == "modify":
            phrases = _moved(clause, phrases)
        for index, phrase in enumerate(phrases):
            touched += self._edit(act, phrase, clause, restating, continues=index > 0)
            draft.current = [item for item in touched if item in draft.items]
            draft.named += [fits_of(phrase.dish, draft.turn.menu)] if phrase.dish else []

    def _take_back_marks(self, phrase: Phrase, text: str) -> bool:
        """In "olives, I mean mushrooms" the olives go. True if that is all that was asked: "no, keep it"."""
        keeps = says("keeping_it", text) and not phrase.marks
        for last in self._last_marks[-1:]:
            replaced = says("mistake", text) and any(mark.wanted == last.wanted for mark in phrase.marks)
            if (keeps and not last.wanted) or (replaced and not says("in_addition", phrase.text) and not phrase.dish):
                for item in self.draft.current[-1:]:
                    self.draft.make(item, [Mark(last.text, not last.wanted, last.option, wish=last.text)])
        return keeps and bool(self._last_marks)

    def leave_out(self, clause: Clause) -> None:
        """Takes out the dishes that a clause of some other act says are not wanted."""
        for phrase in phrases_of(clause):
            if phrase.denied:
                self._edit("modify", phrase, clause, restating=False, continues=False)

    def withdraw(self, items: list[Item]) -> None:
        self.draft.removed += items
        self.draft.drop(items)

    def _act(self, act: str, phrases: list[Phrase], text: str, correction: str) -> str:
        """The model's act, put right where the clause's parts only make sense as another."""
        named = [phrase for phrase in phrases if phrase.dish]
        marks = [mark for phrase in phrases for mark in phrase.marks]
        fresh = [phrase for phrase in named if not items_meant(self.draft, phrase, selecting=False)]
        if act == "modify" and not named and says("one_like_it", text):
            return "add"
        if act == "add" and marks and named and not fresh and says("some_of", text) and not says("again", text):
            return "modify"
        if act == "replace" and named and all(phrase.denied for phrase in named):
            return "modify"
        if act == "remove" and any(not mark.wanted and not mark.selects for mark in marks):
            return "modify"
        if act == "replace" and not fresh and marks and len({phrase.dish.value for phrase in named if phrase.dish}) < 2:
            return "modify"
        if (
            act == "replace"
            and not fresh
            and len({phrase.dish.value for phrase in named if phrase.dish}) < 2
            and any(phrase.counted for phrase in phrases)
        ):
            return act if says("some_of", text) else "set_quantity"
        if act == "set_quantity" and not any(phrase.counted for phrase in phrases):
            return "modify" if marks else act
        if act == "modify" and fresh and says("becoming", text):
            correction = text
        elif act != "add":
            return act
        opens_with_another = bool(fresh) and fresh[0] is phrases[0]
        return "replace" if opens_with_another and self._supplants(phrases[0], correction) else act

    def _supplants(self, phrase: Phrase, correction: str) -> bool:
        """Whether a dish that is asked for like any other is meant in the place of an earlier one."""
        draft = self.draft
        has_made_room = draft.removed and not any(item.origin is None for item in draft.current)
        if has_made_room or not phrase.dish or says("in_addition", phrase.text):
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
        return alike > doubts or (bool(going) and not doubts and says("mistake", correction))

    def _edit(self, act: str, phrase: Phrase, clause: Clause, restating: bool, continues: bool) -> list[Item]:
        draft = self.draft
        phrase = phrase if act == "modify" else self._with_unknown_dish(phrase)
        if phrase.denied and act in ("add", "modify"):
            besides = says("excepting", phrase.text) and clause.act in ("add", "modify")
            held = [] if besides else items_meant(draft, phrase, selecting=True)
            return take_out(self.draft, phrase, held, "remove") if len({item.name for item in held}) == 1 else []
        if act == "add" and says("another_round", phrase.text) and not phrase.dish:
            return another_round(draft)
        if act == "add":
            draft.named += [item.fits for item in owned(draft, phrase) if says("someones", phrase.text)]
            return add(draft, phrase, restating=restating)
        if act == "modify" and self._is_for_the_kitchen(phrase, clause):
            phrase = Phrase(text=phrase.text, notes=phrase.notes)
        items = items_meant(draft, phrase, selecting=act != "modify")
        instead = phrase.dish and before("given_up_before", clause.text, phrase.dish.start)
        is_wanted = not items and (instead or (continues and says("giving", phrase.text)))
        if act in ("remove", "reduce") and not is_wanted:
            if declines_a_suggestion(self.draft, phrase):
                return []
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
            return set_quantity(self.draft, phrase, items)
        if says("only_plain", phrase.text) and items[-1].origin is None and not phrase.count:
            items[-1].options = items[-1].without = ()
            return items[-1:]
        phrase = phrase if phrase.marks or phrase.notes else replace(phrase, marks=self._by_degree(phrase, items[-1]))
        if not (phrase.marks or phrase.notes or says("unchanged", phrase.text) or phrase.counted):
            phrase = replace(
                phrase, notes=[] if phrase.dish and not phrase.text.strip("_ ,") else [clause.text.strip(" .!?。")]
            )
        return make_units(draft, phrase, items)

    def _is_for_the_kitchen(self, phrase: Phrase, clause: Clause) -> bool:
        """汤分开装 orders no soup, and 筷子要三双 counts no dish."""
        draft = self.draft
        if phrase.marks or clause.act != "modify" or not draft.items or any(item.waiting for item in draft.items):
            return False
        items = items_meant(draft, phrase, selecting=False)
        if phrase.dish:
            is_whole = any(stems(phrase.dish.text) == stems(name) for name in phrase.dish.value)
            counted = before("counted_before", clause.text, phrase.dish.start) or after(
                "counted_after", clause.text, phrase.dish.end
            )
            return not (items or is_whole or counted or says("exchange", phrase.text))
        return (phrase.count or 0) > sum(item.quantity for item in items) and not says("only_a_count", phrase.bare)

    def _by_degree(self, phrase: Phrase, item: Item) -> list[Mark]:
        groups = [group for dish in self.draft.dishes_of(item)[:1] for group in self.draft.turn.menu.groups_of(dish)]
        options = [option_by_degree(phrase.text, group) for group in groups if group.pick == "one"]
        return [Mark(name, wanted=True, option=True) for name in options if name][:1]

    def _with_unknown_dish(self, phrase: Phrase) -> Phrase:
        """A word that nothing accounts for may be a dish that we lack, so the edit must not fall on the last dish."""
        if phrase.dish or says("pointing_only", phrase.text):
            return phrase
        for word in unfamiliar(cue("sure_word").sub(",", phrase.text)):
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
