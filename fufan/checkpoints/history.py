"""Reads a snapshot from a checkpoint, and puts one back as a checkpoint."""

from langchain_core.messages import convert_to_messages
from sqlalchemy import Connection

from fufan.checkpoints.head import Head, address
from fufan.checkpoints.savers import saver_on
from fufan.checkpoints.snapshot import Snapshot
from fufan.graph.main import Graph


def snapshot_at(connection: Connection, session_id: str, checkpoint_id: str | None) -> Snapshot | None:
    """None if the checkpoint is gone."""
    if not checkpoint_id or not (checkpoint := saver_on(connection).get(address(session_id, checkpoint_id))):
        return None
    values = {name: value for name, value in checkpoint["channel_values"].items() if name in Snapshot.model_fields}
    return Snapshot(**values | {"messages": [(each.type, str(each.text)) for each in values["messages"]]})


async def restore(graph: Graph, session_id: str, snapshot: Snapshot) -> Head:
    head = Head(session_id)
    values = dict(snapshot) | {"messages": convert_to_messages(snapshot.messages), "deferred": list(snapshot.deferred)}
    await graph.aupdate_state(head.config, values, as_node="respond")
    return head
