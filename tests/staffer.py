"""A member of staff at the console, without a browser."""

from functools import cache

from fastapi.testclient import TestClient

from fufan.console.visit import TOKEN_COOKIE, form_token
from fufan.staff.accounts import hash_password
from fufan.storage import accounts
from fufan.storage.accounts import Account

PASSWORD = "steamed buns at noon"
_hash = cache(hash_password)


def hire(database, role, stores=("lakeside",), username=None):
    """Adds an account, named after its role unless told otherwise, and returns the token of a sign-in."""
    name = username or role
    account = Account(username=name, name=name.title(), role=role, stores=stores, password_hash=_hash(PASSWORD))
    with database.write() as connection:
        accounts.save(connection, account)
        return accounts.sign_in(connection, name)


class Staffer(TestClient):
    """A client with its own cookies, on the event loop of a running `server`. Pages are in English."""

    def __init__(self, server, token=None):
        super().__init__(server.app)
        self.portal = server.portal
        self.cookies.set("fufan_language", "en", "testserver.local", "/admin")
        if token:
            self.cookies.set(TOKEN_COOKIE, token, "testserver.local", "/admin")

    def submit(self, path, files=None, page=None, **fields):
        """Posts a form with its CSRF token, as if from `page`."""
        fields["csrf_token"] = form_token(self.cookies[TOKEN_COOKIE])
        return self.post(path, data=fields, files=files, headers={"Referer": page or ""})
