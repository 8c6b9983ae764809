"""The two ways to run a session again: exactly, or as a fork."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from fufan.dialogue import LONGEST_MESSAGE, Utterance
from fufan.replay.differences import Difference, first_difference
from fufan.replay.player import LiveModel, Player
from fufan.replay.recording import Recording, ReplayError
from fufan.replay.scratch import RECORDS, kind_of, numbers_made_in
from fufan.storage.turns import StoredTurn

_WRITABLE = {*RECORDS, "holds", "receipt"}
"""The kinds of fact that a fork's own writes can change."""
_OF_THE_MESSAGE = {"model", "outage", "added"}
"""The kinds that came of handling one message, and say nothing about another."""


@dataclass(frozen=True)
class Rerun:
    recorded: StoredTurn
    replayed: StoredTurn

    @cached_property
    def difference(self) -> Difference | None:
        return first_difference(self.recorded, self.replayed)


async def replay(recording: Recording, start: int = 1) -> list[Rerun]:
    """Every turn meets the facts that it met then. It stops at the first that differs, since the rest followed it."""
    reruns = []
    async with Player.open(recording) as player:
        await _wind_to(player, recording, start)
        for turn in recording.turns[start - 1 :]:
            await asyncio.to_thread(player.scratch.learn, turn.facts)
            reruns.append(Rerun(turn, await player.play(turn)))
            if reruns[-1].difference:
                break
    return reruns


async def fork(
    recording: Recording, start: int = 1, message: str | None = None, live: LiveModel | None = None
) -> list[Rerun]:
    """Runs to the end with another message at `start`, or a live model, or both. Later turns see its own writes."""
    if message is not None and not 0 < len(message.strip()) <= LONGEST_MESSAGE:
        raise ReplayError(f"A message has 1 to {LONGEST_MESSAGE:,} characters.")
    reruns: list[Rerun] = []
    async with Player.open(recording) as player:
        await _wind_to(player, recording, start)
        for turn in recording.turns[start - 1 :]:
            await asyncio.to_thread(player.scratch.learn, turn.facts, records=False)
            utterance, stale = _aimed_anew(turn.utterance, reruns), _WRITABLE | ({"model"} if live else set())
            if message is not None and not reruns:
                utterance, stale = utterance.but(message=message, decision=None, call=None), stale | _OF_THE_MESSAGE
            facts = {name: fact for name, fact in turn.facts.items() if kind_of(name) not in stale}
            reruns.append(Rerun(turn, await player.play(turn.but(utterance=utterance, facts=facts), live)))
    return reruns


async def _wind_to(player: Player, recording: Recording, start: int) -> None:
    """Leaves the conversation, and the guest's records, as they were just before turn `start`."""
    if not 1 <= start <= len(recording.turns):
        raise ReplayError(f"The session has turns 1 to {len(recording.turns)}.")
    earlier, later = recording.turns[: start - 1], recording.turns[start - 1 :]
    for turn in earlier:
        await asyncio.to_thread(player.scratch.learn, turn.facts)
        # Only what a turn read is recorded, so one that wrote has to write again.
        if _has_written(turn):
            await _go_before(player, recording, turn.number)
            await player.play(turn)
    # A turn reads a record before it changes it, so the earliest later reading shows the record unchanged.
    for turn in reversed(later):
        await asyncio.to_thread(player.scratch.learn, turn.facts)
    await asyncio.to_thread(player.scratch.forget_after, later[0].clock, numbers_made_in(later))
    await _go_before(player, recording, start)


async def _go_before(player: Player, recording: Recording, number: int) -> None:
    if not (snapshot := recording.before(number)):
        raise ReplayError(f"The checkpoint before turn {number} is gone. Start from turn 1.")
    await player.go_to(snapshot)


def _has_written(turn: StoredTurn) -> bool:
    """Every write looks for its receipt inside its transaction, where facts are numbered."""
    return any(kind_of(name) == "receipt" and "@" in name for name in turn.facts)


def _aimed_anew(utterance: Utterance, reruns: Sequence[Rerun]) -> Utterance:
    """A tap on the card of the moment is a tap on the fork's card of that kind."""
    if not (utterance.decision and reruns):
        return utterance
    then, now = reruns[-1].recorded.answer["pending"], reruns[-1].replayed.answer["pending"]
    is_alike = then and now and then["id"] == utterance.decision.id and then["kind"] == now["kind"]
    return utterance.but(decision=utterance.decision.but(id=now["id"])) if is_alike else utterance
