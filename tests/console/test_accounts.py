from typer.testing import CliRunner

from fufan.cli import app
from fufan.staff.accounts import has_password
from fufan.storage import accounts
from tests.staffer import PASSWORD, Staffer

NEW_PASSWORD = "osmanthus in october"


def account(database, username):
    with database.read() as connection:
        return accounts.named(connection, username)


def is_signed_in(client):
    return client.get("/admin/orders").url.path == "/admin/orders"


def test_an_owner_adds_an_account_limited_to_a_store(owner, database):
    form = {"username": "Lin", "name": "小林", "role": "manager", "password": PASSWORD}
    assert "at least one store" in owner.submit("/admin/accounts", **form).text
    owner.submit("/admin/accounts", **form, stores=["station"])
    added = account(database, "lin")
    assert (added.name, added.role, added.stores) == ("小林", "manager", ("station",))
    assert added.password_hash.startswith("$argon2") and has_password(added, PASSWORD)
    assert "already an account" in owner.submit("/admin/accounts", **form, stores=["station"]).text


def test_a_manager_cannot_promote_anyone(manager):
    assert manager.submit("/admin/accounts/manager", role="owner").status_code == 403


def test_the_last_owner_stays(owner, database):
    assert "at least one owner" in owner.submit("/admin/accounts/owner/remove").text
    assert "at least one owner" in owner.submit("/admin/accounts/owner", role="staff", stores=["station"]).text
    assert account(database, "owner").role == "owner"


def test_a_changed_or_removed_account_loses_its_powers_at_once(owner, manager, staff):
    owner.submit("/admin/accounts/manager", role="staff", stores=["lakeside"])
    assert manager.get("/admin/audit").status_code == 403
    owner.submit("/admin/accounts/staff/remove")
    assert not is_signed_in(staff)


def test_changing_ones_password_needs_the_old_one_and_signs_other_devices_out(server, staff, owner, database):
    with database.write() as connection:
        tablet = Staffer(server, accounts.sign_in(connection, "staff"))
    assert "current password is wrong" in staff.submit("/admin/password", current="no", password=NEW_PASSWORD).text
    staff.submit("/admin/password", current=PASSWORD, password=NEW_PASSWORD)
    assert (is_signed_in(staff), is_signed_in(tablet)) == (True, False)
    assert has_password(account(database, "staff"), NEW_PASSWORD)


def test_the_command_adds_an_owner_and_resets_a_password(database, tmp_path):
    def run(*arguments, password):
        return CliRunner().invoke(app, ["staff", *arguments, "--data", str(tmp_path)], input=f"{password}\n" * 2)

    assert "10 to 200 characters" in run("add", "mei", password="short").output
    assert "No such store: moon" in run("add", "mei", "--role", "staff", "--store", "moon", password=PASSWORD).output
    assert run("add", "mei", password=PASSWORD).exit_code == 0
    assert run("password", "mei", password=NEW_PASSWORD).exit_code == 0
    assert account(database, "mei").role == "owner"
    assert has_password(account(database, "mei"), NEW_PASSWORD)
