"""Members, their preferences and the coupons they hold."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from fufan.restaurant.records import HeldCoupon, Member, Preference
from fufan.storage.prepared import Prepared
from fufan.storage.rows import load
from fufan.storage.schema import held_coupons, members

_MEMBER = Prepared(select(members).where(members.c.id == bindparam("id")))
_COUPONS = Prepared(select(held_coupons).where(held_coupons.c.guest_id == bindparam("id")).order_by(held_coupons.c.id))


def with_id(connection: Connection, member_id: str) -> list[Member]:
    return load(connection, Member, _MEMBER, id=member_id)


def save_preferences(connection: Connection, member_id: str, preferences: tuple[Preference, ...]) -> None:
    connection.execute(members.update().filter_by(id=member_id).values(preferences=preferences))


def coupons_of(connection: Connection, guest_id: str) -> list[HeldCoupon]:
    return load(connection, HeldCoupon, _COUPONS, id=guest_id)


def mark_coupons(connection: Connection, ids: Collection[str], *, used: bool) -> None:
    if ids:
        connection.execute(held_coupons.update().where(held_coupons.c.id.in_(ids)).values(used=used))
