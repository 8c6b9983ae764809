from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.language.dates import find_dates, read_date

TODAY = date(2027, 1, 20)  # A Wednesday. The lunar new year is on 6 February.

# fmt: off
COMING = {
    "01-20": ["今儿个", "今晚", "周三", "tonight", "this evening", "wednesday"],
    "01-21": ["明早", "听日", "tmrw", "thursday the 21st", "明天周四", "in a day"],
    "01-22": ["后天", "the day after tomorrow", "周5", "this friday", "过两天", "两天以后", "2 days from now", "fri"],
    "01-23": [
        "大后天", "周末", "帮我订一下周六的", "这个星期六", "this weekend", "on sat", "周六十二点",
        "three days from today",
    ],
    "01-25": [
        "礼拜一", "下周一", "next monday", "this monday", "25号", "1.25", "1/25", "25/1", "the 25th", "jan 25", "1-25",
    ],
    "01-27": ["一周后", "下周的今天", "in a week", "a week today", "this time next week"],
    "01-29": [
        "下个礼拜五", "下周的周五", "next friday", "friday next week", "a week on friday", "next week on friday",
        "friday, january 29th", "the twenty-ninth of january", "in a week and two days", "这个月最后一个周五",
    ],
    "01-30": ["下周末", "next weekend", "小年那天", "腊月二十三", "农历十二月廿三"],
    "01-31": ["月底", "本月底", "end of the month", "一月三十一"],
    "02-02": [
        "下下周二", "下个月2号", "2月2日", "tuesday after next", "2nd of next month", "on the 2nd", "两周后的周二",
    ],
    "02-04": ["立春", "半个月后", "除夕前一天"],
    "02-05": ["除夕夜", "大年三十", "腊月三十", "春节前夕"],
    "02-08": ["大年初三", "正月初三", "初三", "春节第三天"],
    "02-10": [
        "in three weeks", "three weeks from now", "wed, 10 feb 2027", "2027-02-10", "2027年2月10号",
        "二〇二七年二月十日", "for 4 february 10", "20270210", "2/10/27", "2027-02-10t19:00",
    ],
    "02-13": ["the day before valentine's day", "二月第二个周六", "second saturday of february"],
    "02-20": ["元宵节", "正月十五", "元宵晚上", "一个月后"],
    "03-28": ["easter"],
    "04-05": ["清明"],
    "05-01": ["五一"],
    "05-09": ["母亲节", "mother's day"],
    "06-09": ["端午"],
    "09-15": ["中秋", "八月十五"],
    "08-15": ["八月十五号"],
    "10-01": ["国庆", "十一假期"],
    "11-25": ["thanksgiving"],
    "12-22": ["冬至"],
    "01-19": ["昨晚", "yesterday"],
    "01-12": ["上周二"],
    "01-15": ["last friday", "5天前"],
    "01-17": ["大前天"],
}
NO_DATE = [
    "12号桌", "来份元宵", "十一个人", "2月30号", "the second one", "i'll take the second", "we sat outside",
    "for 2 may i ask", "at 1.30", "$1.25", "1.25元", "3-4人", "1/2份", "然后天气", "下周一起吃", "my 30th birthday",
    "for 5 days", "7-8pm", "两个",
]
# fmt: on


@pytest.mark.parametrize(("text", "day"), [(text, day) for day, texts in COMING.items() for text in texts])
def test_dates(text, day):
    assert [found.value.isoformat() for found in find_dates(text, TODAY)] == [f"2027-{day}"]


@pytest.mark.parametrize("text", NO_DATE)
def test_what_is_no_date(text):
    assert find_dates(text, TODAY) == []


def test_looking_back():
    days = [read_date(said, TODAY, past=True) for said in ["周五", "25号", "Christmas", "明天"]]
    assert days == [date(2027, 1, 15), date(2026, 12, 25), date(2026, 12, 25), date(2027, 1, 21)]


def test_a_day_that_this_month_lacks_falls_in_the_next():
    assert read_date("31", date(2027, 2, 3)) == date(2027, 3, 31)


@settings(derandomize=True, deadline=None)
@given(st.dates(date(2001, 1, 1), date(2090, 1, 1)), st.integers(0, 6))
def test_weekdays_follow_the_week(today, weekday):
    name = "一二三四五六日"[weekday]
    coming, following = read_date(f"周{name}", today), read_date(f"下周{name}", today)
    assert coming.weekday() == following.weekday() == weekday
    assert 0 <= (coming - today).days < 7
    assert (following - today).days == 7 - today.weekday() + weekday
