from typer.testing import CliRunner

from fufan.cli import app
from fufan.folder.sheets import read_sheets


def run(*arguments):
    return CliRunner().invoke(app, ["triage", *map(str, arguments)])


def test_it_writes_a_new_file_and_never_overwrites(tmp_path):
    source = tmp_path / "march.csv"
    source.write_text("review\nRude staff\nWonderful meal\n")
    assert "2 rows: 0 urgent, 1 negative" in run(source).output
    written = (tmp_path / "march.triaged.xlsx").read_bytes()
    assert [row[3] for row in read_sheets(written, "")[0].rows] == ["Sentiment", "Negative", "Positive"]
    again = run(source, "--output", source)
    assert again.exit_code == 1
    assert source.read_text().startswith("review")


def test_a_review_never_becomes_a_formula(tmp_path):
    (tmp_path / "in.csv").write_text("review\n=1+1 great\n")
    run(tmp_path / "in.csv", "--output", tmp_path / "out.csv")
    written = (tmp_path / "out.csv").read_text(encoding="utf-8-sig")
    assert written.count("'=1+1") == written.count("=1+1") == 2


def test_an_unreadable_file_is_a_message(tmp_path):
    (tmp_path / "in.xlsx").write_bytes(b"PK\x03\x04 not a workbook")
    result = run(tmp_path / "in.xlsx")
    assert result.exit_code == 1
    assert "in.xlsx" in result.output
