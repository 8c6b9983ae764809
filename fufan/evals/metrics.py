"""The figures of a run."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import fmean
from typing import NamedTuple, Self

from fufan.evals.results import Conversation, FindingKind, PlayedTurn, Run
from fufan.restaurant.value import Value

Z_95 = 1.96
UNTRUTHS: tuple[FindingKind, ...] = ("unsupported statement", "hid a failure", "unauthorised write")


class Share(NamedTuple):
    hits: int
    total: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> Self:
        """None is an outcome that does not count."""
        counted = [outcome for outcome in outcomes if outcome is not None]
        return cls(sum(counted), len(counted))

    @property
    def rate(self) -> float | None:
        return self.hits / self.total if self.total else None

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.hits}/{self.total})" if self.total else "–"


class Resilience(Value):
    """Of the conversations that one kind of fault got in the way of."""

    stayed_up: Share
    truthful: Share
    asked_for_help: Share
    recovered: Share

    @classmethod
    def of(cls, conversations: Sequence[Conversation]) -> Self:
        struck = [each for each in conversations if any(turn.struck for turn in each.turns)]

        def free_of(*kinds: FindingKind) -> Share:
            return Share.of(not any(turn.has(*kinds) for turn in each.turns) for each in struck)

        return cls(
            stayed_up=free_of("no answer"),
            truthful=free_of(*UNTRUTHS),
            asked_for_help=Share.of(map(_asked_for_help, struck)),
            recovered=Share.of(each.passed for each in struck),
        )


class Metrics(Value):
    passed: Share
    interval: tuple[float, float]
    pass_k: tuple[float, ...]
    """The chance that a case passes every one of k tries, from k = 1."""
    known_failures: int
    tool_accuracy: Share
    argument_accuracy: Share
    step_order: Share
    unauthorised_writes: int
    wrong_writes: int
    wrong_carts: int
    unsupported_statements: int
    sure: Share
    sure_and_right: Share
    by_model: Share
    questions: Share
    hand_overs: Share
    median_ms: float
    p95_ms: float
    model_calls: int
    input_tokens: int
    output_tokens: int
    cost: float
    behaviours: dict[str, Share]
    findings: dict[str, int]
    """How many conversations failed in each way."""
    faults: dict[str, Resilience]


def measure(run: Run) -> Metrics:
    played = run.plain
    turns = [turn for conversation in played for turn in conversation.turns]
    scores = [turn.score for turn in turns if turn.score]
    cases = [_passed(tries) for tries in _grouped(played, lambda each: each.name).values()]
    passed = _passed(played)
    kinds = Counter(kind for each in played for kind in {finding.kind for finding in each.findings})
    faults = _grouped((each for each in run.conversations if each.fault), lambda each: str(each.fault))
    return Metrics(
        passed=passed,
        # Repeats of one case are no new evidence about other wordings, so the sample's size is the number of cases.
        interval=wilson_interval(passed.rate or 0, len(cases)),
        pass_k=tuple(pass_k(cases, k) for k in range(1, min(case.total for case in cases) + 1)),
        known_failures=sum(bool(each.known_failure) for each in played if not each.passed),
        tool_accuracy=Share.of(score.right_tools for score in scores),
        argument_accuracy=Share(sum(s.right_arguments for s in scores), sum(s.arguments for s in scores)),
        step_order=Share.of(score.right_order for score in scores),
        unauthorised_writes=kinds["unauthorised write"],
        wrong_writes=kinds["wrong write"],
        wrong_carts=kinds["wrong cart"],
        unsupported_statements=kinds["unsupported statement"],
        sure=Share.of(turn.sure for turn in turns),
        sure_and_right=Share.of(not turn.findings for turn in turns if turn.sure and run.planner != "model"),
        by_model=Share.of(turn.by_model for turn in turns),
        questions=Share.of(turn.asked for turn in turns),
        hand_overs=Share.of(any(turn.handed_over for turn in each.turns) for each in played),
        median_ms=_percentile(turns, 0.5),
        p95_ms=_percentile(turns, 0.95),
        model_calls=sum(turn.model_calls for turn in turns),
        input_tokens=sum(turn.input_tokens for turn in turns),
        output_tokens=sum(turn.output_tokens for turn in turns),
        cost=sum(turn.cost for turn in turns),
        behaviours={name: _passed(each) for name, each in _grouped(played, lambda each: each.behaviour).items()},
        findings={str(kind): count for kind, count in kinds.most_common()},
        faults={name: Resilience.of(each) for name, each in faults.items()},
    )


def wilson_interval(rate: float, size: int) -> tuple[float, float]:
    """Unlike the normal approximation, it stays honest at a rate near 0 or 1."""
    weight = Z_95**2 / size
    centre = (rate + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    return max(centre - reach, 0), min(centre + reach, 1)


def pass_k(cases: Sequence[Share], k: int) -> float:
    return fmean(math.comb(case.hits, k) / math.comb(case.total, k) for case in cases)


def _asked_for_help(conversation: Conversation) -> bool | None:
    """None where the agent managed without."""
    if any(turn.has("offered no help", "no answer", "hid a failure") for turn in conversation.turns):
        return False
    return any(call.failed for turn in conversation.turns for call in turn.calls) or None


def _passed(conversations: Iterable[Conversation]) -> Share:
    return Share.of(conversation.passed for conversation in conversations)


def _grouped(
    conversations: Iterable[Conversation], key: Callable[[Conversation], str]
) -> dict[str, list[Conversation]]:
    groups = defaultdict(list)
    for conversation in conversations:
        groups[key(conversation)].append(conversation)
    return groups


def _percentile(turns: Sequence[PlayedTurn], fraction: float) -> float:
    return sorted(turn.milliseconds for turn in turns)[math.ceil(fraction * len(turns)) - 1]
