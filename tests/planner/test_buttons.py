"""A button sends words, so the planner must understand the words of every button."""

from dataclasses import replace
from importlib.resources import files

from fufan.planner import plan
from fufan.planner.trust import MOST_RISK
from fufan.wording import phrases

TOOLS = {
    "about_dish": "describe_dishes",
    "add": "add_dishes",
    "as_read": "small_talk",
    "book": "book_table",
    "browse": "search_menu",
    "cancel": "cancel_order cancel_booking",
    "category": "search_menu",
    "change": "change_booking",
    "change_dish": "ask_to_clarify",
    "check_out": "place_order",
    "delivery": "set_service",
    "dine_in": "set_service",
    "dish": "request_refund",
    "erase": "forget_memory",
    "hall": "book_table",
    "have": "add_dishes",
    "list": "list_coupons",
    "mine": "find_orders find_bookings",
    "misread": "drop_task small_talk",
    "not_now": "drop_task small_talk",
    "order_dish": "add_dishes",
    "other": "recommend",
    "party": "note_needs book_table recommend",
    "person": "open_ticket",
    "refund": "request_refund",
    "remove": "change_line",
    "starter_booking": "book_table",
    "starter_coupons": "list_coupons",
    "starter_meal": "recommend",
    "starter_popular": "search_menu recommend",
    "suggest": "recommend",
    "take": "take_suggestion",
    "takeaway": "set_service",
    "track": "find_orders",
}
NOT_BUTTONS = {"fork"}
BUTTONS = [
    (key.removesuffix("_message"), text)
    for language in ("zh", "en")
    for file in sorted(each.name for each in (files("fufan.wording") / language).iterdir())
    for key, text in phrases(language, file.removesuffix(".yaml")).items()
    if key.endswith("_message") and key.removesuffix("_message") not in NOT_BUTTONS
]


def test_every_button_is_understood(diner):
    diner.call("add_dishes", dishes=[{"dish": "东坡肉"}])
    diner.call("recommend")
    misread = {}
    for name, text in BUTTONS:
        message = text.format(dish="东坡肉", category="甜品", number="B12345", party=4, count=2)
        made = plan(replace(diner.turn, message=message))
        if made.confidence < 1 - MOST_RISK or made.calls[-1].tool not in TOOLS[name].split():
            misread[message] = (made.sure, made.calls[-1].tool)
    assert misread == {}
