"""`restaurant.yaml` as a catalogue that has no dishes yet."""

from collections.abc import Callable
from typing import get_args
from zoneinfo import ZoneInfo

from babel.core import get_global
from babel.numbers import get_territory_currencies, is_currency

from fufan.folder import values
from fufan.folder.document import Section
from fufan.folder.faults import Problem, phrase
from fufan.language.text import language_of
from fufan.restaurant.catalogue import (
    BookingPolicy,
    Catalogue,
    Coupon,
    Faq,
    Option,
    OptionGroup,
    Policies,
    RefundPolicy,
    Seating,
    Service,
    Span,
    Store,
    Table,
)
from fufan.restaurant.payment import is_pay_link
from fufan.restaurant.value import Language

_COUNTRY_OF_LANGUAGE = {"zh": "CN", "en": "US"}


def read_restaurant(top: Section) -> tuple[Catalogue, list[tuple[str, ...]]]:
    """The catalogue, and what each of its stores has sold out."""
    name = top.name("name")
    language: Language = top.get("language", _language, language_of(name) or "zh")
    # Most of the Chinese-speaking world keeps one clock. For English, no guess is safe.
    timezone = top.get("timezone", _zone, "Asia/Shanghai") if language == "zh" else top.need("timezone", _zone, "UTC")
    country = top.get("country", _country, _country_of(timezone) or _COUNTRY_OF_LANGUAGE[language])
    stores = top.sections("stores")
    catalogue = Catalogue(
        name=name,
        assistant=top.text("assistant", phrase(language, "assistant")),
        language=language,
        currency=top.get("currency", _currency, next(iter(get_territory_currencies(country)), "USD")),
        timezone=timezone,
        country=country,
        stores=tuple(map(_store, stores)),
        dishes=(),
        option_groups=tuple(map(_group, top.sections("option_groups"))),
        coupons=tuple(map(_coupon, top.sections("coupons"))),
        policies=_policies(top.section("policies")),
        faq=_faq(top),
        pay_link=top.get("pay_link", _pay_link, ""),
    )
    return catalogue, [store.names("sold_out") for store in stores]


def _language(text: str) -> Language:
    choices: tuple[Language, ...] = get_args(Language)
    return values.one_of(choices)(text.replace("_", "-").partition("-")[0])


def _zone(text: str) -> str:
    try:
        return ZoneInfo(text).key
    except (KeyError, ValueError, OSError) as error:
        raise Problem("not_a_timezone", value=text) from error


def _country_of(timezone: str) -> str | None:
    country = get_global("zone_territories").get(get_global("zone_aliases").get(timezone, timezone))
    return country if country in get_global("territory_currencies") and country != "ZZ" else None


def _country(text: str) -> str:
    if text.upper() not in get_global("territory_currencies"):
        raise Problem("not_a_country", value=text)
    return text.upper()


def _currency(text: str) -> str:
    code = "CNY" if text.upper() == "RMB" else text.upper()
    if not is_currency(code):
        raise Problem("not_a_currency", value=text)
    return code


def _pay_link(text: str) -> str:
    if not is_pay_link(text):
        raise Problem("not_a_pay_link")
    return text


def _hours(section: Section) -> tuple[Span, ...]:
    return tuple(span for spans in section.each("hours", values.hours) for span in spans)


def _faq(section: Section) -> tuple[Faq, ...]:
    return tuple(
        Faq(ask=entry.each("ask", values.name), answer=entry.need("answer", values.prose, ""))
        for entry in section.sections("faq")
    )


def _store(store: Section) -> Store:
    prices = store.section("prices")
    return Store(
        id=store.name("id"),
        name=store.name("name"),
        address=store.text("address"),
        phone=store.text("phone"),
        hours=_hours(store),
        tables=tuple(map(_table, store.sections("tables"))),
        faq=_faq(store),
        services=store.each("services", values.one_of(get_args(Service))) or Store.model_fields["services"].default,
        prices={dish: prices.need(dish, values.money, 0) for dish in prices},
        not_served=store.names("not_served"),
    )


def _table(table: Section) -> Table:
    min_party = table.get("min_party", values.count, 1)
    return Table(
        name=table.name("name"),
        seats=table.need("seats", values.count, min_party),
        kind=table.get("kind", values.one_of(get_args(Seating)), "table"),
        min_party=min_party,
        min_spend=table.get("min_spend", values.money, 0),
    )


def _group(group: Section) -> OptionGroup:
    return OptionGroup(
        name=group.name("name"),
        pick=group.need("pick", values.one_of(("one", "any")), "one"),
        default=group.get("default", values.name, None),
        options=tuple(
            Option(name=each.name("name"), price=each.get("price", values.money, 0), aliases=each.names("aliases"))
            for each in group.sections("options")
        ),
    )


def _coupon(coupon: Section) -> Coupon:
    kind = coupon.need("kind", values.one_of(("amount", "percent", "item")), "amount")
    read_value: Callable[[str], float] = values.percent if kind == "percent" else values.money
    return Coupon(
        id=coupon.name("id"),
        name=coupon.name("name"),
        kind=kind,
        value=coupon.get("value", read_value, 0.0) if kind == "item" else coupon.need("value", read_value, 1.0),
        min_spend=coupon.get("min_spend", values.money, 0),
        max_discount=coupon.get("max_discount", values.money, None),
        items=coupon.names("items"),
        categories=coupon.names("categories"),
        hours=_hours(coupon),
        weekdays=coupon.each("weekdays", values.count),
        stacks_with=coupon.names("stacks_with"),
    )


def _policies(policies: Section) -> Policies:
    booking, refund, usual = policies.section("booking"), policies.section("refund"), Policies()
    return Policies(
        booking=BookingPolicy(**{key: booking.get(key, values.count, default) for key, default in usual.booking}),
        refund=RefundPolicy(
            auto_limit=refund.get("auto_limit", values.money, usual.refund.auto_limit),
            within_hours=refund.get("within_hours", values.count, usual.refund.within_hours),
        ),
    )
