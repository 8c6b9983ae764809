"""Plays each case once in this process, to learn its right calls and its right ending."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from benchmarks.side_by_side.model import Move, ScriptedModel
from fufan.dialogue import Call, Utterance
from fufan.evals.cases import Change
from fufan.evals.play import Player
from fufan.evals.reading import Script
from fufan.evals.stage import Seen, Stage
from fufan.settings import ModelSettings, Settings


class Ending(NamedTuple):
    cart: Any
    pending: str | None
    records: list[str]

    @classmethod
    def of(cls, answer: dict[str, Any], records: Iterable[Change]) -> Self:
        unnumbered = sorted(str(record.but(number=None)) for record in records)
        return cls(answer["cart"], answer["pending"] and answer["pending"]["kind"], unnumbered)


class Exchange(NamedTuple):
    message: str
    move: Move
    is_hard: bool
    """The embedded planner was unsure of it."""


@dataclass(frozen=True)
class Rehearsed:
    script: Script
    exchanges: Sequence[Exchange]
    ending: Ending


class WatchedStage(Stage):
    seen: list[Seen]

    async def hear(self, utterance: Utterance) -> Seen:
        self.seen.append(await super().hear(utterance))
        return self.seen[-1]


def settings_with(model: ScriptedModel) -> Settings:
    return Settings.model_construct(llm=ModelSettings(base_url=model.url, model="fufan"))


async def rehearse(scripts: Sequence[Script], model: ScriptedModel, strict: bool = False) -> list[Rehearsed]:
    """Those that pass. Where the model was taught nothing, the embedded planner's best guess stands."""
    passed = []
    async with WatchedStage.set_up(scripts[0].restaurant.catalogue, "both", settings_with(model)) as stage:
        for script in scripts:
            stage.seen = []
            last = (await Player(stage, script).play())[-1]
            if last.findings and strict:
                raise RuntimeError(f"{script.name} fails: {last}")
            if not last.findings:
                ending = Ending.of(stage.seen[-1].answer.model_dump(mode="json"), stage.seen[-1].own_records)
                passed.append(Rehearsed(script, [_exchange(seen) for seen in stage.seen], ending))
    return passed


def _exchange(seen: Seen) -> Exchange:
    calls = [
        Call(tool="confirm") if step["node"] == "commit" else Call(tool=call["tool"], arguments=call["arguments"])
        for step in seen.context.trace.steps
        for call in step.get("calls", ())
    ]
    return Exchange(seen.utterance.message, Move(calls, seen.answer.reply_text), seen.noted("sure") is False)
