import httpx
import pytest
from playwright.sync_api import expect

from fufan.console.visit import TOKEN_COOKIE
from fufan.wording import Voice
from tests.staffer import hire

DESKTOP = {"width": 1360, "height": 900}


@pytest.fixture(scope="module")
def session_id(site):
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60) as http:
        session = http.post("/agent/sessions", json={"store_id": "lakeside"}).json()
        for message in "我们三个人，对花生过敏", "两份盐水鸭，三碗米饭，下单", "好的", "我的订单到哪了":
            body = {"session_id": session["session_id"], "message": message}
            http.post(
                "/agent/chat", json=body, headers={"Authorization": f"Bearer {session['token']}"}
            ).raise_for_status()
    return session["session_id"]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_manager_inspects_replays_forks_and_saves_a_case(page, site, session_id, assert_accessible, language):
    say = Voice(language, "CNY")
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": hire(site.agent.database, "manager"), "url": site.url}])
    if language == "en":
        page.set_viewport_size(DESKTOP)
    page.goto(f"/admin/chats/{session_id}?language={language}")
    page.get_by_role("link", name=say("inspector.open")).click()
    page.get_by_role("link", name="两份盐水鸭").click()
    expect(page.locator(".graph .node.lit")).to_have_text(["route", "respond", "confirm", "act"])
    expect(page.locator(".moves")).to_contain_text("米饭")
    page.locator("summary", has_text="add_dishes").click()
    expect(page.locator("details[open] pre")).to_contain_text('"status": "ok"')
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(page)

    page.get_by_role("link", name=say("inspector.tab_replay")).click()
    expect(page.get_by_text(say("inspector.same", first=2, last=4))).to_be_visible()

    page.get_by_role("link", name=say("inspector.tab_fork")).click()
    page.get_by_label(say("inspector.fork_message")).fill("一份桂花糕，下单")
    page.get_by_role("button", name=say("inspector.run_fork")).click()
    recorded, forked = page.locator(".rerun").last.locator(".answered").all()
    expect(recorded).to_contain_text("盐水鸭")
    expect(forked).to_contain_text("桂花糕")
    assert_accessible(page)

    page.get_by_role("link", name=say("inspector.tab_case")).click()
    assert_accessible(page)
    page.get_by_role("button", name=say("inspector.save_case")).click()
    saved = (site.agent.settings.served_location().folder / "cases").glob("*.yaml")
    expect(page.locator("#flash")).to_contain_text("fufan eval --saved")
    assert any(file.name in page.inner_text("#flash") and "两份盐水鸭" in file.read_text() for file in saved)
