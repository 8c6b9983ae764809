"""Rows of text from a CSV or Excel file, and such files from rows. Written text never becomes a formula."""

import csv
import io
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import islice

from fufan.folder.faults import Fault, FolderError, Problem

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
MAX_ROWS = 20_000
MAX_COLUMNS = 256
ROWS_ABOVE_DATA = 30
"""Room for titles and the header, which do not count against the limit."""

Cell = str | int | float | Decimal | date | None

_MAX_UNPACKED_BYTES = 10 * MAX_BYTES
_ENCODINGS = ["utf_8", "gb18030", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_SEPARATORS = ",\t;|，"
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^<>]*?\br="([A-Z]+)(\d{1,9})"[^<>/]*>')
# Leading apostrophes are matched too, so that escaping can be undone exactly.
_FORMULA = re.compile(r"'*(?:[\t\r]|\s*[=+\-@＝＋－＠])")
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_END = "\ue000"
"""Added as a last row. An unclosed quote silently swallows the rest of a file, and this with it."""


@dataclass(frozen=True)
class Sheet:
    name: str
    """The file's name, and the sheet's if there are several."""
    rows: list[list[str]]
    """Row 1 first, with empty rows kept so that numbers match the spreadsheet's. Cells are stripped."""


def read_sheets(data: bytes, filename: str) -> list[Sheet]:
    """The visible sheets of a workbook, or the one of a CSV file. The content decides which, not the name."""
    if len(data) > MAX_BYTES:
        raise _refusal(filename, "too_large", limit=MAX_MEGABYTES)
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return _read_workbook(data, filename)
    return [Sheet(filename, _read_csv(decode(data, filename), filename))]


def decode(data: bytes, filename: str) -> str:
    from charset_normalizer import from_bytes

    # A menu is short and full of symbols, which the default threshold takes for a wrong decoding.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0, preemptive_behaviour=False)
    if not matches:
        raise _refusal(filename, "not_text")
    # Bytes are hardly ever valid UTF-8 by chance, however the library ranks a short "Crème brûlée".
    return str(min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset))


def write_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """UTF-8 with the mark that Excel needs to recognise it."""
    out = io.StringIO()
    csv.writer(out).writerows([_escaped(cell) for cell in row] for row in rows)
    return out.getvalue().encode("utf-8-sig", errors="replace")


def write_xlsx(rows: Iterable[Sequence[Cell]]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()

    def as_text(text: str) -> object:
        cell = WriteOnlyCell(sheet, _NOT_IN_XML.sub("", text))
        cell.data_type = "s"
        return cell

    for row in rows:
        sheet.append([as_text(cell) if isinstance(cell, str) and cell else cell for cell in row])
    out = io.BytesIO()
    workbook.save(out)
    return out.getvalue()


def _refusal(filename: str, key: str, row: int | None = None, **values: object) -> FolderError:
    return FolderError([Fault(filename, row, Problem(key, **values))])


def _check_extent(filename: str, rows: int, columns: int) -> None:
    if rows > MAX_ROWS + ROWS_ABOVE_DATA:
        raise _refusal(filename, "too_many_rows", limit=f"{MAX_ROWS:,}")
    if columns > MAX_COLUMNS:
        raise _refusal(filename, "too_many_columns", limit=MAX_COLUMNS)


def _escaped(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unescaped(cell: str) -> str:
    return (cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell).strip()


def _records(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _separator(text: str) -> str:
    """The one that splits the most rows, the most evenly. `csv.Sniffer` is misled by titles and by lists in cells."""
    sample = text[:20_000]

    def fit(separator: str) -> tuple[int, int]:
        rows = [row for row in islice(_records(sample, separator), 200) if row]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return (widths.total(), max(widths.values())) if widths.total() * 3 > len(rows) else (0, 0)

    return max(_SEPARATORS, key=fit)


def _read_csv(text: str, filename: str) -> list[list[str]]:
    rows: list[list[str]] = []
    try:
        separator = _separator(text)
        for record in _records(text.rstrip("\r\n\x1a " + separator) + "\n" + _END, separator):
            _check_extent(filename, len(rows), len(record))
            rows.append([_unescaped(cell) for cell in record])
    except csv.Error as error:
        raise _refusal(filename, "long_cell", len(rows) + 1) from error
    if rows[-1] != [_END]:
        raise _refusal(filename, "open_quote", len(rows))
    return rows[:-1]


def _read_workbook(data: bytes, filename: str) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        if data.startswith(_ZIP):
            _check_package(data, filename)
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = [
            workbook.get_sheet_by_name(tab.name, load_merged_cells=True)
            for tab in workbook.sheets_metadata
            if tab.typ == SheetTypeEnum.WorkSheet and tab.visible == SheetVisibleEnum.Visible
        ]
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise _refusal(filename, "not_a_workbook") from error
    ends = [tab.end or (0, 0) for tab in tabs]
    _check_extent(filename, sum(row + 1 for row, _ in ends), max((column + 1 for _, column in ends), default=0))
    sheets = []
    for tab in tabs:
        rows = [[_as_text(cell) for cell in row] for row in tab.to_python(skip_empty_area=False)]
        _fill_merged(rows, tab.merged_cell_ranges or [])
        sheets.append(Sheet(filename if len(tabs) == 1 else f"{filename} [{tab.name}]", rows))
    return sheets


def _check_package(data: bytes, filename: str) -> None:
    """The reader allocates the whole rectangle up to the last filled cell, so one stray cell can exhaust memory."""
    from openpyxl.utils import column_index_from_string

    with zipfile.ZipFile(io.BytesIO(data)) as package:
        if sum(part.file_size for part in package.infolist()) > _MAX_UNPACKED_BYTES:
            raise _refusal(filename, "too_large", limit=MAX_MEGABYTES)
        for name in package.namelist():
            for cell in _FILLED_CELL.finditer(package.read(name)):
                _check_extent(filename, int(cell[2]), column_index_from_string(cell[1].decode()))


def _as_text(cell: object) -> str:
    # Twelve digits drop the binary noise of a computed price, such as 38.50000000000001.
    if isinstance(cell, float):
        return str(int(cell)) if cell.is_integer() else f"{cell:.12g}"
    return str(cell).strip()


def _fill_merged(rows: list[list[str]], merges: Iterable[tuple[tuple[int, int], tuple[int, int]]]) -> None:
    """A cell merged downwards holds for each of its rows."""
    for (top, left), (bottom, _) in merges:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
