"""The extension, as downloaded from the console, in a real browser."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from fufan.console.visit import TOKEN_COOKIE
from tests.browser.conftest import QUIET, browser_path
from tests.staffer import hire

REVIEW = "Found a <b>cockroach</b> in my noodles. Call me on 13912345678"


@pytest.fixture
def console(page, site):
    sign_in = hire(site.agent.database, "manager")
    page.context.add_cookies([{"name": TOKEN_COOKIE, "value": sign_in, "url": f"{site.url}/admin/"}])
    page.goto("/admin/extension?language=en")
    return page


@pytest.fixture
def chrome(browser, console, tmp_path):
    with console.expect_download() as download:
        console.get_by_role("link", name="Download the extension").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        archive.extractall(tmp_path / "extension")
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=browser_path(),
        headless=False,
        ignore_default_args=["--disable-extensions"],
        args=[*QUIET, "--headless=new", f"--load-extension={tmp_path / 'extension'}"],
    ) as context:
        yield context


def page_at(chrome, name):
    while not (found := [page for page in chrome.pages if name in page.url]):
        chrome.wait_for_event("page").wait_for_load_state()
    return found[-1]


def right_click(chrome, text):
    """The browser's own menu is out of a test's reach, so this sends the event that a click on it sends."""
    clicked = {"menuItemId": "triage", "selectionText": text, "pageUrl": "https://reviews.example/7?sid=secret"}
    with chrome.expect_page() as opened:
        chrome.service_workers[0].evaluate("(info) => chrome.contextMenus.onClicked.dispatch(info)", clicked)
    return opened.value


def press(page, name, outcome):
    page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("status").filter(has_text=outcome)).to_be_visible(timeout=60_000)


def test_from_download_to_revocation(chrome, console, site, assert_accessible):
    console.get_by_label("Device").fill("laptop")
    console.get_by_role("button", name="Make a token").click()
    token = console.get_by_label("Your new token").input_value()
    assert_accessible(console)

    options = page_at(chrome, "options.html")
    expect(options.get_by_label("Server address")).to_have_value(site.url)
    options.get_by_label("Your token").fill("test-key")
    press(options, "Connect", "Never use the API key")
    options.get_by_label("Your token").fill(token)
    press(options, "Connect", "Connected as Manager")
    granted = options.evaluate("chrome.permissions.getAll()")
    assert (sorted(granted["permissions"]), granted["origins"]) == (["contextMenus", "storage"], [f"{site.url}/*"])

    panel = right_click(chrome, REVIEW)
    expect(panel.locator("#summary")).to_have_text(REVIEW.replace("1234", "****"))
    expect(panel.get_by_role("listitem").first).to_have_text("Urgent")
    expect(panel.get_by_label("Draft reply")).to_have_value(re.compile("medical help"))
    console.goto("/admin/tickets")
    expect(console.get_by_role("main")).not_to_contain_text("cockroach")

    press(panel, "Open a ticket", re.compile(r"Ticket T\d+ is open"))
    console.reload()
    expect(console.get_by_role("main")).to_contain_text("https://reviews.example/7")
    expect(console.get_by_role("main")).not_to_contain_text("secret")

    panel.get_by_role("button", name="Make a regression case").click()
    case = panel.get_by_label("What the guest says")
    expect(case).to_have_value(re.compile("cockroach"))
    for wanted in ("", "a phrase that no reply has"):
        case.fill(f"turns: [{{say: Hello, reply_has: [{wanted}]}}]")
        press(panel, "Save the case", "Saved as")
    press(panel, "Run the saved cases", re.compile("1 of 2 cases passed.*no reply has", re.DOTALL))

    console.goto("/admin/extension")
    console.get_by_role("button", name="Revoke").click()
    expect(console.get_by_text("No tokens yet.")).to_be_visible()
    press(panel, "Triage", "was revoked")
