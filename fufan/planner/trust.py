"""The chance that a plan is wrong, by a logistic regression over its signs. `training.trust` fits it."""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from typing import Literal

from fufan.dialogue import Call
from fufan.planner.parsing.models import WEIGHTS
from fufan.planner.signs import Signs
from fufan.tools.tentative import CART_EDITS

FILE = WEIGHTS / "trust.json"
BIAS = "any plan"

MOST_RISK = 0.03
"""Above this a chat model, where there is one, should take the turn."""
MOST_RISK_TO_THE_CART = 0.4
"""Above this a change to the cart is read back first, since a wrong cart is worse than a question."""

Family = Literal["cart", "other"]


def family_of(calls: Sequence[Call]) -> Family:
    return "cart" if any(call.tool in CART_EDITS for call in calls) else "other"


def risk(signs: Signs, family: Family) -> float:
    weights = _weights()[family]
    return 1 / (1 + exp(-weights[BIAS] - sum(weights.get(name, 0) * value for name, value in signs.items())))


@cache
def _weights() -> dict[Family, Signs]:
    return dict(json.loads(FILE.read_text(encoding="utf-8")))
