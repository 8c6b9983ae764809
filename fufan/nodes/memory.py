"""What a conversation keeps beyond its window of messages, and what it lets go."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from fufan.answer import Answer
from fufan.dialogue import Focus
from fufan.state import State
from fufan.tools.result import Result

IDLE = timedelta(minutes=30)
RECAP_LENGTH = 12
_RECORD_NUMBER = re.compile(r"(?<![A-Za-z\d+])[A-Z]?\d{9,}")


def after_idling(state: State, now: datetime) -> State:
    """Unfinished tasks and the message window lapse. The cart and dietary needs stay."""
    focus = state.focus
    if not focus.heard_at or now - focus.heard_at <= IDLE:
        return state
    return replace(
        state,
        messages=state.messages[-1:],
        cart=state.cart.but(waiting=()),
        slots=state.slots.but(date=None, time=None, seating=None),
        focus=Focus(language=focus.language, recap=focus.recap),
        deferred=[],
    )


def remembering(focus: Focus, answer: Answer, results: Sequence[Result], now: datetime) -> Focus:
    """The recap is built from tools' results, not written by a model, so every name and number in it is real."""
    numbers = (
        f"{name} {value}"
        for result in results
        for name, value in result.data.items()
        if isinstance(value, str) and name != "phone" and _RECORD_NUMBER.fullmatch(value)
    )
    latest_first = dict.fromkeys(reversed((*focus.recap, *focus.dishes[-2:], *numbers)))
    return focus.but(
        heard_at=now,
        recap=tuple(latest_first)[:RECAP_LENGTH][::-1],
        shown=tuple(dish.item for dish in answer.dishes) or focus.shown,
        misses=focus.misses if "unclear" in answer.intents else 0,
    )
