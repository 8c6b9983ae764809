"""Shares out a clause's counts, options and omissions among its dishes."""

from fufan.planner.phrases.grouping import phrases_of
from fufan.planner.phrases.marks import Mark
from fufan.planner.phrases.phrase import Phrase

__all__ = ["Mark", "Phrase", "phrases_of"]
