import pytest
from fastapi.testclient import TestClient
from sqlalchemy import select

from fufan.console.visit import TOKEN_COOKIE, form_token
from fufan.limits import RATES, Rate
from fufan.storage import accounts, schema
from tests.staffer import PASSWORD, Staffer, hire


@pytest.fixture
def stranger(server):
    client = Staffer(server)
    client.get("/admin/sign-in")
    return client


def is_signed_in(client):
    return client.get("/admin", follow_redirects=False).headers["location"] == "/admin/orders"


def test_signing_in_needs_the_right_password(stranger, database):
    hire(database, "staff")
    for username, password in (("staff", "not the password"), ("nobody", PASSWORD)):
        assert stranger.submit("/admin/sign-in", username=username, password=password).status_code == 401
        assert not is_signed_in(stranger)
    before = stranger.cookies[TOKEN_COOKIE]
    stranger.submit("/admin/sign-in", username=" Staff ", password=PASSWORD)
    assert is_signed_in(stranger)
    assert stranger.cookies[TOKEN_COOKIE] != before
    with database.read() as connection:
        assert stranger.cookies[TOKEN_COOKIE] not in connection.scalars(select(schema.sign_ins.c.token_hash)).all()


def test_signing_out_ends_the_sign_in_on_the_server(server, staff):
    copied = Staffer(server, staff.cookies[TOKEN_COOKIE])
    assert is_signed_in(copied)
    staff.submit("/admin/sign-out")
    assert not is_signed_in(copied)


def test_too_many_failures_shut_out_only_their_own_address(server, stranger, database, monkeypatch):
    monkeypatch.setitem(RATES, "sign_in", Rate(1, 600))
    hire(database, "staff")
    assert stranger.submit("/admin/sign-in", username="staff", password="a guess").status_code == 401
    assert stranger.submit("/admin/sign-in", username="staff", password=PASSWORD).status_code == 429
    assert not is_signed_in(stranger)
    elsewhere = TestClient(server.app, client=("127.0.0.2", 1), cookies=stranger.cookies)
    form = {"username": "staff", "password": PASSWORD, "csrf_token": form_token(stranger.cookies[TOKEN_COOKIE])}
    assert elsewhere.post("/admin/sign-in", data=form).url.path == "/admin/orders"


def test_right_passwords_are_not_counted(stranger, database, monkeypatch):
    for name in ("sign_in", "sign_in_client"):
        monkeypatch.setitem(RATES, name, Rate(1, 600))
    hire(database, "staff")
    for _ in range(2):
        assert stranger.submit("/admin/sign-in", username="staff", password=PASSWORD).url.path == "/admin/orders"


@pytest.mark.parametrize(("wanted", "reached"), [("/admin/tickets", "/admin/tickets"), ("//x.test", "/admin/orders")])
def test_signing_in_leads_only_into_the_console(stranger, database, wanted, reached):
    hire(database, "staff")
    stranger.follow_redirects = False
    answer = stranger.submit(f"/admin/sign-in?next={wanted}", username="staff", password=PASSWORD)
    assert answer.headers["location"] == reached


def test_the_cookie_is_kept_from_scripts_other_sites_and_plain_http(server):
    cookie = TestClient(server.app, base_url="https://testserver").get("/admin/sign-in").headers["set-cookie"]
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/admin"} <= set(cookie.split("; "))


@pytest.mark.parametrize("token", ["", "错", form_token("another browser's")])
def test_signing_in_needs_this_browsers_form_token(stranger, database, token):
    hire(database, "staff")
    form = {"username": "staff", "password": PASSWORD, "csrf_token": token}
    assert stranger.post("/admin/sign-in", data=form).status_code == 403


def test_the_setup_link_works_once(stranger, database):
    with database.write() as connection:
        earlier, token = accounts.new_setup_token(connection), accounts.new_setup_token(connection)
    assert stranger.submit(f"/admin/setup/{earlier}", username="mei", password=PASSWORD).status_code == 404
    assert "10 to 200 characters" in stranger.submit(f"/admin/setup/{token}", username="mei", password="short").text
    stranger.submit(f"/admin/setup/{token}", username="mei", password=PASSWORD)
    assert is_signed_in(stranger)
    assert stranger.submit(f"/admin/setup/{token}", username="second", password=PASSWORD).status_code == 404
    with database.write() as connection:
        assert [(each.username, each.role) for each in accounts.everyone(connection)] == [("mei", "owner")]
        assert accounts.new_setup_token(connection) is None
