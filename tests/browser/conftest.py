"""A real server and a real browser."""

import os
import shutil
import socket
import threading
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import httpx
import pytest
import uvicorn
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from fufan.agent import Agent
from fufan.server import create_app
from fufan.settings import Settings
from tests.diner import NOW

PHONE = {"width": 390, "height": 844}
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

expect.set_options(timeout=20_000)


@dataclass
class Site:
    url: str
    agent: Agent


@contextmanager
def running(settings):
    app = create_app(settings)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=2))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            # The socket already listens, so this waits in its queue until the app has started.
            httpx.get(f"{url}/healthz", timeout=90, trust_env=False).raise_for_status()
            yield Site(url, app.state.agent)
        finally:
            server.should_exit = True
            thread.join()


def browser_path():
    return next(filter(None, map(shutil.which, BROWSERS)), None)


# Not for the whole session: Playwright's event loop would be in the way of the async tests that follow.
@pytest.fixture(scope="module")
def browser():
    path = browser_path()
    if path is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("The browser tests need Chromium or Chrome on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture(scope="module")
def serve(browser, tmp_path_factory):
    """`serve(**settings)` starts a server with its own data, which runs until the module's tests are done."""
    with ExitStack() as servers:

        def start(**settings):
            defaults = {"data": tmp_path_factory.mktemp("site"), "now": NOW, "api_key": "test-key", "_env_file": None}
            return servers.enter_context(running(Settings(**defaults | settings)))

        yield start


@pytest.fixture(scope="module")
def site(serve):
    """The demo chain."""
    return serve()


@pytest.fixture
def page(browser, site):
    """A fresh phone-sized page. A script error or a breach of the content security policy fails the test."""
    faults = []
    with browser.new_context(base_url=site.url, viewport=PHONE, reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda entry: faults.append(entry.text) if _is_fault(entry) else None)
        yield page
    assert faults == []


def _is_fault(entry):
    return entry.type == "error" and not entry.text.startswith("Failed to load resource")


@pytest.fixture
def assert_accessible():
    def check(page):
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    return check
