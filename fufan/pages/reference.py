"""The API's OpenAPI description as a plain page, since FastAPI's own loads scripts from another site."""

from typing import Any

from fastapi import APIRouter, Request, Response

from fufan.pages.chat import templates

router = APIRouter(include_in_schema=False)


@router.get("/docs")
def api_reference(request: Request) -> Response:
    return templates.TemplateResponse(request, "reference.html", {"api": request.app.openapi(), "limits": _limits})


def _limits(schema: dict[str, Any]) -> dict[str, object]:
    names = ("format", "pattern", "minLength", "maxLength", "minimum", "maximum", "maxItems", "default")
    return {name: schema[name] for name in names if schema.get(name) not in (None, "", [])}
