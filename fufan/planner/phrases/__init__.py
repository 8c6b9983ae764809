"""Shares out a clause's counts, options and omissions among its dishes."""

from fufan.planner.phrases.grouping import Phrase, phrases_of
from fufan.planner.phrases.marks import Mark

__all__ = ["Mark", "Phrase", "phrases_of"]
