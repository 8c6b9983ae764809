"""Members and their coupons, as the chain's own system knows them."""

from datetime import date

from pydantic import Field

from fufan.api.backend import Body, KeyHolder, backend_router
from fufan.api.deps import Identifier, TheAgent
from fufan.api.errors import wrong_field
from fufan.api.till.fields import MemberId, Text
from fufan.language.contact import valid_phone
from fufan.restaurant.records import HeldCoupon, Member
from fufan.staff import external
from fufan.staff.changes import NotFound

router = backend_router("/till/members", "till")


class Contact(Body):
    name: Text = ""
    phone: Text = ""


class Holding(Body):
    coupon: Identifier = Field(description="The id of one of the chain's coupons.")
    expires: date | None = None
    used: bool | None = Field(None, description="Left out, a coupon that has been spent stays spent.")


@router.put("/{member_id}")
def save_member(member_id: MemberId, body: Contact, actor: KeyHolder, agent: TheAgent) -> Member:
    """What the member has asked the agent to remember is kept."""
    phone = body.phone and valid_phone(body.phone, agent.catalogues.current().catalogue.country)
    if phone is None:
        raise wrong_field("phone", "`phone` is not a possible phone number.")
    return external.report_member(actor, Member(id=member_id, name=body.name, phone=phone))


@router.put("/{member_id}/coupons/{held_id}")
def save_held_coupon(
    member_id: MemberId, held_id: Identifier, body: Holding, actor: KeyHolder, agent: TheAgent
) -> HeldCoupon:
    """One single-use copy of a coupon. `held_id` is yours to choose, and is unique across members."""
    if all(coupon.id != body.coupon for coupon in agent.catalogues.current().catalogue.coupons):
        raise NotFound(f"coupon {body.coupon}")
    held = HeldCoupon(id=held_id, guest_id=member_id, coupon=body.coupon, expires=body.expires)
    return external.report_coupon(actor, held, used=body.used)
