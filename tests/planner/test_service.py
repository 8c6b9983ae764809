"""The acts are given, so that these test the merging of clauses and not the act model."""

from dataclasses import replace
from datetime import timedelta

import pytest

from fufan.language.names import names
from fufan.language.spotting import Scene
from fufan.language.text import normalise
from fufan.planner import plan
from fufan.planner.parsing.mentions import find_mentions
from fufan.planner.reading import Clause
from fufan.planner.service import calls_for, reconsidered
from tests.diner import Diner
from tests.history import at, booking_of, give, order_of

LUNCH = order_of("550001", ("东坡肉", 1, 5200), ("腌笃鲜", 1, 5800), ("生煎包", 3, 1800))
TEA = order_of("550002", ("桂花糕", 1, 1600), ("酒酿圆子", 1, 1400), placed_at=at(15, 30))


@pytest.fixture
def guest(database):
    return Diner(database, customer_id=None)


def say(diner, *clauses):
    """Plans and runs clauses written as "act: words", and returns the tools called."""
    acts, texts = zip(*(clause.split(": ", 1) for clause in clauses), strict=True)
    turn = replace(diner.turn, message=", ".join(texts), ledger=diner.ledger)
    read = [
        Clause(act, 0.9, text, tuple(find_mentions(text, names(turn.menu), Scene(), turn.now.date())))
        for act, text in zip(acts, map(normalise, texts), strict=True)
    ]
    calls = calls_for(reconsidered(read, turn), turn)
    for call in calls:
        result = diner.call(call.tool, message=turn.message, **call.arguments)
        if result.drops_proposal:
            diner.turn = replace(diner.turn, proposal=None)
    return [call.tool for call in calls]


def terms(diner, *names):
    return tuple(diner.turn.proposal.terms[name] for name in names)


@pytest.mark.parametrize(
    "clauses",
    [
        ("book: 周日五点订两位", "correct: 说错了", "detail: 六点", "detail: 五个人"),
        ("book: table for 5 on sunday", "detail: at 6pm, not 7pm"),
        ("greet: 你好", "book: 周日晚上六点留个座", "aside: 我们一家五口今天刚到"),
        ("detail: 周日六点四个人", "detail: 再加一个人"),
        ("booking_change: sunday 6pm for 5 people",),
    ],
)
def test_a_messages_facts_merge_into_one_booking(diner, clauses):
    diner.call("cancel_booking")
    diner.confirm()
    assert say(diner, *clauses) == ["book_table"]
    assert terms(diner, "start", "party_size") == (at(18, days=2).isoformat(), 5)


def test_a_bare_number_answers_what_was_asked(diner):
    say(diner, "book: a table tomorrow for 3")
    say(diner, "detail: 8")
    assert terms(diner, "start", "party_size") == (at(20, days=1).isoformat(), 3)


def test_a_no_with_a_new_value_amends_and_cancelling_a_proposal_is_a_no(diner):
    say(diner, "book: 明天六点两个人")
    assert say(diner, "no: 不行", "booking_change: 换七点") == ["book_table"]
    assert say(diner, "booking_cancel: 这个预订取消掉") == ["drop_task"]


def test_an_offered_time_is_picked_by_its_place(diner):
    say(diner, "book: 明晚十一点两个人")
    last = diner.turn.focus.unfinished[-1].choices[-1]
    say(diner, "pick: 最后那个")
    assert terms(diner, "start")[0].startswith(last.replace(" ", "T"))


@pytest.mark.parametrize(
    ("words", "kind"), [("a private room please", "room"), ("no need for a private room", "table")]
)
def test_a_room_is_given_only_when_it_is_wanted(diner, words, kind):
    say(diner, "book: tomorrow 6pm for 6", f"detail: {words}")
    assert terms(diner, "kind") == (kind,)


@pytest.mark.parametrize("words", ["把周一的预订改到周六七点", "move my monday booking to saturday at 7"])
def test_a_change_tells_the_old_day_from_the_new(diner, words):
    give(diner, booking_of("B2", at(12, days=1)))
    assert say(diner, f"booking_change: {words}") == ["change_booking"]
    assert terms(diner, "booking", "start") == ("B880001", at(19, days=1).isoformat())


def test_a_change_survives_the_question_of_which_booking(diner):
    give(diner, booking_of("B2", at(12, days=1)))
    say(diner, "booking_change: 预订改成六个人")
    say(diner, "detail: 明天的")
    assert terms(diner, "booking", "party_size") == ("B2", 6)


def test_the_records_settle_what_is_cancelled(diner):
    assert say(diner, "order_cancel: please cancel it") == ["cancel_booking"]
    assert say(diner, "not_wanted: don't cancel") == ["drop_task"]


