"""Turns the clauses about bookings, past orders, the restaurant and nothing much into a few calls."""

from collections.abc import Sequence

from fufan.dialogue import Call
from fufan.planner.reading import Clause
from fufan.planner.service import after_sales, booking, talk
from fufan.planner.service.context import in_context
from fufan.planner.service.desk import DROP, Desk
from fufan.planner.service.matters import weighed
from fufan.planner.service.noticing import noticed
from fufan.planner.service.settling import settled
from fufan.tools.turn import Turn

__all__ = ["ACTS", "calls_for", "reconsidered"]

ACTS = booking.ACTS | after_sales.ACTS | talk.ACTS

_RIVAL_TASKS = ({"book_table", "change_booking", "cancel_booking"}, {"cancel_order", "request_refund"})


def reconsidered(clauses: Sequence[Clause], turn: Turn) -> tuple[Clause, ...]:
    """All of a message's clauses, with the acts that its other clauses, the conversation and the records suggest."""
    desk = Desk(turn)
    return tuple(weighed(noticed(settled(in_context(clauses, desk), desk), desk), desk))


def calls_for(said: Sequence[Clause], turn: Turn) -> list[Call]:
    """For reconsidered clauses. Small talk is answered only when there is nothing else to do."""
    desk = Desk(turn)
    tasks = [*after_sales.calls(said, desk), *booking.calls(said, desk)]
    business = [*talk.tickets(said, desk, busy=bool(tasks)), *talk.answers(said, desk), *tasks]
    if _says_no(said, desk, tasks):
        return [DROP, *business]
    return business or talk.small_talk(said, desk)


def _says_no(clauses: Sequence[Clause], desk: Desk, tasks: Sequence[Call]) -> bool:
    """A no drops the task in hand unless the same message amends it. So does asking for its opposite."""
    tools = {call.tool for call in tasks}
    if not desk.in_hand or desk.in_hand in tools:
        return False
    if any(desk.in_hand in rivals and tools & rivals for rivals in _RIVAL_TASKS):
        # The graph drops a proposal that another replaces, but not a question.
        return not desk.turn.proposal
    return any(clause.act == "no" for clause in clauses)
