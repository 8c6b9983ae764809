"""The dashboard's measures, and the levels at which they warn."""

from collections import Counter
from dataclasses import dataclass, field

from fufan.storage.tallies import Tally

LEAST_TOOL_SUCCESS = 0.95
MOST_REPLY_SECONDS = 3
MOST_ABORTED = 0.05
LEAST_RATING = 4


def _ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


@dataclass(frozen=True)
class Figures:
    """A measure is None while there is nothing to measure."""

    tally: Tally
    stars: Counter[int] = field(default_factory=Counter)

    @property
    def settled(self) -> float | None:
        return _ratio(self.tally.chats - self.tally.handed_over, self.tally.chats)

    @property
    def order_rate(self) -> float | None:
        return _ratio(self.tally.ordered, self.tally.chats)

    @property
    def minutes_to_order(self) -> float | None:
        return _ratio(self.tally.seconds_to_order / 60, self.tally.ordered)

    @property
    def tool_success(self) -> float | None:
        return _ratio(self.tally.tool_calls - self.tally.tool_errors, self.tally.tool_calls)

    @property
    def reply_time(self) -> float | None:
        return _ratio(self.tally.reply_seconds, self.tally.turns)

    @property
    def aborted(self) -> float | None:
        return _ratio(self.tally.aborted, self.tally.turns)

    @property
    def rating(self) -> float | None:
        return _ratio(sum(self.stars.elements()), self.stars.total())

    @property
    def tokens(self) -> int:
        return self.tally.input_tokens + self.tally.output_tokens

    @property
    def warnings(self) -> list[str]:
        """The measures that are past their level."""
        is_past = {
            "tool_success": self.tool_success is not None and self.tool_success < LEAST_TOOL_SUCCESS,
            "reply_time": self.reply_time is not None and self.reply_time > MOST_REPLY_SECONDS,
            "aborted": self.aborted is not None and self.aborted > MOST_ABORTED,
            "rating": self.rating is not None and self.rating < LEAST_RATING,
        }
        return [measure for measure, warns in is_past.items() if warns]
