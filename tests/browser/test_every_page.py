"""Each page that the console's menu and tabs lead to, and the API's reference."""

from fufan.console.visit import TOKEN_COOKIE
from tests.records import seed
from tests.staffer import hire

# Controls that a pointer can use and the Tab key cannot reach.
POINTER_ONLY = """[...document.querySelectorAll("a, button, input, select, textarea, summary")]
  .filter((each) => each.checkVisibility() && !each.disabled && each.tabIndex < 0).map((each) => each.outerHTML)"""


def test_console_pages_are_accessible_and_fit_a_phone(page, site, assert_accessible):
    seed(site.agent.database)
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": hire(site.agent.database, "owner"), "url": site.url}])
    paths = ["/admin/orders"]
    for path in paths:
        assert page.goto(path).ok
        assert_accessible(page)
        assert page.evaluate(POINTER_ONLY) == [], path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        linked = page.locator("nav a").evaluate_all("(links) => links.map((link) => link.pathname)")
        paths += sorted(set(linked) - set(paths))
    assert "/admin/settings/codes" in paths


def test_the_api_reference_needs_no_other_site(page, site, assert_accessible):
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    assert "default-src 'self'" in page.goto("/docs").headers["content-security-policy"]
    page.locator("section", has_text="POST /agent/chat").get_by_role("link").first.click()
    assert "request_id" in page.locator("section:target").inner_text()
    assert all(url.startswith(site.url) for url in requested)
    assert_accessible(page)
