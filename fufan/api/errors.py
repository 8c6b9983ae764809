"""Errors as clear JSON answers."""

import logging
from typing import get_args

from fastapi import FastAPI, Request, status
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse

from fufan.limits import TooMany
from fufan.restaurant.value import Language
from fufan.storage.database import OUTAGES
from fufan.wording import phrases

log = logging.getLogger(__name__)


def wrong_field(name: str, message: str) -> RequestValidationError:
    """For a fault that only the handler can see. It is answered like any other wrong field."""
    return RequestValidationError([{"loc": ("body", name), "msg": message, "type": "value_error"}])


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def refuse(request: Request, error: RequestValidationError) -> JSONResponse:
        # FastAPI's own answer repeats the input, which may be huge or not even encodable.
        faults = [{"loc": fault["loc"], "msg": fault["msg"], "type": fault["type"]} for fault in error.errors()]
        return JSONResponse({"detail": faults}, status.HTTP_422_UNPROCESSABLE_CONTENT)

    async def apologise(request: Request, error: Exception) -> JSONResponse:
        log.error("The database failed: %r", error)
        detail = {"detail": "The database is unavailable. Try again shortly."}
        return JSONResponse(detail, status.HTTP_503_SERVICE_UNAVAILABLE, {"Retry-After": "1"})

    for outage in OUTAGES:
        app.add_exception_handler(outage, apologise)

    @app.exception_handler(TooMany)
    async def ask_to_wait(request: Request, error: TooMany) -> JSONResponse:
        # Who is asking is not known yet, so both languages are used.
        polite = (
            phrases(language, "graph")["too_many"].format(seconds=error.retry_after) for language in get_args(Language)
        )
        headers = {"Retry-After": str(error.retry_after)}
        return JSONResponse({"detail": " ".join(polite)}, status.HTTP_429_TOO_MANY_REQUESTS, headers)
