"""A prompt's size, counted by a real tokenizer."""

import json

import pytest

from tests.provider import calling, completion

ZH = "今天人比较多，老人想吃软一点的，小朋友又怕辣，你看着帮忙安排一下。"
EN = "We are quite a crowd today, and the children will not touch anything hot, so do what you can. "


@pytest.fixture(scope="module")
def tokens():
    tokenizer = pytest.importorskip("dashscope").get_tokenizer("qwen-turbo")

    def count(request):
        calls = [call["function"] for each in request["messages"] for call in each.get("tool_calls", ())]
        texts = [each["content"] or "" for each in request["messages"]]
        texts += [json.dumps(request.get("tools", ""), ensure_ascii=False), *(call["arguments"] for call in calls)]
        return sum(len(tokenizer.encode(text)) for text in texts)

    return count


@pytest.mark.parametrize(
    ("words", "length", "reaches_the_desk"),
    [(ZH, 300, True), (ZH, 1999, False), (EN, 1200, True), ("7份，", 1999, False), ("鱻麤龘饕", 1999, False)],
)
def test_a_long_message_is_sent_whole_or_not_at_all(chat, provider, tokens, words, length, reaches_the_desk):
    chat.say(*["有什么推荐"] * 4)
    message = "§" + (words * length)[:length].strip()
    provider.script = [completion("ordering"), calling("show_cart")]
    assert chat.say(message)["reply_text"]
    assert any("tools" in request for request in provider.requests) == reaches_the_desk
    for request in provider.requests:
        assert tokens(request) < 2500
        assert json.loads(request["messages"][-1]["content"])["guest"] == message


def test_earlier_turns_give_way_to_a_round_s_results(chat, provider, tokens):
    chat.say(*["有停车场吗"] * 8)
    searches = [("search_menu", {"words": ZH + str(index)}) for index in range(2)]
    provider.script = [completion("ordering"), completion("", *searches, ("look_first", {})), calling("show_cart")]
    chat.say("§" + ZH * 3)
    _, first, second = provider.requests
    assert tokens(second) < 2500
    guest_turns = [sum(each["role"] == "user" for each in request["messages"]) for request in (first, second)]
    assert guest_turns[0] > guest_turns[1]
