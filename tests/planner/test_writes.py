"""What is proposed or put on a ticket: the conversations in `service/`, one a line.

A line `[setting]` says what the guest has so far. Messages are parted by " / " and give each clause's act, so that
they test what is done with a right reading. What is left in the end follows " => ".
"""

import re
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest

from fufan.dialogue import Slots
from fufan.language.names import names
from fufan.language.spotting import Scene
from fufan.language.text import normalise
from fufan.planner import plan, planning
from fufan.planner.parsing.mentions import find_mentions
from fufan.planner.reading import Clause, part_of
from fufan.restaurant.catalogue import Dish
from fufan.storage.catalogues import Catalogues
from tests.diner import Diner
from tests.history import at, booking_of, give, order_of

SERVED = {"生煎包": 4, "清蒸鲈鱼": 1, "桂花啤酒": 6, "酒酿圆子": 2, "Samosa": 4, "Paella": 1, "Cider": 6, "Tiramisu": 2}


def sections():
    for path in sorted(Path(__file__).with_name("service").glob("*.txt")):
        parts = re.split(r"^\[(.+)\]$", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        for setting, lines in zip(parts[1::2], parts[2::2], strict=True):
            yield pytest.param(setting, lines.strip().splitlines(), id=f"{path.stem}: {setting}")


def guest_with(setting, database, number):
    """Bookings and proposals are for four at six on Sunday the 7th."""
    guest = Diner(database, customer_id=None, session_id=f"s_{number}")
    guest.turn = replace(guest.turn, slots=Slots(name="顾青", phone="+8613700001111"))
    if "booked" in setting:
        give(guest, booking_of(f"B{number}", at(18, days=2), table=f"X{number}"))
    if "two bookings" in setting:
        give(guest, *(booking_of(f"B{number}{days}", at(18, days=days), table=f"X{number}") for days in (2, 3)))
    if "served" in setting:
        give(guest, order_of(f"7700{number}", *((dish, count, 1000) for dish, count in SERVED.items())))
    if "proposed" in setting:
        guest.call("book_table", date="2027-03-07", time="18:00:00", party_size="4")
    return guest


def say(guest, message, monkeypatch):
    turn = replace(guest.turn, message=re.sub(r"<\w+>", "", message), ledger=guest.ledger)
    text = normalise(turn.message)
    whole = Clause("", 1, text, tuple(find_mentions(text, names(turn.menu), Scene(), turn.now.date())))
    clauses, end = [], 0
    for act, words in re.findall(r"<(\w+)>([^<]*)", message):
        words = normalise(words).rstrip(" ,")
        start = text.index(words, end)
        end = start + len(words)
        clauses.append(replace(part_of(whole, start, end), act=act, rivals=((act, 1),)))
    monkeypatch.setattr(planning, "read", lambda _: tuple(clauses))
    for call in plan(turn).calls:
        result = guest.call(call.tool, message=turn.message, **call.arguments)
        if result.unfinished or result.drops_proposal:
            guest.turn = replace(guest.turn, proposal=None)


def outcome(guest, setting):
    if "tickets" in setting:
        return ", ".join("urgent" if each.urgent else "ticket" for each in guest.ledger.tickets()) or "none"
    if not (proposal := guest.turn.proposal):
        return " ".join(["ask", *(task.missing for task in guest.turn.focus.unfinished[-1:])])
    terms = proposal.terms
    if proposal.kind == "request_refund":
        return ", ".join(f"{units} {dish}" for dish, units in zip(SERVED, terms["units"], strict=True) if units)
    start = guest.turn.local(datetime.fromisoformat(terms["start"]))
    return f"{proposal.kind.partition('_')[0]} {start:%a %H:%M} for {terms['party_size']}"


@pytest.mark.parametrize(("setting", "lines"), list(sections()))
def test_a_conversation_ends_as_asked(database, monkeypatch, setting, lines):
    added = tuple(Dish(name=name, price=1000) for name in SERVED if name.isascii())
    Catalogues(database).edit(lambda catalogue: catalogue.but(dishes=catalogue.dishes + added))
    played = []
    for number, line in enumerate(lines):
        guest, conversation = guest_with(setting, database, number), line.partition(" => ")[0]
        for message in conversation.split(" / "):
            say(guest, message, monkeypatch)
        played.append(f"{conversation} => {outcome(guest, setting)}")
    assert [line for line in played if line not in lines] == []
