import threading

import pytest

from fufan.nodes import act
from fufan.storage.database import DatabaseBusy
from fufan.tools.result import Result
from fufan.tools.tool import Tool
from tests.chat import cart


@pytest.fixture
def flaky(shop):
    """Makes `show_cart` do each of these in turn, and counts its runs."""
    runs = []

    def install(*behaviours):
        def show_cart(turn):
            runs.append(turn)
            behaviour = behaviours[min(len(runs), len(behaviours)) - 1]
            if isinstance(behaviour, Exception):
                raise behaviour
            return behaviour() if callable(behaviour) else behaviour

        shop.agent.tools = {**shop.agent.tools, "show_cart": Tool(show_cart, "read", "ordering")}
        return runs

    return install


def test_a_transient_error_is_retried_unseen(chat, flaky):
    flaky(ConnectionError(), Result(text="It worked."))
    assert chat.call("show_cart")["reply_text"] == "It worked."
    assert chat.records("tickets") == []


def test_three_timeouts_open_a_ticket_and_rest_the_tool(chat, flaky, monkeypatch):
    monkeypatch.setattr(act, "TOOL_SECONDS", 0.2)
    release = threading.Event()
    runs = flaky(lambda: release.wait(30))
    answer = chat.call("show_cart")
    chat.call("show_cart")
    release.set()
    (ticket,) = chat.records("tickets")
    assert "没有办成" in answer["reply_text"]
    assert ticket["number"] in answer["reply_text"]
    assert len(runs) == 3


def test_a_tool_works_as_soon_as_the_database_is_back(chat, flaky):
    flaky(*[DatabaseBusy()] * 3, Result(text="It worked."))
    assert "没有办成" in chat.call("show_cart")["reply_text"]
    assert chat.call("show_cart")["reply_text"] == "It worked."


def test_a_bug_is_not_retried_and_the_third_fetches_a_person(chat, flaky):
    runs = flaky(ZeroDivisionError("secret detail"))
    for count in (1, 2, 3):
        assert chat.records("tickets") == []
        assert "secret" not in chat.call("show_cart")["reply_text"]
        assert len(runs) == count
    assert len(chat.records("tickets")) == 1


def test_a_malformed_result_is_a_failure(chat, flaky):
    flaky({"text": "not an envelope"})
    assert "没有办成" in chat.call("show_cart")["reply_text"]


def test_bad_arguments_lose_nothing_and_never_rest_a_tool(chat):
    chat.say("两碗米饭")
    for _ in range(4):
        assert cart(chat.call("add_dishes", dishes="rice")) == {"米饭": 2}
    assert cart(chat.say("一份盐水鸭")) == {"米饭": 2, "盐水鸭": 1}


def test_a_listening_guest_hears_of_the_error(chat, flaky):
    flaky(ZeroDivisionError())
    assert "event: tool_error" in chat.post("text/event-stream", call={"tool": "show_cart"}).text
