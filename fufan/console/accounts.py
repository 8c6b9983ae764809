"""Managing accounts, changing one's own password, and the audit log."""

from typing import Annotated

from fastapi import Form, Response, status
from pydantic import BaseModel, Field

from fufan.console.desk import Desk, Manager, Owner, Staff
from fufan.console.fields import PLAIN, PageNumber, Password, paged, window
from fufan.console.routing import console_router
from fufan.console.sign_in import forgive, let_in, throttle
from fufan.console.visit import HOME
from fufan.staff import accounts as rules
from fufan.staff.changes import NotFound, Refused
from fufan.storage import accounts, audit
from fufan.storage.accounts import ROLES, Role

LIST = "/admin/accounts"

router = console_router()


class AccountForm(BaseModel):
    username: str = ""
    name: str = Field("", max_length=rules.LONGEST_NAME, pattern=PLAIN)
    role: Role = "staff"
    stores: list[str] = []
    password: str = ""

    def stores_in(self, desk: Desk) -> tuple[str, ...]:
        return tuple(store for store in desk.stores if store in self.stores)


@router.get("/accounts")
def list_accounts(desk: Owner) -> Response:
    return _list_page(desk, AccountForm(stores=[desk.store.id]))


@router.post("/accounts")
def add_account(desk: Owner, form: Annotated[AccountForm, Form()]) -> Response:
    try:
        account = rules.new_account(form.username, form.name, form.role, form.stores_in(desk), form.password)
        with desk.database.write(rules.LOCK) as connection:
            rules.add(connection, desk.account.username, account)
    except Refused as refusal:
        return _list_page(desk, form, refusal.say(desk.say.language))
    return desk.redirect(LIST, desk.say("console.saved"))


@router.get("/accounts/{username}")
def show_account(desk: Owner, username: str) -> Response:
    with desk.database.read() as connection:
        if not (account := accounts.named(connection, username)):
            raise NotFound(username)
    return desk.render("accounts/account.html", account=account, roles=ROLES)


@router.post("/accounts/{username}")
def change_account(desk: Owner, username: str, form: Annotated[AccountForm, Form()]) -> Response:
    changes = {"name": form.name.strip() or username, "role": form.role, "stores": form.stores_in(desk)}
    if form.password:
        changes["password_hash"] = rules.hash_password(form.password)
    with desk.database.write(rules.LOCK) as connection:
        rules.change(connection, desk.account.username, username, **changes)
    return desk.redirect(LIST, desk.say("console.saved"))


@router.post("/accounts/{username}/remove")
def remove_account(desk: Owner, username: str) -> Response:
    with desk.database.write(rules.LOCK) as connection:
        rules.remove(connection, desk.account.username, username)
    return desk.redirect(LIST, desk.say("accounts.removed", username=username))


@router.get("/password")
def show_password_form(desk: Staff) -> Response:
    return desk.render("accounts/password.html")


@router.post("/password")
def change_password(desk: Staff, current: Password, password: Password) -> Response:
    username = desk.account.username
    if wait := throttle(desk, username):
        return desk.back(wait, is_error=True)
    if not rules.has_password(desk.account, current):
        raise Refused("refusals.wrong_password")
    forgive(desk, username)
    password_hash = rules.hash_password(password)
    with desk.database.write(rules.LOCK) as connection:
        rules.change(connection, username, username, password_hash=password_hash)
    return let_in(desk, username, HOME, desk.say("accounts.password_changed"))


@router.get("/audit")
def show_audit_log(desk: Manager, page: PageNumber = 1) -> Response:
    whole_chain = [""] if desk.account.role == "owner" else []
    with desk.database.read() as connection:
        entries = audit.latest(connection, [desk.store.id, *whole_chain], *window(page))
    return desk.render("accounts/audit.html", **paged("entries", entries, page))


def _list_page(desk: Desk, typed: AccountForm, error: str = "") -> Response:
    with desk.database.read() as connection:
        everyone = accounts.everyone(connection)
    code = status.HTTP_422_UNPROCESSABLE_CONTENT if error else status.HTTP_200_OK
    return desk.render("accounts/list.html", code, accounts=everyone, typed=typed, error=error, roles=ROLES)