def test_sparing_one_booking_picks_the_other(diner):
    give(diner, booking_of("B2", at(12, days=1)))
    say(diner, "booking_cancel: 取消一个预订", "not_wanted: 周一的留着")
    assert terms(diner, "booking") == ("B2",)


@pytest.mark.parametrize(
    ("clauses", "amount"),
    [
        (["refund: 东坡肉那单退款"], 16400),
        (["refund: 生煎退两份"], 3600),
        (["refund: refund one of the 3 pan-fried buns"], 1800),
        (["refund: 中午的退了", "not_wanted: 东坡肉不用退"], 11200),
        (["refund: 除了东坡肉都退"], 11200),
        (["complaint: 三份生煎只来了两份", "refund: 差的钱退我"], 1800),
        (["complaint: 腌笃鲜太咸", "refund: 整单退掉"], 16400),
    ],
)
def test_what_a_refund_covers(guest, clauses, amount):
    give(guest, LUNCH, TEA)
    say(guest, *clauses)
    assert terms(guest, "order", "amount") == ("550001", amount)


def test_a_standing_refund_is_narrowed_widened_and_kept_through_a_question(guest):
    give(guest, LUNCH, TEA)
    say(guest, "refund: 我想退钱")
    say(guest, "pick: 下午那单")
    assert terms(guest, "amount") == (3000,)
    say(guest, "keep_only: 只要桂花糕的")
    assert terms(guest, "amount") == (1600,)
    say(guest, "refund: 酒酿圆子也退")
    assert terms(guest, "amount") == (3000,)


def test_a_request_taken_back_in_the_same_breath_is_not_made(guest):
    give(guest, TEA)
    assert say(guest, "refund: 给我退款", "not_wanted: 还是别退了") == ["small_talk"]


def test_a_remark_after_a_complaint_joins_its_ticket(diner):
    say(diner, "complaint: 上菜太慢")
    assert say(diner, "aside: 我们坐靠门那桌") == ["open_ticket"]
    assert say(diner, "thanks: 谢谢") == ["small_talk"]
    assert [len(ticket.notes) for ticket in diner.ledger.tickets()] == [2]


def test_only_a_question_without_a_subject_borrows_the_last_answer(diner):
    say(diner, "faq: 洗手间在哪里")
    answered = diner.turn.focus.faq
    assert say(diner, "ask_price: 那要钱吗") == ["answer_question"]
    assert diner.turn.focus.faq == answered != ""
    say(diner, "faq: 有雨伞借吗")
    assert diner.turn.focus.faq == ""


def test_a_question_beside_an_off_topic_one_shares_its_subject(diner):
    assert say(diner, "off_topic: 附近有博物馆吗", "ask_hours: 几点关门") == ["decline_off_topic"]


def test_a_refund_of_some_unnamed_part_asks_which_and_a_bare_dish_answers(guest):
    give(guest, LUNCH)
    say(guest, "refund: 我要部分退款")
    assert guest.turn.proposal is None
    say(guest, "add: 腌笃鲜")
    assert terms(guest, "amount") == (5800,)


def test_a_dish_that_opens_a_complaint_is_not_ordered_and_a_hazard_is_urgent(diner):
    assert say(diner, "add: 两份生煎包", "complaint: 底下粘着一只苍蝇") == ["open_ticket"]
    assert diner.ledger.tickets()[0].urgent


def test_a_week_picks_a_booking(diner):
    give(diner, booking_of("B2", at(12, days=1)))
    say(diner, "booking_cancel: cancel my table for this week")
    assert terms(diner, "booking") == ("B2",)


def test_a_room_is_booked_by_its_name(diner):
    say(diner, "book: 明晚六点十个人要揽月")
    assert terms(diner, "room") == ("揽月",)
    say(diner, "detail: 改七点")
    assert terms(diner, "room") == ("揽月",)
    say(diner, "detail: 换荷风")
    assert terms(diner, "room") == ("荷风",)


def test_a_bare_weekday_finds_a_booking_in_a_later_week(guest):
    give(guest, booking_of("B1", at(12, days=1)), booking_of("B2", at(12, days=10)))
    say(guest, "booking_change: move monday's to 1pm")
    assert terms(guest, "booking", "start") == ("B2", at(13, days=10).isoformat())


@pytest.mark.parametrize(
    ("words", "days", "party"),
    [("the day before instead", 1, 4), ("后一天呢", 3, 4), ("我妈也要来", 2, 5), ("我爸妈也要来，再加两个人", 2, 6)],
)
def test_a_proposal_is_amended_relative_to_itself(diner, words, days, party):
    say(diner, "book: sunday 6pm for 4")
    say(diner, f"detail: {words}")
    assert terms(diner, "start", "party_size") == (at(18, days=days).isoformat(), party)


