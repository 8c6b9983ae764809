import pytest

from tests.diner import Diner


@pytest.mark.parametrize(("tool", "arguments"), [("drop_task", {}), ("small_talk", {"kind": "okay"})])
def test_a_no_just_after_ordering_says_that_the_order_stands(diner, tool, arguments):
    diner.call("add_dishes", dishes=[{"dish": "米饭"}])
    diner.call("place_order")
    number = diner.confirm().data["order"]
    result = diner.call(tool, **arguments)
    assert "照常" in result.text
    assert number in result.actions[0].message
    assert not diner.call(tool, **arguments).actions


def test_a_booking_says_once_that_there_is_space_and_afterwards_that_it_stands(database):
    diner = Diner(database, customer_id=None)
    assert "19:00" in diner.call("book_table", date="明天", time="晚上七点", party_size="2").text
    assert "19:00" not in diner.call("book_table", name="赵").text
    diner.call("book_table", phone="13700001111")
    diner.confirm()
    assert diner.ledger.bookings()[0].number in diner.call("drop_task").actions[0].message


def test_a_guest_whose_order_is_not_here_is_offered_staff(database):
    assert [action.label for action in Diner(database, customer_id=None).call("find_orders").actions] == ["找店员"]


def test_a_guest_who_keeps_complaining_gets_the_phone_and_no_reply_twice_running(chat):
    replies = [chat.say(f"我要投诉，{what}")["reply_text"] for what in ("服务员态度太差", "桌子很脏", "店里太吵了")]
    assert "0512-55501600" in replies[1]
    assert replies[2] not in replies[1]
