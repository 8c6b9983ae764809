"""The example package in `examples/points`, found as an installed one would be."""

import sys
import tomllib
from pathlib import Path

import pytest

from fufan.tools.registry import all_tools
from tests.chat import cart, pending
from tests.provider import calling, completion

EXAMPLE = Path(__file__).parents[2] / "examples" / "points"


@pytest.fixture
def points(shop, tmp_path, monkeypatch):
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    ((name, module),) = project["entry-points"]["fufan.tools"].items()
    (metadata := tmp_path / "fufan_points-0.1.0.dist-info").mkdir()
    (metadata / "METADATA").write_text("Name: fufan-points")
    (metadata / "entry_points.txt").write_text(f"[fufan.tools]\n{name} = {module}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.syspath_prepend(EXAMPLE)
    all_tools.cache_clear()
    shop.start()
    yield sys.modules[module]
    del sys.modules[module]
    all_tools.cache_clear()


def test_an_added_tool_answers_without_a_model(shop, points):
    member = shop.guest("demo")
    assert "500" in member.say("帮我看看还有多少积分")["reply_text"]
    assert cart(member.say("两碗米饭")) == {"米饭": 2}


def test_an_added_write_is_confirmed_like_any_other(shop, points):
    member = shop.guest("demo")
    assert (pending(member.say("我想用积分换个杯子")), points.SPENT) == ("redeem_mug", {})
    member.say("好", "好")
    assert list(points.SPENT.values()) == [("demo", 300)]


def test_only_a_live_server_carries_it_out(shop, points):
    shop.agent.tools = all_tools()
    assert "演练" in shop.guest("demo").say("我想用积分换个杯子", "好")["reply_text"]
    assert points.SPENT == {}


def test_a_model_is_offered_it_until_it_is_switched_off(shop, points, provider):
    shop.start(llm=provider.settings, turn_seconds=60)
    offered = []
    for off in ((), ("show_points",)):
        shop.agent.catalogues.edit(lambda catalogue, off=off: catalogue.but(tools_off=off))
        provider.script = [completion("support"), calling("show_points")]
        answered = "500" in shop.guest("demo").say("zzqx vvk")["reply_text"]
        offered.append((answered, "show_points" in str(provider.requests[-1]["tools"])))
    assert offered == [(True, True), (False, False)]
