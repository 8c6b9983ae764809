"""The guest's chat page, and the list of stores that leads to it."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates

from fufan.api.deps import TheAgent
from fufan.api.sessions import DEMO_MEMBER
from fufan.dialogue import LONGEST_MESSAGE
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.value import Language
from fufan.wording import currency_symbol, phrases

router = APIRouter(include_in_schema=False)
_LANGUAGES: dict[str, Language] = {"zh": "zh", "en": "en"}
templates = Jinja2Templates(Path(__file__).parent / "templates")


@router.get("/")
def store_list(request: Request, agent: TheAgent, lang: str = "") -> Response:
    catalogue = agent.catalogues.current().catalogue
    if len(catalogue.stores) == 1:
        return RedirectResponse(f"/s/{catalogue.stores[0].id}?{request.url.query}".removesuffix("?"))
    return _page(request, "stores.html", catalogue, lang)


@router.get("/s/{store_id}")
def chat_page(request: Request, agent: TheAgent, store_id: str, table: str = "", lang: str = "") -> Response:
    chain = agent.catalogues.current()
    store = chain.stores.get(store_id)
    if store is None:
        return _page(request, "stores.html", chain.catalogue, lang, status=404, lost=True)
    setup = {
        "store": store.id,
        "table": table,
        "currency": currency_symbol(chain.catalogue.currency),
        "longestMessage": LONGEST_MESSAGE,
        "demoMember": DEMO_MEMBER if agent.is_demo else None,
    }
    return _page(request, "chat.html", chain.catalogue, lang, store=store, setup=setup)


def _page(
    request: Request, template: str, catalogue: Catalogue, asked: str, status: int = 200, **values: object
) -> Response:
    language = _LANGUAGES.get(asked, catalogue.language)
    other: Language = "en" if language == "zh" else "zh"
    shared = {
        "brand": catalogue,
        "language": language,
        "words": phrases(language, "page"),
        "switch": {
            "language": other,
            "label": phrases(other, "page")["language_name"],
            "link": "?" + request.url.include_query_params(lang=other).query,
        },
    }
    return templates.TemplateResponse(request, template, shared | values, status)
