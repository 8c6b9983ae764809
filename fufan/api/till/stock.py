"""Selling a dish out from the till."""

from fufan.api.backend import Body, KeyHolder, backend_router
from fufan.api.deps import Identifier, TheAgent
from fufan.api.till.fields import Text
from fufan.staff import stock
from fufan.staff.changes import NotFound

router = backend_router("/till/stores", "till")


class Stock(Body):
    item: Text
    sold_out: bool


@router.put("/{store_id}/stock")
def set_stock(store_id: Identifier, body: Stock, actor: KeyHolder, agent: TheAgent) -> Stock:
    """`item` is the dish's name on the menu."""
    chain = agent.catalogues.current()
    if store_id not in chain.stores:
        raise NotFound(f"store {store_id}")
    if body.item not in chain.menu(chain.stores[store_id]).dishes:
        raise NotFound(f"dish {body.item}")
    stock.set_sold_out(actor, store_id, body.item, body.sold_out)
    return body
