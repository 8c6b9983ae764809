"""Who holds a coupon, and giving and withdrawing copies of it."""

import secrets
from collections.abc import Iterable
from datetime import date

from sqlalchemy import Connection, func, select

from fufan.restaurant.records import HeldCoupon
from fufan.restaurant.value import Value
from fufan.storage.rows import load, upsert
from fufan.storage.schema import held_coupons, members

_c = held_coupons.c


class Holder(Value):
    guest_id: str
    name: str | None
    phone: str | None
    unused: int
    used: int
    expires: date | None
    """The soonest, among the unused copies."""


def of_coupon(connection: Connection, coupon: str, limit: int, offset: int) -> list[Holder]:
    copies = (
        select(
            _c.guest_id,
            func.count().filter(~_c.used).label("unused"),
            func.count().filter(_c.used).label("used"),
            func.min(_c.expires).filter(~_c.used).label("expires"),
        )
        .filter_by(coupon=coupon)
        .group_by(_c.guest_id)
        .order_by(_c.guest_id)
        .limit(limit)
        .offset(offset)
        .subquery()
    )
    query = select(copies, members.c.name, members.c.phone).outerjoin(members, members.c.id == copies.c.guest_id)
    return load(connection, Holder, query.order_by(copies.c.guest_id))


def directory(connection: Connection) -> dict[str, str]:
    """Every member's phone, by their id."""
    return {member.id: member.phone for member in connection.execute(select(members.c.id, members.c.phone))}


def give(connection: Connection, coupon: str, member_ids: Iterable[str], expires: date | None) -> None:
    copies = (HeldCoupon(id=secrets.token_hex(8), guest_id=each, coupon=coupon, expires=expires) for each in member_ids)
    upsert(connection, held_coupons, copies)


def withdraw(connection: Connection, coupon: str, member_id: str | None = None) -> None:
    """The unused copies of one member, or of all. Used ones stay with their orders."""
    unused = held_coupons.delete().filter_by(coupon=coupon, used=False)
    connection.execute(unused if member_id is None else unused.filter_by(guest_id=member_id))
