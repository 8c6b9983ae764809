"""Which acts follow which in a message. "The kids are ill" reports harm alone, but not before "cancel our table"."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from fufan.learning import Scores

EDGE = -1
"""The row for the start of a message, and the column for its end."""


@dataclass(frozen=True)
class Chain:
    steps: dict[str, Scores]
    """For each stage of a conversation, how much likelier than usual each column's act is after each row's."""

    def weighed(self, clauses: Sequence[Scores], stage: str) -> list[Scores]:
        """Each clause's probabilities given all the others, by the forward-backward algorithm."""
        table = self.steps[stage]
        between = table[:EDGE, :EDGE]
        forwards = [_summing_to_one(table[EDGE, :EDGE] * clauses[0])]
        for odds in clauses[1:]:
            forwards.append(_summing_to_one(forwards[-1] @ between * odds))
        backwards = [table[:EDGE, EDGE]]
        for odds in clauses[:0:-1]:
            backwards.append(_summing_to_one(between @ (odds * backwards[-1])))
        return [_summing_to_one(before * after) for before, after in zip(forwards, backwards[::-1], strict=True)]

    def save(self, path: Path) -> None:
        tables = {stage: table.astype(np.float16) for stage, table in self.steps.items()}
        np.savez_compressed(path, allow_pickle=False, **tables)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            return cls({stage: table.astype(np.float32) for stage, table in saved.items()})


def _summing_to_one(odds: Scores) -> Scores:
    shares: Scores = odds / odds.sum()
    return shares
