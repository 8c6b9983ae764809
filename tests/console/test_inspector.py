import re

import pytest

from fufan.console.diagram import graph_diagram, lit_by

VIEWS = ("", "/replay", "/fork", "/case")


def test_only_managers_of_the_store_may_inspect(shop, chat, owner, manager, staff):
    elsewhere = shop.guest(store_id="station")
    for each in chat, elsewhere:
        each.say("你好")
    here, there = (f"/admin/chats/{each.id}/turns/1" for each in (chat, elsewhere))
    for view in VIEWS:
        asked = [(manager, here), (owner, there), (staff, here), (manager, there), (manager, f"{here}0")]
        assert [who.get(path + view).status_code for who, path in asked] == [200, 200, 403, 404, 404]
    assert manager.submit(f"{there}/fork", message="你好").status_code == 404
    assert staff.submit(f"{here}/case", case="turns: [{say: hi}]").status_code == 403
    assert here in manager.get(f"/admin/chats/{chat.id}").text
    assert here not in staff.get(f"/admin/chats/{chat.id}").text


@pytest.mark.parametrize("view", VIEWS)
def test_phones_are_masked_and_text_stays_text(chat, manager, view):
    chat.say("订明天晚上七点四个人<script>", "我叫陈大文，电话13912345678")
    page = manager.get(f"/admin/chats/{chat.id}/turns/2{view}").text
    assert "139****5678" in page
    assert "12345678" not in page
    assert "<script>" not in page


def test_a_masked_phone_left_in_a_fork_is_the_real_one(chat, manager):
    chat.say("订明天晚上七点四个人", "我叫陈大文，电话13912345678")
    page = manager.submit(f"/admin/chats/{chat.id}/turns/2/fork", message="我叫陈大文，电话139****5678").text
    assert "The same" in page


def test_a_faulty_case_comes_back_as_typed(chat, manager, settings):
    chat.say("你好")
    response = manager.submit(f"/admin/chats/{chat.id}/turns/1/case", case="turns: [{sya: hello}]")
    assert response.status_code == 422
    assert "turns: [{sya: hello}]" in response.text
    assert not list(settings.data.rglob("*.yaml"))


def test_the_diagram_has_every_step_and_arrow_that_a_turn_takes(chat, manager):
    diagram = graph_diagram()
    lit = lit_by(["route", "booking.plan", "booking.act", "respond", "confirm"])
    assert lit & diagram.arrows.keys() == {
        ("__start__", "route"),
        ("route", "booking"),
        ("booking.plan", "booking.act"),
        ("booking", "respond"),
        ("respond", "confirm"),
    }
    chat.say("一份盐水鸭", "下单", "好")
    page = manager.get(f"/admin/chats/{chat.id}/turns/3").text
    assert set(re.findall(r'lit" data-node="(.+?)"', page)) == {"__start__", "confirm", "commit", "respond", "__end__"}
