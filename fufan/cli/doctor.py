"""`fufan doctor`: does each configured model work?"""

import asyncio
import time
from typing import TYPE_CHECKING

import typer

from fufan.cli.common import fail, plain_errors

if TYPE_CHECKING:
    from fufan.llm.model import ChatModel

ADVICE = {
    "timeout": "It did not answer within the turn's deadline. Try again, or raise FUFAN_TURN_SECONDS.",
    "unreachable": "Nothing answered at its address. Check the base URL and the network.",
    "throttled": "The provider is limiting this account's requests. Try again later.",
    "service": "The provider has a fault of its own. Try again later.",
    "empty": "Its answer was empty or no chat completion. The base URL usually ends in /v1.",
    "cut_short": "Its answer was cut short. If it thinks first, switch that off in its EXTRA_BODY setting.",
    "key": "The provider refused the API key.",
    "balance": "The account has no balance. Top it up with the provider.",
    "moderation": "The provider's moderation refused a harmless request.",
    "request": "The provider refused the request. Check the model's name, and that it supports tools.",
}


def doctor() -> None:
    """Try each configured model with a real tool call."""
    from pydantic import ValidationError

    from fufan.llm.models import Models
    from fufan.settings import Settings

    with plain_errors(ValidationError):
        settings = Settings()
    if not (models := Models.configured(settings)):
        typer.echo("No model is configured, so the embedded planner works alone.")
        typer.echo("To add one, set FUFAN_DEEPSEEK_API_KEY, or FUFAN_LLM_BASE_URL with FUFAN_LLM_MODEL.")
        return

    async def check_all() -> list[bool]:
        return [await _check(model, settings.turn_seconds) for model in models.cheap_first]

    if not all(asyncio.run(check_all())):
        fail("Guests are still served: turns that no model takes get a question from the embedded planner.")


async def _check(model: "ChatModel", seconds: float) -> bool:
    from fufan.llm.model import Fault, Request
    from fufan.llm.schemas import schema_of
    from fufan.tools.registry import all_tools

    asked = [{"role": "user", "content": "Two bowls of rice, please."}]
    request = Request("You take restaurant orders by calling tools.", asked, (schema_of(all_tools()["add_dishes"]),))
    name, started = f"{model.name} at {model.provider.base_url}", time.monotonic()
    try:
        reply, _ = await model.ask(request, seconds)
    except Fault as fault:
        typer.secho(f"✗ {name}: {ADVICE[fault.cause]} ({fault})", fg="red")
        return False
    if [call.tool for call in reply.calls][:1] != ["add_dishes"]:
        typer.secho(
            f"✗ {name}: It answered, but called no tool. Choose a model and server with tool calling.", fg="red"
        )
        return False
    typer.secho(f"✓ {name}: It called the tool in {time.monotonic() - started:.1f} s.", fg="green")
    return True
