import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from fufan.console.figures import Figures
from fufan.storage import schema, tallies, turns
from fufan.storage.tallies import Tally
from tests.office import catalogue, guest

KEY = {"Authorization": "Bearer test-key"}


def figures(staffer, **query):
    return dict(re.findall(r'class="figure" id="(\w+)">(.*?)<', staffer.get("/admin/dashboard", params=query).text))


def metrics(server, store="lakeside"):
    families = text_string_to_metric_families(server.get("/metrics", headers=KEY).text)
    return {each.name: each.value for family in families for each in family.samples if each.labels == {"store": store}}


def place_order(chat, server):
    plain = next(each.name for each in catalogue(server).dishes if not each.option_groups and not each.hours)
    chat.call("add_dishes", dishes=[{"dish": plain}])
    chat.tap(chat.call("place_order"))


def test_each_chat_counts_once_and_in_its_own_store(owner, manager, server, database):
    ordering, complaining, taken, browsing = (guest(server, table="A1") for _ in range(4))
    place_order(ordering, server)
    place_order(ordering, server)
    complaining.say("转人工")
    for chat in (taken, browsing, guest(server, store_id="station")):
        chat.call("show_cart")
    for chat in (taken, complaining):
        manager.submit(f"/admin/chats/{chat.id}/take-over")
    server.put(f"/agent/sessions/{ordering.id}/rating", json={"stars": 3}, headers=ordering.headers).raise_for_status()

    expected = {"chats": "4", "settled": "50%", "order_rate": "25%", "handed_over": "2", "rating": "3.00"}
    assert expected.items() <= figures(manager).items()
    assert "The rating is under 4 of 5" in manager.get("/admin/dashboard").text
    assert (figures(owner)["chats"], figures(owner, only="station")["chats"]) == ("5", "1")
    assert manager.get("/admin/dashboard?only=station").status_code == 404

    with database.write() as connection:
        connection.execute(schema.sessions.delete())
    assert (metrics(server)["fufan_chats_total"], metrics(server)["fufan_turns_total"]) == (4, 9)


def test_a_period_holds_only_its_days(manager, database):
    today = datetime.now(catalogue(manager).zone).date()
    with database.write() as connection:
        for ago in (0, 6, 7):
            tallies.add(
                connection, "lakeside", today - timedelta(ago), Tally(chats=1, turns=1, input_tokens=700, cost=0.5)
            )
    assert [figures(manager, days=days)["chats"] for days in (1, 7, 30)] == ["1", "2", "3"]
    assert {"tokens": "1,400", "cost": "1.00"}.items() <= figures(manager).items()


def test_a_failed_tool_and_a_turn_that_raises_are_both_aborted(manager, server, monkeypatch):
    def fail(*_):
        raise RuntimeError("The disk is full.")

    chat = guest(server)
    chat.call("show_cart")
    tools = server.app.state.agent.tools
    monkeypatch.setitem(tools, "show_cart", replace(tools["show_cart"], function=fail))
    chat.call("show_cart")
    monkeypatch.setattr(turns, "save", fail)
    with suppress(RuntimeError):
        chat.post(message="你好")
    counted = metrics(server)
    assert [counted[f"fufan_{name}_total"] for name in ("turns", "turns_aborted", "tool_errors")] == [3, 2, 1]
    assert re.findall(r'id="warning-(aborted|tool_success)"', manager.get("/admin/dashboard").text) == [
        "tool_success",
        "aborted",
    ]


@pytest.mark.parametrize(
    ("errors", "seconds", "aborted", "threes", "expected"),
    [(5, 300, 5, 1, []), (6, 301, 6, 2, ["tool_success", "reply_time", "aborted", "rating"])],
)
def test_warnings_start_just_past_their_levels(errors, seconds, aborted, threes, expected):
    tally = Tally(turns=100, tool_calls=100, tool_errors=errors, reply_seconds=seconds, aborted=aborted)
    assert Figures(tally, Counter({5: 1, 3: threes})).warnings == expected
    assert Figures(Tally()).warnings == []


def test_metrics_need_the_api_key(server, owner):
    assert [client.get("/metrics").status_code for client in (server, owner)] == [401, 401]
    assert metrics(server, "station")["fufan_turns_total"] == 0
