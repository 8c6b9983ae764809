"""What a model is told: a prefix that never changes, then a small view of the conversation."""

from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from langchain_core.messages import AnyMessage, HumanMessage
from pydantic_core import to_json

from fufan.dialogue import Call
from fufan.llm.desks import Desk, area_of
from fufan.llm.model import Json, Request
from fufan.llm.schemas import LOOK_FIRST_SCHEMA, schema_of
from fufan.llm.size import with_history_that_fits
from fufan.planner.parsing.reader import dishes_named
from fufan.restaurant.value import Language
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from fufan.tools.turn import Turn
from fufan.wording import decimal, phrases

# Budgets are in UTF-8 bytes, of which a token takes three or four in either language.
CONVERSATION_BYTES = 1400
EARLIER_MESSAGE_BYTES = 240
LIST_BYTES = 400
RESULTS_BYTES = 500


def routing_request(turn: Turn, messages: Sequence[AnyMessage]) -> Request:
    state = {
        "dishes_maybe_meant": _fitting(dishes_named(turn)),
        "cart_lines": len(turn.cart.lines),
        **_task_state(turn),
    }
    *earlier, newest = _conversation(messages[-3:], state)
    return with_history_that_fits(Request(prompt_file("route.md"), [*earlier, newest]), len(earlier))


def desk_request(
    desk: Desk, tools: Iterable[Tool], turn: Turn, messages: Sequence[AnyMessage], done: Sequence[tuple[Call, Result]]
) -> Request:
    state = {
        "now": f"{turn.now:%a %Y-%m-%d %H:%M}",
        "slots": _slots(turn),
        "mentioned_lately": _fitting(reversed(turn.focus.recap), LIST_BYTES // 2),
        **(_ordering_state(turn) if area_of(desk) == "ordering" else {}),
        **_task_state(turn),
    }
    share = RESULTS_BYTES // max(len(done), 1)
    observed = [message for index, step in enumerate(done) for message in _observation(f"call_{index}", *step, share)]
    schemas = (*map(schema_of, tools), LOOK_FIRST_SCHEMA)
    *earlier, newest = _conversation(messages, state)
    request = Request(_desk_prompt(desk, turn.say.language), [*earlier, newest, *observed], schemas)
    return with_history_that_fits(request, len(earlier))


@cache
def prompt_file(name: str) -> str:
    return (files("fufan.llm") / "prompts" / name).read_text(encoding="utf-8")


@cache
def _desk_prompt(desk: Desk, language: Language) -> str:
    parts = yaml.safe_load(prompt_file("desks.yaml"))[desk]
    courtesies = " ".join(list(phrases(language, "courtesies").values())[:4])
    return prompt_file("desk.md").format(courtesies=courtesies, **parts)


def _conversation(messages: Sequence[AnyMessage], state: Json) -> list[Json]:
    """The newest message whole, and as many earlier ones as the budget leaves room for."""
    *earlier, newest = messages
    said = (
        {
            "role": "user" if isinstance(each, HumanMessage) else "assistant",
            "content": _cut(each.text, EARLIER_MESSAGE_BYTES),
        }
        for each in reversed(earlier)
    )
    known = {name: value for name, value in state.items() if value}
    last = {"role": "user", "content": {"state": known, "guest": str(newest.text)}}
    return [*reversed(_fitting(said, CONVERSATION_BYTES - len(to_json(last)))), last]


def _slots(turn: Turn) -> Json:
    slots = turn.slots.model_dump(mode="json", exclude_defaults=True, exclude={"name", "phone", "address"})
    return {
        name: decimal(value) if name.startswith("budget") and value is not True else value
        for name, value in slots.items()
    }


def _task_state(turn: Turn) -> Json:
    asked = [
        {"tool": task.call.tool, "needs": task.missing, "from": task.choices[:5]} for task in turn.focus.unfinished
    ]
    return {"awaiting_yes": turn.proposal and turn.proposal.kind, "asked": asked[-1:]}


def _ordering_state(turn: Turn) -> Json:
    """Never the whole menu: only the dishes in play, so that the prompt's size does not depend on it."""
    named = dishes_named(turn)
    lines = sorted(turn.cart.lines, key=lambda line: line.item in named)[::-1]
    in_play = [turn.menu.dishes[name] for name in (*named, *turn.focus.dishes[-1:]) if name in turn.menu.dishes]
    groups = {group.name: group for dish in in_play for group in turn.menu.groups_of(dish)}
    cart = _fitting(line.model_dump(exclude_defaults=True) for line in lines)
    return {
        "cart": cart,
        "cart_lines_not_shown": len(lines) - len(cart),
        "waiting_for_a_choice": _fitting(line.model_dump(exclude_defaults=True) for line in turn.cart.waiting),
        "last_listed": _fitting(turn.focus.shown, LIST_BYTES // 2),
        "dishes_maybe_meant": _fitting(named, LIST_BYTES // 2),
        "option_choices": _fitting("/".join(option.name for option in group.options) for group in groups.values()),
    }


def _observation(call_id: str, call: Call, result: Result, budget: int) -> list[Json]:
    seen = {"status": result.status, "error": result.code, "next_step": result.next_step}
    dishes = _fitting((f"{dish.item} {decimal(dish.price)}" for dish in result.dishes), budget // 2)
    text = _cut(result.text, budget // 2 if dishes else budget)
    content = {**seen, "dishes": dishes, "data": result.data, "text": text}
    function = {"name": call.tool, "arguments": call.arguments}
    return [
        {"role": "assistant", "content": "", "tool_calls": [{"id": call_id, "type": "function", "function": function}]},
        {"role": "tool", "tool_call_id": call_id, "content": {name: fact for name, fact in content.items() if fact}},
    ]


def _fitting(values: Iterable[Any], budget: int = LIST_BYTES) -> list[Any]:
    kept = []
    for value in values:
        budget -= len(to_json(value))
        if budget < 0:
            break
        kept.append(value)
    return kept


def _cut(text: str, budget: int) -> str:
    # Digits at the cut go too: half a phone number would no longer be recognised and hidden.
    cut = text.encode()[:budget].decode(errors="ignore")
    return cut if cut == text else cut.rstrip("0123456789 -") + "…"
