"""Shares out a clause's counts, options and omissions among its dishes."""

from fufan.planner.cart.phrases.grouping import phrases_of
from fufan.planner.cart.phrases.marks import Mark
from fufan.planner.cart.phrases.phrase import Phrase

__all__ = ["Mark", "Phrase", "phrases_of"]
