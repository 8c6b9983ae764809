"""What every open console page asks every few seconds. Asking is what counts as being on duty."""

from collections.abc import Mapping
from datetime import timedelta

from fufan.console.desk import Staff
from fufan.console.routing import console_router
from fufan.storage import duty, queues

REPORT_EVERY = timedelta(seconds=30)

router = console_router()


@router.post("/pulse")
def take_pulse(desk: Staff) -> Mapping[str, object]:
    store = desk.store.id
    with desk.database.read() as connection:
        has_reported = duty.is_staffed(connection, store, REPORT_EVERY)
        pulse = {"counts": queues.counts(connection, store), "alerts": queues.alerts(connection, store)}
    if not has_reported:
        with desk.database.write() as connection:
            duty.report(connection, store)
    return pulse
