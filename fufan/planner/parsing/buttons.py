"""Recognises what our own buttons send, and bare keywords, so that neither depends on the act model."""

import re
from functools import cache
from typing import get_args

from fufan.language.text import normalise, words
from fufan.restaurant.value import Language
from fufan.wording import phrases

_ACTS = {
    "add": ("page.add", "cart.have", "talk.order_dish"),
    "ask_ingredients": ("talk.about_dish",),
    "book": ("booking.book", "booking.hall", "page.starter_booking"),
    "booking_cancel": ("booking.cancel",),
    "booking_change": ("booking.change",),
    "booking_lookup": ("booking.mine",),
    "browse": ("cart.browse", "dishes.category", "page.starter_popular"),
    "checkout": ("cart.check_out", "page.check_out"),
    "correct": ("talk.change_dish",),
    "coupon_list": ("coupons.list", "page.starter_coupons"),
    "detail": ("booking.party",),
    "human": ("tickets.person",),
    "memory_erase": ("preferences.erase",),
    "no": ("graph.not_now", "talk.misread"),
    "order_cancel": ("after_sales.cancel",),
    "order_status": ("after_sales.mine", "checkout.track"),
    "recommend": ("cart.suggest", "recommend.other", "page.starter_meal"),
    "refund": ("after_sales.dish", "after_sales.refund"),
    "remove": ("checkout.remove",),
    "service": ("checkout.dine_in", "checkout.takeaway", "checkout.delivery"),
    "take_suggestion": ("recommend.take",),
    "yes": ("talk.as_read",),
}


def act_of_button(skeleton: str) -> str | None:
    """`skeleton` is a normalised message with "_" for each letter of a name or number."""
    return _acts().get(re.sub("_+", "_", skeleton))


def act_of_keyword(text: str) -> str | None:
    return _keywords().get(text.strip(" .!?。~"))


@cache
def _keywords() -> dict[str, str]:
    return {keyword: act for act, keywords in words("keywords").items() for keyword in keywords}


@cache
def _acts() -> dict[str, str]:
    return {
        normalise(re.sub(r"\{\w+\}", "_", _message(language, key))): act
        for language in get_args(Language)
        for act, keys in _ACTS.items()
        for key in keys
    }


def _message(language: Language, key: str) -> str:
    topic, name = key.split(".")
    return phrases(language, topic)[f"{name}_message"]
