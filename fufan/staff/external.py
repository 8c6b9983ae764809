"""Taking in members, coupons and orders from the chain's own systems, without undoing what has happened here."""

from sqlalchemy import Connection, select

from fufan.restaurant.records import HeldCoupon, Member, Order
from fufan.restaurant.refunds import standing_refunds
from fufan.staff.changes import Actor, NotFound, Refused
from fufan.staff.orders import check_move
from fufan.storage import members, orders, schema
from fufan.storage.rows import load, upsert


def report_member(actor: Actor, member: Member) -> Member:
    with actor.database.write(f"guest {member.id}") as connection:
        if known := members.with_id(connection, member.id):
            member = member.but(preferences=known[0].preferences)
        upsert(connection, schema.members, [member])
        return member


def report_coupon(actor: Actor, held: HeldCoupon, *, used: bool | None) -> HeldCoupon:
    with actor.database.write(f"guest {held.guest_id}", f"held coupon {held.id}") as connection:
        _require_member(connection, held.guest_id)
        known = next(iter(load(connection, HeldCoupon, select(schema.held_coupons).filter_by(id=held.id))), held)
        if known.guest_id != held.guest_id:
            raise Refused("refusals.coupon_of_another", id=held.id)
        held = held.but(used=known.used if used is None else used)
        upsert(connection, schema.held_coupons, [held])
        return held


def report_order(actor: Actor, order: Order) -> Order:
    locks = (f"guest {order.guest_id}", f"store {order.store_id}", f"order {order.number}")
    with actor.database.write(*locks) as connection:
        _require_member(connection, order.guest_id)
        known = next(iter(load(connection, Order, select(schema.orders).filter_by(number=order.number))), None)
        if known:
            _check_update(connection, known, order)
            kept = known.model_dump(include={"paid_back", "progress", "allergies"})
            order = order.but(paid=known.paid or order.paid, **kept)
        if order != known:
            orders.save(connection, order)
            actor.log(connection, "order_reported", order)
        if known and known.status != order.status:
            actor.announce(connection, f"order_{order.status}", order)
        return order


def _check_update(connection: Connection, known: Order, order: Order) -> None:
    if not known.external or (known.guest_id, known.store_id) != (order.guest_id, order.store_id):
        raise Refused("refusals.number_taken", number=order.number)
    if order.status != known.status:
        check_move(connection, known, order.status)
    # A refund counts units of the lines by their places, and its amount is a share of the total.
    is_settled = known.status == "cancelled" or standing_refunds(known, orders.refunds_of(connection, known.guest_id))
    if is_settled and (known.lines, known.total) != (order.lines, order.total):
        raise Refused("refusals.order_is_settled", number=order.number)


def _require_member(connection: Connection, member_id: str) -> None:
    if not members.with_id(connection, member_id):
        raise NotFound(f"member {member_id}")
