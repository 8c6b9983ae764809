"""Answers that are the same for every guest of a store."""

from dataclasses import replace
from threading import Lock

from cachetools import TTLCache

from fufan.dialogue import Call, Cart, Focus, Slots
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from fufan.tools.turn import Turn

LIFETIME_SECONDS = 24 * 3600


class AnswerCache:
    """It stays in the process: working an answer out again is quicker than fetching it from another."""

    def __init__(self) -> None:
        self._answers: TTLCache[object, Result] = TTLCache(4096, LIFETIME_SECONDS)
        self._lock = Lock()

    def answer(self, tool: Tool, call: Call, turn: Turn, catalogue_version: int) -> Result:
        key = (catalogue_version, turn.store.id, turn.say.language, call.model_dump_json())
        with self._lock:
            result = self._answers.get(key)
        if result is None:
            # The tool is shown nothing of this conversation, so nothing of it can reach another guest.
            blank = Focus(language=turn.say.language)
            anyone = replace(turn, message="", last_reply="", cart=Cart(), slots=Slots(), focus=blank, proposal=None)
            result = tool(anyone, **call.arguments)
            if not isinstance(result, Result) or result.status == "error":
                return result
            with self._lock:
                self._answers[key] = result
        if result.focus is None:
            return result
        return replace(
            result,
            focus=turn.focus.but(**{name: getattr(result.focus, name) for name in result.focus.model_fields_set}),
        )
