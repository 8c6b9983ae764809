from dataclasses import replace
from datetime import time

import pytest

from fufan.restaurant.catalogue import Span
from fufan.tools.booking_wish import Amendment, Wish, amended
from fufan.tools.bookings import MOST_OPEN_BOOKINGS
from fufan.tools.result import BadArgument
from tests.diner import Diner
from tests.history import at, booking_of, give


@pytest.fixture
def guest(database):
    return Diner(database, customer_id=None)


def fill_up(diner, start):
    tables = ("B1", "B2", "B3", "C1", "C2")
    give(diner, *(booking_of(f"X{table}", start, table=table, guest_id="other") for table in tables))


def test_facts_are_gathered_one_by_one_and_nothing_is_written_before_the_yes(diner):
    assert diner.call("book_table", date="明天").unfinished.missing == "time party"
    assert diner.call("book_table", time="七点").unfinished.missing == "party"
    result = diner.call("book_table", party_size="三个人")
    assert "3月6日（周六）19:00" in result.text
    assert len(diner.ledger.bookings()) == 1
    diner.confirm()
    booking = diner.ledger.bookings()[0]
    assert (booking.starts_at, booking.table, booking.name) == (at(19, days=1), "B1", "沈小满")
    assert (diner.turn.slots.date, diner.turn.focus.booking) == (None, booking.number)


def test_a_part_of_the_day_settles_the_hour_said_later(database):
    diner = Diner(database, store_id="station")
    diner.call("book_table", date="明天", time="早上", party_size="2")
    diner.call("book_table", time="八点")
    assert diner.turn.slots.time == time(8)
    diner.confirm()
    assert diner.ledger.bookings()[0].starts_at == at(8, days=1)


@pytest.mark.parametrize(("day", "hour", "meant"), [("", "1点", 6), ("周日", "晚上1点", 8), ("周日", "凌晨一点", 7)])
def test_the_small_hours_belong_to_the_next_day(diner, day, hour, meant):
    turn = replace(diner.turn, store=diner.turn.store.but(hours=(Span(start=time(17), end=time(3)),)))
    wish = amended(turn, Wish(), Amendment(date=day, time=hour))
    assert (wish.date.day, wish.time) == (meant, time(1))


@pytest.mark.parametrize(
    ("day", "hour", "code", "reason"),
    [("今天", "17:45", "too_soon", "30 分钟"), ("明天", "23:00", "closed", "10:30-22:00"),
     ("6月1日", "19:00", "too_far", "30 天"), ("明天", "19:00", "full", "订满")],
)  # fmt: skip
def test_a_refused_time_gives_its_reason_and_times_that_can_be_had(diner, day, hour, code, reason):
    fill_up(diner, at(19, days=1))
    result = diner.call("book_table", date=day, time=hour, party_size="4")
    assert (result.code, result.offer) == (code, None)
    assert reason in result.text
    assert (diner.turn.slots.party_size, f"{diner.turn.slots.time:%H:%M}") == (4, hour)
    assert result.unfinished.choices
    for choice in result.unfinished.choices:
        assert diner.call("book_table", date=choice[:10], time=choice[11:]).offer


def test_a_room_states_its_minimum_spend_and_keeps_its_minimum_party(diner):
    too_few = diner.call("book_table", date="明天", time="18:00", party_size="3", seating="room")
    assert too_few.unfinished.missing == "seating"
    result = diner.call("book_table", more_people=3)
    assert "¥600" in result.text
    assert result.offer.terms["room"] == "荷风"


def test_losing_an_ordinary_table_to_another_guest_does_not_void_the_proposal(diner):
    diner.call("book_table", date="明天", time="18:00", party_size="2")
    give(diner, booking_of("X1", at(18, days=1), table="A1", guest_id="other"))
    diner.confirm()
    assert diner.ledger.bookings()[0].table == "A2"


def test_a_guest_without_a_profile_needs_a_name_and_a_possible_phone(guest):
    assert guest.call("book_table", date="明天", time="18:00", party_size="2").unfinished.missing == "name phone"
    assert guest.call("book_table", name="顾青", phone="13700").unfinished.missing == "phone"
    guest.call("book_table", phone="137 0000 1111")
    guest.confirm()
    assert guest.ledger.bookings()[0].phone == "+8613700001111"


def test_nobody_holds_more_than_ten_bookings(guest):
    give(guest, *(booking_of(f"B{n}", at(12, days=n + 1)) for n in range(MOST_OPEN_BOOKINGS)))
    assert guest.call("book_table", date="明天", time="18:00", party_size="2").code == "too_many"


def test_an_unreadable_date_goes_back_to_the_planner(diner):
    with pytest.raises(BadArgument, match="date"):
        diner.call("book_table", date="whenever")


def test_changes_build_on_each_other_and_keep_the_number(diner):
    diner.call("change_booking", more_people=2)
    diner.call("change_booking", later_minutes=30)
    diner.confirm()
    [booking] = diner.ledger.bookings()
    assert (booking.number, booking.starts_at, booking.party_size, booking.table) == (
        "B880001",
        at(19, days=3),
        6,
        "C1",
    )


def test_a_booking_does_not_stand_in_its_own_way(guest):
    give(guest, booking_of("B1", at(18, days=1), 8, "C2"))
    assert guest.call("change_booking", time="18:30").offer


def test_a_change_into_a_full_house_leaves_the_booking(diner):
    fill_up(diner, at(12, days=3))
    result = diner.call("change_booking", time="12:00")
    assert (result.code, result.offer) == ("full", None)
    assert diner.ledger.bookings()[0].starts_at == at(18, 30, days=3)


def test_of_two_bookings_the_guest_is_asked_which(diner):
    give(diner, booking_of("B2", at(12, days=1)))
    assert diner.call("cancel_booking").unfinished.choices == ("B2", "B880001")
    diner.call("cancel_booking", which="周一那个")
    diner.confirm()
    assert [booking.status for booking in diner.ledger.bookings()] == ["booked", "cancelled"]


def test_another_guests_number_never_falls_back_to_ones_own(diner):
    give(diner, booking_of("B770077", at(12, days=1), guest_id="other"))
    assert diner.call("cancel_booking", which="B770077").code == "unknown_number"
    assert diner.call("cancel_booking").code == "unknown_number"
    assert diner.call("cancel_booking", which="我自己的").offer.terms["booking"] == "B880001"


def test_looking_up_bookings_and_rules(diner, guest):
    assert "18:30" in diner.call("find_bookings").text
    assert guest.call("find_bookings").code == "none"
    assert "¥1200" in diner.call("booking_rules").text


def test_a_booking_moves_from_one_room_to_another_by_name(diner):
    diner.call("book_table", date="后天", time="七点", party_size="9", room="荷风")
    diner.confirm()
    (number,) = (each.number for each in diner.ledger.bookings() if each.kind == "room")
    assert diner.call("change_booking", which=number, room="揽月").offer
    diner.confirm()
    assert [each.table for each in diner.ledger.bookings() if each.number == number] == ["揽月"]


def test_a_booking_keeps_its_room_through_other_changes(diner):
    diner.call("book_table", date="后天", time="七点", party_size="9", room="揽月")
    diner.confirm()
    (number,) = (each.number for each in diner.ledger.bookings() if each.kind == "room")
    diner.call("change_booking", which=number, later_minutes=30)
    diner.confirm()
    assert [each.table for each in diner.ledger.bookings() if each.number == number] == ["揽月"]
