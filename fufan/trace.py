"""The steps of one turn: which nodes ran, what they decided and how long they took."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from fufan.dialogue import Call
from fufan.tools.result import Result


class Trace:
    def __init__(self) -> None:
        self.steps: list[dict[str, Any]] = []

    @contextmanager
    def step(self, node: str) -> Iterator[None]:
        step: dict[str, Any] = {"node": node}
        self.steps.append(step)
        started = time.perf_counter()
        try:
            yield
        finally:
            step["ms"] = round((time.perf_counter() - started) * 1000, 2)

    def note(self, **facts: Any) -> None:
        """Adds JSON values to the step in hand."""
        self.steps[-1].update(facts)

    def note_call(self, call: Call, result: Result) -> None:
        said = {"status": result.status, "code": result.code, "text": result.text, "question": result.question}
        facts = {**said, "data": result.data, "terms": result.offer and result.offer.terms}
        entry = {**call.model_dump(mode="json"), "result": {name: fact for name, fact in facts.items() if fact}}
        self.steps[-1].setdefault("calls", []).append(entry)
