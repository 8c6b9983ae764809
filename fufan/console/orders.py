"""The live order board, the kitchen slip, and selling dishes out."""

from datetime import timedelta
from typing import Annotated

from fastapi import Form, Response

from fufan.console.desk import Manager, Staff
from fufan.console.fields import SearchText
from fufan.console.routing import console_router
from fufan.restaurant.catalogue import Dish
from fufan.restaurant.records import Order, OrderStatus
from fufan.staff import orders
from fufan.staff.changes import NotFound
from fufan.staff.stock import set_sold_out
from fufan.storage import queues, stock

LANES: dict[str, tuple[OrderStatus, ...]] = {
    "new": ("placed",),
    "cooking": ("preparing",),
    "out": ("ready", "delivering"),
}

router = console_router()


@router.get("/orders")
def show_board(desk: Staff, q: SearchText = "") -> Response:
    store = desk.store.id
    with desk.database.read() as connection:
        if q.strip():
            return desk.render("orders/found.html", q=q, orders=queues.orders_ending_in(connection, store, q.strip()))
        lanes = {name: queues.orders_that_are(connection, store, *statuses) for name, statuses in LANES.items()}
        finished = queues.finished_orders(connection, store, desk.now - timedelta(days=1))
    return desk.render("orders/board.html", q="", lanes=lanes, finished=finished, most=queues.MOST)


@router.get("/orders/{number}")
def show_slip(desk: Staff, number: str) -> Response:
    order = desk.actor.find(Order, number)
    may_cancel = not orders.needs_a_manager(desk.actor, order.but(status="cancelled"))
    return desk.render("orders/slip.html", order=order, store=desk.stores[order.store_id], may_cancel=may_cancel)


@router.post("/orders/{number}/status")
def move(desk: Staff, number: str, status: Annotated[OrderStatus, Form()]) -> Response:
    orders.move(desk.actor, number, status)
    return desk.back()


@router.post("/orders/{number}/paid")
def mark_paid(desk: Staff, number: str) -> Response:
    orders.mark_paid(desk.actor, number)
    return desk.back()


@router.post("/orders/{number}/paid-back")
def mark_paid_back(desk: Manager, number: str) -> Response:
    orders.mark_paid_back(desk.actor, number)
    return desk.back()


@router.get("/stock")
def show_stock(desk: Staff) -> Response:
    with desk.database.read() as connection:
        sold_out = set(stock.sold_out(connection, desk.store.id))
    categories: dict[str, list[Dish]] = {}
    for dish in desk.chain.menu(desk.store).dishes.values():
        categories.setdefault(dish.category, []).append(dish)
    return desk.render("orders/stock.html", categories=categories, sold_out=sold_out)


@router.post("/stock")
def change_stock(desk: Staff, sell_out: Annotated[str, Form()] = "", restore: Annotated[str, Form()] = "") -> Response:
    if (dish := sell_out or restore) not in desk.chain.menu(desk.store).dishes:
        raise NotFound(dish)
    set_sold_out(desk.actor, desk.store.id, dish, bool(sell_out))
    return desk.back(desk.say("board.now_sold_out" if sell_out else "board.now_on_sale", dish=dish))
