import json
import re

from fufan.console.extension import FOLDER
from fufan.staff import accounts
from fufan.storage.sessions import hashed


def new_token(staffer):
    return re.search(r"fufan_staff_[\w-]+", staffer.submit("/admin/extension", label="laptop").text)[0]


def works(server, token):
    return server.get("/admin/triage/me", headers={"Authorization": f"Bearer {token}"}).status_code == 200


def test_a_token_is_shown_once_and_revoked_by_its_holder_or_an_owner(server, staff, manager, owner):
    first, second = new_token(staff), new_token(staff)
    assert first not in staff.get("/admin/extension").text
    assert manager.submit("/admin/extension/revoke", token_hash=hashed(first)).status_code == 404
    assert works(server, first)
    staff.submit("/admin/extension/revoke", token_hash=hashed(first))
    assert (works(server, first), works(server, second)) == (False, True)
    owner.submit("/admin/extension/revoke", token_hash=hashed(second))
    assert not works(server, second)


def test_tokens_end_with_the_password_or_the_account(server, database, staff, manager, owner):
    tokens = [new_token(staff), new_token(manager)]
    with database.write() as connection:
        accounts.change(connection, "owner", "staff", password_hash="changed")
        accounts.remove(connection, "owner", "manager")
    assert not any(works(server, token) for token in tokens)


def test_both_locales_have_every_message():
    en, zh = (json.loads((FOLDER / "_locales" / name / "messages.json").read_bytes()) for name in ("en", "zh_CN"))
    sources = "".join(path.read_text(encoding="utf-8") for path in [*FOLDER.glob("*.js"), *FOLDER.glob("*.html")])
    assert set(re.findall(r'say[(=]"(\w+)"', sources)) <= en.keys() == zh.keys()
