"""One request to one model, with every way that it can go wrong given a name."""

import asyncio
import re
from dataclasses import dataclass
from typing import Any, Literal

from fufan.dialogue import Call
from fufan.llm.providers import Provider
from fufan.restaurant.value import Value

TEMPERATURE = 0.2
MOST_TOKENS = 600

Json = dict[str, Any]
Cause = Literal[
    "timeout", "unreachable", "throttled", "service", "empty", "cut_short", "key", "balance", "moderation", "request"
]  # fmt: skip

_NO_BALANCE = re.compile(r"arrearage|insufficient.(balance|quota)|\b1113\b", re.IGNORECASE)
_MODERATED = re.compile(r"content exists risk|data.?inspection.?failed|content.filter|\b1301\b", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    system: str
    """With `tools`, the stable prefix that providers cache."""
    messages: list[Json]
    tools: tuple[Json, ...] = ()


class Reply(Value):
    text: str = ""
    calls: tuple[Call, ...] = ()


class Spent(Value):
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0


class Fault(Exception):
    def __init__(self, cause: Cause, detail: str = "", spent: Spent | None = None) -> None:
        super().__init__(f"{cause}: {detail}" if detail else cause)
        self.cause = cause
        self.spent = spent or Spent()

    @property
    def is_transient(self) -> bool:
        return self.cause in ("unreachable", "throttled", "service", "empty")

    @property
    def is_outage(self) -> bool:
        """Whether the next guest would meet it too."""
        return self.cause not in ("moderation", "request", "cut_short")


class ChatModel:
    def __init__(self, provider: Provider) -> None:
        from langchain_openai import ChatOpenAI  # Slow to import, and not needed without a model.

        self.provider = provider
        self.name = provider.model
        self._client = ChatOpenAI(
            base_url=provider.base_url,
            model=provider.model,
            api_key=provider.api_key,
            temperature=TEMPERATURE,
            max_retries=0,
            use_responses_api=False,
        )

    async def ask(self, request: Request, seconds: float) -> tuple[Reply, Spent]:
        """Never streamed: ChatOpenAI completes a streamed tool call that was cut short into a valid-looking one."""
        import openai

        tools: Json = {"tools": list(request.tools)} if request.tools else {}
        # As arguments, `max_tokens` would get a name that DeepSeek and Ollama ignore, and `tools` a slow copy.
        body = {"max_tokens": MOST_TOKENS, **self.provider.extra_body, **tools}
        messages = [{"role": "system", "content": request.system}, *request.messages]
        try:
            # The client's own timeout never fires while a queued request receives keep-alive lines.
            async with asyncio.timeout(seconds):
                message = await self._client.ainvoke(messages, {"tags": ["nostream"]}, extra_body=body)
        except TimeoutError:
            raise Fault("timeout") from None
        except openai.APIStatusError as error:
            raise Fault(_cause_of(error.status_code, str(error.body)), error.message[:200]) from None
        except openai.APIConnectionError as error:
            raise Fault("unreachable", str(error.__cause__)) from None
        except Exception as error:
            # A 200 whose body is blank, or is no completion, raises whatever its parser trips over.
            raise Fault("empty", type(error).__name__) from None

        spent = self._spent(message.response_metadata.get("token_usage") or {})
        finish = message.response_metadata.get("finish_reason")
        if finish in ("content_filter", "sensitive"):
            raise Fault("moderation", finish, spent)
        if finish not in ("stop", "tool_calls") or message.invalid_tool_calls:
            raise Fault("cut_short" if finish in ("length", "stop", "tool_calls") else "service", str(finish), spent)
        calls = tuple(Call(tool=call["name"], arguments=call["args"]) for call in message.tool_calls)
        if not calls and not message.text.strip():
            raise Fault("empty", spent=spent)
        return Reply(text=message.text.strip(), calls=calls), spent

    def _spent(self, usage: Json) -> Spent:
        sent, received = usage.get("prompt_tokens") or 0, usage.get("completion_tokens") or 0
        details = usage.get("prompt_tokens_details") or {}
        cached = usage.get("prompt_cache_hit_tokens") or details.get("cached_tokens") or 0
        prices = self.provider.prices
        cost = (cached * prices.cached + (sent - cached) * prices.input + received * prices.output) / 1e6
        return Spent(input_tokens=sent, cached_tokens=cached, output_tokens=received, cost=cost)


def _cause_of(status: int, body: str) -> Cause:
    # The body comes first: an unpaid account is a 400 at Qwen and a 429 at GLM.
    if status == 402 or _NO_BALANCE.search(body):
        return "balance"
    if _MODERATED.search(body):
        return "moderation"
    causes: dict[int, Cause] = {401: "key", 403: "key", 408: "service", 429: "throttled"}
    return causes.get(status, "service" if status >= 500 else "request")
