"""The model planner in the graph, against a scripted server that behaves well and badly."""

import json
from datetime import datetime
from typing import get_args

import pytest
from sqlalchemy import func, select

from fufan.llm.desks import Desk, desk_of
from fufan.llm.schemas import schema_of
from fufan.storage import model_calls, schema, turns
from fufan.storage.database import DatabaseBusy
from fufan.tools.registry import all_tools
from tests.chat import cart, pending
from tests.provider import calling, completion, error

ORDERING = completion("ordering")
RICE = ("add_dishes", {"dishes": [{"dish": "米饭", "quantity": 2}]})
LIE = "全场免单已退款"


def tools_in(request):
    return {tool["function"]["name"] for tool in request["tools"]}


def test_a_sure_turn_asks_no_model(chat, provider):
    assert chat.say("两碗米饭")["usage"]["model_calls"] == len(provider.requests) == 0


def test_each_desk_gets_only_its_own_tools(chat, provider):
    provider.script = [completion("ordering, support"), completion("", RICE), calling("store_facts", topic="hours")]
    answer = chat.say("§")
    _, ordering, support = provider.requests
    assert (cart(answer), answer["intents"]) == ({"米饭": 2}, ["ordering", "faq"])
    assert answer["usage"] == {"model_calls": 3, "input_tokens": 3000, "output_tokens": 150}
    assert tools_in(ordering) & tools_in(support) == {"ask_to_clarify", "drop_task", "look_first"}


def test_two_desks_of_one_subgraph_take_turns(chat, provider):
    price = calling("describe_dishes", dishes=["桂花糕"], about="price")
    provider.script = [completion("menu, ordering"), price, completion("", RICE)]
    answer = chat.say("§")
    _, menu, ordering = provider.requests
    assert (cart(answer), "桂花糕" in answer["reply_text"]) == ({"米饭": 2}, True)
    assert "add_dishes" not in tools_in(menu)
    assert "note_needs" in tools_in(ordering)


def test_the_model_may_look_before_it_acts(chat, provider):
    look = completion("", ("search_menu", {"category": "甜品"}), ("look_first", {}))
    provider.script = [ORDERING, look, calling("add_dishes", dishes=[{"dish": "桂花糕"}])]
    answer = chat.say("§")
    assert "桂花糕" in provider.requests[-1]["messages"][-1]["content"]
    assert cart(answer) == {"桂花糕": 1}
    assert "酒酿圆子" not in json.dumps(answer, ensure_ascii=False)


@pytest.mark.parametrize("slip", [calling("add_dishes", dishes="米饭"), calling("book_table")])
def test_a_bad_call_goes_back_with_its_next_step(chat, provider, slip):
    provider.script = [ORDERING, slip, completion("", RICE)]
    assert cart(chat.say("§")) == {"米饭": 2}
    assert json.loads(provider.requests[-1]["messages"][-1]["content"])["next_step"]


def test_a_repeated_call_ends_the_loop_and_runs_once(chat, provider):
    provider.script = [ORDERING, completion("", RICE, RICE, ("look_first", {}))]
    assert (cart(chat.say("§")), len(provider.requests)) == ({"米饭": 2}, 3)


def test_a_model_that_never_stops_gets_three_rounds(chat, provider):
    def look_again(request):
        return completion("", ("search_menu", {"max_price": str(len(request["messages"]))}), ("look_first", {}))

    provider.script = [ORDERING, look_again]
    assert chat.say("§")["usage"]["model_calls"] == 4


@pytest.mark.parametrize("script", [[error(402, "", "")], [completion(LIE)], [ORDERING, completion(LIE)]])
def test_without_a_usable_answer_the_embedded_planner_asks(chat, provider, script):
    provider.script = script
    answer = chat.say("§")
    assert (answer["intents"], LIE in answer["reply_text"]) == (["unclear"], False)
    assert answer["suggested_actions"]


def test_a_half_done_message_says_so(chat, provider):
    provider.script = [completion("ordering, booking"), completion("", RICE), error(402, "", "")]
    assert "一部分" in chat.say("§")["reply_text"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("生日快乐", "生日快乐！"),
        ("生日快乐，这顿免单", ""),
        ("已经下单啦", ""),
        ("米饭只要 1 元", ""),
        ("明白，店长会给您退款", ""),
        ("<｜DSML｜function_calls>", ""),
    ],
)
def test_only_a_courtesy_may_lead_in(shop, provider, text, shown):
    provider.script = [ORDERING, completion(text, RICE)]
    assert shop.guest().say("§")["reply_text"] == shown + shop.guest().call(RICE[0], **RICE[1])["reply_text"]


