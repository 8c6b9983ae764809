from fastapi.testclient import TestClient

from fufan.server import create_app
from fufan.settings import Settings


def preflight(origin, **settings):
    headers = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization",
    }
    return TestClient(create_app(Settings(_env_file=None, **settings))).options("/agent/chat", headers=headers)


def test_only_listed_origins_may_call_from_a_page_and_never_with_cookies():
    listed = {"allowed_origins": "https://a.test, https://b.test"}
    allowed = preflight("https://b.test", **listed)
    assert (allowed.status_code, allowed.headers["access-control-allow-origin"]) == (200, "https://b.test")
    assert "access-control-allow-credentials" not in allowed.headers
    for refused in (preflight("https://c.test", **listed), preflight("https://b.test")):
        assert "access-control-allow-origin" not in refused.headers
