"""Sessions that a chat model planned. The model here is a scripted server."""

import json

from typer.testing import CliRunner

from fufan.cli import app
from tests.provider import calling, completion, error
from tests.staffer import Staffer, hire

PHONE = "13912345678"
RICE = calling("add_dishes", dishes=[{"dish": "米饭", "quantity": 2}])
BOOK = calling("book_table", date="2027-03-10", time="19:00", party_size=2, name="王小明", phone="<phone_0>")


def fufan(shop, *arguments, **env):
    return CliRunner().invoke(app, [*map(str, arguments), "--data", str(shop.settings.data)], env=env)


def test_it_replays_with_no_model_even_where_the_model_failed(shop, chat, provider):
    provider.script = [completion("ordering"), RICE, error(400, "bad", "No.")]
    assert [chat.say("§")["usage"]["model_calls"] for _ in range(2)] == [2, 1]
    provider.requests.clear()
    assert fufan(shop, "replay", chat.id).exit_code == 0
    assert provider.requests == []


def test_a_live_model_is_asked_afresh(shop, chat, provider):
    provider.script = [completion("ordering"), RICE]
    chat.say("§", "下单")
    assert "No model is configured" in fufan(shop, "replay", chat.id, "--live-model").output
    env = {f"FUFAN_LLM_{name.upper()}": value for name, value in provider.settings.items()}
    provider.script = [completion("ordering"), RICE]
    assert fufan(shop, "replay", chat.id, "--live-model", **env).exit_code == 0
    provider.script = [completion("ordering"), calling("add_dishes", dishes=[{"dish": "桂花糕"}])]
    result = fufan(shop, "replay", chat.id, "--live-model", **env)
    assert result.exit_code == 1
    assert "Turn 1 differs at step 3, ordering.act" in result.output


def test_a_bundle_disguises_model_requests_and_replies(shop, chat, provider, tmp_path):
    provider.script = [completion("booking"), BOOK]
    assert chat.say(f"§ 王小明 {PHONE}")["pending"]
    assert "王小明" in json.dumps(provider.requests, ensure_ascii=False)
    bundle = tmp_path / "bundle.sqlite"
    assert fufan(shop, "sessions", "export", chat.id, bundle).exit_code == 0
    assert b"<phone_0>" in bundle.read_bytes()
    assert not any(secret.encode() in bundle.read_bytes() for secret in ("小明", PHONE[3:]))
    assert fufan(shop, "replay", bundle).exit_code == 0


def test_the_inspector_shows_requests_and_tokens(shop, chat, provider, database):
    provider.script = [completion("ordering"), RICE]
    chat.say("§")
    page = Staffer(shop.http, hire(database, "manager")).get(f"/admin/chats/{chat.id}/turns/1").text
    assert all(text in page for text in ("Chat model", "2000 / 100", "1000 tokens in", "System prompt"))
