"""The embedded planner: reads a guest's message and turns it into tool calls, with no chat model."""

from fufan.planner.consent import is_plain_yes
from fufan.planner.planning import Plan, plan

__all__ = ["Plan", "is_plain_yes", "plan"]
