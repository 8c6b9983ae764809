"""Routers whose failures are pages that staff can read."""

from collections.abc import Callable, Coroutine
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response, status
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.exceptions import HTTPException

from fufan.console.desk import NotSignedIn
from fufan.console.visit import Visit, visit_of
from fufan.staff.changes import NotFound, Refused

SIGN_IN = "/admin/sign-in"


class PageRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_for_people(request: Request) -> Response:
            try:
                # PostgreSQL cannot even compare text that holds a NUL.
                if "\x00" in request.scope["path"] + "".join(request.query_params.values()):
                    raise NotFound
                return await handle(request)
            except (NotSignedIn, NotFound, Refused, RequestValidationError, HTTPException) as failure:
                return _explain(await visit_of(request), failure)

        return handle_for_people


def console_router(prefix: str = "") -> APIRouter:
    return APIRouter(prefix=f"/admin{prefix}", route_class=PageRoute, include_in_schema=False)


def _explain(visit: Visit, failure: Exception) -> Response:
    request, say = visit.request, visit.say
    match failure:
        case NotSignedIn():
            wanted = urlencode({"next": request.url.path})
            return visit.redirect(f"{SIGN_IN}?{wanted}" if request.method == "GET" else SIGN_IN)
        case Refused():
            return visit.back(failure.say(say.language), is_error=True)
        case RequestValidationError():
            fields = say.all_of(dict.fromkeys(str(fault["loc"][-1]) for fault in failure.errors()))
            code, message = status.HTTP_422_UNPROCESSABLE_CONTENT, say("console.bad_fields", fields=fields)
        case HTTPException(status_code=status.HTTP_403_FORBIDDEN as code):
            message = say("console.stale_form" if failure.detail == "stale_form" else "console.forbidden")
        case HTTPException(status_code=code) if code != status.HTTP_404_NOT_FOUND:
            message = failure.detail
        case _:
            code, message = status.HTTP_404_NOT_FOUND, say("console.not_found")
    return visit.render("failure.html", code, message=message)
