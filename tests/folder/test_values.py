import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.folder import values
from fufan.folder.faults import Problem

seeded = settings(derandomize=True, max_examples=200, deadline=None)


@pytest.mark.parametrize(
    ("text", "cents"),
    [
        ("￥38", 3800),
        ("38元/份", 3800),
        ("¥ 38.50 元 / 例", 3850),
        ("３８．５", 3850),
        ("38块一份", 3800),
        ("68元/500g", 6800),
        ("$4.35 each", 435),
        ("12,50 €", 1250),
        ("1,280", 128000),
        ("1.280,50", 128050),
        ("38.0000", 3800),
        (".5", 50),
        ("免费", 0),
    ],
)
def test_prices(text, cents):
    assert values.money(text) == cents


@pytest.mark.parametrize(
    "text", ["时价", "38起", "38/58", "38-58", "大38 小28", "-5", "1.234", "38 58", "NaN", "1.2345E+01", "9" * 30]
)
def test_a_price_that_is_not_one_amount_is_refused(text):
    with pytest.raises(Problem):
        values.money(text)


@seeded
@given(st.integers(0, 10**8), st.sampled_from(["{:.2f}", "￥{:,.2f}", "{:.2f}元/份", "{:.10E}"]))
def test_no_cent_is_lost(cents, form):
    assert values.money(form.format(cents / 100)) == cents


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("１１：００～１４：００", ["11:00-14:00"]),
        ("9:30 - 14:00、17点至24点", ["09:30-14:00", "17:00-00:00"]),
        ("11am to 2:30pm", ["11:00-14:30"]),
        ("18:00-次日2:00", ["18:00-02:00"]),
        ("全天", []),
    ],
)
def test_hours(text, spans):
    assert [str(span) for span in values.hours(text)] == spans


@pytest.mark.parametrize("text", ["lunch", "11:00", "25:00-26:00", "周末 11:00-14:00", "5-9pm"])
def test_hours_that_cannot_be_kept_are_refused(text):
    with pytest.raises(Problem):
        values.hours(text)


def test_counts_may_carry_units():
    found = values.serves("2-3人"), values.calories("560.4 kcal"), values.sales("1,000+"), values.sales("1.2万")
    assert found == (2, 560, 1000, 12000)


def test_parts_add_up_and_an_x_in_a_name_is_no_quantity():
    parts = values.parts("米饭x2、Tea * 3, 米饭，Box 2")
    assert [(part.item, part.quantity) for part in parts] == [("米饭", 3), ("Tea", 3), ("Box 2", 1)]


@seeded
@given(st.text("0123456789０٣²,.:-~/ x×元万点pm年月", max_size=14) | st.text(max_size=8))
def test_a_reader_fails_only_with_a_problem(text):
    readers = values.money, values.percent, values.count, values.sales, values.serves, values.hours, values.day
    for read in (*readers, values.parts, values.spice, values.allergens):
        with contextlib.suppress(Problem):
            read(text)
