"""Every editing page."""

from fufan.console.editing import chain, coupons, dishes, faq, menu, menu_import, stores, table_codes

_EDITORS = (
    dishes.Dishes(),
    dishes.OptionGroups(),
    coupons.Coupons(),
    faq.ChainFaq(),
    faq.StoreFaq(),
    stores.StoreDetails(),
    stores.Stores(),
    stores.Tables(),
    chain.Brand(),
    chain.Policies(),
    chain.Abilities(),
)

ROUTERS = [
    *(module.router for module in (menu, menu_import, coupons, stores, table_codes)),
    *(editor.router() for editor in _EDITORS),
]
