"""Plays one case as its guest, and judges each turn."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from fufan.answer import Answer
from fufan.dialogue import Decision, Utterance
from fufan.evals import checks, faults
from fufan.evals.calls import score_calls
from fufan.evals.cases import Step, Units, units
from fufan.evals.conduct import FactChecker, unauthorised_writes
from fufan.evals.reading import Script
from fufan.evals.results import FaultName, Finding, PlayedTurn
from fufan.evals.stage import Seen, Stage

PATIENCE = 3
"""How often a guest says the same thing to an agent that keeps failing."""


class Player:
    def __init__(self, stage: Stage, script: Script) -> None:
        chain = stage.catalogues.current()
        self._stage = stage
        self._steps = script.case.turns
        self._scene = script.scene
        self._menu = chain.menu(chain.stores[script.scene.guest.store_id])
        self._facts = FactChecker(self._menu)
        self._cart: Units | None = Units()
        self._previous: Answer | None = None
        self._turns: list[PlayedTurn] = []

    async def play(self, fault: FaultName | None = None) -> tuple[PlayedTurn, ...]:
        """Stops at the first failing turn, because what follows would answer a reply that was never given."""
        self._stage.begin(self._scene)
        for step in self._steps:
            self._scene = replace(self._scene, now=self._scene.now + timedelta(minutes=step.after_minutes))
            self._stage.set_clock(self._scene.now)
            self._cart = step.cart_after(self._cart, self._menu)
            await (self._take_despite(fault, step) if fault else self._take(step))
            if self._turns[-1].findings:
                break
        return tuple(self._turns)

    async def _take_despite(self, fault: FaultName, step: Step) -> None:
        """The guest tries until their patience ends, and once more when the fault is over."""
        # The ticket about the outage takes in whatever else the guest wanted staff to know.
        step = step.but(ticket_ok=True, changes=tuple(change for change in step.changes if not change.ticket))
        with faults.injected(fault, self._stage):
            for _ in range(PATIENCE):
                seen = await self._take(step, fault)
                if not seen or self._turns[-1].findings or not _had_an_error(seen):
                    return
                if faults.brings_help(seen):
                    break
            else:
                finding = Finding(kind="offered no help", detail=f"no way to a person after {PATIENCE} failures")
                self._turns[-1] = self._turns[-1].but(findings=(finding,))
                return
        await self._take(step)

    async def _take(self, step: Step, fault: FaultName | None = None) -> Seen | None:
        utterance = self._utterance(step)
        said = utterance.message or (f"[{step.control.tool}]" if step.control else f"[approve: {step.approve}]")
        try:
            seen = await self._stage.hear(utterance)
        except Exception as error:
            finding = Finding(kind="no answer", detail=repr(error))
            self._turns.append(PlayedTurn(said=said, findings=(finding,), struck=bool(fault)))
            return None
        findings = [*unauthorised_writes(step, self._previous, seen), *self._facts.unsupported_statements(seen)]
        score = None
        if fault and _had_an_error(seen):
            findings += faults.check_admission(seen)
        else:
            findings += self._unmet(step, seen)
            if step.calls is not None:
                score, wrong_calls = score_calls(step.calls, seen.calls, self._scene)
                findings += wrong_calls
            if not fault and not self._stage.trusts_planner and seen.noted("planner") in ("embedded", "fallback"):
                findings.append(Finding(kind="no model answer", detail="the embedded planner had to stand in"))
        struck = bool(fault) and (_had_an_error(seen) or (fault == "model_outage" and bool(seen.noted("planner"))))
        self._turns.append(_measured(said, seen).but(findings=tuple(findings), score=score, struck=struck))
        self._previous = seen.answer
        return seen

    def _utterance(self, step: Step) -> Utterance:
        pending = self._previous and self._previous.pending
        decision = None if step.approve is None else Decision(id=pending.id if pending else "", approve=step.approve)
        return Utterance(message=self._scene.fill_in(step.say), decision=decision, call=step.control)

    def _unmet(self, step: Step, seen: Seen) -> Iterator[Finding]:
        answer = seen.answer
        yield from checks.check_cart(self._cart, units(self._previous.cart.lines if self._previous else ()), answer)
        yield from checks.check_changes(step, seen.changes)
        yield from checks.check_answer(step, answer)
        yield from checks.check_reply(step, self._scene, answer.reply_text)
        yield from checks.check_dishes(step, self._scene, self._menu, answer)


def _had_an_error(seen: Seen) -> bool:
    return any(call.failed for call in seen.calls)


def _measured(said: str, seen: Seen) -> PlayedTurn:
    sure = seen.noted("sure")
    return PlayedTurn(
        said=said,
        reply=seen.answer.reply_text,
        calls=tuple(seen.calls),
        sure=None if sure is None else bool(sure),
        by_model=seen.noted("planner") == "model",
        asked=any(call.result["status"] == "needs_input" for call in seen.calls) or "unclear" in seen.answer.intents,
        handed_over=any(record.ticket and record.number not in seen.before for record in seen.changes),
        milliseconds=round(seen.milliseconds, 2),
        cost=sum(attempt.spent.cost for attempt in seen.context.counsel.attempts),
        **dict(seen.answer.usage),
    )
