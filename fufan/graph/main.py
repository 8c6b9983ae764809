"""The agent's graph. Each node's return type lists where it may lead."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Literal, get_args

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.graph import START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command

from fufan.dialogue import Area
from fufan.nodes.act import act
from fufan.nodes.commit import commit
from fufan.nodes.confirm import confirm
from fufan.nodes.plan import plan
from fufan.nodes.reflect import reflect
from fufan.nodes.respond import respond
from fufan.nodes.route import route
from fufan.nodes.settle import changes
from fufan.state import Context, InputState, State

Graph = CompiledStateGraph[State, Any, InputState, State]
Builder = StateGraph[State, Any, Any, State]
Node = Callable[[State, Context], Awaitable[Command[Any]]]
FindContext = Callable[[State, Runtime[Any]], Awaitable[Context]]


async def given_context(state: State, runtime: Runtime[Context]) -> Context:
    return runtime.context


async def begin(state: State) -> Literal["confirm", "route"]:
    return "confirm" if state.proposal else "route"


async def begin_task(state: State) -> Literal["plan", "act"]:
    return "act" if state.work_in_hand.calls else "plan"


def build_graph(
    saver: BaseCheckpointSaver[Any] | None = None,
    *,
    context_schema: type[Any] = Context,
    find_context: FindContext = given_context,
) -> Graph:
    graph = StateGraph(State, context_schema, input_schema=InputState)
    for node in (route, respond, confirm, commit):
        _add(graph, node, find_context)
    for area in get_args(Area):
        subgraph = StateGraph(State, context_schema)
        for step in (plan, act, reflect):
            _add(subgraph, step, find_context, f"{area}.")
        subgraph.add_conditional_edges(START, begin_task)
        # The server checkpoints once a turn, so subgraphs need none. Studio, which brings its own saver,
        # would not show a subgraph that had them switched off.
        _add_subgraph(graph, subgraph.compile(checkpointer=False if saver else None, name=area))
    graph.add_conditional_edges(START, begin)
    return graph.compile(saver, name="fufan")


def _add_subgraph(graph: Builder, subgraph: CompiledStateGraph[State, Any, State, State]) -> None:
    """Called from a node, since as a node itself it would write back the whole state and need a conditional edge."""

    async def run_task(state: State) -> Command[Literal["route", "respond"]]:
        begun = replace(state, work=state.work_in_hand.on_next_task())
        after = (await subgraph.ainvoke(begun, version="v2")).value
        work = after.work_in_hand
        # Most messages hold one task, and every step of the graph costs time.
        more_to_do = work.queue or work.loop or after.deferred
        return Command(update=changes(state, after), goto="route" if more_to_do else "respond")

    graph.add_node(subgraph.get_name(), run_task)


def _add(graph: Builder, node: Node, find_context: FindContext, prefix: str = "") -> None:
    async def traced(state: State, runtime: Runtime[Any]) -> Command[Any]:
        context = await find_context(state, runtime)
        with context.trace.step(prefix + node.__name__):
            return await node(state, context)

    (targets,) = get_args(node.__annotations__["return"])
    graph.add_node(node.__name__, traced, destinations=get_args(targets))
