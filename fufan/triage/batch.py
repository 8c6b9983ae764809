"""Triages every row of a spreadsheet. Each row that holds anything comes out again, with all of its cells."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fufan.folder.sheets import ROWS_ABOVE_DATA, Cell, Sheet, read_sheets
from fufan.language.text import normalise, words
from fufan.triage import Triage, triage
from fufan.wording import Voice

_ADDED_COLUMNS = ("sheet", "row", "urgent", "sentiment", "categories", "summary", "draft", "note")


class BatchError(ValueError):
    pass


@dataclass(frozen=True)
class Row:
    sheet: str
    number: int
    cells: list[str]
    found: Triage | None
    """None if the row has no text to read."""


@dataclass(frozen=True)
class Table:
    header: list[str]
    rows: list[Row]


def triage_file(data: bytes, filename: str, say: Voice, column: str = "") -> list[Table]:
    """One table a sheet. Raises `FolderError` for a file that cannot be read, and `BatchError`."""
    headers = [normalise(column)] if column.strip() else words("triage")["text_headers"]
    sheets = [(sheet, _text_column(sheet, headers)) for sheet in read_sheets(data, filename)]
    if column.strip() and not any(place for _, place in sheets):
        raise BatchError(say("triage.no_column", column=column))
    if tables := [table for sheet, place in sheets if (table := _table(sheet, place, say)).rows]:
        return tables
    raise BatchError(say("triage.no_rows"))


def _text_column(sheet: Sheet, headers: Sequence[str]) -> tuple[int, int] | None:
    """The row and column of the likeliest header."""
    top = sheet.rows[:ROWS_ABOVE_DATA]
    places = {
        normalise(cell): (row, column) for row in reversed(range(len(top))) for column, cell in enumerate(top[row])
    }
    return next((places[header] for header in headers if header in places), None)


def _table(sheet: Sheet, place: tuple[int, int] | None, say: Voice) -> Table:
    header = sheet.rows[place[0]] if place else []
    rows = []
    for index, cells in enumerate(sheet.rows):
        if any(cells) and not (place and index == place[0]):
            # An unquoted comma in a review pushes the rest of it to the right, and the row past its header.
            end = place[1] + 1 + max(len(cells) - len(header), 0) if place else None
            text = ", ".join(filter(None, cells[place[1] if place else 0 : end]))
            rows.append(Row(sheet.name, index + 1, cells, triage(text, say.language) if text else None))
    return Table(header, rows)


def as_cells(tables: Sequence[Table], say: Voice) -> Iterator[list[Cell]]:
    for table in tables:
        yield [*(say(f"triage.column_{name}") for name in _ADDED_COLUMNS), *table.header]
        for row in table.rows:
            yield [row.sheet, row.number, *_findings(row.found, say), *row.cells]


def _findings(found: Triage | None, say: Voice) -> list[str]:
    if found is None:
        return ["", "", "", "", "", say("triage.no_text")]
    categories = say("common.comma").join(say(f"triage.{name}") for name in found.categories)
    urgency = say("triage.urgent") if found.urgent else ""
    return [urgency, say(f"triage.{found.sentiment}"), categories, found.summary, found.draft, ""]


def tally(tables: Sequence[Table], say: Voice) -> str:
    found = [row.found for table in tables for row in table.rows]
    kinds = Counter("blank" if not each else "urgent" if each.urgent else each.sentiment for each in found)
    counts = {kind: kinds[kind] for kind in ("urgent", "negative", "neutral", "positive", "blank")}
    return say("triage.tally", rows=len(found), **counts)
