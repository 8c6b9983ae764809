import re
from base64 import b64decode

from fufan.folder.sheets import read_sheets


def upload(staffer, data):
    return staffer.submit("/admin/reviews/file", files={"file": ("reviews.csv", data)})


def test_a_pasted_review_gets_a_draft_and_stays_text(manager):
    page = manager.submit("/admin/reviews/text", text="<b>Rude</b> staff").text
    assert "happy with the service" in page
    assert "<b>Rude" not in page


def test_a_long_sheet_shows_the_urgent_first_and_downloads_whole(manager):
    page = upload(manager, b"review\n" + b"Tasty\n" * 210 + b"There was a cockroach in my rice\n").text
    assert page.index("cockroach") < page.index("Tasty")
    (sheet,) = read_sheets(b64decode(re.search(r'base64,([^"]+)', page)[1]), "")
    assert len(sheet.rows) == 212


def test_an_unreadable_sheet_is_explained(manager):
    response = upload(manager, b'review\n"never closed\nTasty\n')
    assert response.status_code == 422
    assert "reviews.csv" in response.text


def test_the_page_is_for_managers(staff):
    assert staff.get("/admin/reviews").status_code == 403
