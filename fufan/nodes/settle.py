"""How a tool's result changes the conversation, and above all which proposal stands."""

from dataclasses import replace

from langchain_core.messages import RemoveMessage

from fufan.dialogue import Call, Proposal
from fufan.state import Context, State, Update
from fufan.tools.result import Offer, Result

CHECKOUT = Call(tool="place_order")


def settle(state: State, context: Context, call: Call, result: Result) -> State:
    tool = context.tool(call.tool)
    turn = context.turn(state).after(call, result)
    settled = replace(state, cart=turn.cart, slots=turn.slots, focus=turn.focus)
    if result.drops_proposal:
        settled = replace(settled, proposal=None, deferred=state.deferred if state.proposal else [])
    elif tool.effect == "propose":
        settled = _superseded(settled, context, call)
    is_other_order = turn.cart != state.cart or (call.tool == "set_service" and turn.slots != state.slots)
    if state.proposal and settled.proposal and settled.proposal.kind == CHECKOUT.tool and is_other_order:
        settled = replace(settled, proposal=None, deferred=[state.proposal.call, *settled.deferred])
    if result.offer and settled.proposal and settled.proposal.kind == call.tool and settled.work_in_hand.proposed:
        # With two of a kind in one reply, "shall I cancel it?" could mean either.
        result = replace(result, text="")
    if result.offer:
        settled = _offered(settled, context, call, result.offer)
    return replace(settled, work=settled.work_in_hand.adding(call, tool.intent, result))


def changes(before: State, after: State) -> Update:
    """Only what differs, because each written channel costs time in the checkpoint."""
    update = Update()
    for name in ("cart", "slots", "focus", "proposal", "deferred", "work"):
        if (value := getattr(after, name)) is not getattr(before, name):
            update[name] = value
    if forgotten := before.messages[: len(before.messages) - len(after.messages)]:
        update["messages"] = [RemoveMessage(id=str(message.id)) for message in forgotten]
    return update


def _superseded(state: State, context: Context, call: Call) -> State:
    """A new request voids an older one in its area, even if it fails: the guest no longer means the old one."""
    if state.work_in_hand.proposed:
        return state
    same_area = state.proposal is not None and _same_area(context, state.proposal.call, call)
    deferred = [waiting for waiting in state.deferred if waiting.tool != call.tool or state.work_in_hand.followed_up]
    return replace(state, proposal=None if same_area else state.proposal, deferred=deferred)


def _offered(state: State, context: Context, call: Call, offer: Offer) -> State:
    work = state.work_in_hand
    resolved = Call(tool=offer.tool or call.tool, arguments=offer.arguments)
    if state.proposal and state.proposal.call == resolved:
        return state
    open_question = any(
        outcome.result.status == "needs_input" and outcome.call and _same_area(context, outcome.call, call)
        for outcome in work.outcomes
        if outcome.call and outcome.call.tool != call.tool
    )
    if state.proposal or open_question:
        return replace(state, deferred=[*(each for each in state.deferred if each != resolved), resolved])
    proposal = Proposal(
        id=context.ledger.new_proposal_id(len(work.outcomes)),
        call=resolved,
        terms=offer.terms,
        question=offer.question,
        card=offer.card,
        made_at=context.now,
    )
    return replace(state, proposal=proposal, work=replace(work, proposed=True))


def _same_area(context: Context, one: Call, other: Call) -> bool:
    return context.tool(one.tool).area == context.tool(other.tool).area