def test_settling_for_something_is_no_withdrawal(diner):
    say(diner, "book: 明晚六点六个人要包间")
    turn = replace(diner.turn, message="坐大堂算了")
    clauses = [Clause("detail", 0.9, "坐大堂", ()), Clause("no", 0.9, "算了", ())]
    assert [call.arguments for call in calls_for(reconsidered(clauses, turn), turn)] == [{"seating": "table"}]


def test_each_dish_of_a_refund_keeps_its_own_count(guest):
    give(guest, LUNCH)
    say(guest, "refund: 生煎退两份东坡肉退一份")
    assert terms(guest, "amount") == (8800,)


def test_a_bare_refund_after_a_complaint_is_about_its_dish(guest):
    give(guest, LUNCH, TEA)
    assert say(guest, "mention: 腌笃鲜太难吃了") == ["open_ticket"]
    say(guest, "refund: 给我退钱")
    assert terms(guest, "amount") == (5800,)


def test_an_alarm_beside_other_business_needs_a_second_reader(diner):
    assert say(diner, "safety: 今天吃了感冒药", "book: 明晚六点两个人") == ["book_table"]


def test_a_hazard_inside_a_refund_is_reported(guest):
    give(guest, LUNCH)
    assert say(guest, "refund: 腌笃鲜里吃出一只蟑螂赶紧退钱") == ["open_ticket", "request_refund"]
    assert guest.ledger.tickets()[0].urgent


def test_only_what_is_called_another_matter_gets_its_own_ticket(diner):
    say(diner, "complaint: the waiter was rude")
    say(diner, "complaint: and the service was slow")
    assert len(diner.ledger.tickets()) == 1
    say(diner, "complaint: a separate complaint, you charged me twice last week")
    assert len(diner.ledger.tickets()) == 2


@pytest.mark.parametrize(
    ("clause", "tools"),
    [
        ("complaint: 你们这儿是不是没地方停车", ["answer_question"]),
        ("book: 明晚六点两个人有停车位吗", ["answer_question", "book_table"]),
    ],
)
def test_an_answered_question_is_found_whatever_its_act(diner, clause, tools):
    assert say(diner, clause) == tools


def test_a_second_chase_goes_to_staff(guest):
    give(guest, LUNCH.but(status="preparing"))
    assert say(guest, "order_status: 怎么还没上") == ["find_orders"]
    assert say(guest, "order_status: 怎么还没上") == ["open_ticket"]


def test_both_bookings_are_cancelled_one_yes_at_a_time(shop):
    chat = shop.guest("demo")
    chat.say("明晚六点两个人订位")
    chat.say("好")
    chat.say("cancel both my bookings")
    assert chat.say("yes")["pending"]["kind"] == "cancel_booking"
    assert chat.say("yes")["pending"] is None
    assert {booking["status"] for booking in chat.records("bookings")} == {"cancelled"}


def test_the_time_taken_to_say_yes_does_not_use_up_the_notice(diner):
    notice = diner.turn.catalogue.policies.booking.min_notice_minutes
    diner.call("book_table", time=f"in {notice} minutes", party_size="2")
    diner.turn = replace(diner.turn, now=diner.turn.now + timedelta(minutes=3), write_key="p_test")
    diner.confirm()
    assert len(diner.ledger.bookings()) == 2


def test_harm_that_is_only_feared_or_past_is_no_report_unless_it_was_served_here(diner):
    assert say(diner, "safety: 以前在别家吃到过虫子") == ["small_talk"]
    assert say(diner, "safety: 以前没事这次汤里有虫子") == ["open_ticket"]


def test_doubtful_praise_that_plainly_blames_is_a_complaint(diner):
    words = "这辈子吃过最难吃的一顿"
    assert reconsidered([Clause("praise", 0.7, words, ())], replace(diner.turn, message=words))[0].act == "complaint"


def test_a_delivery_address_is_changed_and_not_taken_for_a_question(diner):
    cart = diner.turn.cart.but(service="delivery")
    made = plan(replace(diner.turn, cart=cart, message="地址换成柳浪路12号"))
    assert [(call.tool, call.arguments) for call in made.calls] == [("set_service", {"address": "柳浪路12号"})]


def test_asking_for_a_person_beside_an_off_topic_question_is_heard(diner):
    assert "open_ticket" in say(diner, "off_topic: who won the match last night", "human: get me the manager")
