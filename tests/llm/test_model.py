"""Each provider's way of failing, as it comes over the wire."""

import time

import pytest

from fufan.breakers import REST_SECONDS, Breakers
from fufan.llm import providers
from fufan.llm.model import ChatModel, Fault, Request
from fufan.llm.models import Models
from fufan.settings import ModelSettings, Settings
from tests.provider import Provider, Raw, calling, completion, error

REQUEST = Request("system", [{"role": "user", "content": "hello"}])


def model_at(provider, preset="llm"):
    return ChatModel(providers.provider(Settings(**{preset: provider.settings}, _env_file=None), preset))


async def ask(models, seconds=30):
    attempts = []
    reply = await models.ask(REQUEST, time.monotonic() + seconds, attempts)
    return reply and reply.text, [attempt.fault for attempt in attempts]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (error(402, "invalid_request_error", "Insufficient Balance"), "balance"),
        (error(400, "Arrearage", "Access denied"), "balance"),
        (error(429, "1113", "余额不足"), "balance"),
        (error(400, "invalid_request_error", "Content Exists Risk"), "moderation"),
        (error(400, "data_inspection_failed", "Input may be inappropriate"), "moderation"),
        (error(400, "1301", "敏感内容"), "moderation"),
        (completion("", finish="content_filter"), "moderation"),
        (completion("", finish="sensitive"), "moderation"),
        (error(429, "1302", "并发过高"), "throttled"),
        (error(401, "invalid_api_key", "Wrong key"), "key"),
        (error(422, "invalid_request_error", "Bad parameters"), "request"),
        (error(503, "overloaded", "Busy"), "service"),
        (completion("so far", finish="insufficient_system_resource"), "service"),
        (completion("so far", finish="network_error"), "service"),
        (Raw("\n\n\n"), "empty"),
        (Raw({"choices": []}), "empty"),
        (completion(" "), "empty"),
        (completion("", ("clear_cart", {}), finish="length"), "cut_short"),
        (completion("", ("add_dishes", '{"dishes": [{"dish": "米饭", "quantity": 1')), "cut_short"),
        (Raw(calling("clear_cart").body, cut=True), "unreachable"),
    ],
)
async def test_a_fault_is_recognised(provider, answer, cause):
    provider.script = [answer]
    with pytest.raises(Fault) as caught:
        await model_at(provider).ask(REQUEST, 30)
    assert (caught.value.cause, len(provider.requests)) == (cause, 1)


async def test_keep_alive_lines_do_not_defeat_the_deadline(provider):
    provider.script = [Raw(completion("late").body, stall=30)]
    assert await ask(Models([model_at(provider)]), seconds=0.5) == (None, ["timeout"])


@pytest.mark.parametrize(
    ("preset", "sent"),
    [
        ("deepseek", {"thinking": {"type": "disabled"}, "max_tokens": 600}),
        ("qwen", {"enable_thinking": False}),
        ("glm", {"reasoning_effort": "low"}),
    ],
)
async def test_each_preset_sends_what_its_provider_needs(provider, preset, sent):
    provider.script = [completion("hi")]
    await model_at(provider, preset).ask(REQUEST, 30)
    (request,) = provider.requests
    assert request.items() >= {**sent, "temperature": 0.2}.items()
    assert not request.keys() & {"max_completion_tokens", "tool_choice", "response_format"}


def test_a_provider_s_address_brings_its_preset():
    settings = Settings(llm=ModelSettings(base_url="https://api.deepseek.com/v1", model="m"), _env_file=None)
    assert providers.provider(settings, "llm").extra_body == {"thinking": {"type": "disabled"}}


@pytest.mark.parametrize("hits", [{"prompt_cache_hit_tokens": 900}, {"prompt_tokens_details": {"cached_tokens": 900}}])
async def test_cache_hits_are_priced_as_such(provider, hits):
    provider.script = [completion("hi", usage={"prompt_tokens": 1000, "completion_tokens": 10, **hits})]
    _, spent = await model_at(provider, "deepseek").ask(REQUEST, 30)
    assert spent.cost == pytest.approx((900 * 0.04 + 100 * 2 + 10 * 8) / 1e6)


async def test_only_a_transient_fault_is_retried_before_the_next_model(provider):
    with Provider([completion("second")]) as second:
        models = Models([model_at(provider), model_at(second)])
        provider.script = [error(503, "busy", ""), completion("first"), error(402, "", "")]
        assert await ask(models) == ("first", ["service", ""])
        assert await ask(models) == ("second", ["balance", ""])


async def test_a_stalled_model_leaves_time_for_the_next(provider):
    provider.script = [Raw(stall=30)]
    with Provider([completion("second")]) as second:
        assert await ask(Models([model_at(provider), model_at(second)]), seconds=3) == ("second", ["timeout", ""])


async def test_three_outages_rest_a_model_but_refusals_never_do(provider):
    now = [0]
    models = Models([model_at(provider)])
    models.breakers = Breakers(lambda: now[0])
    provider.script = [error(400, "", "Content Exists Risk")] * 4 + [error(500, "", "")] * 3 + [completion("back")]
    faults = [(await ask(models))[1] for _ in range(7)]
    assert faults == [["moderation"]] * 4 + [["service", "service"], ["service"], []]
    now[0] += REST_SECONDS
    assert await ask(models) == ("back", [""])
