"""How an event is put to each kind of receiver, and what counts as its acceptance."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial

import httpx
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from standardwebhooks.webhooks import Webhook

from fufan.api.details import detail_of
from fufan.language.contact import mask_phones
from fufan.restaurant.menu import Chain
from fufan.restaurant.records import Ticket
from fufan.settings import Settings
from fufan.storage.outbox import Event, Receiver
from fufan.wording import Voice

Send = Callable[[httpx.AsyncClient, Event, Chain], Awaitable[None]]

WECOM_BYTES = 2048


class NotAccepted(Exception):
    """Its message is shown to staff, so it never holds the address, which may hold a key."""


class _WeComAnswer(BaseModel):
    errcode: int
    errmsg: str = ""


def configured(settings: Settings) -> dict[Receiver, Send]:
    senders: dict[Receiver, Send] = {}
    if settings.webhook_url and settings.webhook_secret:
        signer = Webhook(settings.webhook_secret.get_secret_value())
        senders["webhook"] = partial(_send_signed, str(settings.webhook_url), signer)
    if settings.wecom_url:
        senders["wecom"] = partial(_alert_group, str(settings.wecom_url))
    return senders


async def _send_signed(url: str, signer: Webhook, client: httpx.AsyncClient, event: Event, chain: Chain) -> None:
    message = {"type": event.type, "timestamp": event.created_at, "sequence": event.id, "changed": event.changed}
    body, now = to_json({**message, "data": detail_of(event.subject())}).decode(), datetime.now(UTC)
    headers = {
        "content-type": "application/json",
        "webhook-id": event.message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(event.message_id, now, body),
    }
    _require_success(await client.post(url, content=body, headers=headers))


async def _alert_group(url: str, client: httpx.AsyncClient, event: Event, chain: Chain) -> None:
    text = _alert(Ticket.model_validate(event.record), chain).encode()[:WECOM_BYTES].decode(errors="ignore")
    response = await client.post(url, json={"msgtype": "text", "text": {"content": text}})
    _require_success(response)
    # WeCom answers 200 even to a wrong key, or past its limit of 20 messages a minute.
    try:
        answer = _WeComAnswer.model_validate_json(response.content)
    except ValidationError:
        raise NotAccepted("No errcode in the answer") from None
    if answer.errcode:
        raise NotAccepted(f"errcode {answer.errcode}: {answer.errmsg[:80]}")


def _alert(ticket: Ticket, chain: Chain) -> str:
    store = chain.stores.get(ticket.store_id)
    # WeCom reads <@name> as a mention, even in plain text.
    words = mask_phones("".join(ticket.notes[-1:])).replace("<", "＜")
    say = Voice(chain.catalogue.language, chain.catalogue.currency)
    return say("webhooks.alert", store=store.name if store else ticket.store_id, number=ticket.number, words=words)


def _require_success(response: httpx.Response) -> None:
    if not response.is_success:
        raise NotAccepted(f"HTTP {response.status_code}")
