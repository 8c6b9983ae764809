"""Schemathesis against the OpenAPI schema, and whole turns of any text. FUZZ_EXAMPLES=200 makes a long run."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from tests.systems import KEY, place_order

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 5))
ENDLESS = "/agent/sessions/{session_id}/events"
WORDS = "来 两份 元 个人 米饭 盐水鸭 不要 下单 好 取消 订位 明晚 25点 2月30日 退款 投诉 过敏 券 预算 -1 0.5 add book"
TEXT = st.lists(
    st.sampled_from([*WORDS.split(), "9" * 25, "\0", "{", "%s", "，"]) | st.text(max_size=3), min_size=1, max_size=8
)
MESSAGES = st.builds(lambda pieces, times: ("".join(pieces) * times)[:2000], TEXT, st.sampled_from([1, 1, 1, 2000]))
SCALARS = st.none() | st.booleans() | st.integers(-(2**62), 2**62) | st.floats(-1e18, 1e18) | MESSAGES


def bounded(examples):
    phases = [Phase.explicit, Phase.generate]
    return settings(
        max_examples=examples, derandomize=True, deadline=None, phases=phases, suppress_health_check=list(HealthCheck)
    )


def test_no_request_gets_a_server_error_or_breaks_the_schema(shop, subtests):
    chat = shop.guest("demo")
    real = {"session_id": chat.id, "number": place_order(chat)["number"], "store_id": "lakeside", "coupon": "welcome"}
    real |= {"member_id": "demo", "customer_id": "demo", "item": "米饭"}
    api = schemathesis.openapi.from_dict(shop.http.get("/openapi.json").json())

    def try_out(operation):
        @bounded(EXAMPLES)
        @given(st.one_of(*map(operation.as_strategy, GenerationMode)), st.sampled_from([True, True, False]))
        def check(case, names_real_things):
            for part in (case.path_parameters, case.query, case.body):
                if names_real_things and isinstance(part, dict):
                    part.update({name: real[name] for name in part.keys() & real.keys()})
            headers = chat.headers if operation.path.startswith("/agent") else KEY
            sent = case.as_transport_kwargs(base_url="http://testserver", headers=headers)
            sent.pop("cookies", None)
            # The test client cannot send the others.
            sent["headers"] = {name: text for name, text in sent["headers"].items() if f"{name}{text}".isascii()}
            if isinstance(sent.get("data"), str | bytes):
                sent["content"] = sent.pop("data")
            response = schemathesis.Response.from_httpx(shop.http.request(**sent), verify=True)
            case.validate_response(response, checks=[not_a_server_error, response_schema_conformance])

        check()

    for operation in (each.ok() for each in api.exclude(path=ENDLESS).get_all_operations()):
        with subtests.test(operation.label):
            try_out(operation)


@pytest.mark.parametrize(
    "fields",
    [
        r'"message": "a\ud800"',
        r'"decision": {"id": "\ud800", "approve": true}',
        r'"call": {"tool": "search_menu", "arguments": {"\ud800": "\ud800"}}',
        '"call": {"tool": "show_cart", "arguments": {"a": ' + "[" * 400 + "]" * 400 + "}}",
        '"call": {"tool": "show_cart", "arguments": {"a": NaN, "b": 1e999, "c": 1' + "0" * 30 + "}}",
        r'"call": {"tool": "add_dishes", "arguments": {"dishes": [{"dish": "\u0000"}]}}',
    ],
    ids=["half a character", "in a decision", "in a call", "deep", "numbers", "NUL"],
)
def test_json_that_cannot_be_stored_is_not_a_server_error(shop, chat, fields):
    headers = {**chat.headers, "Content-Type": "application/json"}
    response = shop.http.post("/agent/chat", content=f'{{"session_id": "{chat.id}", {fields}}}', headers=headers)
    assert response.status_code in {200, 422}
    assert chat.say("你好")["reply_text"] and chat.get("turns")


@pytest.mark.parametrize("by_call", [False, True])
def test_no_turn_fails_whatever_is_sent(shop, caplog, by_call):
    tools = [tool for tool in shop.agent.tools.values() if tool.area == "ordering" and tool.effect != "record"]
    line = st.fixed_dictionaries({"dish": st.just("米饭")}, optional={"quantity": SCALARS, "note": SCALARS})
    values = SCALARS | st.lists(SCALARS, max_size=2) | st.lists(line, max_size=2)
    calls = st.one_of(
        st.fixed_dictionaries({"tool": st.just(tool.name), "arguments": st.fixed_dictionaries({}, optional=fields)})
        for tool in tools
        for fields in [dict.fromkeys(tool.schema.model_fields, values)]
    )
    bodies = st.fixed_dictionaries({"call": calls} if by_call else {"message": MESSAGES.filter(str.strip)})

    @bounded(EXAMPLES * 2)
    @given(st.lists(bodies, min_size=2, max_size=4))
    def check(conversation):
        chat = shop.guest("demo")
        for body in (*conversation, {"message": "下单"}, {"message": "好"}):
            assert chat.post(**body).status_code == 200
        assert not [record for record in caplog.records if record.exc_info], "a tool raised"

    check()
