import io
import re

import pytest
from openpyxl import load_workbook

from fufan.folder import menu_rows
from fufan.folder.sheets import read_sheets, write_csv
from fufan.storage import stock
from tests.office import catalogue, dish, form_on, send

IMPORT = "/admin/menu/import"


def preview(owner, data, name="menu.csv"):
    return owner.submit(IMPORT, files={"file": (name, data)})


def counts(page):
    return {name: int(count) for name, count in re.findall(r'class="figure" id="(\w+)">(\d+)', page.text)}


def with_row(owner, *cells):
    return write_csv([*menu_rows(catalogue(owner), "en"), cells])


def test_a_preview_changes_nothing_and_applying_it_does_all_it_showed(owner):
    before = catalogue(owner)
    in_use = {part.item for each in before.dishes for part in each.includes}
    in_use |= {item for coupon in before.coupons for item in coupon.items}
    dearer, dropped = [each for each in before.dishes if each.name not in in_use][:2]
    dishes = [each.but(price=12345) if each == dearer else each for each in before.dishes if each != dropped]
    page = preview(owner, write_csv([*menu_rows(before.but(dishes=dishes), "en"), ["雪菜黄鱼面", "主食", 36]]))

    assert counts(page) == {"added": 1, "changed": 1, "removed": 1, "unchanged": len(before.dishes) - 2}
    assert "<ins>¥123.45</ins>" in page.text
    assert catalogue(owner) == before

    assert "The menu is imported" in send(owner, form_on(page, "/apply")).text
    assert (dish(owner, "雪菜黄鱼面").price, dish(owner, dearer.name).price) == (3600, 12345)
    assert dish(owner, dropped.name) is None
    assert "Imported a menu" in owner.get("/admin/audit").text


def test_every_faulty_row_is_named_and_nothing_is_offered(owner):
    page = preview(owner, "name,price\nSoup,12\nCrab,时价\nRice,\n".encode())
    assert page.status_code == 422
    assert re.findall(r"menu.csv, row (\d)", page.text) == ["3", "4"]
    assert "/apply" not in page.text


def test_a_menu_that_would_strand_a_coupon_is_refused(owner):
    page = preview(owner, b"name,price\nSoup,12\n")
    assert page.status_code == 422
    assert next(coupon.name for coupon in catalogue(owner).coupons if coupon.items) in page.text


@pytest.mark.parametrize("since", ["edit", "upload", "applied"])
def test_a_preview_that_is_out_of_date_is_refused(owner, since):
    form = form_on(preview(owner, with_row(owner, "雪菜黄鱼面", "主食", 36)), "/apply")
    if since == "edit":
        owner.submit("/admin/menu/bulk", operation="raise", value="10", all_found="on")
    elif since == "upload":
        preview(owner, with_row(owner, "葱油饼", "主食", 9))
    else:
        send(owner, form)
    before = catalogue(owner)
    assert "Preview the file again" in send(owner, form).text
    assert catalogue(owner) == before


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_imports_as_no_change_and_holds_no_formula(owner, kind):
    send(owner, form_on(owner.get("/admin/menu/edit")), name="=1+1", price="5", description="@SUM(A1)")
    exported = owner.get(f"/admin/menu/export.{kind}").content
    assert counts(preview(owner, exported))["unchanged"] == len(catalogue(owner).dishes)
    assert read_sheets(exported, "menu")[0].rows[-1][0] == "=1+1"
    if kind == "csv":
        assert b"\n'=1+1," in exported
    else:
        assert load_workbook(io.BytesIO(exported)).active.cell(len(menu_rows(catalogue(owner))), 1).data_type == "s"


def test_a_till_s_statuses_are_shown_and_applied(owner, database):
    header, *rows = menu_rows(catalogue(owner), "en")
    statuses = {"油焖笋": "停售", "米饭": "估清"}
    page = preview(owner, write_csv([[*header, "状态"], *([*row, statuses.get(row[0], "在售")] for row in rows)]))
    assert "Left out, as not on sale: 油焖笋" in page.text
    send(owner, form_on(page, "/apply"))
    assert dish(owner, "油焖笋") is None
    with database.read() as connection:
        assert "米饭" in stock.sold_out(connection, "station")
