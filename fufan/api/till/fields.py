"""Shapes of what a till sends."""

from decimal import Decimal
from typing import Annotated

from fastapi import Query
from pydantic import AfterValidator, AwareDatetime, Field, StringConstraints

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=200, pattern=r"^[^\x00-\x1f]*$")]
Money = Annotated[Decimal, Field(ge=0, lt=10**7, decimal_places=2, examples=["38.00"])]
Limit = Annotated[int, Query(ge=1, le=500)]
Offset = Annotated[int, Query(ge=0, le=10**7)]
# A colon marks the guests who are no members, such as "guest:<session>".
MemberId = Annotated[str, StringConstraints(min_length=1, max_length=100, pattern=r"^[^\x00-\x1f:]*$")]


def _plausible(moment: AwareDatetime) -> AwareDatetime:
    if not 2000 <= moment.year < 3000:
        raise ValueError("The year is out of range.")
    return moment


Moment = Annotated[AwareDatetime, AfterValidator(_plausible)]


def cents(amount: Decimal) -> int:
    return int(amount * 100)
