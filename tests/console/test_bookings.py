import re
from datetime import date, datetime, time

from fufan.console.day import ServiceDay, Timeline
from fufan.restaurant.catalogue import Span, Store
from tests.chat import pending
from tests.diner import NOW
from tests.records import seed


def book(staff, **changes):
    form = {"day": "2027-03-06", "at": "19:00", "party_size": 7, "name": "Ms Gu", "phone": "139 1234 5678"}
    return staff.submit("/admin/bookings", **form | changes)


def can_book(shop):
    return pending(shop.guest("demo").say("订明天晚上7点，7个人")) == "book_table"


def test_a_phone_booking_takes_the_table_from_everyone_else(staff, shop):
    assert can_book(shop)
    assert "Booked, at C2." in book(staff).text
    assert not can_book(shop)
    refused = book(staff, at="20:00", table="C2", name="Mr Lu")
    assert "Table C2 is not free then." in refused.text
    assert 'value="Mr Lu"' in refused.text
    assert "not a possible phone" in book(staff, party_size=2, phone="12").text


def test_a_blocked_day_takes_no_bookings_until_it_is_unblocked(staff, shop):
    page = staff.submit("/admin/bookings/blocks", day="2027-03-06", table="", since="", until="").text
    assert not can_book(shop)
    staff.submit("/admin/bookings/blocks/remove", ids=re.findall(r'name="ids" value="(\d+)"', page))
    assert can_book(shop)


def test_blocking_warns_of_bookings_that_stand(staff):
    book(staff)
    page = staff.submit("/admin/bookings/blocks", day="2027-03-06", table="C2", since="18:00", until="20:00").text
    assert "(1) still stand" in page


def test_a_seated_party_cannot_become_a_no_show(staff, database):
    path = f"/admin/bookings/{seed(database).booking.number}/status"
    staff.submit(path, status="seated")
    assert "already seated" in staff.submit(path, status="no_show").text


def test_the_small_hours_belong_to_the_evening_before():
    store = Store(id="night", name="Night", hours=(Span(start=time(17, 30), end=time(2)),))
    late = datetime(2027, 3, 6, 1, tzinfo=NOW.tzinfo)
    day = ServiceDay.around(store, late, NOW.tzinfo)
    assert (day.date, day.at(time(1))) == (date(2027, 3, 5), late)
    timeline = Timeline.covering(day, [(late, late.replace(hour=2, minute=30))])
    assert [hour.hour for hour in timeline.hours] == [17, 18, 19, 20, 21, 22, 23, 0, 1, 2]
    assert timeline.place(late) == 80
