"""Prometheus metrics. They are read from the database, so every worker gives the same answer."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from fastapi import APIRouter, Depends, Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric, SummaryMetricFamily
from prometheus_client.registry import Collector

from fufan.api.deps import TheAgent, require_api_key
from fufan.storage import ratings, tallies
from fufan.storage.tallies import Tally

_COUNTERS = {
    "chats": ("chats", "Chats with at least one answered message."),
    "chats_ordered": ("ordered", "Chats that led to an order."),
    "chats_handed_over": ("handed_over", "Chats that opened a ticket or were taken over."),
    "turns": ("turns", "Turns, aborted ones included."),
    "turns_aborted": ("aborted", "Turns that raised, or ended in an apology for a failed tool."),
    "tool_calls": ("tool_calls", "Tool calls, retries included."),
    "tool_errors": ("tool_errors", "Tool calls that failed. A refusal by a business rule is no failure."),
    "model_calls": ("model_calls", "Requests to a chat model."),
    "model_input_tokens": ("input_tokens", "Tokens sent to chat models."),
    "model_output_tokens": ("output_tokens", "Tokens received from chat models."),
    "model_cost": ("cost", "What chat models cost, in the unit of their prices."),
}
_SUMMARIES = {
    "reply_seconds": ("turns", "reply_seconds", "Time to answer a message."),
    "time_to_order_seconds": ("ordered", "seconds_to_order", "Time from a chat's first answer to its first order."),
}

router = APIRouter(tags=["operations"], dependencies=[Depends(require_api_key)])


@dataclass(eq=False)
class _Totals(Collector):
    tallies: Mapping[str, Tally]
    stars: Mapping[str, Counter[int]]

    def collect(self) -> Iterator[Metric]:
        for name, (field, meaning) in _COUNTERS.items():
            counter = CounterMetricFamily(f"fufan_{name}", meaning, labels=["store"])
            for store_id, tally in self.tallies.items():
                counter.add_metric([store_id], getattr(tally, field))
            yield counter
        for name, (count, total, meaning) in _SUMMARIES.items():
            summary = SummaryMetricFamily(f"fufan_{name}", meaning, labels=["store"])
            for store_id, tally in self.tallies.items():
                summary.add_metric([store_id], getattr(tally, count), getattr(tally, total))
            yield summary
        gauge = GaugeMetricFamily("fufan_ratings", "Stored chats by their rating.", labels=["store", "stars"])
        for store_id, given in self.stars.items():
            for stars in range(1, 6):
                gauge.add_metric([store_id, str(stars)], given[stars])
        yield gauge


@router.get("/metrics", response_class=PlainTextResponse)
def show_metrics(agent: TheAgent) -> Response:
    """Each store's totals, in Prometheus's text format."""
    stores, registry = list(agent.catalogues.current().stores), CollectorRegistry()
    with agent.database.read() as connection:
        registry.register(_Totals(tallies.by_store(connection, stores), ratings.by_store(connection, stores)))
    return Response(generate_latest(registry), media_type=CONTENT_TYPE_LATEST)
