import csv
import io

import pytest
from openpyxl import Workbook, load_workbook

from fufan.folder import FolderError
from fufan.folder.sheets import MAX_BYTES, read_sheets, write_csv, write_xlsx

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", "'=already quoted", "＝1"]


def refusal(data):
    with pytest.raises(FolderError) as caught:
        read_sheets(data, "file")
    return [(fault.problem.key, fault.row) for fault in caught.value.faults]


@pytest.mark.parametrize("write", [write_csv, write_xlsx])
def test_written_text_reads_back_the_same(write):
    rows = [FORMULAS, ["a,b", 'say "hi"', "two\nlines", "'plain", "007", "#N/A"]]
    assert read_sheets(write(rows), "file")[0].rows == rows


def test_no_written_text_is_a_formula():
    (row,) = csv.reader(io.StringIO(write_csv([[*FORMULAS, -5]]).decode("utf-8-sig")))
    assert row == [*(f"'{text}" for text in FORMULAS), "-5"]
    sheet = load_workbook(io.BytesIO(write_xlsx([[*FORMULAS, "bell\x07"]]))).active
    assert {cell.data_type for cell in sheet[1]} == {"s"}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-le"])
def test_short_accented_text(encoding):
    (sheet,) = read_sheets("name,price\nCrème brûlée,€3\nTea,2".encode(encoding), "file")
    assert sheet.rows[1] == ["Crème brûlée", "€3"]


def test_an_unclosed_quote_does_not_swallow_rows():
    assert refusal(b'name,price,description\nTea,2,"hot\nCake,3,sweet\n') == [("open_quote", 2)]


def test_limits():
    assert refusal(b"x" * (MAX_BYTES + 1)) == [("too_large", None)]
    assert refusal(b"a,b\n" + b"x" * 200_000) == [("long_cell", 2)]
    assert refusal(b"a,1\n" * 21_000) == [("too_many_rows", None)]


def test_one_stray_cell_far_away_is_refused_before_memory_is_spent():
    workbook, out = Workbook(), io.BytesIO()
    workbook.active["A1"] = workbook.active["XFD1048576"] = "x"
    workbook.save(out)
    assert refusal(out.getvalue()) == [("too_many_rows", None)]


@pytest.mark.parametrize("data", [write_xlsx([["a"]])[:500], b"\xd0\xcf\x11\xe0" + bytes(600)], ids=["xlsx", "xls"])
def test_a_damaged_workbook(data):
    assert refusal(data) == [("not_a_workbook", None)]
