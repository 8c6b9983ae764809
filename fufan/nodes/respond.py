"""Puts the turn's results into one reply, which asks at most one question."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from langchain_core.messages import AIMessage
from langgraph.types import Command

from fufan.answer import Answer, CartView, DishView, Pending, SlotsView
from fufan.dialogue import Focus
from fufan.nodes.memory import remembering
from fufan.state import Context, Outcome, State, Update
from fufan.tools.billing import bill_of
from fufan.tools.result import Action, Result
from fufan.tools.translation import card_for_guest, with_dishes_for_guest
from fufan.tools.turn import Turn
from fufan.wording import decimal


async def respond(state: State, context: Context) -> Command[Literal["confirm", "__end__"]]:
    turn, proposal = context.turn(state), state.proposal
    outcomes = [outcome for outcome in state.work_in_hand.outcomes if outcome.is_shown]
    results = [outcome.result for outcome in outcomes]
    with_staff = state.utterance.takeover == "during"
    closing, focus = (Result(), state.focus) if with_staff else _closing(state, turn, outcomes)
    statements = dict.fromkeys(_statement(result, results[index + 1 :]) for index, result in enumerate(results))
    reply = turn.say.sentences([state.work_in_hand.lead_in, *statements, closing.text, closing.question])
    reply = with_dishes_for_guest(turn, reply) or turn.say("graph.with_staff" if with_staff else "graph.listening")
    bill = await asyncio.to_thread(bill_of, turn) if state.cart.lines else bill_of(turn)
    dishes = {dish.item: dish for result in results for dish in result.dishes}.values()
    answer = Answer(
        reply_text="" if with_staff else reply,
        with_staff=with_staff,
        suggested_actions=tuple(each.but(label=with_dishes_for_guest(turn, each.label)) for each in closing.actions),
        dishes=tuple(DishView(item=dish.item, quantity=dish.quantity, price=decimal(dish.price)) for dish in dishes),
        cards=tuple(card_for_guest(turn, card) for result in results for card in result.cards),
        cart=CartView.of(bill),
        slots=SlotsView.of(state.slots),
        pending=proposal and Pending(id=proposal.id, kind=proposal.kind, card=card_for_guest(turn, proposal.card)),
        intents=tuple(dict.fromkeys(outcome.intent for outcome in outcomes)),
        language=turn.say.language,
        usage=context.counsel.usage(),
    )
    focus = remembering(focus, answer, results, context.now)
    update = Update(messages=[AIMessage(reply)], answer=answer.model_dump(mode="json"), focus=focus, work=None)
    return Command(update=update, goto="confirm" if proposal else "__end__")


def _statement(result: Result, later: Sequence[Result]) -> str:
    """A result's text, less what a later one says again or makes out of date."""
    text = result.text
    for topic, words in result.provisional.items():
        if any(topic in each.covers or (words and words in each.text) for each in later):
            text = text.replace(words, "", 1)
    return text.strip().replace("  ", " ")


def _closing(state: State, turn: Turn, outcomes: Sequence[Outcome]) -> tuple[Result, Focus]:
    """The reply's one question, with its buttons."""
    results = [outcome.result for outcome in reversed(outcomes)]
    if state.proposal:
        # Nothing else is asked, so that a bare yes can mean only one thing.
        put_off = state.deferred or any(
            outcome.result.unfinished and outcome.intent != "unclear" for outcome in outcomes
        )
        not_now = Action(label=turn.say("graph.not_now"), message=turn.say("graph.not_now_message"))
        text = turn.say("graph.one_at_a_time") if put_off else ""
        return Result(text=text, question=state.proposal.question, actions=(not_now,)), state.focus
    # A later call of this turn may have answered an earlier one's "which dish?".
    results = [result for result in results if turn.cart.waiting or "waiting" not in result.data]
    if asking := [result for result in results if result.question]:
        return replace(max(asking, key=lambda result: result.status == "needs_input"), text=""), state.focus
    actions = next((result.actions for result in results if result.actions), ())
    *earlier, task = state.focus.unfinished or (None,)
    if task and task.question and not task.reminded:
        focus = state.focus.but(unfinished=(*earlier, task.but(reminded=True)))
        return Result(question=turn.say("graph.back_to", question=task.question), actions=actions), focus
    return Result(actions=actions), state.focus
