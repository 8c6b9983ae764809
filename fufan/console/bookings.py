"""Bookings by day and table."""

from datetime import UTC, date, time, timedelta
from typing import Annotated

from babel.dates import format_date
from fastapi import Form, Query, Response, status
from pydantic import BaseModel, Field

from fufan.console.day import DAY, ServiceDay, Timeline
from fufan.console.desk import Desk, Staff
from fufan.console.fields import PLAIN
from fufan.console.routing import console_router
from fufan.language.contact import valid_phone
from fufan.restaurant.records import Booking
from fufan.staff import bookings
from fufan.staff.changes import Refused
from fufan.storage import queues

Day = Annotated[date, Field(gt=date(2000, 1, 1), lt=date(2200, 1, 1))]

router = console_router("/bookings")


class PhoneBooking(BaseModel):
    day: Day
    at: time
    party_size: int = Field(ge=1, le=1000)
    table: str = ""
    name: str = Field(min_length=1, max_length=40, pattern=PLAIN)
    phone: str = Field("", max_length=40)
    note: str = Field("", max_length=200, pattern=PLAIN)


@router.get("")
def show_day(desk: Staff, day: Annotated[Day | None, Query()] = None) -> Response:
    return _day_page(desk, _service_day(desk, day))


@router.post("")
def add(desk: Staff, form: Annotated[PhoneBooking, Form()]) -> Response:
    catalogue, day = desk.chain.catalogue, _service_day(desk, form.day)
    start = day.at(form.at)
    end = start.astimezone(UTC) + timedelta(minutes=catalogue.policies.booking.minutes)
    phone = valid_phone(form.phone, catalogue.country) if form.phone else ""
    try:
        if phone is None:
            raise Refused("refusals.bad_phone")
        contact = {"name": form.name, "phone": phone, "note": form.note}
        booking = bookings.add(desk.actor, desk.store, start, end, form.party_size, form.table, **contact)
    except Refused as refusal:
        return _day_page(desk, day, form, refusal.say(desk.say.language))
    return desk.redirect(f"/admin/bookings?day={form.day}", desk.say("seating.added", table=booking.table))


@router.post("/blocks")
def block(
    desk: Staff,
    day: Annotated[Day, Form()],
    table: Annotated[str, Form()] = "",
    since: Annotated[time | None, Form()] = None,
    until: Annotated[time | None, Form()] = None,
) -> Response:
    tables = [each.name for each in desk.store.tables if table in ("", each.name)]
    if not tables:
        raise Refused("refusals.no_such_table")
    standing = bookings.block(desk.actor, desk.store, tables, *_service_day(desk, day).stretch(since, until))
    flash = desk.say("seating.blocked_over" if standing else "seating.blocked", count=len(standing))
    return desk.redirect(f"/admin/bookings?day={day}", flash, is_error=bool(standing))


@router.post("/blocks/remove")
def unblock(desk: Staff, ids: Annotated[list[Annotated[int, Field(ge=0, lt=2**31)]], Form()]) -> Response:
    bookings.unblock(desk.actor, desk.store, ids)
    return desk.back()


@router.get("/{number}")
def show_booking(desk: Staff, number: str) -> Response:
    booking = desk.actor.find(Booking, number)
    day = ServiceDay.around(desk.stores[booking.store_id], booking.starts_at, desk.chain.catalogue.zone)
    return desk.render("bookings/booking.html", booking=booking, day=day)


@router.post("/{number}/status")
def settle(desk: Staff, number: str, status: Annotated[bookings.Outcome, Form()]) -> Response:
    bookings.settle(desk.actor, number, status)
    return desk.back()


def _service_day(desk: Desk, day: date | None) -> ServiceDay:
    zone = desk.chain.catalogue.zone
    return ServiceDay(desk.store, day, zone) if day else ServiceDay.around(desk.store, desk.now, zone)


def _day_page(desk: Desk, day: ServiceDay, typed: PhoneBooking | None = None, error: str = "") -> Response:
    with desk.database.read() as connection:
        listed = queues.bookings_between(connection, desk.store.id, day.start, day.end)
        blocks = queues.blocks_between(connection, desk.store.id, day.start, day.end)
    holding = [booking for booking in listed if booking.status in ("booked", "seated")]
    return desk.render(
        "bookings/day.html",
        status.HTTP_409_CONFLICT if error else status.HTTP_200_OK,
        day=day,
        heading=format_date(day.date, "full", desk.say.language),
        neighbours=(day.date - DAY, day.date + DAY),
        bookings=listed,
        holding=holding,
        blocks=blocks,
        timeline=Timeline.covering(day, [(booking.starts_at, booking.ends_at) for booking in holding]),
        typed=dict(typed or {}),
        error=error,
    )
