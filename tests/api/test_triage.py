import json

import pytest
from sqlalchemy import select

from fufan.storage import schema, staff_tokens
from tests.chat import API_KEY
from tests.provider import completion, error
from tests.staffer import hire

OPINION = {
    "sentiment": "negative",
    "categories": ["service"],
    "praised": [],
    "faulted": ["service"],
    "urgent": False,
    "summary": "Long wait;\ncall 13912345678",
}


def post(shop, path="", token=API_KEY, **body):
    return shop.http.post(f"/admin/triage{path}", json=body, headers={"Authorization": f"Bearer {token}"})


def token_of(shop, role):
    hire(shop.agent.database, role)
    with shop.agent.database.write() as connection:
        return staff_tokens.make(connection, role, "laptop")


def stored(shop, table):
    with shop.agent.database.read() as connection:
        return connection.execute(select(table)).all()


@pytest.fixture
def with_model(shop, provider):
    return shop.start(llm=provider.settings)


def test_the_api_key_or_a_staff_token_is_needed(shop):
    found = post(shop, text="面里有一根钢丝").json()
    assert (found["sentiment"], found["urgent"], found["summary"]) == ("negative", True, "面里有一根钢丝")
    assert post(shop, token=token_of(shop, "staff"), text="好吃").status_code == 200
    assert post(shop, token="wrong", text="好吃").status_code == 401
    assert shop.http.post("/admin/triage", json={"text": "好吃"}, headers=shop.guest().headers).status_code == 401


@pytest.mark.parametrize("text", [" ", "好" * 10_001, None])
def test_bad_text_is_refused(shop, text):
    assert post(shop, text=text).status_code == 422


def test_a_ticket_is_opened_once_and_only_at_ones_own_store(shop):
    token, text = token_of(shop, "staff"), "I found glass in my salad"
    first, again = (post(shop, "/tickets", token, text=text, store_id="lakeside").json() for _ in range(2))
    assert first == again
    assert first["urgent"]
    assert post(shop, "/tickets", token, text=text, store_id="station").status_code == 404
    assert [ticket.summary for ticket in stored(shop, schema.tickets)] == [text]


def test_cases_need_a_manager_and_are_checked(shop):
    staff, manager = token_of(shop, "staff"), token_of(shop, "manager")
    for path in ("/cases", "/cases/draft", "/cases/run"):
        assert post(shop, path, staff, text="hi", yaml="turns: [{say: hi}]").status_code == 403
    assert post(shop, "/cases", manager, yaml="turns: [{sya: hi}]").status_code == 422


def test_a_model_improves_the_answer_but_sees_no_phone_and_writes_no_draft(with_model, provider):
    provider.script = [completion(f"```json\n{json.dumps(OPINION | {'draft': 'Have a full refund!'})}\n```")]
    found = post(with_model, text="Wonderful, I aged a year at the table. 13912345678").json()
    assert (found["sentiment"], found["summary"]) == ("negative", "Long wait; call 139****5678")
    assert "the service" in found["draft"]
    assert "refund" not in found["draft"]
    assert "13912345678" not in json.dumps(provider.requests)
    (call,) = stored(with_model, schema.model_calls)
    assert (call.input_tokens, call.messages, call.reply) == (1000, [], None)


def test_a_model_may_raise_urgency_and_never_lower_it(with_model, provider):
    provider.script = [completion(json.dumps(OPINION)), completion(json.dumps(OPINION | {"urgent": True}))]
    assert post(with_model, text="I found glass in my salad").json()["urgent"]
    assert "safety" in post(with_model, text="Lunch had a sequel").json()["categories"]


@pytest.mark.parametrize(
    "answer",
    [completion("Sure!"), completion(json.dumps(OPINION | {"categories": ["vibes"]})), error(401, "key", "Bad key")],
)
def test_a_failing_model_changes_nothing(with_model, provider, answer):
    provider.script = [answer]
    found = post(with_model, text="Delicious food").json()
    assert (found["sentiment"], found["summary"], len(provider.requests)) == ("positive", "Delicious food", 1)
