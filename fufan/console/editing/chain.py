"""Settings of the whole chain: its brand, its policies, and what the agent may do."""

from collections.abc import Sequence
from functools import cache
from zoneinfo import available_timezones

from pydantic import HttpUrl, ValidationError
from starlette.datastructures import FormData

from fufan.console.desk import Desk
from fufan.console.editing import forms
from fufan.console.editing.editors import Editor
from fufan.console.editing.forms import Field
from fufan.restaurant.catalogue import Catalogue
from fufan.staff.changes import Refused
from fufan.tools import talk
from fufan.tools.tool import Tool
from fufan.wording import phrases


class _ChainSettings(Editor[Catalogue]):
    def find(self, desk: Desk, catalogue: Catalogue, key: str) -> Catalogue:
        return catalogue

    def put(self, desk: Desk, catalogue: Catalogue, key: str, value: Catalogue) -> Catalogue:
        return value


@cache
def _timezones() -> dict[str, str]:
    return {name: name for name in sorted(available_timezones())}


def _origin(text: str) -> str:
    try:
        url = HttpUrl(text.strip())
    except ValidationError as error:
        raise Refused("editing.not_an_address") from error
    if url.path != "/" or url.query is not None or url.fragment is not None or url.username:
        raise Refused("editing.not_an_address")
    return str(url).rstrip("/")


class Brand(_ChainSettings):
    path, topic = "/settings/brand", "brand"

    def fields(self, desk: Desk, value: Catalogue) -> Sequence[Field]:
        return [
            Field("name", required=True),
            Field("assistant", required=True),
            forms.choice("language", {"zh": "中文", "en": "English"}),
            forms.choice("timezone", _timezones()),
            Field("public_url", parse=_origin, longest=200),
        ]


class Policies(_ChainSettings):
    path, topic = "/settings/policies", "policy"

    def fields(self, desk: Desk, value: Catalogue) -> Sequence[Field]:
        return [
            forms.count("policies.booking.minutes", 1, 24 * 60, required=True),
            forms.count("policies.booking.days_ahead", 0, 730, required=True),
            forms.count("policies.booking.min_notice_minutes", 0, 30 * 24 * 60, required=True),
            forms.money("policies.refund.auto_limit", required=True),
            forms.count("policies.refund.within_hours", 0, 365 * 24, required=True),
        ]


def can_be_switched_off(tool: Tool) -> bool:
    """The agent must always be able to answer, and to fetch a person."""
    return tool.function.__module__ != talk.__name__ and tool.name not in ("ask_to_clarify", "open_ticket")


class Abilities(_ChainSettings):
    """The form ticks what is on, where the catalogue lists what is off, so that a new tool starts on."""

    path, topic = "/settings/tools", "tools"
    form_template = "editing/tools.html"

    def fields(self, desk: Desk, value: Catalogue) -> Sequence[Field]:
        labels = phrases(desk.say.language, "abilities")
        tools = [name for name, tool in desk.agent.tools.items() if can_be_switched_off(tool)]
        in_order = [*(name for name in labels if name in tools), *tools]
        return [forms.ticks("tools_off", {name: labels.get(name, name) for name in in_order})]

    def edited(self, desk: Desk, value: Catalogue, form: FormData) -> Catalogue:
        (tools,), on = self.fields(desk, value), form.getlist("on")
        return value.but(tools_off=tuple(name for name in tools.choices if name not in on))
