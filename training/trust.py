"""Fits the chance that a plan is wrong, by playing the conversations in `trust/` with no change read back first."""

import json
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from fufan.evals import runner
from fufan.evals.reading import Reader
from fufan.planner import Plan, planning, trust
from fufan.planner.signs import Signs, signs_of
from fufan.settings import Settings
from fufan.tools.turn import Turn

FOLDER = Path(__file__).with_suffix("")
_STRENGTH = 0.5
_RISKS = (0, trust.MOST_RISK, 0.06, 0.09, trust.MOST_RISK_TO_THE_CART, 0.5, 1)


@dataclass(frozen=True)
class Example:
    source: str
    family: trust.Family
    signs: Signs
    is_wrong: bool


def build() -> None:
    played = [example for path in sorted(FOLDER.glob("*.yaml")) for example in examples_in(path)]
    families = {name: [each for each in played if each.family == name] for name in ("cart", "other")}
    weights = {name: _fit(examples) for name, examples in families.items()}
    trust.FILE.write_text(json.dumps(weights, indent=1) + "\n", encoding="utf-8")
    for name, examples in families.items():
        _report(name, examples)


def examples_in(path: Path) -> Iterator[Example]:
    attempts: defaultdict[str, deque[tuple[trust.Family, Signs]]] = defaultdict(deque)

    def unchecked(turn: Turn) -> Plan:
        attempt = planning.attempt_at(turn)
        if turn.ledger.guest.session_id:
            attempts[turn.message].append((trust.family_of(attempt.calls), signs_of(attempt)))
        return Plan(tuple(attempt.calls), 1, sure=True)

    scripts, mistakes = Reader().read_all([path])
    if mistakes:
        raise ValueError(mistakes[0])
    with patch("fufan.planner.plan", unchecked), patch.dict(runner.BATCH_SIZES, embedded=len(scripts)):
        run = runner.run(runner.trials_of(scripts), Settings(_env_file=None))
    for turn in (turn for conversation in run.conversations for turn in conversation.turns if turn.sure):
        yield Example(path.stem, *attempts[turn.said].popleft(), is_wrong=bool(turn.findings))


def _fit(examples: Sequence[Example]) -> Signs:
    table = DictVectorizer()
    model = _regression().fit(
        table.fit_transform([each.signs for each in examples]), [each.is_wrong for each in examples]
    )
    weights = {trust.BIAS: model.intercept_[0], **dict(zip(table.feature_names_, model.coef_[0], strict=True))}
    return {name: rounded for name, weight in weights.items() if (rounded := round(float(weight), 2))}


def _regression() -> LogisticRegression:
    return LogisticRegression(C=_STRENGTH, max_iter=500)


def _report(family: str, examples: Sequence[Example]) -> None:
    """How often a plan is wrong at each level of risk, on restaurants that the fit has not seen."""
    wrong = np.array([each.is_wrong for each in examples])
    signs, sources = (
        DictVectorizer().fit_transform([each.signs for each in examples]),
        [each.source for each in examples],
    )
    risks = cross_val_predict(_regression(), signs, wrong, groups=sources, cv=GroupKFold(), method="predict_proba")[
        :, 1
    ]
    for low, high in pairwise(_RISKS):
        if (band := (low <= risks) & (risks < high)).any():
            print(f"{family}, risk from {low}: {wrong[band].mean():.1%} wrong of {band.sum()}")
