from datetime import timedelta
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.restaurant.catalogue import Table
from fufan.restaurant.records import Hold
from fufan.restaurant.seating import free_table
from tests.history import at

TABLES = (
    Table(name="six", seats=6),
    Table(name="two", seats=2),
    Table(name="four", seats=4),
    Table(name="snug", seats=6, kind="room", min_party=4),
    Table(name="hall", seats=14, kind="room", min_party=9),
)


@pytest.mark.parametrize(
    ("party", "seating", "name"),
    [(2, None, "two"), (3, None, "four"), (5, "room", "snug"), (10, None, "hall"), (10, "table", "hall"),
     (2, "room", None), (7, None, None), (15, None, None)],
)  # fmt: skip
def test_a_party_gets_the_smallest_place_of_the_right_kind(party, seating, name):
    table = free_table(TABLES, [], at(18), at(20), party, seating)
    assert (table and table.name) == name


def test_a_full_dining_room_does_not_spill_into_a_private_room():
    assert free_table(TABLES, [Hold(table="six", starts_at=at(19), ends_at=at(21))], at(18), at(20), 5) is None


def test_a_table_is_free_the_moment_its_hold_ends():
    assert free_table(TABLES, [Hold(table="two", starts_at=at(16), ends_at=at(18))], at(18), at(20), 2).name == "two"


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.tuples(st.integers(0, 24), st.integers(1, 15), st.sampled_from([None, "room"])), max_size=30))
def test_tables_never_overlap_and_always_fit(requests):
    holds = []
    for quarter, party, seating in requests:
        start = at(12) + timedelta(minutes=15 * quarter)
        end = start + timedelta(minutes=90)
        if table := free_table(TABLES, holds, start, end, party, seating):
            assert table.min_party <= party <= table.seats
            holds.append(Hold(table=table.name, starts_at=start, ends_at=end))
    for one, other in combinations(holds, 2):
        assert one.table != other.table or one.ends_at <= other.starts_at or other.ends_at <= one.starts_at
