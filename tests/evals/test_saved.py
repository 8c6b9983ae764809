import asyncio
from datetime import timedelta

import pytest

from fufan.evals import saved
from fufan.storage import schema

RICE = "id: ../rice\nturns:\n  - {say: 来两碗米饭, cart: [米饭 x2], total: 6}\n"


def run(shop):
    return asyncio.run(saved.run(shop.agent))


def everything(shop):
    with shop.agent.database.read() as connection:
        return [connection.execute(table.select()).all() for table in schema.metadata.sorted_tables]


def test_saved_cases_meet_the_current_menu_and_leave_live_data_alone(shop):
    assert run(shop).total == 0
    first, second = saved.save(shop.agent, RICE), saved.save(shop.agent, RICE.replace("6", "8"))
    assert first != second
    assert first.parent == shop.settings.data / "demo" / "cases"
    saved.save(shop.agent, "turns: [{say: 一份油焖笋, cart: [油焖笋 x1]}]")
    shop.edit_dish("米饭", price=400)
    shop.agent.catalogues.edit(lambda all: all.but(dishes=tuple(d for d in all.dishes if d.name != "油焖笋")))
    before = everything(shop)

    result = run(shop)
    assert (result.passed, result.total) == (1, 2)
    assert [each.name.split("/")[0] for each in result.conversations if each.passed] == [second.stem]
    assert "there is no dish `油焖笋`" in result.unreadable[0]
    assert everything(shop) == before


def test_a_session_becomes_a_case_that_passes(shop):
    chat = shop.guest("demo")
    chat.call("add_dishes", dishes=[{"dish": "龙井虾仁", "quantity": 2}])
    chat.tap(chat.say("下单"))
    shop.wait(timedelta(minutes=3))
    chat.say("订单 880003 申请退款", "好的", "订明天晚上七点四个人，电话 13712345678", "好的", "转人工")
    text = saved.draft(shop.agent, chat.id)
    assert "13712345678" not in text
    assert all(part in text for part in ("order: placed", "refund: review", "booking: booked", "after_minutes: 3"))
    assert "refund:" not in saved.draft(shop.agent, chat.id, through=3)

    saved.save(shop.agent, text)
    saved.save(shop.agent, saved.draft_of_text("yes: 你好 #1"))
    result = run(shop)
    assert [each.findings for each in result.conversations] == [[], []]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "needs `turns:`"),
        ("turns:\n  - say: hi\n    cart: [披萨 x1]", "line 3, cart: there is no dish `披萨`"),
        ("turns:\n  - sya: hi", "line 2, sya: unknown key"),
        ("restaurant: demo\n" + RICE, "Leave out `restaurant`"),
        ("#" * 200_001, "up to 200,000"),
    ],
    ids=range(5),
)
def test_a_faulty_case_is_not_saved(shop, text, message):
    with pytest.raises(saved.CaseError, match=message):
        saved.save(shop.agent, text)
    assert not list(shop.settings.data.rglob("*.yaml"))


def test_a_session_with_no_turns_gives_no_draft(shop, chat):
    with pytest.raises(saved.CaseError, match="no turns"):
        saved.draft(shop.agent, chat.id)


def test_a_case_names_nobody(shop, chat):
    chat.say("订明天晚上七点四个人，我叫欧阳翠花，电话 13712345678", "好的")
    chat.call("set_service", address="梧桐巷77号")
    text = saved.draft(shop.agent, chat.id)
    assert not [detail for detail in ("翠花", "12345678", "梧桐") if detail in text]
    assert "booking: booked" in text
    saved.save(shop.agent, text)
    assert [each.findings for each in run(shop).conversations] == [[]]
