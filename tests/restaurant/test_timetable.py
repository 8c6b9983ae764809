from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from fufan.restaurant.catalogue import BookingPolicy, Span, Store, Table
from fufan.restaurant.records import Hold
from fufan.restaurant.timetable import Timetable, likeliest
from tests.diner import NOW
from tests.history import at

SPLIT = (Span(start=time(11), end=time(14)), Span(start=time(17), end=time(2)))


def timetable(now=NOW, hours=SPLIT):
    store = Store(id="s", name="s", hours=hours, tables=(Table(name="only", seats=4),))
    return Timetable(store, BookingPolicy(minutes=120, days_ahead=7, min_notice_minutes=30), now)


@pytest.mark.parametrize(
    ("start", "obstacle"),
    [(at(18), None), (at(17, 59), "too_soon"), (at(12, days=-1), "too_soon"), (at(14, days=1), "closed"),
     (at(1, 30, days=1), None), (at(2, days=1), "closed"), (at(23, days=7), None), (at(12, days=8), "too_far")],
)  # fmt: skip
def test_the_edges_of_the_booking_window(start, obstacle):
    assert timetable().obstacle_at(start) == obstacle


@pytest.mark.parametrize(("hour", "meant"), [(7, 19), (11, 23), (3, 15)])
def test_a_bare_hour_is_the_evening_unless_only_the_morning_is_open(hour, meant):
    assert likeliest([time(hour), time(hour + 12)], SPLIT) == time(meant)
    assert likeliest([time(11), time(23)], SPLIT[:1]) == time(11)


def test_alternatives_are_the_nearest_free_starts_and_the_same_time_another_day():
    holds = [Hold(table="only", starts_at=at(19, days=1), ends_at=at(21, days=1))]
    others = timetable().alternatives(at(19, days=1), holds, 2, None)
    assert others == [at(17, days=1), at(21, days=1), at(19, days=2)]


def test_alternatives_to_a_day_too_far_lie_on_the_last_day():
    others = timetable().alternatives(at(12, days=40), [], 2, None)
    assert at(12, days=7) in others
    assert {each.date() for each in others} == {at(12, days=7).date()}


def test_a_table_is_held_for_real_minutes_when_the_clocks_change():
    times = timetable(datetime(2027, 3, 13, 12, tzinfo=ZoneInfo("America/New_York")), hours=())
    start = times.moment(date(2027, 3, 14), time(1))
    assert times.end_of(start).timestamp() - start.timestamp() == timedelta(hours=2).total_seconds()
    assert times.moment(date(2027, 3, 14), time(2, 30)).time() == time(3, 30)
