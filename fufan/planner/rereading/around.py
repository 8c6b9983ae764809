"""What a rule is, and what it may know besides the clause in hand."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from fufan.planner.reading import Clause
from fufan.tools.turn import Turn


@dataclass(frozen=True)
class Around:
    turn: Turn
    earlier: Sequence[Clause]
    later: Sequence[Clause]

    @cached_property
    def others(self) -> list[Clause]:
        return [*self.earlier, *self.later]


Rewriting = Callable[[Clause, Around], Clause | None]


@dataclass(frozen=True)
class Rule:
    acts: frozenset[str]
    """Those of the clauses that it looks at. With none, it looks at every clause."""
    rewrite: Rewriting


def rule(*acts: str) -> Callable[[Rewriting], Rule]:
    return lambda rewrite: Rule(frozenset(acts), rewrite)
