"""Triaging one pasted review, or a spreadsheet of them."""

from base64 import b64encode
from typing import Annotated

from fastapi import Form, Response, UploadFile, status

from fufan.api.triage import best_triage
from fufan.console.desk import Manager
from fufan.console.routing import console_router
from fufan.folder import FolderError
from fufan.folder.sheets import MAX_BYTES, write_xlsx
from fufan.triage import LONGEST_TEXT
from fufan.triage.batch import BatchError, Row, as_cells, tally, triage_file

PAGE = "reviews.html"
MOST_SHOWN = 200

router = console_router("/reviews")


@router.get("")
def show(desk: Manager) -> Response:
    return desk.render(PAGE)


@router.post("/text")
async def triage_text(desk: Manager, text: Annotated[str, Form(max_length=LONGEST_TEXT, pattern=r"\S")]) -> Response:
    return desk.render(PAGE, text=text, found=await best_triage(desk.agent, desk.chain, text, desk.store.id))


@router.post("/file")
def triage_sheet(desk: Manager, file: UploadFile, column: Annotated[str, Form(max_length=100)] = "") -> Response:
    try:
        tables = triage_file(file.file.read(MAX_BYTES + 1), file.filename or "", desk.say, column)
    except (FolderError, BatchError) as error:
        faults = error.messages(desk.say.language) if isinstance(error, FolderError) else [str(error)]
        return desk.render(PAGE, status.HTTP_422_UNPROCESSABLE_CONTENT, faults=faults)
    rows = sorted((row for table in tables for row in table.rows), key=_priority)
    return desk.render(
        PAGE,
        tally=tally(tables, desk.say),
        rows=rows[:MOST_SHOWN],
        total=len(rows),
        has_sheets=len(tables) > 1,
        # The page carries the result, so the server keeps nobody's reviews.
        workbook=b64encode(write_xlsx(as_cells(tables, desk.say))).decode(),
    )


def _priority(row: Row) -> int:
    if row.found is None:
        return 2
    return 0 if row.found.urgent else {"negative": 1, "neutral": 3, "positive": 4}[row.found.sentiment]
