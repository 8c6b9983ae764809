"""A scripted chat model behind an OpenAI-compatible address. It knows the right calls, and counts real tokens."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from aiohttp import web
from dashscope import get_tokenizer

from fufan.dialogue import Call
from fufan.llm.desks import desk_of
from fufan.llm.placeholders import Placeholders
from fufan.tools.registry import all_tools

Json = dict[str, Any]

_TOKENIZER = get_tokenizer("qwen-turbo")
_STORE = re.compile(r"Store: (\S+)")


class Pace(NamedTuple):
    first_token_seconds: float
    seconds_a_token: float


INSTANT, REALISTIC = Pace(0, 0), Pace(0.6, 1 / 50)


class Move(NamedTuple):
    """What a model that does the whole job makes of one message."""

    calls: Sequence[Call]
    reply: str


@dataclass
class Meter:
    calls: int = 0
    tokens: int = 0
    largest_prompt: int = 0


@dataclass
class ScriptedModel:
    url: str = ""
    pace: Pace = INSTANT
    meter: Meter = field(default_factory=Meter)
    moves: dict[str, Sequence[Move]] = field(default_factory=dict)
    """For the baseline, by store: each conversation has its own."""
    stalls_on: str | None = None
    """Requests about this message wait for `released`."""
    stalled: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)
    _hard_turns: dict[str, Sequence[Call]] = field(default_factory=dict)

    def teach(self, message: str, calls: Sequence[Call]) -> None:
        """What to answer Fufan, which shows a model no phone numbers."""
        self._hard_turns[_without_phones(Placeholders().hide(message))] = calls

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        app = web.Application(client_max_size=2**26)
        app.router.add_post("/v1/chat/completions", self._complete)
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
        self.url = f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
        try:
            yield
        finally:
            await runner.cleanup()

    async def _complete(self, request: web.Request) -> web.Response:
        body = await request.json()
        heard, calls, text = self._for_baseline(body) if body["model"] == "baseline" else self._for_fufan(body)
        message = _assistant_message(calls, text, len(body["messages"]))
        sent = sum(map(_message_tokens, body["messages"])) + _json_tokens(body.get("tools"))
        received = _message_tokens(message)
        self.meter.calls += 1
        self.meter.tokens += sent + received
        self.meter.largest_prompt = max(self.meter.largest_prompt, sent)
        if heard == self.stalls_on:
            self.stalled += 1
            await self.released.wait()
        await asyncio.sleep(self.pace.first_token_seconds + received * self.pace.seconds_a_token)
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}
        usage = {"prompt_tokens": sent, "completion_tokens": received, "total_tokens": sent + received}
        return web.json_response({"object": "chat.completion", "choices": [choice], "usage": usage})

    def _for_baseline(self, body: Json) -> tuple[str, Sequence[Call], str]:
        """All the calls at once, then the reply: the fewest rounds that the job allows."""
        said = _guests_words(body)
        move = self.moves[_STORE.findall(body["messages"][0]["content"])[0]][len(said) - 1]
        if move.calls and body["messages"][-1]["role"] == "user":
            return said[-1], move.calls, ""
        return said[-1], (), move.reply

    def _for_fufan(self, body: Json) -> tuple[str, Sequence[Call], str]:
        """Fufan first asks which desks are needed, then asks each desk for its calls."""
        heard = json.loads(_guests_words(body)[-1])["guest"]
        calls = self._hard_turns.get(_without_phones(heard), ())
        desks = {name: desk_of(tool) for name, tool in all_tools().items()}
        if "tools" not in body:
            return heard, (), ", ".join(desks[call.tool] for call in calls if call.tool in desks) or "unknown"
        bound = [desks.get(tool["function"]["name"]) for tool in body["tools"]]
        desk = max(bound, key=bound.count)
        wanted = [call for call in calls if desks.get(call.tool, desk) == desk]
        return (heard, wanted, "") if body["messages"][-1]["role"] == "user" else (heard, (), "OK")


def _guests_words(body: Json) -> list[str]:
    return [message["content"] for message in body["messages"] if message["role"] == "user"]


def _without_phones(text: str) -> str:
    return re.sub(r"<phone_\d+>", "", text).strip()


def _assistant_message(calls: Sequence[Call], text: str, position: int) -> Json:
    functions = ({"name": call.tool, "arguments": json.dumps(call.arguments, ensure_ascii=False)} for call in calls)
    made = [{"id": f"call_{position}_{n}", "type": "function", "function": each} for n, each in enumerate(functions)]
    return {"role": "assistant", "content": text, **({"tool_calls": made} if made else {})}


def _message_tokens(message: Json) -> int:
    calls = (call["function"]["name"] + call["function"]["arguments"] for call in message.get("tool_calls", ()))
    return _tokens(message["content"] or "") + sum(map(_tokens, calls))


def _json_tokens(value: object) -> int:
    return _tokens(json.dumps(value, ensure_ascii=False)) if value else 0


@lru_cache(maxsize=10_000)
def _tokens(text: str) -> int:
    return len(_TOKENIZER.encode(text))
