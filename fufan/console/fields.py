"""Shapes of the form fields and query parameters that several pages share."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import Form, Query

from fufan.staff.accounts import LONGEST_NAME, LONGEST_PASSWORD

PLAIN = r"^[^\x00]*$"
PAGE_SIZE = 50

Name = Annotated[str, Form(max_length=LONGEST_NAME, pattern=PLAIN)]
Password = Annotated[str, Form(max_length=LONGEST_PASSWORD)]
SearchText = Annotated[str, Query(max_length=100)]
PageNumber = Annotated[int, Query(ge=1, le=10_000)]


def window(page: int) -> tuple[int, int]:
    """A limit and an offset. The one row too many shows that there is a next page."""
    return PAGE_SIZE + 1, (page - 1) * PAGE_SIZE


def paged(name: str, rows: Sequence[object], page: int) -> dict[str, object]:
    """Rows that were read with `window`, as values for a template and its `pager`."""
    return {name: rows[:PAGE_SIZE], "page": page, "has_more": len(rows) > PAGE_SIZE}
