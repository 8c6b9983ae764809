import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.language.numbers import find_money, find_numbers, per_head, read_count, read_money

# fmt: off
NUMBERS = {
    "来3份": [3], "俩": [2], "仨馒头": [3], "廿五": [25], "一百五": [150], "一百零五": [105], "两百多": [200],
    "十二": [12], "一千二": [1200], "一万二": [12000], "十万": [100000], "半打生蚝": [6], "两打": [24], "这一打包": [1],
    "半份": [0.5], "半糖": [], "看一下一共多少": [], "一起一样一直": [], "十分满意": [], "两百四个人": [200, 4],
    "周三十个": [10], "1.5": [1.5], "twenty-one": [21], "a couple of beers": [2], "a dozen": [12], "half a dozen": [6],
    "two dozen": [24], "a tea": [], "someone often": [], "a hundred and five": [105], "x2": [2], "1,000": [1000],
    "seventeen": [17],
}
MONEY = {
    "150块": 15000, "一百五左右": 15000, "¥80": 8000, "$25.50": 2550, "30 bucks": 3000, "预算三百": 30000,
    "压到35以内": 3500, "under 40": 4000, "100到150元": 15000, "两三百吧": 30000, "三四十块": 4000, "九块九": 990,
    "百来块": 10000, "人均80": 8000, "3个人200够吗": 20000, "预算200两个人": 20000, "between $20 and $30": 3000,
    "my budget is about fifty": 5000, "$20-30": 3000, "预算1k": 100000, "五块钱": 500, "100块3个人": 10000,
    "预算一百五四个人": 15000, "四个人,300": 30000, "来两块": None, "7点30左右": None, "under 500 calories": None,
    "around 7": None, "最多20个人": None, "20分钟以内": None, "电话13900001111": None, "about 15 people": None,
    "每人一碗": None, "百事": None,
}
# fmt: on


@pytest.mark.parametrize(("text", "expected"), NUMBERS.items())
def test_numbers(text, expected):
    assert [found.value for found in find_numbers(text)] == expected


@pytest.mark.parametrize(("text", "cents"), MONEY.items())
def test_money(text, cents):
    assert [found.value for found in find_money(text)] == ([cents] if cents else [])


def test_per_head():
    assert all(map(per_head, ["人均五十", "$20 each", "30 per person", "80一位"]))
    assert not any(map(per_head, ["一共两百", "peach tea under $5", "我一个人50块"]))


def test_tool_arguments():
    assert [read_count(said) for said in ["３", "两份", "Two", "a", "1.5", "-2", "some"]] == [
        3,
        2,
        2,
        1,
        None,
        None,
        None,
    ]
    assert [read_money(said) for said in ["8", "19.99", "一百五", "-5", "cheap"]] == [800, 1999, 15000, None, None]


def in_chinese(number):
    said, skipped = "", False
    for unit, name in [(1000, "千"), (100, "百"), (10, "十"), (1, "")]:
        digit = number // unit % 10
        if digit:
            said += "零" * skipped + "零一二三四五六七八九"[digit] + name
        skipped = bool(said) and not digit
    return said


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 9999))
def test_any_chinese_numeral_reads_back(number):
    assert read_count(in_chinese(number)) == number


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 10**7))
def test_any_price_reads_back_to_the_cent(cents):
    assert read_money(f"${cents // 100}.{cents % 100:02}") == cents
