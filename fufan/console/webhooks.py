"""The chain's other systems: events that could not be delivered, and the pay link."""

from typing import Annotated

from fastapi import Form, Response

from fufan.console.desk import Owner
from fufan.console.fields import PLAIN, PageNumber, paged, window
from fufan.console.routing import console_router
from fufan.restaurant.catalogue import Catalogue
from fufan.restaurant.payment import is_pay_link
from fufan.staff.changes import Refused
from fufan.storage import outbox

router = console_router("/webhooks")


@router.get("")
def show(desk: Owner, page: PageNumber = 1) -> Response:
    with desk.database.read() as connection:
        failed, waiting = outbox.failed(connection, *window(page)), outbox.waiting(connection)
    settings = desk.agent.settings
    # Only the host: the rest of an address may be its key.
    hosts = {name: url and url.host for name, url in (("webhook", settings.webhook_url), ("wecom", settings.wecom_url))}
    return desk.render("webhooks.html", waiting=waiting, hosts=hosts, **paged("failed", failed, page))


@router.post("/retry")
def retry(desk: Owner, event: Annotated[str, Form(max_length=100, pattern=PLAIN)] = "") -> Response:
    with desk.database.write() as connection:
        outbox.hurry(connection, event)
    return desk.back(desk.say("webhooks.retrying"))


@router.post("/discard")
def discard(desk: Owner, event: Annotated[str, Form(max_length=100, pattern=PLAIN)]) -> Response:
    with desk.database.write() as connection:
        if outbox.remove(connection, event):
            desk.audit(connection, "audit.event_discarded", event)
    return desk.back(desk.say("webhooks.discarded"))


@router.post("/pay-link")
def set_pay_link(desk: Owner, pay_link: Annotated[str, Form(max_length=500)] = "") -> Response:
    template = pay_link.strip()
    if template and not is_pay_link(template):
        raise Refused("folder.not_a_pay_link")

    def change(catalogue: Catalogue) -> Catalogue:
        desk.audit(desk.database.open_transaction(), "audit.pay_link_changed", template)
        return catalogue.but(pay_link=template)

    desk.agent.catalogues.edit(change)
    return desk.back(desk.say("webhooks.pay_link_saved" if template else "webhooks.pay_link_removed"))
