"""What the calls behind the API key share."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response, status
from fastapi.routing import APIRoute
from pydantic import BaseModel, ConfigDict

from fufan.api.deps import TheAgent, require_api_key
from fufan.staff.changes import Actor, NotFound, Refused


class Body(BaseModel):
    """A misspelt field is refused rather than dropped."""

    model_config = ConfigDict(extra="forbid")


class BackendRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_for_programs(request: Request) -> Response:
            try:
                return await handle(request)
            except NotFound as missing:
                raise HTTPException(status.HTTP_404_NOT_FOUND, f"Not found: {missing}") from None
            except Refused as refusal:
                raise HTTPException(status.HTTP_409_CONFLICT, str(refusal)) from None

        return handle_for_programs


def backend_router(prefix: str, tag: str) -> APIRouter:
    failures = {401: "The API key is missing or wrong.", 404: "No such record.", 409: "Not allowed as things stand."}
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=BackendRoute,
        dependencies=[Depends(require_api_key)],
        responses={code: {"description": text} for code, text in failures.items()},
    )


async def _key_holder(agent: TheAgent) -> Actor:
    # No username has a space in it, so no account can be mistaken for this one in the audit log.
    return Actor(agent.database, "API key")


KeyHolder = Annotated[Actor, Depends(_key_holder)]
