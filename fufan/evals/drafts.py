"""Turns a stored session into a case that expects what happened, for a person to correct."""

import re
from collections.abc import Sequence
from datetime import tzinfo
from typing import Any

import yaml

from fufan.agent import Agent
from fufan.answer import Answer
from fufan.evals.cases import Change, Json, write_line
from fufan.evals.conduct import CLAIMS, says
from fufan.evals.reading import CaseError
from fufan.evals.scene import MEMBER
from fufan.llm.placeholders import Placeholders
from fufan.replay.export import pseudonymised
from fufan.replay.recording import ReplayError, read_transcript
from fufan.restaurant.catalogue import Store
from fufan.restaurant.records import Booking, HeldCoupon, Hold, Member, Order
from fufan.storage.ledger import Guest
from fufan.storage.turns import StoredTurn
from fufan.wording import decimal


def as_yaml(document: Json) -> str:
    return yaml.safe_dump(document, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)


def draft_of_text(text: str) -> str:
    hint = "# Add what must hold, such as `cart`, `intent`, `reply_has` or `changes: [{ticket: open}]`.\n"
    return hint + as_yaml({"id": "case", "turns": [{"say": _without_phones(text), "reply_has": []}]})


def draft(agent: Agent, session_id: str, through: int | None = None) -> str:
    """Of turns 1 to `through`, with stand-ins for the guest's details. Raises `CaseError` if there are none."""
    try:
        recording = pseudonymised(read_transcript(agent.database, agent.catalogues, session_id))
    except ReplayError as error:
        raise CaseError(str(error)) from error
    guest, stored = recording.guest, recording.turns[:through]
    chain = recording.chains[stored[0].catalogue_version]
    zone = chain.catalogue.zone
    case = {
        "id": session_id,
        "now": stored[0].clock.astimezone(zone).isoformat(timespec="seconds"),
        "store": guest.store_id,
        "given": _given(guest, stored, chain.stores[guest.store_id], zone),
        "turns": [_step(turn, before) for turn, before in zip(stored, [stored[0], *stored], strict=False)],
    }
    return as_yaml(case)


def _step(turn: StoredTurn, before: StoredTurn) -> Json:
    utterance, answer = turn.utterance, Answer.model_validate(turn.answer)
    calls = [call for step in turn.steps for call in step.get("calls", ()) if call["result"]["status"] != "error"]
    committed = any(step["node"] == "commit" for step in turn.steps)
    writes: list[Change] = [write for key, write in CLAIMS.items() if committed and says(answer.reply_text, key)]
    optional = {
        "say": utterance.message,
        "control": utterance.call and {utterance.call.tool: utterance.call.arguments},
        "after_minutes": int((turn.clock - before.clock).total_seconds() // 60),
        "calls": [call["tool"] for call in calls],
        "changes": [write.stated for write in writes if not write.ticket],
        "ticket_ok": any(call["tool"] == "open_ticket" for call in calls),
    }
    return {
        **({"approve": utterance.decision.approve} if utterance.decision else {}),
        **_stated(optional),
        "cart": [write_line(line) for line in answer.cart.lines],
        "pending": answer.pending and answer.pending.kind,
    }


def _given(guest: Guest, stored: Sequence[StoredTurn], store: Store, zone: tzinfo) -> Json:
    """From the facts that the turns read, less the records that the session itself made."""
    made = {number for turn in stored for name, number in turn.facts.items() if name.startswith("new ")}
    orders = [Order(**order) for order in _first_read(stored, "orders") if order["number"] not in made]
    bookings = [Booking(**booking) for booking in _first_read(stored, "bookings") if booking["number"] not in made]
    own = made | {booking.number for booking in bookings}
    holds = [
        Hold(**hold) for turn in stored for name in turn.facts if name.startswith("holds ") for hold in turn.facts[name]
    ]
    coupons = [HeldCoupon(**held) for held in _first_read(stored, "coupons")]
    members = [Member(**member) for member in _first_read(stored, "member")]
    given = {
        "guest": not (guest.customer_id or orders or bookings),
        "table": guest.table,
        "language": guest.language,
        "sold_out": [dish for dish in _first_read(stored, "sold_out") if dish not in store.not_served],
        "coupons": [_stated(held.model_dump(mode="json", include={"coupon", "expires", "used"})) for held in coupons],
        "orders": [_order(order, zone) for order in orders],
        "bookings": [_booking(booking, zone) for booking in bookings],
        "taken": _taken([hold for hold in dict.fromkeys(holds) if hold.booking not in own], store, zone),
        "preferences": [each.model_dump(mode="json") for member in members for each in member.preferences],
    }
    return _stated(given)


def _first_read(stored: Sequence[StoredTurn], fact: str) -> list[Any]:
    return next((value for turn in stored for name, value in turn.facts.items() if name.split("@")[0] == fact), [])


def _order(order: Order, zone: tzinfo) -> Json:
    lines = [{**_stated(line.model_dump(mode="json")), "unit_price": decimal(line.unit_price)} for line in order.lines]
    return {
        **order.model_dump(include={"number", "status", "service"}),
        **({"paid": decimal(order.total)} if order.paid else {}),
        "store": order.store_id,
        "placed_at": f"{order.placed_at.astimezone(zone):%F %H:%M}",
        "lines": lines,
    }


def _booking(booking: Booking, zone: tzinfo) -> Json:
    facts = booking.model_dump(include={"number", "party_size", "kind", "status"})
    return {**facts, "store": booking.store_id, "at": f"{booking.starts_at.astimezone(zone):%F %H:%M}"}


def _taken(holds: Sequence[Hold], store: Store, zone: tzinfo) -> list[Json]:
    """A party that fills a table gets one of that size."""
    return [
        {"at": f"{hold.starts_at.astimezone(zone):%F %H:%M}", "party_size": table.seats, "kind": table.kind}
        for hold in holds
        for table in store.tables
        if table.name == hold.table
    ]


def _stated(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}


def _without_phones(text: str) -> str:
    """A case outlives its guest's data. With its country code, the stand-in is a valid number anywhere."""
    return re.sub(r"<phone_\d+>", f"+86{MEMBER['phone']}", Placeholders().hide(text))
