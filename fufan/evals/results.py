"""What playing a case found."""

from datetime import datetime
from typing import Any, Literal

from pydantic import computed_field

from fufan.dialogue import Call
from fufan.restaurant.value import Value

Planner = Literal["embedded", "model", "both"]
"""`model` sends every turn to the chat model; `both` only those that the embedded planner is unsure of, as served."""
FaultName = Literal["tool_timeout", "malformed_result", "locked_database", "model_outage"]
FindingKind = Literal[
    "no answer", "no model answer", "wrong cart", "cart unchanged", "wrong write", "unauthorised write",
    "needless ticket", "missing change", "unsupported statement", "tool", "argument", "step order", "pending", "total",
    "coupons", "slot", "intent", "reply", "dishes", "hid a failure", "offered no help",
]  # fmt: skip


class Finding(Value):
    kind: FindingKind
    detail: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.detail}"


class MadeCall(Call):
    result: dict[str, Any]

    @property
    def failed(self) -> bool:
        return bool(self.result["status"] == "error")

    def __str__(self) -> str:
        given = ", ".join(f"{name}={value}" for name, value in self.arguments.items())
        outcome = "" if self.result["status"] == "ok" else f" → {self.result.get('code', self.result['status'])}"
        return f"{self.tool}({given}){outcome}"


class CallScore(Value):
    """A turn's calls against those expected."""

    right_tools: bool
    arguments: int
    right_arguments: int
    right_order: bool | None
    """None unless at least two of the expected calls were made."""


class PlayedTurn(Value):
    said: str
    reply: str = ""
    calls: tuple[MadeCall, ...] = ()
    findings: tuple[Finding, ...] = ()
    score: CallScore | None = None
    sure: bool | None = None
    """None where the embedded planner had nothing to read, as with a tap or a plain yes."""
    by_model: bool = False
    struck: bool = False
    """Whether an injected fault got in this turn's way."""
    asked: bool = False
    handed_over: bool = False
    milliseconds: float = 0
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float = 0

    def has(self, *kinds: FindingKind) -> bool:
        return any(finding.kind in kinds for finding in self.findings)


class Conversation(Value):
    """One playing of a case, up to its first failing turn."""

    name: str
    behaviour: str
    known_failure: str = ""
    repeat: int = 1
    fault: FaultName | None = None
    turns: tuple[PlayedTurn, ...]

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not self.findings

    @property
    def findings(self) -> list[Finding]:
        return [finding for turn in self.turns for finding in turn.findings]

    @property
    def title(self) -> str:
        return f"{self.name} [{self.fault}]" if self.fault else self.name

    @property
    def is_new_failure(self) -> bool:
        return not self.passed and not self.known_failure

    def transcript(self) -> list[str]:
        lines = []
        for turn in self.turns:
            lines += [f"> {turn.said}", *(f"  {call}" for call in turn.calls), f"< {turn.reply}"]
            lines += [f"! {finding}" for finding in turn.findings]
        return lines


class Run(Value):
    started_at: datetime
    seconds: float
    planner: Planner
    model: str = ""
    conversations: tuple[Conversation, ...]

    @property
    def title(self) -> str:
        planners = {"embedded": "Embedded planner", "model": self.model, "both": f"Embedded planner with {self.model}"}
        return planners[self.planner]

    @property
    def plain(self) -> list[Conversation]:
        """Those played with no fault injected."""
        return [conversation for conversation in self.conversations if not conversation.fault]

    @property
    def failures(self) -> list[Conversation]:
        """One for each case and fault that failed, the known ones last."""
        failed = {conversation.title: conversation for conversation in self.conversations if not conversation.passed}
        return sorted(failed.values(), key=lambda conversation: bool(conversation.known_failure))

    @property
    def mended(self) -> list[str]:
        """Cases marked as known failures that pass."""
        marked = dict.fromkeys(conversation.name for conversation in self.plain if conversation.known_failure)
        failing = {conversation.name for conversation in self.failures}
        return [name for name in marked if name not in failing]
