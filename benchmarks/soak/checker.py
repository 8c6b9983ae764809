"""Holds what is stored against what the guests were told."""

import asyncio
from collections import Counter, defaultdict
from itertools import combinations, pairwise

from sqlalchemy import select

from benchmarks.soak.guests import numbers_in
from fufan.restaurant.records import Booking, Order, Ticket
from fufan.storage import schema, turns
from fufan.storage.rows import load
from fufan.wording import decimal
from tests.chat import cart, pending


async def ask_again(room):
    """Every session still takes a turn, and still knows an old request's answer."""
    few_at_once = asyncio.Semaphore(4)

    async def ask(guest):
        async with few_at_once:
            await guest.send(**room.random.choice(list(guest.sent.values())))
            await guest.say("谢谢")

    await asyncio.gather(*map(ask, room.guests))


def check_records(room, connection):
    orders = load(connection, Order, select(schema.orders))
    bookings = load(connection, Booking, select(schema.bookings))
    tickets = load(connection, Ticket, select(schema.tickets))
    owned, told = defaultdict(set), defaultdict(set)
    for record in (*orders, *bookings, *tickets):
        owned[record.guest_id].add(record.number)
    for guest in room.guests:
        told[guest.id] |= numbers_in(*guest.told.values())
    by_number = {order.number: order for order in orders}
    for guest in room.guests:
        room.scene = guest.scene
        room.expect(told[guest.id] == owned[guest.id], f"told of {told[guest.id]}, but has {owned[guest.id]}")
        _check_transcript(room, guest, turns.of_session(connection, guest.session_id), by_number)
    room.scene = "records"
    _check_nothing_is_shared(room, orders, bookings)
    room.count("guests", len(room.guests))
    room.count("turns answered", sum(len(guest.told) for guest in room.guests))
    room.count("orders, bookings and tickets", sum(len(owned[guest_id]) for guest_id in told))


def _check_transcript(room, guest, stored, orders):
    answers = {turn.request_id: turn.answer for turn in stored}
    room.expect(len(stored) == len(guest.told), f"{len(guest.told)} turns were answered and {len(stored)} stored")
    room.expect(answers == guest.told, "the transcript differs from the answers")
    placed = numbers_in(*answers.values()) & orders.keys()
    room.expect(len(placed) <= 1, f"one visit made the orders {placed}")
    for before, after in pairwise(turn.answer for turn in stored):
        for number in numbers_in(after) & placed:
            placed.remove(number)
            order = orders[number]
            written = "place_order", {line.item: line.quantity for line in order.lines}, decimal(order.total)
            agreed = pending(before), cart(before), before["cart"]["total"]
            room.expect(written == agreed, f"agreed to {agreed}, but the order is {written}")


def _check_nothing_is_shared(room, orders, bookings):
    spent = Counter(held for order in orders if order.status != "cancelled" for held in order.held_coupons)
    room.expect(all(times == 1 for times in spent.values()), f"a coupon was spent twice: {spent}")
    for one, other in combinations((booking for booking in bookings if booking.status == "booked"), 2):
        overlap = one.starts_at < other.ends_at and other.starts_at < one.ends_at
        same_table = (one.store_id, one.table) == (other.store_id, other.table)
        room.expect(not (overlap and same_table), f"{one.number} and {other.number} hold one table")
