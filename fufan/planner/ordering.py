"""Turns a message's clauses about the menu, the cart and coupons into calls."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fufan.dialogue import Call
from fufan.planner.acts import COUPONS, DISH_QUESTIONS, EDITS, QUIET
from fufan.planner.cart.dislikes import leave_out_dislikes
from fufan.planner.cart.draft import Draft, call
from fufan.planner.cart.edits import Editor
from fufan.planner.cart.phrases import Mark
from fufan.planner.cart.recapping import is_a_recap
from fufan.planner.coupons import coupon_calls
from fufan.planner.cues import after, before, cue, says
from fufan.planner.menu import questions, seeking
from fufan.planner.menu.needs import needs_in, party_and_budget
from fufan.planner.reading import Clause, blanked, part_of
from fufan.tools.turn import Turn

ACTS = (
    EDITS
    | DISH_QUESTIONS
    | COUPONS
    | {"clear", "show_cart", "checkout", "reorder", "take_suggestion", "recommend", "browse", "service"}
    | {"diet", "diet_lift"}
)


class Ordering:
    """Takes clauses one at a time, then gives the calls in the order that makes sense to run them."""

    def __init__(self, turn: Turn, clauses: Sequence[Clause]) -> None:
        self.turn = turn
        self.clauses = clauses
        self.draft = Draft(turn)
        remarks = (clause for clause in clauses if clause.act == "mention")
        stay = [dish for each in remarks for dish in each.find("dish") if after("spared_after", each.text, dish.end)]
        self.draft.staying = {name for dish in stay for name in dish.value}
        parties = [mention.value for clause in clauses for mention in clause.find("party")]
        self._editor = Editor(self.draft, parties[-1] if parties else turn.slots.party_size)
        self._taken: list[Clause] = []
        self._first: list[Call] = []
        self._answers: list[Call] = []
        self._needs = needs_in(clauses, turn)
        self._correction = ""

    def hear(self, clause: Clause) -> bool:
        """A clause of someone else's, which may still be context. True if it turned out to be ours after all.

        Raises `Unclear`.
        """
        if clause.act == "yes" and not self.turn.proposal and says("as_suggested", clause.text):
            return self._takes_it_all(replace(clause, act="add"))
        draft = self.draft
        new = [item for item in draft.current if item.origin is None]
        withdrawn = bool(new) and self._withdraws(clause)
        if withdrawn:
            self._editor.withdraw(new[-1:])
        elif clause.act in ("no", "correct") and self._undoes_last_turn(clause):
            self.take(replace(clause, act="remove"))
            return True
        retracts = bool(new) and clause.act in QUIET and says("retracting", clause.text)
        if clause.act == "correct" or retracts or (clause.act in ("no", "aside") and says("mistake", clause.text)):
            self._correction += f"{clause.text} "
        draft.named += [mention.value for mention in clause.find("dish") if mention.value]
        return withdrawn

    def _withdraws(self, clause: Clause) -> bool:
        """After "scratch that" a wish goes at once, unless a later clause says what is to become of it."""
        edits = [each for each in self.clauses[self.clauses.index(clause) + 1 :] if each.act in EDITS]
        is_final = clause.act == "correct" and not edits
        amends = any(each.act in ("set_quantity", "modify") and not each.find("dish") for each in edits[:1])
        return (
            ((clause.act == "no" and not amends) or is_final)
            and says("withdraws", clause.text)
            and not says("failing_that", clause.text)
        )

    def _undoes_last_turn(self, clause: Clause) -> bool:
        turn = self.turn
        just_added = turn.focus.last_tool == "add_dishes" and any(
            line.item in turn.focus.dishes[-1:] for line in turn.cart.lines
        )
        settled = not (turn.proposal or turn.cart.waiting) and not self._taken
        alone = all(each.act in ("no", "correct") for each in self.clauses)
        return just_added and settled and alone and says("undoes", "".join(each.text for each in self.clauses))

    def take(self, clause: Clause) -> None:
        """Raises `Unclear`."""
        draft, act = self.draft, clause.act
        corrects = says("mistake", clause.text) or (says("opens_with_a_no", clause.text) and self._of(*EDITS))
        correction, self._correction = self._correction + (clause.text if corrects else ""), ""
        if act == "add" and self._is_supposed(clause):
            self.hear(clause)
        elif act in EDITS:
            if self._amends_the_suggestion(clause):
                self._take_suggestion()
            self._edit(clause, correction)
        elif act in DISH_QUESTIONS:
            self._answers += questions.about_dishes(clause, draft, self._needs)
            draft.named += [mention.value for mention in clause.find("dish")]
            draft.current = []
        elif act == "show_cart":
            draft.named += [mention.value for mention in clause.find("dish")]
        elif act == "clear":
            draft.empty()
            self._first = [call("clear_cart")]
        elif act == "reorder":
            self._reorder(clause)
        elif act == "take_suggestion" or (act == "checkout" and not draft.items and seeking.offers_a_meal(self.turn)):
            self._take_suggestion()
        if act in ("reorder", "take_suggestion") and clause.find("dish"):
            self._editor.leave_out(clause)
        if act == "coupon_use" and any(before("counted_before", clause.text, e.start) for e in clause.find("dish")):
            self._order_beside_a_coupon(clause)
        if act == "diet_lift":
            self._put_back(clause)
        self._taken.append(clause)

    def _order_beside_a_coupon(self, clause: Clause) -> None:
        dish = clause.find("dish")[-1]
        if says("wanting", clause.text[: dish.start]) and not any({*dish.value} & {*e.fits} for e in self.draft.items):
            self._editor.apply(replace(part_of(clause, 0, dish.end), act="add"))

    def _amends_the_suggestion(self, clause: Clause) -> bool:
        """As in 米饭不要，别的就这样 after a recommended meal."""
        focus = self.turn.focus
        if focus.last_tool != "recommend" or clause.act in ("add", "keep_only") or self.turn.proposal:
            return False
        offered = {line.item for line in focus.suggestion} - {line.item for line in self.turn.cart.lines}
        accepting = (each for each in self.clauses if each.act in ("yes", "checkout", "take_suggestion"))
        accepts = any(says("all_else", each.text) for each in accepting)
        return accepts and any(offered.intersection(each.value) for each in clause.find("dish"))

    def _is_supposed(self, clause: Clause) -> bool:
        """After "if we're still hungry" nothing is ordered yet; after "if you have it" it is."""
        index = self.clauses.index(clause)
        condition = self.clauses[index - 1].text if index else ""
        return says("supposing", condition) and not says("possible", condition)

    def _edit(self, clause: Clause, correction: str) -> None:
        if not self._takes_it_all(clause):
            self._editor.apply(clause, correction=correction, recap=is_a_recap(clause, self.clauses, self.draft))

    def _takes_it_all(self, clause: Clause) -> bool:
        """As in "I'll have those" after a recommendation."""
        plain = clause.act == "add" and not clause.mentions and not self.draft.named and not self._taken
        accepts = says("these", clause.text) or says("as_suggested", clause.text)
        accepts = accepts and not seeking.leaves_the_choice_open(clause, self.turn)
        if plain and self.turn.focus.last_tool == "recommend" and accepts:
            self._take_suggestion()
            return True
        return False

    def _put_back(self, clause: Clause) -> None:
        for food in clause.find("ingredient"):
            for item in self.draft.items:
                if self.draft.has(item, Mark(food.text, wanted=False)):
                    self.draft.make(item, [Mark(food.text, wanted=True)])

    def _reorder(self, clause: Clause) -> None:
        orders = [order for order in self.turn.ledger.orders() if order.status != "cancelled"]
        number = next((mention.value for mention in clause.find("record")), "")
        if not any(made.tool == "reorder" for made in self._first):
            self._first.append(call("reorder", order=number))
            self.draft.hold(orders[0].lines if orders and not number else ())

    def _take_suggestion(self) -> None:
        lines = self.turn.focus.suggestion
        if not any(made.tool == "take_suggestion" for made in self._first):
            self._first.append(call("take_suggestion"))
            self.draft.hold(lines)

    def _of(self, *acts: str) -> list[Clause]:
        return [clause for clause in self._taken if clause.act in acts]

    def calls(self, *, meal_facts: Sequence[Clause]) -> list[Call]:
        """`meal_facts` are the clauses whose party size or budget is for this meal."""
        needs = self._needs.arguments | party_and_budget(meal_facts)
        leave_out_dislikes(self.draft, self.clauses, self._needs)
        edits = self.draft.calls()
        if not edits and not self._first and self._of(*EDITS) and not (needs or self._of("checkout")):
            edits = [call("show_cart")]
        calls = [Call(tool="note_needs", arguments=needs)] if needs or self._denies_any_need() else []
        calls += [*self._first, *edits, *self._service()]
        calls += coupon_calls(self.clauses, self.turn) if self._of(*COUPONS) else []
        calls += self._suggestions(needs, bool(edits or self._first))
        runs_on = any(says("then_check_out", each.text) and not says("not_yet", each.text) for each in self._taken)
        if self._of("checkout") or runs_on:
            return [*calls, call("place_order")]
        return [*calls, call("show_cart")] if self._of("show_cart") and call("show_cart") not in calls else calls

    def _denies_any_need(self) -> bool:
        """As in "no allergies", which is only acknowledged."""
        return bool(self._taken) and all(clause.act == "diet_lift" for clause in self._taken) and not self.draft.calls()

    def _suggestions(self, needs: dict[str, Any], edited: bool) -> list[Call]:
        answers = [made for index, made in enumerate(self._answers) if made not in self._answers[:index]]
        busy = bool(edited or answers or self._of("checkout", *COUPONS))
        found = seeking.calls(self.clauses, self.draft, self._needs, noted=needs, busy=busy)
        return [made for made in answers if not (found and made.tool == "search_menu")] + found

    def _service(self) -> list[Call]:
        clauses = self._of("service", "add", "checkout", "modify")
        text = " ".join(blanked(clause, "dish", "option") for clause in clauses)
        service = next((name for name in ("dine_in", "delivery", "takeaway") if says(name, text)), None)
        if not service:
            return [call("set_service")] if self._of("service") else []
        found = cue("address_after").search(self.turn.message) if service == "delivery" else None
        phones = [mention.value for clause in self.clauses for mention in clause.find("phone")]
        return [call("set_service", service=service, address=found and found[1].strip(), phone=next(iter(phones), ""))]
