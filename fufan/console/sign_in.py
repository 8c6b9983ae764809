"""Signing in and out, and the one-time link that creates the first owner."""

import math
from typing import Annotated

from fastapi import Query, Response, status

from fufan import limits
from fufan.console.desk import Staff
from fufan.console.fields import Name, Password
from fufan.console.routing import SIGN_IN, console_router
from fufan.console.visit import HOME, TOKEN_COOKIE, Anyone, Visit
from fufan.staff import accounts as rules
from fufan.staff.changes import NotFound, Refused
from fufan.storage import accounts, audit

router = console_router()


@router.get("")
def go_home(desk: Staff) -> Response:
    return desk.redirect(HOME)


@router.get("/sign-in")
def show_sign_in(visit: Anyone) -> Response:
    return visit.render("sign_in.html", username="", error="")


@router.post("/sign-in")
def sign_in(
    visit: Anyone, username: Name, password: Password, wanted: Annotated[str, Query(alias="next")] = ""
) -> Response:
    username = rules.as_username(username)
    if wait := throttle(visit, username):
        return visit.render("sign_in.html", status.HTTP_429_TOO_MANY_REQUESTS, username=username, error=wait)
    with visit.database.read() as connection:
        account = accounts.named(connection, username)
    if not rules.has_password(account, password):
        error = visit.say("console.wrong_password")
        return visit.render("sign_in.html", status.HTTP_401_UNAUTHORIZED, username=username, error=error)
    forgive(visit, username)
    return let_in(visit, username, wanted if wanted.startswith("/admin/") else HOME)


@router.post("/sign-out")
def sign_out(visit: Anyone) -> Response:
    with visit.database.write() as connection:
        accounts.sign_out(connection, visit.token)
    return visit.redirect(SIGN_IN)


@router.get("/setup/{token}")
def show_setup(visit: Anyone, token: str) -> Response:
    _require_setup_token(visit, token)
    return visit.render("setup.html", username="", name="", error="")


@router.post("/setup/{token}")
def create_first_owner(visit: Anyone, token: str, username: Name, password: Password, name: Name = "") -> Response:
    _require_setup_token(visit, token)
    try:
        owner = rules.new_account(username, name, "owner", (), password)
    except Refused as refusal:
        typed = {"username": username, "name": name, "error": refusal.say(visit.say.language)}
        return visit.render("setup.html", status.HTTP_422_UNPROCESSABLE_CONTENT, **typed)
    with visit.database.write(rules.LOCK) as connection:
        _require_setup_token(visit, token)
        rules.add(connection, owner.username, owner)
    return let_in(visit, owner.username, HOME)


def throttle(visit: Visit, username: str) -> str:
    """Counts a try before it is checked, so that parallel guesses count too. What to say if there were too many."""
    waits = (visit.agent.limits.allow(name, key) for name, key in _counters(visit, username).items())
    wait = next(filter(None, waits), None)
    return visit.say("console.too_many_tries", minutes=math.ceil(wait / 60)) if wait else ""


def forgive(visit: Visit, username: str) -> None:
    """The password was right, and only failures count."""
    for name, key in _counters(visit, username).items():
        visit.agent.limits.give_back(name, key)


def _counters(visit: Visit, username: str) -> dict[limits.Name, str]:
    """Never the username alone, or anyone who knew it could keep its owner out."""
    address = visit.request.client.host if visit.request.client else ""
    return {"sign_in_client": address, "sign_in": f"{address} {username}"}


def let_in(visit: Visit, username: str, path: str, flash: str = "") -> Response:
    with visit.database.write() as connection:
        token = accounts.sign_in(connection, username)
        audit.record(connection, username, "audit.signed_in")
    response = visit.redirect(path, flash)
    visit.remember(response, TOKEN_COOKIE, token)
    return response


def _require_setup_token(visit: Visit, token: str) -> None:
    with visit.database.read() as connection:
        if not accounts.is_setup_token(connection, token):
            raise NotFound
