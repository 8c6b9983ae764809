"""The graph's state, which is checkpointed, and its runtime context, which is not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Annotated, Any, TypedDict, cast

from langchain_core.messages import AIMessage, AnyMessage, BaseMessage, HumanMessage
from langgraph.graph.message import Messages, add_messages

from fufan.breakers import Breakers
from fufan.dialogue import Area, Call, Cart, Focus, Intent, Proposal, Slots, Utterance
from fufan.llm.counsel import Counsel
from fufan.llm.desks import Desk
from fufan.restaurant.menu import Chain
from fufan.storage.ledger import Ledger
from fufan.tools.cache import AnswerCache
from fufan.tools.registry import switched_off
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from fufan.tools.turn import Turn
from fufan.trace import Trace

WINDOW = 16
"""Messages kept in the state. The whole transcript is in the database."""


def keep_window(old: Messages, new: Messages) -> list[AnyMessage]:
    return cast(list[AnyMessage], add_messages(old, new))[-WINDOW:]


@dataclass(frozen=True)
class Task:
    """Calls for one subgraph. With a desk instead, a chat model is asked for them."""

    area: Area
    calls: tuple[Call, ...] = ()
    desk: Desk | None = None


@dataclass(frozen=True)
class Outcome:
    call: Call | None
    """None for a remark of the graph's own."""
    intent: Intent
    result: Result
    hidden: bool = False
    """A look-up that a model made only for itself."""

    @property
    def is_shown(self) -> bool:
        return not self.hidden and self.result.status != "error"


@dataclass(frozen=True)
class Loop:
    """A chat model's rounds at one task."""

    desk: Desk
    first_outcome: int
    rounds: int = 0
    looking: bool = False
    """Whether the model wants to see this round's results."""


@dataclass(frozen=True)
class Work:
    """What is being done about one message. `respond` clears it."""

    message_id: str | None
    queue: tuple[Task, ...] = ()
    calls: tuple[Call, ...] = ()
    """What `act` runs next."""
    outcomes: tuple[Outcome, ...] = ()
    proposed: bool = False
    """Whether the standing proposal is this turn's."""
    followed_up: bool = False
    loop: Loop | None = None
    fallback: tuple[Call, ...] = ()
    """The embedded planner's calls, kept in case the model gets nowhere."""
    lead_in: str = ""

    def on_next_task(self) -> "Work":
        task, *queue = self.queue
        loop = Loop(task.desk, len(self.outcomes)) if task.desk else None
        return replace(self, queue=tuple(queue), calls=task.calls, loop=loop)

    def adding(self, call: Call | None, intent: Intent, result: Result) -> "Work":
        return replace(self, outcomes=(*self.outcomes, Outcome(call, intent, replace(result, offer=None))))


@dataclass
class InputState:
    messages: Annotated[list[AnyMessage], keep_window] = field(default_factory=list)


@dataclass
class State(InputState):
    cart: Cart = field(default_factory=Cart)
    slots: Slots = field(default_factory=Slots)
    focus: Focus = field(default_factory=Focus)
    proposal: Proposal | None = None
    deferred: list[Call] = field(default_factory=list)
    """Proposals that wait for the standing one, or for the answer to a question."""
    work: Work | None = None
    answer: dict[str, Any] | None = None
    """The last turn, as the API returns it."""

    @property
    def unread(self) -> HumanMessage | None:
        return last if self.messages and isinstance(last := self.messages[-1], HumanMessage) else None

    @property
    def utterance(self) -> Utterance:
        if not self.unread:
            return Utterance()
        extras = self.unread.additional_kwargs
        tapped = {key: extras[key] for key in ("decision", "call", "language", "takeover") if key in extras}
        return Utterance(message=str(self.unread.text), **tapped)

    @property
    def work_in_hand(self) -> Work:
        """Work left over from a turn that failed belongs to another message, and is dropped."""
        message_id = self.unread.id if self.unread else None
        return self.work if self.work and self.work.message_id == message_id else Work(message_id)


def as_message(utterance: Utterance) -> HumanMessage:
    tapped = utterance.model_dump(mode="json", exclude={"message"}, exclude_none=True)
    return HumanMessage(utterance.message, additional_kwargs=tapped)


class Update(TypedDict, total=False):
    messages: list[BaseMessage]
    cart: Cart
    slots: Slots
    focus: Focus
    proposal: Proposal | None
    deferred: list[Call]
    work: Work | None
    answer: dict[str, Any]


Notify = Callable[[str, dict[str, Any]], None]
"""Passes an event to a guest who is listening."""


def ignore(event: str, data: dict[str, Any]) -> None:
    """Nobody is listening."""


@dataclass
class Context:
    """Everything from outside that one turn may use. Identity is in `ledger`, never in a tool's argument."""

    chain: Chain
    """As the turn found it. Only `commit` moves it on, to the version that its transaction saw."""
    now: datetime
    ledger: Ledger
    tools: Mapping[str, Tool]
    counsel: Counsel
    turn_key: str = ""
    """The same when an unanswered turn is sent again, and different otherwise."""
    crossed: bool = False
    """Another message since the last reply went unanswered, or this one was sent before that reply existed."""
    trusts_planner: bool = True
    """False sends even the turns that the embedded planner is sure of to the model, so that it can be scored."""
    trace: Trace = field(default_factory=Trace)
    notify: Notify = ignore
    breakers: Breakers = field(default_factory=Breakers)
    answers: AnswerCache = field(default_factory=AnswerCache)

    def tool(self, name: str) -> Tool:
        """A tool may be switched off or uninstalled between a proposal and its yes."""
        return self.tools[name] if self.has_tool(name) else switched_off

    def has_tool(self, name: str) -> bool:
        return name in self.tools and name not in self.chain.catalogue.tools_off

    def turn(self, state: State) -> Turn:
        catalogue, store = self.chain.catalogue, self.chain.stores[self.ledger.guest.store_id]
        last_reply = next((each for each in reversed(state.messages) if isinstance(each, AIMessage)), None)
        return Turn(
            catalogue=catalogue,
            store=store,
            menu=self.chain.menu(store),
            now=self.now.astimezone(catalogue.zone),
            ledger=self.ledger,
            message=str(state.unread.text) if state.unread else "",
            cart=state.cart,
            slots=state.slots,
            focus=state.focus,
            proposal=state.proposal,
            last_reply=str(last_reply.text) if last_reply else "",
        )
