"""Holds a prompt to a fixed number of tokens."""

import json
import re
from dataclasses import replace

from fufan.llm.model import Request

MOST_TOKENS = 2500
_ASCII_A_TOKEN = 3.5
_COMMON_CHINESE = "gb2312"


def fits(request: Request) -> bool:
    parts = [request.system, request.tools, *request.messages]
    return _tokens(json.dumps(parts, ensure_ascii=False)) <= MOST_TOKENS


def with_history_that_fits(request: Request, earlier: int) -> Request:
    """Gives up the first `earlier` messages, oldest first, and nothing else."""
    for start in range(earlier):
        # Some servers' chat templates refuse a conversation that the guest does not open.
        if request.messages[start]["role"] == "user" and fits(
            kept := replace(request, messages=request.messages[start:])
        ):
            return kept
    return replace(request, messages=request.messages[earlier:])


def _tokens(text: str) -> float:
    """Each provider has its own tokenizer, so this errs high: 1 for a digit or a common character, 2 for a rare one."""
    plain = len(text.encode("ascii", "ignore"))
    digits = len(re.findall("[0-9]", text))
    common = (len(text.encode(_COMMON_CHINESE, "ignore")) - plain) // 2
    return (plain - digits) / _ASCII_A_TOKEN + digits + common + 2 * (len(text) - plain - common)
