"""How the agent is doing, by store and period."""

import math
from collections import Counter
from collections.abc import Iterable
from datetime import datetime, time, timedelta
from functools import partial
from typing import Annotated

from babel.numbers import format_compact_decimal
from fastapi import Query, Response

from fufan.console.desk import Manager
from fufan.console.figures import Figures
from fufan.console.routing import console_router
from fufan.staff.changes import NotFound
from fufan.storage import ratings, tallies
from fufan.storage.tallies import Tally

PERIODS = (1, 7, 30, 90)

router = console_router("/dashboard")


@router.get("")
def show_dashboard(desk: Manager, days: Annotated[int, Query(ge=1, le=max(PERIODS))] = 7, only: str = "") -> Response:
    if only and only not in desk.stores:
        raise NotFound(only)
    store_ids, zone = [only] if only else list(desk.stores), desk.chain.catalogue.zone
    # Totals keep real time, like quotas, even where the business clock is fixed.
    since = datetime.now(zone).date() - timedelta(days - 1)
    with desk.database.read() as connection:
        daily = tallies.by_day(connection, store_ids, since)
        by_store = tallies.by_store(connection, store_ids, since)
        stars = ratings.by_store(connection, store_ids, datetime.combine(since, time.min, zone))
    period = [since + timedelta(step) for step in range(days)]
    return desk.render(
        "dashboard/page.html",
        whole=Figures(tallies.total(by_store.values()), sum(stars.values(), Counter())),
        daily=[Figures(daily.get(day, Tally())) for day in period],
        day_labels=[f"{day.month}/{day.day}" for day in period],
        stores=[(desk.stores[store_id], Figures(tally, stars[store_id])) for store_id, tally in by_store.items()],
        periods=PERIODS,
        days=days,
        only=only,
        axis_top=axis_top,
        compact=partial(format_compact_decimal, locale=desk.say.language, fraction_digits=1),
    )


def axis_top(values: Iterable[float | None]) -> float:
    """A round number that no value passes, and whose half is round too."""
    highest = max(filter(None, values), default=2)
    unit = 10.0 ** math.floor(math.log10(highest))
    return next(step * unit for step in (2, 4, 6, 8, 10, 20) if step * unit >= highest)
