from datetime import time, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.language.clock import find_clocks, read_clock
from fufan.language.shifts import find_shifts

# fmt: off
READINGS = {
    "07:30 19:30": [
        "七点半", "7:30", "7点30", "half seven", "half past 7", "seven thirty", "at 7.30", "七点三十四个人", "at 730",
        "周六七点半",
    ],
    "06:15 18:15": ["六点一刻", "quarter past six", "6点过15分", "six fifteen"],
    "06:50 18:50": ["7点差10分", "差十分七点", "ten to seven"],
    "07:45 19:45": ["quarter to eight", "七点三刻", "差一刻八点"],
    "07:00 19:00": [
        "at 7", "7ish", "seven o'clock", "七点十个人", "7点4位", "七八点", "7-8点", "七点到八点", "between 7 and 8",
        "晚上好,订七点", "tomorrow 7 for 2", "for 4 at 7 on friday", "move it to 7", "at seven two people",
    ],
    "19:00": [
        "19:00", "晚7点", "明晚七点", "7 p.m.", "7 tonight", "dinner for two at 7", "晚上想订个位,七点",
        "7 in the evening", "7-8pm", "十九点整", "7pm to 9pm", "19时", "at 1900", "for 2 7pm", "seven pm", "07:00 pm",
        "change it from 6 to 7pm",
    ],
    "18:30": ["6.30pm", "630pm", "傍晚6点半", "six thirty pm", "晚上6.30", "6 30 pm", "下午6:30"],
    "12:00": ["noon", "12 noon", "中午十二点", "12pm", "周五十二点", "at 12"],
    "13:00": ["中午一点", "下午1点"],
    "00:00": ["晚上十二点", "midnight", "12am"],
    "07:05": ["早上七点零五", "07:05"],
    "11:00": ["11-1pm", "上午十一点"],
}
NO_CLOCK = [
    "一点辣", "快点", "点两个", "for 4", "便宜一点", "晚一点", "有两点建议", "around 7 people", "$6.30", "table for 7",
    "25点", "at one of your stores", "午餐肉", "good evening", "等了半小时", "3.15号", "5 to 7 people",
    "现在有什么优惠", "i am 5 a member",
]
MINUTES_FROM_NOW = {
    "二十分钟后": 20, "半个钟头以后": 30, "两个半小时之后": 150, "过一刻钟": 15, "还有5分钟到": 5, "1小时20分钟后": 80,
    "马上到": 0, "in an hour and a half": 90, "in half an hour": 30, "45 mins from now": 45, "in 1.5 hours": 90,
    "right now": 0, "in two and a half hours": 150,
}
SHIFTS = {
    "往后推半小时": 30, "提前一小时": -60, "晚一天": 1440, "要晚到20分钟": 20, "往前挪一刻钟": -15, "推迟一周": 10080,
    "push it back 30 minutes": 30, "an hour earlier": -60, "bring it forward by half an hour": -30, "a day later": 1440,
    "running 15 min late": 15, "今晚一小时后": None, "要提前一天预订吗": None,
}
# fmt: on


@pytest.mark.parametrize(("text", "readings"), [(text, key) for key, texts in READINGS.items() for text in texts])
def test_readings(text, readings):
    (found,) = find_clocks(text)
    assert " ".join(f"{reading:%H:%M}" for reading in found.value.readings) == readings


@pytest.mark.parametrize("text", NO_CLOCK)
def test_what_is_no_time(text):
    assert find_clocks(text) == []


@pytest.mark.parametrize(("text", "minutes"), MINUTES_FROM_NOW.items())
def test_from_now(text, minutes):
    assert [found.value.after for found in find_clocks(text)] == [timedelta(minutes=minutes)]


@pytest.mark.parametrize(("text", "minutes"), SHIFTS.items())
def test_shifts(text, minutes):
    assert [found.value for found in find_shifts(text)] == ([timedelta(minutes=minutes)] if minutes else [])


def test_a_part_of_the_day_that_cannot_hold_the_hour_stands_alone():
    lunch, seven = (found.value for found in find_clocks("中午那桌改到七点"))
    assert (lunch.readings, lunch.period) == ((), (time(11), time(14)))
    assert seven.readings == (time(7), time(19))


def test_a_bare_number_is_an_hour_in_a_tool_argument():
    assert read_clock("7").readings == read_clock("七").readings == (time(7), time(19))
    assert read_clock("soon") is None


@settings(derandomize=True, deadline=None)
@given(st.times().map(lambda said: said.replace(second=0, microsecond=0, fold=0)))
def test_any_written_time_reads_back(said):
    assert read_clock(f"{said:%I:%M %p}").readings == read_clock(said.isoformat()).readings == (said,)
