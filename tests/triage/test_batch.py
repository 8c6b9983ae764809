import pytest

from fufan.folder.sheets import write_xlsx
from fufan.triage.batch import BatchError, as_cells, tally, triage_file
from fufan.wording import Voice

SAY = Voice("en", "")


def rows_of(text, column=""):
    (table,) = triage_file(text.encode(), "reviews.csv", SAY, column)
    return table.rows


def test_every_row_comes_out_with_its_own_cells():
    sheet = [["三月评价"], ["用户", "评价", "评价内容"], ["甲", "好评", "很好吃"], [], ["乙", "差评", ""]]
    tables = triage_file(write_xlsx([*sheet, ["丙", "差评", "汤里有一只苍蝇"]]), "a.xlsx", SAY)
    header, *rows = as_cells(tables, SAY)
    assert header[-3:] == sheet[1]
    assert [(row[1], row[2], row[3], row[8]) for row in rows] == [
        (1, "", "", "三月评价"),
        (3, "", "Positive", "甲"),
        (5, "", "", "乙"),
        (6, "Urgent", "Negative", "丙"),
    ]
    assert rows[2][7] == "This row has no review text."
    assert tally(tables, SAY) == "4 rows: 1 urgent, 0 negative, 0 neutral, 1 positive, 2 with no text."


def test_with_no_known_header_the_first_row_is_a_review_too():
    assert [row.found.sentiment for row in rows_of("Ann,Delicious\nBo,Rude staff")] == ["positive", "negative"]


def test_an_unquoted_comma_does_not_hide_the_rest_of_a_review():
    first, _ = rows_of("name,review\nAnn,Nice place, but I found a hair in my soup\nBo,Good")
    assert first.found.urgent


def test_a_column_can_be_named():
    (row,) = rows_of("Said,Our answer\nAwful food,Thanks for the lovely review", column="said")
    assert row.found.summary == "Awful food"
    with pytest.raises(BatchError, match="No column"):
        rows_of("a,b\nc,d", column="said")


def test_a_file_with_no_reviews_is_refused():
    with pytest.raises(BatchError):
        rows_of("name,review\n")
