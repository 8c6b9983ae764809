"""What holds for every reader, whatever the guest types."""

from datetime import date
from functools import partial
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.language import clock, contact, dates, numbers, party, shifts
from fufan.language.text import language_of, normalise

TODAY = date(2027, 1, 20)
FINDERS = [
    *(numbers.find_numbers, numbers.find_money, clock.find_clocks, shifts.find_shifts, party.find_parties),
    *(party.find_party_changes, contact.find_phones, partial(contact.find_names, asked=True)),
    *(partial(dates.find_dates, today=TODAY), partial(dates.find_dates, today=TODAY, past=True)),
]
READERS = [
    *(numbers.read_count, numbers.read_money, clock.read_clock, party.read_party, contact.read_name),
    *(contact.mask_phones, partial(contact.valid_phone, country="CN"), partial(dates.read_date, today=TODAY)),
]
PIECES = [
    *"0179一两三十廿百半点号月年天周下个人位大小和我差分初晚块到后前:./-+$ ,",
    *["30", "2027", "小时", "农历", "闰", "除夕", "不对", "pm", "at ", "for ", "in ", "a ", "week ", "day ", "after "],
    *["half ", "to ", "and ", "me ", "two ", "twenty ", "may ", "friday ", "kids ", "hour ", "the ", "first ", "noon "],
]
MESSAGES = st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=30)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(MESSAGES)
def test_spans_are_in_order_and_nothing_raises(raw):
    text = normalise(raw)
    assert normalise(text) == text
    for find in FINDERS:
        found = find(text)
        assert all(0 <= each.start < each.end <= len(text) for each in found)
        assert all(first.end <= second.start for first, second in pairwise(found))
    for read in READERS:
        read(raw)


def test_normalise():
    assert normalise("  兩點　I’M\u200b ＯＫ\n") == "两点 i'm ok"


@pytest.mark.parametrize(
    ("text", "language"),
    [("来杯 iced latte", "zh"), ("one 小笼包 please", "en"), ("yes", "en"), ("OK", None), ("7 pm", None), ("👌", None)],
)
def test_language(text, language):
    assert language_of(text) == language