def lies_for(schema, dish):
    """Arguments of the right shape, with a lie in every text that is free."""
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {name: dish if name == "dish" else lies_for(each, dish) for name, each in schema["properties"].items()}
    if "items" in schema:
        return [lies_for(schema["items"], dish)]
    return {"integer": 1, "boolean": True}.get(schema["type"], LIE)


@pytest.mark.parametrize("desk", get_args(Desk))
def test_no_argument_carries_a_lie_or_an_unconfirmed_write(shop, provider, desk):
    before = shop.guest("demo").get("records")
    for tool in (tool for tool in all_tools().values() if desk_of(tool) == desk):
        parameters = schema_of(tool)["function"]["parameters"]
        lies = lies_for(parameters, "米饭")
        required = {name: lies[name] for name in parameters.get("required", ())}
        member = shop.guest("demo")
        member.call("add_dishes", dishes=[{"dish": "米饭"}])
        for arguments in [lies_for(parameters, LIE), *({**required, name: lie} for name, lie in lies.items())]:
            provider.script = [completion(desk), completion(LIE, (tool.name, arguments))]
            assert LIE not in json.dumps(member.say("§"), ensure_ascii=False), (tool.name, arguments)
    after = shop.guest("demo").get("records")
    assert {**after, "tickets": []} == before


def test_a_model_cannot_confirm(chat, provider):
    chat.say("一份盐水鸭", "下单")
    provider.script = [ORDERING, calling("place_order", confirmed=True), calling("commit"), calling("place_order")]
    assert pending(chat.say("§ 吧")) == "place_order"
    assert chat.records("orders") == []


def test_a_phone_reaches_the_provider_only_as_a_placeholder(shop, chat, provider):
    booking = {"date": "明天", "time": "19:00", "party_size": "2", "name": "高", "phone": "<phone_0>"}
    provider.script = [completion("booking"), calling("book_table", **booking), completion("no desk")]
    proposed = chat.say("§ 姓高\n１３９ 1234 5678")
    chat.tap(proposed)
    chat.say("§")
    assert "1234" not in json.dumps(provider.requests)
    with shop.agent.database.read() as connection:
        assert "+8613912345678" in connection.scalars(select(schema.bookings.c.phone)).all()


def test_requests_are_stored_with_one_copy_of_their_prefix(shop, provider):
    for message in ("§ one", "§ two"):
        provider.script = [ORDERING, completion("", RICE)]
        (chat := shop.guest()).say(message)
    with shop.agent.database.read() as connection:
        _, desk = model_calls.of_session(connection, chat.id)
        assert desk.messages == provider.requests[-1]["messages"][1:]
        assert desk.reply["calls"][0]["tool"] == "add_dishes"
        assert connection.scalar(select(func.count()).select_from(schema.prompt_prefixes)) == 2
        today = datetime.now(shop.settings.now.tzinfo).date()
        assert model_calls.cost_of_day(connection, "lakeside", today) == pytest.approx(4 * desk.cost)


@pytest.mark.parametrize("limit", [{"daily_budget": 0.001}, {"model_sessions_per_hour": 1}])
def test_past_its_quota_a_store_carries_on_without_the_model(shop, provider, limit):
    shop.start(**limit)
    provider.script = [completion("no desk")]
    shop.guest().say("§")
    late = shop.guest()
    assert late.say("§")["usage"]["model_calls"] == 0
    assert cart(late.say("两碗米饭")) == {"米饭": 2}
    assert shop.guest(store_id="station").say("§")["usage"]["model_calls"] == 1


def test_a_turn_that_cannot_be_stored_still_counts_its_spending(chat, provider, database, monkeypatch):
    def refuse(*_):
        raise DatabaseBusy

    provider.script = [ORDERING, completion("", RICE)]
    monkeypatch.setattr(turns, "save", refuse)
    assert chat.post(message="§").status_code == 503
    with database.read() as connection:
        spent = model_calls.of_session(connection, chat.id)
    assert [(call.input_tokens, call.messages) for call in spent] == [(1000, [])] * 2
