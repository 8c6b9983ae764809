"""LangGraph's savers, set up for this product."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import aiosqlite
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, ChannelVersions, Checkpoint, CheckpointMetadata
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from fufan.dialogue import Call, Cart, Focus, Proposal, Slots
from fufan.settings import Location
from fufan.state import Loop, Outcome, Task, Work
from fufan.tools.result import Action, Result, ShownDish

STORED_TYPES = (Call, Cart, Focus, Proposal, Slots, Work, Task, Loop, Outcome, Result, Action, ShownDish)
"""Loading a checkpoint imports nothing else. Stored checkpoints name these, so they cannot move or be renamed."""


class Saved:
    """Put one under `configurable["saved"]` to learn which checkpoint a run ended on."""

    checkpoint_id: str | None = None


class Reporting(BaseCheckpointSaver[Any]):
    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        stored = await super().aput(config, checkpoint, metadata, new_versions)
        if saved := config["configurable"].get("saved"):
            saved.checkpoint_id = checkpoint["id"]
        return stored


class SqliteSaver(Reporting, AsyncSqliteSaver):
    pass


def serializer() -> JsonPlusSerializer:
    return JsonPlusSerializer(allowed_msgpack_modules=STORED_TYPES)


@asynccontextmanager
async def open_saver(location: Location) -> AsyncIterator[BaseCheckpointSaver[Any]]:
    async with aiosqlite.connect(location.checkpoint_file) as connection:
        saver = SqliteSaver(connection, serde=serializer())
        await saver.setup()
        yield saver
