"""Applies the clauses that change the cart to a draft of it."""

from dataclasses import replace

from fufan.language.everyday import unfamiliar
from fufan.language.numbers import count_of
from fufan.planner.adding import Unclear, add, make_units
from fufan.planner.cues import cue, says
from fufan.planner.draft import Draft, Item
from fufan.planner.phrases import Mark, Phrase, phrases_of
from fufan.planner.reading import Clause, Mention, blanked, part_of
from fufan.planner.references import SHOWING, fits_of, items_meant, listed, picked, talked_about


class Editor:
    def __init__(self, draft: Draft, party: int | None) -> None:
        self.draft = draft
        self.party = party
        self._removed: list[Item] = []

    def apply(self, clause: Clause, *, correcting: bool) -> None:
        """`correcting`: the guest has just taken something back. Raises `Unclear`."""
        text = blanked(clause, "dish", "option", "ingredient", "category")
        clause = self._with_halves_counted(clause, text)
        phrases = [self._for_each_guest(phrase, text) for phrase in phrases_of(clause)]
        act = self._act(clause.act, phrases, text, correcting)
        phrases = self._for_each_dish(act, phrases)
        if act == "add" and says("either", blanked(clause, "dish")):
            raise Unclear(*(name for dish in clause.find("dish") for name in dish.value))
        as_before = says("as_before", text) and (clause.act != "add" or bool(clause.find("dish")))
        if as_before and not clause.find("dish") and any(item.origin is None for item in self.draft.current):
            self._carry_over(alike_only=False)
            return
        if act == "replace":
            self._replace(clause, phrases, text)
        elif act == "keep_only":
            self._keep_only(phrases)
        else:
            restating = correcting or says("contrast", text) or self.draft.turn.proposal is not None
            touched: list[Item] = []
            if act == "reduce":
                phrases = [each for each in phrases if each.dish or says("fewer", each.text)] or phrases
            for index, phrase in enumerate(phrases):
                touched += self._edit(act, phrase, clause, restating, continues=index > 0)
                self.draft.current = [item for item in touched if item in self.draft.items]
                self.draft.named += [fits_of(phrase.dish, self.draft.turn.menu)] if phrase.dish else []
        if as_before or act == "replace":
            self._carry_over(alike_only=not as_before)

    def _carry_over(self, *, alike_only: bool) -> None:
        """Makes the new dishes as the one that they replace, or else as the last one ordered.

        `alike_only`: the guest did not ask for it, so only between dishes that are made in the same ways.
        """
        draft = self.draft
        models = self._removed or [item for item in draft.items if item not in draft.current and not alike_only]
        for item in (each for each in draft.current if each.origin is None and models):
            marks = [Mark(name, wanted=True, option=True) for name in models[-1].options]
            marks += [Mark(name, wanted=False) for name in models[-1].without if not alike_only]
            ways = {dish.option_groups for each in (item, models[-1]) for dish in draft.dishes_of(each)}
            if alike_only and (len(ways) > 1 or len(next(iter(ways), ())) < 2):
                continue
            unsaid = [mark for mark in marks if {*draft.group_of(item, mark.text)}.isdisjoint(item.options)]
            draft.make(item, [mark for mark in unsaid if draft.takes(item, mark)])

    def _for_each_dish(self, act: str, phrases: list[Phrase]) -> list[Phrase]:
        """ "One more of each" is a phrase for every dish in the cart."""
        phrase, draft = phrases[0], self.draft
        if len(phrases) > 1 or phrase.dish or phrase.marks or not phrase.counted or not says("each_dish", phrase.text):
            return phrases
        dishes = list(dict.fromkeys(item.name for item in draft.items if not item.waiting))
        if not dishes or draft.named or act not in ("reduce", "set_quantity", "add"):
            return phrases
        if act == "add" and not says("another", phrase.text):
            return phrases
        return [replace(phrase, dish=Mention("dish", 0, 0, name, (name,))) for name in dishes]

    def leave_out(self, clause: Clause) -> None:
        """Takes out the dishes that a clause of some other act says are not wanted."""
        for phrase in phrases_of(clause):
            if phrase.denied:
                self._edit("modify", phrase, clause, restating=False, continues=False)

    def withdraw(self, items: list[Item]) -> None:
        self._removed += items
        self.draft.drop(items)

    def _with_halves_counted(self, clause: Clause, text: str) -> Clause:
        halves = [found.span() for found in cue("half").finditer(text)]
        if not halves:
            return clause
        units = sum(
            item.quantity
            for item in items_meant(self.draft, Phrase(dish=next(iter(clause.find("dish")), None)), selecting=True)
        )
        if units < 2 or units % 2:
            return clause
        others = [each for each in clause.mentions if not any(start < each.end <= end for start, end in halves)]
        counts = [Mention("number", start, end, text[start:end], units // 2) for start, end in halves]
        return replace(clause, mentions=tuple(sorted([*others, *counts], key=lambda each: each.start)))

    def _for_each_guest(self, phrase: Phrase, text: str) -> Phrase:
        guests = cue("guests").search(text)
        party = count_of(guests[1]) if guests else self.party
        if party and (
            says("per_person", phrase.text)
            or cue("per_person").match(text)
            or (phrase.count and says("each_guest", phrase.text))
        ):
            return replace(phrase, count=(phrase.count or 1) * party, counted=True, text="")
        return phrase

    def _act(self, act: str, phrases: list[Phrase], text: str, correcting: bool) -> str:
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
        if act == "replace" and not fresh and len(named) < 2 and any(phrase.counted for phrase in phrases):
            return "set_quantity"
        if act == "set_quantity" and not any(phrase.counted for phrase in phrases):
            return "modify" if marks else act
        opens_with_another = bool(fresh) and fresh[0] is phrases[0] and not says("more", phrases[0].text)
        return "replace" if act == "add" and correcting and opens_with_another and not self._removed else act

    def _edit(self, act: str, phrase: Phrase, clause: Clause, restating: bool, continues: bool) -> list[Item]:
        draft = self.draft
        phrase = phrase if act == "modify" else self._with_unknown_dish(phrase)
        if phrase.denied and act in ("add", "modify"):
            besides = says("excepting", phrase.text) and clause.act == "add"
            held = [] if besides else items_meant(draft, phrase, selecting=True)
            return self._take_out(phrase, held, "remove") if len({item.name for item in held}) == 1 else []
        if act == "add":
            return add(draft, phrase, restating=restating)
        items = items_meant(draft, phrase, selecting=act != "modify")
        if act in ("remove", "reduce") and not (continues and not items and says("giving", phrase.text)):
            if self._declines_a_suggestion(phrase):
                return []
            self._require_a_clear_target(phrase, items)
            return self._take_out(phrase, items, act)
        if not items or self._about_another_dish(phrase, items):
            if not (phrase.dish or phrase.marks or phrase.notes or phrase.count):
                return []
            return add(draft, phrase, restating=False)
        if len({item.name for item in items}) > 1 and not says("everywhere", phrase.text):
            raise Unclear(*dict.fromkeys(item.name for item in items))
        if phrase.dish and items[0].waiting:
            return add(draft, phrase, restating=False)
        if act == "set_quantity" and not (continues and not phrase.dish and phrase.marks):
            return self._set_quantity(phrase, items)
        if not (phrase.marks or phrase.notes or says("unchanged", phrase.text) or phrase.counted):
            phrase = replace(
                phrase, notes=[] if phrase.dish and not phrase.text.strip("_ ,") else [clause.text.strip(" .!?。")]
            )
        return make_units(draft, phrase, items)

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
        return not self._removed and all(draft.takes(Item("", (dishes[0],)), mark) for mark in phrase.marks)

    def _declines_a_suggestion(self, phrase: Phrase) -> bool:
        """After talk of a dish that is not in the cart, "not that, then" takes nothing out."""
        draft, focus = self.draft, self.draft.turn.focus
        if phrase.dish or phrase.marks or says("ordered_earlier", phrase.text):
            return False
        if not (draft.named or focus.last_tool in SHOWING):
            return focus.missed and focus.last_tool == "add_dishes" and not phrase.counted
        meant = picked(phrase.text, listed(draft), draft.turn.menu) or talked_about(draft)
        is_small_talk = focus.last_tool == "small_talk" and not meant
        return not is_small_talk and not any({*meant} & {*item.fits} for item in draft.items)

    def _require_a_clear_target(self, phrase: Phrase, items: list[Item]) -> None:
        """A description that we could not place must not take out whatever was touched last."""
        names = list(dict.fromkeys(item.name for item in self.draft.items))
        placed = phrase.dish or any(self.draft.has(item, mark) for item in items for mark in phrase.marks)
        placed = placed or says("plain", phrase.text) or picked(phrase.text, names, self.draft.turn.menu)
        description = cue("description").search(phrase.text)
        if len(self.draft.items) > 1 and not placed and description and not says("just_now", description[0]):
            raise Unclear(*names)

    def _take_out(self, phrase: Phrase, items: list[Item], act: str) -> list[Item]:
        draft = self.draft
        if not items:
            if not phrase.dish:
                raise Unclear
            draft.absent += [] if phrase.dish.value in draft.named else [phrase.dish.text]
            return []
        several = len({item.name for item in items}) > 1
        run = says("last_few", phrase.text) or says("first_few", phrase.text)
        if several and not (run or says("everywhere", phrase.text) or (phrase.dish and phrase.dish.kind == "category")):
            raise Unclear(*dict.fromkeys(item.name for item in items))
        held = sum(item.quantity for item in items)
        if act == "reduce" and phrase.counted and says("fewer_to", phrase.text):
            return self._set_quantity(phrase, items)
        units = phrase.count if phrase.count and not several else 1 if act == "reduce" else held
        for item in reversed(items):
            taken = min(units, item.quantity)
            self._removed.append(replace(item, quantity=taken))
            item.quantity, units = item.quantity - taken, units - taken
        draft.drop([item for item in items if not item.quantity])
        return items

    def _set_quantity(self, phrase: Phrase, items: list[Item]) -> list[Item]:
        held = sum(item.quantity for item in items)
        total = 2 * held if says("doubled", phrase.text) else phrase.count if phrase.counted else None
        if total is None or not (total or phrase.dish):
            raise Unclear(items[0].name)
        for item in reversed(items):
            change = max(total - held, -item.quantity)
            item.quantity, item.counted, held = item.quantity + change, True, held + change
            self.draft.make(item, [mark for mark in phrase.marks if not self.draft.has(item, mark)])
        self.draft.drop([item for item in items if not item.quantity])
        return items

    def _keep_only(self, phrases: list[Phrase]) -> None:
        draft, kept = self.draft, []
        for phrase in [each for each in phrases if each.dish] or phrases:
            items = items_meant(draft, phrase, selecting=True)
            if items and phrase.counted:
                self._set_quantity(phrase, items)
            if not items and says("excepting", phrase.text):
                return
            if not items and not (phrase.dish and phrase.dish.kind == "dish" and phrase.dish.value):
                raise Unclear
            kept += items or add(draft, phrase, restating=False)
        draft.drop([item for item in draft.items if item not in kept])
        draft.current = kept

    def _replace(self, clause: Clause, phrases: list[Phrase], text: str) -> None:
        draft = self.draft
        old, new = self._around_the_turn(clause, text) or self._sides(phrases, text)
        items = self._outgoing(old, new)
        units = sum(item.quantity for item in items) or sum(item.quantity for item in self._removed[-1:])
        units = min(old.count, units) if old and old.counted and old.count else units
        before = list(draft.items)
        added: list[Item] = []
        for phrase in new:
            if not (phrase.dish or picked(phrase.text, listed(draft), draft.turn.menu) or added):
                raise Unclear(*(item.name for item in items[:1]))
            count = phrase.count if phrase.counted or added else units or None
            added += add(
                draft,
                replace(phrase, count=count, counted=bool(count), text=phrase.text if not phrase.dish else "+"),
                restating=False,
            )
        if items and all(self._can_be_had(item) for item in added):
            self._take_out(Phrase(text="all", count=units), [item for item in items if item in before], "remove")
        draft.current = added
        draft.named += [item.fits for item in added]

    def _around_the_turn(self, clause: Clause, text: str) -> tuple[Phrase, list[Phrase]] | None:
        """With one dish named, the words before "to" or 换成 say what goes, and those after it what comes."""
        dishes = clause.find("dish")
        turn = cue("turning").search(text)
        if len(dishes) != 1 or not turn or (turn[0] == "with" and turn.start() > dishes[0].start):
            return None
        before, after = part_of(clause, 0, turn.start()), part_of(clause, turn.end(), len(text))
        return phrases_of(before)[0], phrases_of(after)

    def _sides(self, phrases: list[Phrase], text: str) -> tuple[Phrase | None, list[Phrase]]:
        """What goes and what comes. The cart tells which is which better than word order does."""
        named = [phrase for phrase in phrases if phrase.dish]
        held = [phrase for phrase in named if items_meant(self.draft, phrase, selecting=True)]
        if len(named) < 2:
            if held:
                return held[0], [Phrase(text=text[held[0].dish.end :] if held[0].dish else text)]
            lead = Phrase(text=text[: named[0].dish.start], count=phrases[0].count) if named and named[0].dish else None
            return (phrases[0] if named and phrases[0] is not named[0] else lead), named or phrases
        if not held and not any(phrase.denied for phrase in named) and not says("exchange", text):
            return None, phrases
        first, second = named[0].dish, named[1].dish
        backwards = (
            first
            and second
            and (says("new_first", text[first.end : second.start]) or (says("substitute", text) and " for " in text))
        )
        old = (
            held[0] if len({phrase.dish.value for phrase in held if phrase.dish}) == 1 else named[1 if backwards else 0]
        )
        new = [
            phrase
            for phrase in phrases
            if phrase is not old and (phrase.dish or phrases.index(phrase) > phrases.index(old))
        ]
        return old, [
            phrase
            for phrase in new
            if not (phrase.dish and old.dish and phrase.dish.value == old.dish.value and not phrase.marks)
        ]

    def _outgoing(self, old: Phrase | None, new: list[Phrase]) -> list[Item]:
        draft = self.draft
        if old and old.dish:
            items = items_meant(draft, old, selecting=True)
            if len({item.name for item in items}) > 1:
                raise Unclear(*dict.fromkeys(item.name for item in items))
            return items
        if self._removed:
            return []
        items = items_meant(draft, old or Phrase(), selecting=True)
        dishes = talked_about(draft)
        pointed = old and (old.marks or picked(old.text, [item.name for item in draft.items], draft.turn.menu))
        if draft.turn.focus.missed and not (pointed or draft.current):
            # After a dish that could not be had, "make it the pork" replaces that wish and nothing in the cart.
            return []
        return items if pointed or any(item.waiting or {*dishes} & {*item.fits} for item in items) else []

    def _can_be_had(self, item: Item) -> bool:
        return any(not self.draft.turn.why_unavailable(dish) for dish in self.draft.dishes_of(item))
