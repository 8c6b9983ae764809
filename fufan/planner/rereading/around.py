"""What a rule may know besides the clause in hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from fufan.planner.reading import Clause
from fufan.tools.turn import Turn


@dataclass(frozen=True)
class Around:
    turn: Turn
    earlier: Sequence[Clause]
    later: Sequence[Clause]

    @property
    def others(self) -> list[Clause]:
        return [*self.earlier, *self.later]
