from dataclasses import replace

import pytest

from fufan.dialogue import Call, Card, Proposal
from fufan.planner import is_plain_yes


@pytest.fixture
def agrees(diner):
    def agrees(message, tool="place_order", **arguments):
        call = Call(tool=tool, arguments=arguments)
        proposal = Proposal(id="p", call=call, terms={}, question="?", card=Card(title=""), made_at=diner.turn.now)
        return is_plain_yes(replace(diner.turn, message=message, proposal=proposal))

    return agrees


YES = [
    "好嘞好嘞",
    "明白了，确认",
    "understood, go ahead",
    "嗯，没毛病",
    "可以的，辛苦啦",
    "行，提交吧",
    "👍",
    "Yep!",
    "sounds good, thanks",
    "ok place the order",
]
NOT_YES = [
    *(
        "",
        "谢谢",
        "好吗",
        "嗯……",
        "不可以",
        "好个屁",
        "行，不过少放盐",
        "好，再来一份",
        "好的我问下家里人",
        "可以退吗",
        "知道了",
        "收到，确认下时间",
        "understood, confirm the total for me",
    ),
    *(
        "好贵",
        "对不起",
        "是我点的吗",
        "好，取消吧",
        "可以明天送",
        "中辣",
        "行李放哪",
        "好的，两份",
        "下次吧",
        "下雨了",
        "好好想想",
    ),
    *("ok?", "yes if it's quick", "yeah no", "sure, in a minute", "thanks", "fine, cancel it", "not ok", "ok 3", "👎"),
    *("good morning", "is that right", "is it ok", "yes and a tea", "right away or later", "do I confirm", "it is all"),
]


def test_plain_consent(agrees):
    assert [message for message in YES if not agrees(message)] == []


def test_anything_else_is_no_consent(agrees):
    assert [message for message in NOT_YES if agrees(message)] == []


def test_only_the_proposals_own_act_may_be_said_again(agrees):
    assert agrees("yes, cancel it", "cancel_booking")
    assert not agrees("yes, cancel it", "book_table")
    assert not agrees("cancel", "cancel_booking")


def test_facts_may_be_read_back_but_not_changed(agrees):
    assert agrees("对，四个人", "book_table", party_size="4")
    assert not agrees("对，五个人", "book_table", party_size="4")


def test_there_is_no_yes_without_a_proposal(diner):
    assert not is_plain_yes(replace(diner.turn, message="yes"))


def test_words_of_consent_that_make_something_else_are_no_yes(agrees):
    assert [message for message in ("你好", "好麻烦", "right now", "oh great", "可以嘛") if agrees(message)] == []


def test_a_term_may_be_accepted_and_a_pause_ended_beside_a_yes(agrees):
    assert agrees("最低消费能接受，订吧", "book_table")
    assert agrees("商量好了 确定", "book_table")
    assert not agrees("最低消费能接受", "book_table")


def test_a_farewell_may_name_only_the_proposed_day(agrees):
    assert agrees("行，明天见", "book_table", date="2027-03-06")
    assert not agrees("行，后天见", "book_table", date="2027-03-06")


def test_the_only_dish_of_a_refund_may_be_read_back(agrees):
    pork, rice = {"dish": "东坡肉"}, {"dish": "米饭"}
    assert agrees("对，就东坡肉", "request_refund", only=[pork])
    assert not agrees("对，就东坡肉", "request_refund", only=[pork, rice])


def test_asking_for_everything_does_not_confirm_a_part(agrees):
    assert agrees("对，全退", "request_refund")
    assert not agrees("对，全退", "request_refund", only=[{"dish": "soup"}])


@pytest.mark.parametrize("message", ["thank goodness, yes", "yes, this one", "yes, 4 of us at 6", "谢天谢地，订"])
def test_relief_and_reading_back_leave_a_yes_plain(agrees, message):
    assert agrees(message, "book_table", party_size="4", time="18:00:00")


@pytest.mark.parametrize("message", ["yes, the other one", "yes, 4 of us at 7", "对，我老婆说太晚", "对，我妈也来"])
def test_news_beside_a_yes_is_not_passed_over(agrees, message):
    assert not agrees(message, "book_table", party_size="4", time="18:00:00")


def test_a_refunds_count_may_be_read_back_but_not_changed(agrees):
    only = [{"dish": "桂花啤酒", "quantity": 2}]
    assert agrees("对，就那两瓶", "request_refund", only=only)
    assert not agrees("对，就那三瓶", "request_refund", only=only)


@pytest.mark.parametrize(
    "message", ["yes, my sister's coming as well", "yes, I'm working that day", "yes, that's wrong", "对，时间冲突了"]
)
def test_a_remark_that_hints_at_a_change_is_asked_about(agrees, message):
    assert not agrees(message, "book_table")
