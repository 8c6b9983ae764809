"""A session's latest checkpoint, which the graph runs on in memory and the turn's transaction then stores."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
)
from sqlalchemy import Connection

from fufan.checkpoints.savers import saver_on


def address(session_id: str, checkpoint_id: str | None = None) -> RunnableConfig:
    return {"configurable": {"thread_id": session_id, "checkpoint_ns": "", "checkpoint_id": checkpoint_id}}


@dataclass
class Head:
    session_id: str
    saved: CheckpointTuple | None = None
    _new_versions: ChannelVersions = field(default_factory=dict)

    @property
    def id(self) -> str | None:
        return self.saved.checkpoint["id"] if self.saved else None

    @property
    def config(self) -> RunnableConfig:
        """Runs a graph that was compiled with `HeadSaver` on this head, and moves it."""
        return {"configurable": {"thread_id": self.session_id, "head": self}}

    @property
    def is_paused(self) -> bool:
        return any(channel == "__interrupt__" for _, channel, _ in self._writes)

    @property
    def _writes(self) -> list[tuple[str, str, Any]]:
        return (self.saved and self.saved.pending_writes) or []

    def move_to(self, checkpoint: Checkpoint, metadata: CheckpointMetadata, new_versions: ChannelVersions) -> None:
        parent = address(self.session_id, self.id)
        self.saved = CheckpointTuple(address(self.session_id, checkpoint["id"]), checkpoint, metadata, parent, [])
        self._new_versions = new_versions

    def store(self, connection: Connection) -> None:
        saved, saver = self.saved, saver_on(connection)
        assert saved and saved.parent_config, "only a head that a run has moved is stored"
        saver.put(saved.parent_config, saved.checkpoint, saved.metadata, self._new_versions)
        by_task = defaultdict(list)
        for task_id, channel, value in self._writes:
            by_task[task_id].append((channel, value))
        for task_id, writes in by_task.items():
            saver.put_writes(saved.config, writes, task_id)


class HeadSaver(BaseCheckpointSaver[str]):
    """Reads and moves the `Head` in a run's config. It suits runs that checkpoint once, on exit."""

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        return _head(config).saved

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        _head(config).move_to(checkpoint, metadata, new_versions)
        return address(_head(config).session_id, checkpoint["id"])

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        head = _head(config)
        assert head.saved and head.id == config["configurable"]["checkpoint_id"], "writes follow their checkpoint"
        head.saved = head.saved._replace(pending_writes=[*head._writes, *((task_id, *write) for write in writes)])

    def get_next_version(self, current: str | None, channel: None) -> str:
        # A session's checkpoints never branch, so a count is enough.
        return f"{int(current or 0) + 1:08}"


def _head(config: RunnableConfig) -> Head:
    head: Head = config["configurable"]["head"]
    return head
