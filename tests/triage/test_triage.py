import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fufan.triage import triage
from fufan.wording import phrases

PROMISE = re.compile(r"退|赔|补|免|赠|券|保证|一定|会|将|refund|compensat|voucher|free|guarantee|promise|\bwill\b|'ll")
PLEASED = (
    "周日和家里人来的，门口等位等了一会儿。店里装修很清爽，坐着挺舒服。椒麻鸡很入味，藕汤炖得粉粉的很好喝，"
    "炒饭稍微有点油。服务员一直帮着添茶，很周到。人均六十，挺实惠的，下次还来。"
)
LET_DOWN = (
    "以前觉得这家不错，今天特意带同事过来。位置倒是好找。点完菜半天没动静，催了三次才上。"
    "排骨又柴又咸，汤是凉的，问店员还很不耐烦。真的很失望，不会再来了。"
)


@pytest.mark.parametrize(
    ("text", "sentiment", "categories"),
    [
        ("牛腩很软糯，太好吃了", "positive", {"food"}),
        ("一点也不贵", "positive", {"price"}),
        ("店员一点都不热情", "negative", {"service"}),
        ("骑手迟到五十分钟，還態度很差", "negative", {"delivery", "service"}),
        ("你们周三营业吗", "neutral", {"other"}),
        ("The dining room was filthy and far too loud", "negative", {"environment"}),
        ("Our waiter wasn't friendly", "negative", {"service"}),
        ("Really tasty, and cheap too", "positive", {"food", "price"}),
        (PLEASED, "positive", {"food", "service", "price", "environment"}),
        (LET_DOWN, "negative", {"food", "service"}),
    ],
)
def test_sentiment_and_categories(text, sentiment, categories):
    found = triage(text)
    assert (found.sentiment, set(found.categories), found.urgent) == (sentiment, categories, False)


@pytest.mark.parametrize(
    "text",
    [
        "盖饭里吃出一截铁丝",
        "昨晚吃完你们的烤鱼，我和室友都拉肚子了",
        PLEASED + "对了，凉菜里吃出一根头发。",
        "I found a dead moth in the noodles",
        "Lovely evening, but my husband was vomiting all night afterwards",
    ],
)
def test_a_report_of_harm_is_urgent_whatever_surrounds_it(text):
    found = triage(text)
    assert (found.urgent, found.sentiment) == (True, "negative")
    assert "safety" in found.categories


@pytest.mark.parametrize(
    "text",
    [
        "我儿子对腰果过敏，请别放",
        "我有花生过敏，吃了会肿",
        "如果吃出头发可以退吗",
        "我的代金券上周过期了",
        "I'm allergic to crab, is there any in the soup?",
        "I'm sick of these long queues",
    ],
)
def test_a_near_miss_is_not_urgent(text):
    assert not triage(text).urgent


def test_a_long_review_is_summed_up_by_what_matters():
    assert "吃出一根头发" in triage(PLEASED + "对了，凉菜里吃出一根头发。").summary
    summary = triage(LET_DOWN).summary
    assert "排骨又柴又咸" in summary
    assert "位置倒是好找" not in summary


def test_the_summary_masks_phones():
    assert triage("菜太咸了，\n回电 13912345678").summary == "菜太咸了， 回电 139****5678"


def test_the_draft_speaks_the_guests_language_of_what_they_said():
    assert "weren't happy with the service" in triage("The staff were so rude").draft
    assert "喜欢我们的菜品" in triage("味道太棒了").draft
    assert triage("👍", fallback="en").draft.startswith("Thank you")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_no_sentence_of_a_draft_promises_anything(language):
    assert [text for text in phrases(language, "triage").values() if PROMISE.search(text)] == []


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(max_size=300) | st.text("好差不虫，。 \n1but", max_size=300))
def test_any_text_gets_one_line_and_a_category(text):
    found = triage(text)
    assert found.summary.isprintable()
    assert len(found.summary) <= 140
    assert found.categories
