"""Rests a model or tool that keeps failing, so that guests do not each wait for it."""

import time
from collections import Counter
from collections.abc import Callable

FAILURES = 3
REST_SECONDS = 30


class Breakers:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures: Counter[object] = Counter()
        self._resting_until: dict[object, float] = {}

    def is_resting(self, what: object) -> bool:
        return what in self._resting_until and self._clock() < self._resting_until[what]

    def worked(self, what: object) -> None:
        self._failures.pop(what, None)

    def failed(self, what: object) -> None:
        """The count outlasts the rest, so one more failure after it starts another."""
        self._failures[what] += 1
        if self._failures[what] >= FAILURES:
            self._resting_until[what] = self._clock() + REST_SECONDS
