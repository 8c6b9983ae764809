"""Calls for a till or the chain's backend. Each change is a PUT, and is safe to repeat."""

from fastapi import APIRouter

from fufan.api.till import members, orders, refunds, stock

router = APIRouter()
for _module in (orders, refunds, stock, members):
    router.include_router(_module.router)
